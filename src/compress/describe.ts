import type { Plan, PlanStep } from "../annotate/plan.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import type { Wording } from "../messages/index.js";
import { leadingClauses, shorten, withoutFinalStop } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";
import { type Acceptance, acceptanceOf, derivedAcceptance } from "./acceptance.js";
import { fillContext } from "./context.js";
import { withLineOfOtherStep } from "./cross-references.js";
import { type Detail, detailsOf, isPartlyFinished } from "./details.js";
import { criterionText, type Draft, plainText, printDraft } from "./draft.js";
import { Filler, LONGEST, THIN } from "./filler.js";
import { fillGuard } from "./guard.js";
import { inert } from "./inert.js";

export interface Subject {
  step: PlanStep;
  /** The tags that the step is surely about, from which criteria may be derived. */
  tags: readonly string[];
  /** The title in full, after the label where that differs from the id. */
  heading: string;
  /** Nothing for an inline plan. */
  path: string | undefined;
  brief: string | undefined;
  /** The most UTF-16 units that fit between the quotes. */
  room: number;
}

export interface Description {
  task: string;
  details: Detail[];
  acceptance: string[];
  /** With those that did not fit. */
  allCriteria: string[];
  isDerived: boolean;
  outOfScope: string | null;
}

const MOST_FILES = 6;

/** Fills a step's one-line task, the things of most worth first. */
export function describe(subject: Subject, plan: Plan, words: Wording, problems: Problem[]): Description {
  const { step, tags, path, brief } = subject;
  const details = detailsOf(step, plan.reader);
  const stated = acceptanceOf(step, words);
  const fitting = stated.flatMap((criterion) => cutCriterion(criterion, LONGEST.criterion) ?? []);
  const pointer = stated.length > 0 && {
    text: words.task.asStated(path ? lineRange(step, words) : ""),
    sources: [],
    isCommand: false,
  };
  const criteria =
    fitting.length > 0
      ? fitting
      : pointer
        ? [pointer]
        : derivedAcceptance(step, tags, words).flatMap((criterion) => cutCriterion(criterion, LONGEST.criterion) ?? []);
  const draft: Draft = {
    reference: `[Plan: ${path ?? "inline"}#step-${step.id}]`,
    hasFile: path !== undefined,
    headline: "",
    opening: brief ? [words.task.readBrief(brief)] : [],
    details: details.filter(
      ({ text }) =>
        !criteria
          .slice(0, 3)
          .some(
            ({ sources, text: said }) =>
              sources.includes(text) && (sources.length === 1 || said.includes(withoutFinalStop(text))),
          ),
    ),
    chosen: new Map(),
    lead: isPartlyFinished(step) ? `${words.task.remaining}: ` : "",
    files: [],
    context: [],
    criteria: [],
    guard: "",
  };
  for (const detail of path ? draft.details : []) detail.text = withLineOfOtherStep(detail.text, step, plan, words);
  const filler = new Filler(draft, subject.room, words);
  fillCore(filler, subject, criteria[0]?.text ?? "", words);
  if (step.guard && !fillGuard(filler, step.guard, words)) {
    problems.push({ code: "guard-cut", args: { step: step.id }, line: step.guard.line, step: step.id });
  }

  const ranked = (kind: Detail["kind"]) =>
    draft.details.filter((detail) => detail.kind === kind).sort((a, b) => a.rank - b.rank);
  const work = ranked("work");
  const laterCriterion = (i: number) => {
    const criterion = criteria[i] && cutCriterion(criteria[i], LONGEST.laterCriterion);
    if (criterion) filler.push(draft.criteria, criterion.text);
  };
  const files = step.mainFiles.filter((file) => !file.startsWith("*")).slice(0, MOST_FILES);
  for (const file of leadingFiles(files)) filler.push(draft.files, file);
  // An order above a list is short, and stands for the whole list.
  filler.choose(work.slice(0, 2).filter(({ itemsLine }, i) => i === 0 || itemsLine !== undefined));
  filler.choose(ranked("limit").slice(0, 2));
  filler.choose(work.slice(0, 3));
  laterCriterion(1);
  filler.choose(work);
  laterCriterion(2);
  for (const kind of ["check", "limit"] as const) filler.choose(ranked(kind));
  if (filler.length < THIN)
    for (const file of files.filter((other) => !draft.files.includes(other))) filler.push(draft.files, file);
  if (filler.length < THIN) filler.choose(ranked("background").slice(0, 2));
  fillContext(filler, step, subject.heading, plan, words);

  return {
    task: printDraft(draft, words),
    details,
    acceptance: draft.criteria.map(criterionText),
    allCriteria: (stated.length > 0 ? stated : criteria).map(({ text }) => text),
    isDerived: stated.length === 0,
    outOfScope: draft.guard ? plainText(draft.guard) : null,
  };
}

/** The headline and the first criterion are never left out, so they shrink until they fit. */
function fillCore(filler: Filler, { step, heading, path }: Subject, criterion: string, words: Wording): void {
  const { draft } = filler;
  const range = path ? ` (${lineRange(step, words)})` : "";
  const reserve = step.guard ? words.task.outOfScope.length + words.task.seePlan(step.guard.line).length + 4 : 0;
  for (const limit of [LONGEST.headline, 120, 80, 50, 30, 15]) {
    draft.headline = withoutFinalStop(shorten(heading, limit)) + range;
    draft.criteria = [
      criterion.length > limit * 1.5 && criterion.includes("`")
        ? words.task.asStated("")
        : shorten(criterion, limit * 1.5),
    ];
    filler.length = printDraft(draft, words).length;
    if (filler.length + reserve <= filler.room) return;
  }
  throw new PlanError("path-too-long", {});
}

function cutCriterion(criterion: Acceptance, limit: number): Acceptance | undefined {
  const text =
    criterion.text.length <= limit || !criterion.isCommand ? leadingClauses(criterion.text, limit) : undefined;
  return text && inert(withoutBackticks(text)).length <= limit * 1.4 ? { ...criterion, text } : undefined;
}

function leadingFiles(files: readonly string[]): string[] {
  let length = 0;
  return files.filter((file, i) => {
    length += file.length + 2;
    return length <= LONGEST.files || i === 0;
  });
}

function lineRange({ line, endLine }: PlanStep, { task }: Wording): string {
  return task.lines(line, endLine);
}
