import type { Plan, PlanStep } from "../annotate/plan.js";
import { leadsOf, type Mention, type Sentence } from "../annotate/sentence.js";
import { hasCodeTag } from "../catalog/catalog.js";
import { PlanError } from "../messages/diagnostics.js";
import type { Step } from "../result.js";
import { contextOf } from "./context.js";
import { type Criterion, criteriaOf, withCriterion } from "./criteria.js";
import { criterionText, type Draft, emptyDraft, plainText, printDraft } from "./draft.js";
import { guardsOf } from "./guard.js";
import { type Names, openingsOf } from "./naming.js";
import { isPartlyFinished, piecesOf } from "./pieces.js";
import { isExact, joinSentences, sayAll, type Voice, withItsOwn } from "./say.js";

export interface Subject {
  step: PlanStep;
  names: Names;
  tags: readonly string[];
  /** The project's own commands that check this step's files. */
  checks: readonly string[];
  brief: string | undefined;
  /** The most UTF-16 units that fit between the quotes. */
  room: number;
  /** Written ones, which are said all together and instead of ours. */
  criteria?: readonly Criterion[];
}

export interface Description extends Pick<Step, "intent" | "acceptance" | "acceptanceSource" | "outOfScope"> {
  task: string;
  /** With those that did not fit. */
  allCriteria: string[];
  isGuardCut: boolean;
}

export const SHORTEST_TASK = 200;
/** A task shorter than this has room to say why. */
const THIN = 330;
const LONGEST = { criterion: 220, laterCriterion: 150, command: 60 };
const MOST = { criteria: 3, files: 6, firstFiles: 2, intent: 3, tries: 24 };

