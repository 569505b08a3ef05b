import { type Chains, type Composition, checkCommands } from "../compose/index.js";
import {
  type Draft,
  EMPTY_DRAFT,
  frameStep,
  type Packed,
  packTask,
  plainText,
  printCriteria,
  printTask,
  quoteCode,
  SHORTEST_TASK,
  type Subject,
} from "../compress/index.js";
import type { CorrectedPlan } from "../corrections/index.js";
import { citePath } from "../layout/index.js";
import { fill, getWording, PlanError } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Progress, State } from "../progress/index.js";
import type { Correction, Step, StepReview } from "../result.js";
import type { Schedule } from "../schedule/index.js";
import { oneLine } from "../text/index.js";
import { isOnHold, withoutFinalStop } from "../vocabulary/index.js";
import { briefPath } from "./brief.js";

/** A long title, and then a long guard, give way until a writer has this much room. */
const LEAST_ROOM = 220;
/** Kept free, so that a written task still fits when the step's id and lines gain a digit. */
const SLACK = 4;

/** Claude Code stops treating a paste as a command above 800 UTF-16 units, a trailing line break included. */
const LONGEST_COMMAND = 799;
const LONGEST_TASK = 600;

export interface Line extends Packed, Pick<Step, "agents" | "command" | "prompt"> {
  subject: Subject;
  /** What was written for the step does not fit, so the plan is quoted. */
  isUnfit: boolean;
}

/** Each step's task, and for those in scope the line around it. */
export function writeLines(
  plan: CorrectedPlan,
  { states }: Progress,
  { cast, steps }: Chains,
  order: Schedule,
  options: Options,
): Line[] {
  const { task: phrases, report } = getWording(plan.locale);
  return plan.steps.map((step, i) => {
    const { tags, chain, language } = steps[i] as Composition;
    const { status, undone } = states[i] as State;
    const agents = chain.members.map(({ agent }) => (cast.unprefixed.includes(agent) ? agent : cast.prefix + agent));
    const command = (task: string) => `/${cast.prefix}orchestrate custom "${agents.join(",")}" "${task}"`;
    const isPrinted = order.inScope.has(step.id) && !options.dryRun;
    const hasBrief = isPrinted && !step.struck && options.briefs !== undefined;
    const subject = {
      step,
      tags,
      hold: isOnHold(status) ? fill(phrases.hold, report.statuses[status]) : undone ? phrases.reopened : "",
      checks: checkCommands(
        step.files.map(({ name }) => name),
        language,
        cast.catalog.checks,
        options.checks ?? [],
      ),
      brief: hasBrief ? briefPath(citePath(options.briefs ?? ""), step.id, step.names.title) : undefined,
      style: { phrases, source: step.source },
      room: Math.min(LONGEST_TASK, LONGEST_COMMAND - command("").length),
      written: readWritten(step.correction),
    };
    // A note is said where it fits; the command also asks for it.
    const note = step.correction?.note && fill(phrases.note, readWritten({ task: step.correction.note }).task);
    const noted = note && packTask({ ...subject, hold: [subject.hold, note].filter(Boolean).join(". ") });
    const written = noted || packTask(subject);
    const packed = written ?? packTask({ ...subject, written: readWritten() });
    if (!packed) throw new PlanError("path-too-long", {});
    const prompt = isPrinted
      ? phrases.prompt(
          agents.map((agent) => `@agent-${agent}`),
          packed.task,
        )
      : null;
    return { ...packed, subject, isUnfit: !written, agents, command: isPrinted ? command(packed.task) : null, prompt };
  });
}

/** What stays ours in a written line, the room that this leaves, and by how much the correction goes beyond that. */
export function measureRoom(
  { subject, acceptance, isUnfit }: Line,
  correction: Correction | undefined,
): Omit<StepReview, "key" | "seen" | "saved" | "held" | "cites"> {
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
    room: room - size,
    least,
    excess: isUnfit ? Math.max(1, excess) : excess,
    checks: [...subject.checks],
  };
}

function readWritten({ task = "", acceptance = [], outOfScope }: Partial<Correction> = {}): Subject["written"] {
  const tidy = (text: string) => quoteCode(withoutFinalStop(oneLine(text)), true);
  const criteria = acceptance.map((text) => ({ text: tidy(text), sentences: [] }));
  const guard = outOfScope === undefined ? undefined : tidy(outOfScope ?? "");
  return { task: tidy(task), guard, criteria: criteria.filter((one) => printCriteria([one]).join() !== "") };
}
