import { hasEffect, isAmongCriteria, isUnconditional, type PlanStep, type Sentence } from "../annotate/index.js";
import { hasCodeTag } from "../catalog/index.js";
import { fill } from "../messages/index.js";
import { isHeading } from "../parse/index.js";
import type { Step } from "../result.js";
import type { Subject } from "./frame.js";
import { citeLines, isQuotable, listUnder, quote, type Style, withContext } from "./quote.js";

/** A criterion as it is said, with the plan's sentences that it accounts for. */
export interface Criterion {
  text: string;
  sentences: Sentence[];
}

export interface Criteria {
  /** The most useful first. */
  candidates: Criterion[];
  /** The step's own that are left, in the plan's order. */
  own: Criterion[];
  /** What is said where no candidate fits. */
  fallback: Criterion;
  source: Step["acceptanceSource"];
}

const MOST_CRITERIA = 60;
const LONGEST_OUTCOME = 100;
/** "; " divides the criteria. A shell reads ";" the same, but for inside quotes; other code may not. */
const QUOTED_DIVIDER = /"[^"]*; [^"]*"|'[^']*; [^']*'|\\; /;
const PLACEHOLDER = /[*{<]|\.\.\./;

const runsCheck = ({ commands }: Sentence) => hasEffect(commands, "checks");

/** The plan's own criteria; else what the step states, and the files that must exist or be gone; then the project's check. */
export function findCriteria({ step, tags, checks, style, written }: Subject): Criteria {
  const { phrases } = style;
  const fixed = (text: string): Criterion => ({ text, sentences: [] });
  if (written.criteria[0]) return { candidates: [], own: [], fallback: written.criteria[0], source: "corrected" };
  const say = (sentences: readonly Sentence[]) =>
    sentences.slice(0, MOST_CRITERIA).map((one) => quoteCriterion([one], style));
  const left = step.sentences.filter(({ isLeft }) => isLeft);
  const own = step.criteria.filter(({ isLeft }) => isLeft);
  const cited = step.criteriaElsewhere.filter(({ source }) => source !== step.source);
  // What the plan calls a criterion comes before a check that it mentions on the way.
  const stated = own[0] ? own.toSorted((a, b) => +isAmongCriteria(b) - +isAmongCriteria(a)) : step.criteriaElsewhere;
  const inTasks = left.filter(({ act, outcome }) => act === "work" && outcome === "verifies");

  const writesCode = hasCodeTag(tags) || tags.includes("test") || tags.includes("build");
  const shared = [
    ...step.criteriaElsewhere,
    ...step.closingChecks,
    ...(writesCode ? step.file.commonChecks : []),
  ].filter(runsCheck);
  const ofProject = (writesCode && !step.forbidsChecks ? checks : []).map((command) =>
    fixed(fill(phrases.succeeds, `\`${command}\``)),
  );
  const needsCommand = !stated.some(runsCheck) && !step.failsFirst && !step.marks.includes("manual");
  const commands = !needsCommand ? [] : shared.length > 0 ? say(shared) : ofProject;

  const command = stated.find((one) => runsCheck(one) && isQuotable(one));
  const [first, ...others] = say(command ? [command, ...stated.filter((one) => one !== command)] : stated);
  const behaviours = left.filter(
    (one) =>
      one.outcome === "states" &&
      one.tie === "item" &&
      one.part.box === undefined &&
      !one.under?.leads &&
      isQuotable(one),
  );
  const found = first
    ? [first, ...say(own.length > 0 ? cited.slice(0, 1) : []), ...others]
    : [...say(behaviours.slice(0, 1)), ...fileOutcomes(step, style).map(fixed)];
  const candidates = [...found.slice(0, 2), ...commands, ...found.slice(2)];
  const pointer = fill(phrases.checksHold, citeLines(first ? stated : inTasks, style));
  const lastResort = fixed(step.struck ? phrases.unchanged : inTasks.length > 0 ? pointer : phrases.lastResort);
  const fallback = first ? { text: pointer, sentences: stated } : lastResort;
  const endsWithCheck = left.findLast(({ act, under }) => act === "work" && !under)?.outcome === "verifies";
  const isOwn = own.length > 0 || inTasks.length > 0;
  return {
    candidates: candidates.length > 0 && (first || !endsWithCheck) ? candidates : [...candidates, fallback],
    own: say(own),
    fallback,
    source: isOwn ? "plan" : stated.length + shared.length > 0 ? "elsewhere" : "derived",
  };
}

/** The plan's criteria stand in its order, before ours. One that shares a lead-in with an earlier one joins that. */
export function withCriterion(criteria: readonly Criterion[], added: Criterion, style: Style): Criterion[] {
  const sibling = criteria.find(({ sentences }) => sentences.some((one) => added.sentences.includes(one)));
  const joined = sibling ? quoteCriterion([...sibling.sentences, ...added.sentences], style) : added;
  const place = ({ sentences: [first] }: Criterion) => first?.line ?? Number.MAX_SAFE_INTEGER;
  return [...criteria.filter((one) => one !== sibling), joined].sort((a, b) => place(a) - place(b));
}

/** Criteria that stand under one lead-in, or a single one. A lead-in that restricts them, or is an order, brings its whole list. */
function quoteCriterion(criteria: readonly Sentence[], style: Style): Criterion {
  const binds = ({ restricts, leads, isOrder, act, part }: Sentence) =>
    isHeading(part) ? restricts : act !== "work" || (restricts ? leads || !isOrder : leads && !isOrder);
  const lists = withContext(criteria, binds).flatMap((one) => [
    one,
    ...(one.leads && (one.restricts || one.isOrder) ? listUnder(one) : []),
  ]);
  const sentences = withContext(lists, binds);
  const isDivided = ({ inlines, commands }: Sentence) =>
    inlines.some(
      ({ kind, value }) =>
        kind === "code" &&
        (value.endsWith(";") || (value.includes("; ") && (!commands[0] || QUOTED_DIVIDER.test(value)))),
    );
  if (sentences.some(isDivided) || !criteria.every(isQuotable))
    return { text: fill(style.phrases.checksHold, citeLines(sentences, style)), sentences: [...criteria] };
  return {
    text: quote(sentences, style)
      .map(({ text }) => text)
      .join(", "),
    sentences,
  };
}

/** Only orders that hold without a condition count. */
function fileOutcomes(step: PlanStep, { phrases }: Style): string[] {
  const { opening, sentences, conditions } = step;
  const isConditional = ({ act, under, restricts, field }: Sentence) =>
    act === "limit" && field === "action" && !under && restricts;
  if (conditions.length > 0 || opening.items.some(({ tie }) => tie === "proviso") || sentences.some(isConditional))
    return [];
  const files = [opening, ...sentences]
    .filter(
      (one) => one.isLeft && one.act === "work" && isUnconditional(one) && (one.isOrder || one.isBare || one.leads),
    )
    .flatMap((one) => one.files.filter(({ name }) => !PLACEHOLDER.test(name)));
  const say = ([one = "", several = ""]: string[], use: string, opposite: string) => {
    const has = (name: string, wanted: string) => files.some((file) => file.use === wanted && name.endsWith(file.name));
    const names = step.files.map(({ name }) => name).filter((name) => has(name, use) && !has(name, opposite));
    const text = fill(names.length > 1 ? several : one, `\`${joinWithAnd(names, phrases)}\``);
    return names.length > 0 && text.length <= LONGEST_OUTCOME ? [text] : [];
  };
  return [...say(phrases.exists, "create", "delete"), ...say(phrases.gone, "delete", "create")];
}

export function joinWithAnd(names: readonly string[], phrases: Style["phrases"]): string {
  return names.length > 1 ? fill(phrases.and, names.slice(0, -1).join(", "), names.at(-1) ?? "") : names.join();
}