/** Fills a step's one-line task with whole sentences, those of most worth first. */
export function describe(subject: Subject, plan: Plan, voice: Voice): Description {
  const { step, tags, room } = subject;
  const pieces = piecesOf(step, !hasCodeTag(tags));
  const { candidates: found, source, fallback } = criteriaOf(step, plan, tags, subject.checks, voice);
  const candidates = subject.criteria ? [] : found;
  let draft: Draft = { ...emptyDraft(step), isNamed: !step.opening.isOrder };
  let task = "";

  function attempt(change: Partial<Draft>): boolean {
    const changed = { ...draft, ...change };
    const printed = printDraft(changed, voice);
    if (printed.length <= room) [draft, task] = [changed, printed];
    return printed.length <= room;
  }
  const isSaid = (sentence: Sentence) =>
    draft.work.has(sentence) || draft.criteria.some(({ whole }) => !sentence.leads && whole?.has(sentence));
  /** Whether all of them are said now. */
  function choose(sentences: readonly Sentence[], mayLeaveGaps = true): boolean {
    const missed: Sentence[] = [];
    for (const sentence of sentences.filter((one) => !isSaid(one))) {
      const whole = [...withItsOwn(sentence, (lead) => lead !== step.opening && !step.around.includes(sentence))];
      const isSayable =
        whole.every((one) => isExact(one) || one.sample !== undefined) &&
        sentence.text.length < room - task.length + 60;
      const followsGap =
        (!mayLeaveGaps || sentence.under?.leads) &&
        missed.some(({ under, part }) => under === sentence.under && (under || part === sentence.part));
      if (
        !isSayable ||
        followsGap ||
        missed.length > MOST.tries ||
        !attempt({ work: new Set([...draft.work, ...whole]) })
      )
        missed.push(sentence);
    }
    return missed.length === 0;
  }
  function addCriterion(longest: number): void {
    const isNew = (one: Criterion) =>
      draft.criteria.every(({ text }) => text !== one.text) && !(one.sentence && isSaid(one.sentence));
    const fresh = candidates.filter((one) => isNew(one) && one.text.length <= longest).slice(0, MOST.criteria);
    if (draft.criteria.length < MOST.criteria)
      fresh.some((criterion) => attempt({ criteria: withCriterion(draft.criteria, criterion, voice) }));
  }
  const addFiles = (files: readonly Mention[]) =>
    files.every((file) => draft.files.includes(file) || attempt({ files: [...draft.files, file] }));

  // The title and one criterion are never left out; where they are too long, the line only points to them.
  const guards = step.struck ? [""] : guardsOf(step.guard, voice);
  const { titled, untitled } = openingsOf(subject, voice);
  const firsts = [...candidates.filter(({ text }) => text.length <= LONGEST.criterion).slice(0, 1), { text: fallback }];
  const due = {
    tasks: [...pieces.tasks, ...pieces.lesser],
    details: pieces.details.filter(({ isOrder, part }) => isOrder || part.kind === "item"),
    limits: pieces.limits,
  };
  const start = (opening: string[], more: Partial<Draft>, some = firsts) =>
    some.some((first) =>
      attempt({ opening, criteria: subject.criteria ?? [first], guard: guards.at(-1) ?? "", ...more }),
    );
  const isTitled =
    titled !== undefined &&
    (start(titled, { due, isPartlyFinished: isPartlyFinished(step) }) || start([...titled, voice.task.readLines], {}));
  if (!isTitled && !start(untitled, {}, [{ text: step.struck ? voice.task.unchanged : fallback }]))
    throw new PlanError("path-too-long", {});
  const isGuardCut = guards.findIndex((guard) => attempt({ guard })) !== 0;

  if (isTitled && draft.due === due) {
    const files = filesToList(step);
    choose(pieces.limits.filter((limit) => limit.restricts && limit.act === "limit").slice(0, 1));
    choose(pieces.tasks.slice(0, 1));
    choose(pieces.limits.filter(({ act }) => act === "forbid").slice(0, 2));
    const isCovered = choose(pieces.tasks);
    if (draft.work.size < 2) addFiles(files.slice(0, MOST.firstFiles));
    choose(pieces.limits);
    addCriterion(LONGEST.command);
    const isComplete = choose(pieces.lesser) && isCovered;
    addFiles(files.slice(0, MOST.firstFiles));
    if (draft.criteria.length < 2) addCriterion(LONGEST.laterCriterion);
    if (isCovered || draft.work.size === 0) choose(pieces.details, false);
    addCriterion(LONGEST.laterCriterion);
    addCriterion(LONGEST.laterCriterion);
    // Beside several tasks, one file of many would seem to be that of the last.
    if (!addFiles(files) && draft.files.length === 1 && draft.work.size > 1) attempt({ files: [] });
    // Where a step says little but its criteria, those are the work.
    const unsaid = candidates.filter(
      ({ sentence }) => sentence && step.criteria.includes(sentence) && !isSaid(sentence),
    );
    for (const criterion of isComplete && draft.work.size < 2 && pieces.details.length === 0
      ? unsaid.slice(0, MOST.tries)
      : [])
      attempt({ further: withCriterion(draft.further, criterion, voice) });
    if (isComplete && task.length < THIN) choose(pieces.background.slice(0, 2));
  }
  for (const text of contextOf(step, plan, voice))
    if (task.length < SHORTEST_TASK * 2 && [...task].length < SHORTEST_TASK)
      attempt({ context: [...draft.context, text] });

  const first = pieces.tasks
    .filter(isExact)
    .slice(0, MOST.intent)
    .flatMap((sentence) => [...withItsOwn(sentence, (lead) => lead !== step.opening)]);
  const intent = plainText(
    joinSentences(
      first.length > 0 && isTitled ? sayAll(new Set(first), voice).map(({ text }) => text) : [subject.names.fullTitle],
    ),
  );
  return {
    task,
    intent: /[!?…！？]$/.test(intent) ? intent : `${intent}.`,
    acceptance: draft.criteria.map(criterionText),
    acceptanceSource: source,
    allCriteria: candidates.map(({ text }) => text),
    outOfScope: draft.guard ? plainText(draft.guard) : null,
    isGuardCut,
  };
}

/** A list may say "delete" or "new" only where the plan's own list does, and names no file that hangs on a condition. */
function filesToList({ files, opening, sentences }: PlanStep): Mention[] {
  const isLeft = (sentence: Sentence) =>
    sentence.status !== "done" || sentences.every(({ status }) => status === undefined || status === "done");
  const firm = [opening, ...sentences].filter(
    (sentence) => isLeft(sentence) && [sentence, ...leadsOf(sentence)].every(({ restricts }) => !restricts),
  );
  const listed = files.flatMap(({ name, use }): Mention[] => {
    const naming = firm.filter((sentence) => sentence.files.some((file) => name.endsWith(file.name)));
    const isEntry = naming.some(({ isBare, under, items }) => isBare && !under?.leads && items.length === 0);
    // A file that a description only names may just be read, and the line must not order its change.
    const isAsked =
      use !== "write" || naming.some(({ isOrder, isBare, field }) => isOrder || isBare || field === "files");
    if (!isAsked || naming.length === 0 || name.startsWith("*") || (use === "delete" && !isEntry)) return [];
    return [{ name, use: isEntry && use !== "change" ? use : "write" }];
  });
  return listed.slice(0, MOST.files);
}
