import type { Plan } from "../annotate/plan.js";
import { fill } from "../messages/index.js";
import { withoutFinalStop } from "../text/sentences.js";
import { CODE_SPAN } from "../text/tokens.js";
import { oneLine } from "../text/visible.js";
import { contextOf } from "./context.js";
import { type Description, describe, SHORTEST_TASK, type Subject } from "./describe.js";
import { criterionText, type Draft, emptyDraft, plainText, printDraft } from "./draft.js";
import { guardsOf } from "./guard.js";
import { openingsOf } from "./naming.js";
import { joinSentences, quotedCode, type Voice } from "./say.js";

/** A task and criteria that someone wrote. Either may be left to us. */
export interface Written {
  task?: string | undefined;
  acceptance?: readonly string[] | undefined;
}

/** A long title, and then a long guard, give way until a writer has this much room. */
const LEAST_ROOM = 220;
/** Kept free, so that a task still fits when the step's id and lines gain a digit. */
const SLACK = 4;

/** What stays ours in a written line, and the room that this leaves for the task and its criteria. */
export function frameOf(subject: Subject, voice: Voice) {
  const { titled = [], untitled } = openingsOf(subject, voice);
  const guards = subject.step.struck ? [""] : guardsOf(subject.step.guard, voice);
  const titles = [...titled.slice(0, 1), ...untitled.slice(0, 1)];
  const frames = guards.flatMap((guard) =>
    titles.map((title) => {
      const draft = { ...emptyDraft(subject.step), opening: [title, "x"], guard };
      const size = printDraft(draft, voice).length - 1;
      return { title, guard, size, room: subject.room - size - SLACK, least: Math.max(0, SHORTEST_TASK - size) };
    }),
  );
  const frame = frames.find(({ room }) => room >= LEAST_ROOM) ?? (frames.at(-1) as (typeof frames)[number]);
  return { ...frame, guards };
}

/** The line around what was written, which is said whole or not at all. `excess` is what goes beyond the frame's room. */
export function describeWritten(
  written: Written,
  drafted: Description,
  subject: Subject,
  plan: Plan,
  voice: Voice,
): { description: Description | undefined; excess: number; said: string[] } {
  const clean = (text: string) =>
    withoutFinalStop(oneLine(text)).replace(CODE_SPAN, (span, at: number) => (at === 0 ? span : quotedCode(span)));
  const given = written.acceptance?.map((text) => ({ text: clean(text) })).filter((one) => criterionText(one) !== "");
  const own = given?.length ? given : undefined;
  const { title, guard, guards, size, room } = frameOf(subject, voice);
  const text = clean(written.task ?? "");
  const criteria = own ?? drafted.acceptance.map((criterion) => ({ text: criterion }));
  const said = [title, text, ...criteria.map(criterionText)];
  let draft: Draft = {
    ...emptyDraft(subject.step),
    opening: [title, text],
    guard,
    criteria: own ?? criteria.slice(0, 1),
  };
  const excess = printDraft(draft, voice).length - size - room;
  const stated = own && { acceptanceSource: "corrected" as const, allCriteria: own.map(criterionText) };
  if (text === "") {
    const description = own && excess <= 0 ? describe({ ...subject, criteria: own }, plan, voice) : undefined;
    const isWhole = description?.acceptance.join() === stated?.allCriteria.join();
    return description && isWhole
      ? { description: { ...description, ...stated }, excess, said }
      : { description: undefined, excess: Math.max(1, excess), said };
  }

  function attempt(change: Partial<Draft>): boolean {
    const fits = printDraft({ ...draft, ...change }, voice).length <= subject.room;
    if (fits) draft = { ...draft, ...change };
    return fits;
  }
  // A brief holds all that the title says, so the title gives way to its path.
  const brief = subject.brief ? [fill(voice.task.readBrief, subject.brief)] : [];
  const [number = ""] = openingsOf(subject, voice).untitled;
  if (![title, number].some((first) => attempt({ opening: [first, ...brief, text] })))
    return { description: undefined, excess, said };
  const isGuardCut = guards.findIndex((fuller) => attempt({ guard: fuller })) !== 0;
  for (const criterion of criteria.slice(draft.criteria.length)) attempt({ criteria: [...draft.criteria, criterion] });
  for (const more of contextOf(subject.step, plan, voice))
    if ([...printDraft(draft, voice)].length < SHORTEST_TASK) attempt({ context: [...draft.context, more] });
  const description = {
    ...drafted,
    ...stated,
    task: printDraft(draft, voice),
    intent: plainText(joinSentences([text])).replace(/(?<![!?…！？])$/, "."),
    acceptance: draft.criteria.map(criterionText),
    outOfScope: draft.guard ? plainText(draft.guard) : null,
    isGuardCut,
  };
  return { description, excess, said };
}
