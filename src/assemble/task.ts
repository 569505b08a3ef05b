import { frameStep, type Subject } from "../compress/frame.js";
import { type Packed, packTask, SHORTEST_TASK } from "../compress/pack.js";
import { type Draft, EMPTY_DRAFT, plainText, printCriteria, printTask } from "../compress/print.js";
import { quoteCode } from "../compress/quote.js";
import type { Correction } from "../corrections/format.js";
import { PlanError } from "../messages/diagnostics.js";
import type { StepReview } from "../result.js";
import { withoutFinalStop } from "../text/sentences.js";
import { oneLine } from "../text/visible.js";

/** A long title, and then a long guard, give way until a writer has this much room. */
const LEAST_ROOM = 220;
/** Kept free, so that a written task still fits when the step's id and lines gain a digit. */
const SLACK = 4;

type Unwritten = Omit<Subject, "written">;

/** A step's task, with what was written for it where all of that fits. */
export function packCorrected(subject: Unwritten, correction: Correction | undefined): Packed & { isUnfit: boolean } {
  const packed = packTask({ ...subject, written: readWritten(correction) });
  const fallback = packed ?? packTask({ ...subject, written: readWritten(undefined) });
  if (!fallback) throw new PlanError("path-too-long", {});
  return { ...fallback, isUnfit: !packed };
}

/** What stays ours in a written line, the room that this leaves, and by how much the correction goes beyond that. */
export function measureRoom(
  subject: Unwritten,
  correction: Correction | undefined,
  { acceptance, isUnfit }: ReturnType<typeof packCorrected>,
): Pick<StepReview, "title" | "hasGuard" | "room" | "least" | "excess"> {
  const { title, number, guards } = frameStep(subject);
  const measure = (draft: Partial<Draft>) =>
    printTask({ ...EMPTY_DRAFT, ...draft }, subject.step, subject.style).length;
  const frames = guards.flatMap((guard) =>
    [title ?? number, number].map((first) => ({ first, guard, size: measure({ opening: [first, "x"], guard }) - 1 })),
  );
  const room = subject.room - SLACK;
  const { first, guard, size } =
    frames.find((one) => room - one.size >= LEAST_ROOM) ?? (frames.at(-1) as (typeof frames)[0]);
  const { task, criteria } = readWritten({ acceptance: acceptance.slice(0, 1), ...correction });
  const excess =
    correction?.task || correction?.acceptance ? measure({ opening: [first, task], guard, criteria }) - room : 0;
  const least = Math.max(0, SHORTEST_TASK - size);
  return {
    title: plainText(first),
    hasGuard: guard !== "",
    room: room - size,
    least,
    excess: isUnfit ? Math.max(1, excess) : excess,
  };
}

function readWritten({ task = "", acceptance = [] }: Pick<Correction, "task" | "acceptance"> = {}): Subject["written"] {
  const tidy = (text: string) => quoteCode(withoutFinalStop(oneLine(text)), true);
  const criteria = acceptance.map((text) => ({ text: tidy(text), sentences: [] }));
  return { task: tidy(task), criteria: criteria.filter((one) => printCriteria([one]).join() !== "") };
}
