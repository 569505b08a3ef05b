import type { Sentence } from "../annotate/index.js";
import { hasCodeTag } from "../catalog/index.js";
import type { Step } from "../result.js";
import { type Criterion, findCriteria, withCriterion } from "./criteria.js";
import { frameStep, type Subject } from "./frame.js";
import { sortByWorth } from "./levels.js";
import { type Draft, EMPTY_DRAFT, MOST_CRITERIA, plainText, printCriteria, printTask, printWork } from "./print.js";
import { isQuotable, joinSentences, listUnder, withContext } from "./quote.js";

export interface Packed extends Pick<Step, "intent" | "acceptance" | "acceptanceSource" | "outOfScope"> {
  task: string;
  /** With those that did not fit. */
  allCriteria: string[];
  isGuardCut: boolean;
}

export const SHORTEST_TASK = 200;
const LONGEST = { criterion: 220, laterCriterion: 150, command: 60 };

/** Fills a step's task with whole sentences, those of most worth first. Nothing if what must be said does not fit. */
export function packTask(subject: Subject): Packed | undefined {
  const { step, style, room, written } = subject;
  const { phrases } = style;
  const frame = frameStep(subject);
  const levels = sortByWorth(step, !hasCodeTag(subject.tags));
  const found = findCriteria(subject);
  let [draft, task] = [EMPTY_DRAFT, ""];

  function attempt(change: Partial<Draft>): boolean {
    const printed = printTask({ ...draft, ...change }, step, style);
    if (printed.length <= room) [draft, task] = [{ ...draft, ...change }, printed];
    return printed.length <= room;
  }
  const isSaid = (one: Sentence) =>
    draft.work.includes(one) || draft.criteria.some(({ sentences }) => !one.leads && sentences.includes(one));
  function add(group: readonly Sentence[]): boolean {
    const fresh = group.filter((one) => !isSaid(one));
    if (fresh.length === 0 || fresh.reduce((sum, { text }) => sum + text.length, 0) > room) return fresh.length === 0;
    const isNeeded = (lead: Sentence) => lead !== step.opening && !fresh.some((one) => step.around.includes(one));
    // A label says nothing without its list.
    const isLabel = (one: Sentence) => one.leads && !one.isOrder && !group.includes(one) && !isSaid(one);
    const whole = withContext([...fresh, ...withContext(fresh, isNeeded).filter(isLabel).flatMap(listUnder)], isNeeded);
    return whole.every(isQuotable) && attempt({ work: [...new Set([...draft.work, ...whole])] });
  }
  const addOrPoint = (group: readonly Sentence[]) => add(group) || add(group.slice(0, 1));
  const addLeading = (sentences: readonly Sentence[]) => add(sentences) || sentences.every((one) => add([one]));
  const isNew = (one: Criterion) => !draft.criteria.includes(one) && !one.sentences.slice(0, 1).some(isSaid);
  const addCriteria = (more: readonly Criterion[]) =>
    attempt({ criteria: more.reduce((all, one) => withCriterion(all, one, style), draft.criteria) });
  const addCriterion = (longest: number) =>
    draft.criteria.length < MOST_CRITERIA &&
    found.candidates
      .filter(isNew)
      .some((one, i) => i < MOST_CRITERIA && one.text.length <= longest && addCriteria([one]));

  // The title and one criterion are never left out; where they are too long, the line only points to them.
  const best = found.candidates.filter(({ text }) => text.length <= LONGEST.criterion).slice(0, 1);
  const firsts = written.criteria.length > 0 ? [written.criteria] : [...best, found.fallback].map((one) => [one]);
  const start = (opening: string[], more: Partial<Draft> = {}) =>
    firsts.some((criteria) => attempt({ opening, criteria, guard: frame.guards.at(-1) ?? "", ...more }));
  const { title, number, conditions, brief, cited } = frame;
  const titled = title ? [title, ...conditions, brief] : undefined;
  const due = { ...levels, criteria: found.own };
  const isStarted = written.task
    ? [title ?? number, number].some((first) => start([first, subject.hold, brief, written.task]))
    : (titled && start([...titled, step.isPartlyDone ? phrases.partlyDone : ""], { due, context: [cited] })) ||
      (titled && start([...titled, phrases.readLines])) ||
      start([number, step.struck ? phrases.struck : phrases.readLines, brief]);
  if (!isStarted) return undefined;
  const isGuardCut = frame.guards.findIndex((guard) => attempt({ guard })) !== 0;

  if (draft.due) {
    const restricting = (kind: string) => levels.limits.filter(([one]) => one?.act === kind && one.restricts);
    [...restricting("limit").slice(0, 1), levels.tasks.slice(0, 1), ...restricting("forbid").slice(0, 2)].forEach(
      addOrPoint,
    );
    const hasAllTasks = add([...levels.tasks, ...levels.tests]) || (addLeading(levels.tasks) && add(levels.tests));
    levels.limits.forEach(addOrPoint);
    addCriterion(LONGEST.command);
    if (hasAllTasks) levels.lists.forEach(add);
    if (draft.work.length === 0 && levels.lists.length > 1)
      addLeading(levels.lists.flatMap((list) => list.slice(0, 1)));
    if (draft.criteria.length < 2) addCriterion(LONGEST.laterCriterion);
    attempt({ files: levels.files });
    if (hasAllTasks) levels.details.filter(([first]) => !first?.under || isSaid(first.under)).forEach(add);
    addCriteria(found.own.filter(isNew));
  }
  while (addCriterion(LONGEST.laterCriterion));
  for (const more of frame.context)
    if ([...task].length < SHORTEST_TASK) attempt({ context: [...draft.context, more] });

  const main = withContext(levels.tasks.filter(isQuotable).slice(0, 3), (lead) => lead !== step.opening);
  const intent = written.task || joinSentences(title ? printWork(main, style) : []) || step.names.fullTitle;
  return {
    task,
    intent: plainText(joinSentences([intent])).replace(/(?<![!?…！？])$/, "."),
    acceptance: printCriteria(draft.criteria),
    acceptanceSource: found.source,
    allCriteria: [...written.criteria, ...found.candidates].map(({ text }) => text),
    outOfScope: draft.guard ? plainText(draft.guard) : null,
    isGuardCut,
  };
}
