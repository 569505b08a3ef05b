import { nounKind } from "../decompose/label.js";
import type { Plan, PlanStep, ScopeGuard } from "../decompose/plan.js";
import { stockShare } from "../decompose/sections.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import type { Wording } from "../messages/index.js";
import { gist } from "../text/fold.js";
import { leadingClauses, listed, shorten, withoutFinalStop } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";
import { type Acceptance, acceptanceOf, derivedAcceptance } from "./acceptance.js";
import { type Detail, detailsOf, isPartlyFinished } from "./details.js";
import { criterionText, type Draft, plainText, printDraft } from "./draft.js";
import { inert } from "./inert.js";

export const SHORTEST_TASK = 200;
export const LONGEST_TASK = 600;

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

const LONGEST = { headline: 220, criterion: 190, laterCriterion: 130, detail: 230, files: 170, context: 160 };
const LEAST_WORTH_SAYING = 70;
/** A description shorter than this has room to say what the step is part of. */
const THIN = 380;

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
  const filler = new Filler(draft, subject.room, words);
  fillCore(filler, subject, criteria[0]?.text ?? "", words);
  if (step.guard && !fillGuard(filler, step.guard, subject, words)) {
    problems.push({ code: "guard-cut", args: { step: step.id }, line: step.guard.line, step: step.id });
  }

  const ranked = (kind: Detail["kind"]) =>
    draft.details.filter((detail) => detail.kind === kind).sort((a, b) => a.rank - b.rank);
  const work = ranked("work");
  const laterCriterion = (i: number) => {
    const criterion = criteria[i] && cutCriterion(criteria[i], LONGEST.laterCriterion);
    if (criterion) filler.push(draft.criteria, criterion.text);
  };
  for (const file of leadingFiles(step.mainFiles)) filler.push(draft.files, file);
  filler.choose(work.slice(0, 1));
  filler.choose(ranked("limit").slice(0, 2));
  filler.choose(work.slice(0, 3));
  laterCriterion(1);
  filler.choose(work);
  laterCriterion(2);
  for (const kind of ["check", "limit"] as const) filler.choose(ranked(kind));
  if (filler.length < THIN) filler.choose(ranked("background").slice(0, 2));
  fillContext(filler, subject, plan, words);

  return {
    task: printDraft(draft, words),
    details,
    acceptance: draft.criteria.map(criterionText),
    allCriteria: (stated.length > 0 ? stated : criteria).map(({ text }) => text),
    isDerived: stated.length === 0,
    outOfScope: draft.guard ? plainText(draft.guard) : null,
  };
}

/** Adds to a draft only what keeps it within its room. */
class Filler {
  length = 0;

  constructor(
    readonly draft: Draft,
    readonly room: number,
    private readonly words: Wording,
  ) {}

  /** Whether the draft fits after `change`; if not, `undo` is called. */
  attempt(change: () => void, undo: () => void): boolean {
    change();
    const { length } = printDraft(this.draft, this.words);
    if (length <= this.room) this.length = length;
    else undo();
    return length <= this.room;
  }

  push(list: string[], text: string): boolean {
    return this.attempt(
      () => list.push(text),
      () => list.pop(),
    );
  }

  /** Stops at the first that does not fit, so that what is said has no gaps. */
  choose(details: readonly Detail[]): void {
    const { chosen } = this.draft;
    for (const detail of details) {
      const needs = [detail.parent, detail.follows].filter((other) => other && this.draft.details.includes(other));
      if (chosen.has(detail) || needs.some((other) => other && chosen.get(other) !== other.text)) continue;
      const left = this.room - this.length - 2;
      const text = leadingClauses(detail.text, Math.min(left, chosen.size === 0 ? left : LONGEST.detail));
      if (text !== detail.text && (left < LEAST_WORTH_SAYING || detail.announces)) return;
      const fits =
        text !== undefined &&
        this.attempt(
          () => chosen.set(detail, text),
          () => chosen.delete(detail),
        );
      if (!fits && (chosen.size > 0 || left < LONGEST.detail)) return;
    }
  }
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

/** Word for word if it fits; else its whole leading items and where the rest is. */
function fillGuard(filler: Filler, guard: ScopeGuard, { path }: Subject, words: Wording): boolean {
  const { draft } = filler;
  const set = (text: string) =>
    filler.attempt(
      () => Object.assign(draft, { guard: text }),
      () => Object.assign(draft, { guard: "" }),
    );
  const items = guard.items.map(withoutFinalStop);
  const whole = items.join("; ");
  if (whole.length < filler.room && set(whole)) return true;
  const pieces = (
    items.length > 1 && (items[0]?.length ?? 0) < filler.room - filler.length - 60
      ? items
      : listed(items[0] ?? "", /[;,.](?= )|[，；、。]/g)
  ).slice(0, 80);
  const more = words.task.seePlan(path ? guard.line : undefined);
  for (let count = pieces.length; count > 0; count--) {
    const last = pieces[count - 1] ?? "";
    const end = pieces.slice(0, count - 1).reduce((at, piece) => whole.indexOf(piece, at) + piece.length, 0);
    const kept = whole.slice(0, whole.indexOf(last, end) + last.length);
    if (kept.length < filler.room && set(`${kept} (${more})`)) return false;
  }
  set(more);
  return false;
}

/** True context first; the fixed sentences only where the plan has nothing more to say. */
function fillContext(filler: Filler, { step, heading }: Subject, plan: Plan, words: Wording): void {
  const { draft } = filler;
  const { task } = words;
  const fresh = (text: string | undefined) =>
    text && !gist(heading).includes(gist(text)) ? leadingClauses(text, LONGEST.context) : undefined;
  const [phase] = step.phases;
  const partOf = [plan.title, phase?.label && phase.title]
    .map((name) => (name && stockShare(name) < 0.7 && !nounKind(name) ? fresh(name) : ""))
    .filter(Boolean)
    .join(" / ");
  const [goal, before, after] = [plan.goal, plan.steps[step.id - 2]?.title, plan.steps[step.id]?.title].map(fresh);
  const isShort = () => [...printDraft(draft, words)].length < SHORTEST_TASK;
  if (partOf && filler.length < THIN) filler.push(draft.context, task.partOf(partOf));
  if (goal && draft.chosen.size === 0 && filler.length < THIN) filler.push(draft.context, task.goal(goal));
  const wanted = [
    draft.chosen.size > 0 && goal && task.goal(goal),
    before && task.after(before),
    after && task.before(after),
    ...task.padding,
  ];
  for (const text of wanted)
    if (text && filler.length < 2 * SHORTEST_TASK && isShort()) filler.push(draft.context, text);
}

function cutCriterion(criterion: Acceptance, limit: number): Acceptance | undefined {
  const text =
    criterion.text.length <= limit || !criterion.isCommand ? leadingClauses(criterion.text, limit) : undefined;
  return text && inert(withoutBackticks(text)).length <= limit * 1.4 ? { ...criterion, text } : undefined;
}

function leadingFiles(files: readonly string[]): string[] {
  let length = 0;
  return files
    .filter((file) => !file.startsWith("*"))
    .slice(0, 6)
    .filter((file, i) => {
      length += file.length + 2;
      return length <= LONGEST.files || i === 0;
    });
}

function lineRange({ line, endLine }: PlanStep, { task }: Wording): string {
  return task.lines(line, endLine);
}
