import type { Plan, PlanStep } from "../annotate/plan.js";
import { binds, leadsOf, type Sentence } from "../annotate/sentence.js";
import { hasCodeTag } from "../catalog/catalog.js";
import { share } from "../grouping.js";
import { fill } from "../messages/index.js";
import type { Step } from "../result.js";
import { fold } from "../text/fold.js";
import { outcomesOf } from "./derived.js";
import { citedCriteria, withCited } from "./elsewhere.js";
import { isPartlyFinished } from "./pieces.js";
import { isExact, linesOf, sayAll, type Voice, withItsOwn } from "./say.js";

export interface Criterion {
  text: string;
  /** The plan's sentence that it says, if it is one, and all that is said with that. */
  sentence?: Sentence;
  whole?: ReadonlySet<Sentence>;
}

export interface Criteria {
  /** The most useful first. */
  candidates: Criterion[];
  source: Step["acceptanceSource"];
  /** What is said where no candidate fits. */
  fallback: string;
}

const LONGEST_GENERIC = 44;
const LONGEST_BEHAVIOUR = 160;
const QUOTED_DIVIDER = /"[^"]*; [^"]*"|'[^']*; [^']*'|\\; /;

/** The step's own criteria, else those that the plan states elsewhere, else what the step says; and a command to run. */
export function criteriaOf(
  step: PlanStep,
  plan: Plan,
  tags: readonly string[],
  projectChecks: readonly string[],
  voice: Voice,
): Criteria {
  const { task } = voice;
  const isPartly = isPartlyFinished(step);
  const isLeft = ({ status }: Sentence) => status !== "done" || !isPartly;
  const say = (sentences: readonly Sentence[]) =>
    ranked(sentences, step).map((sentence) => criterionOf(sentence, voice));
  const runs = ({ commands }: Sentence) => commands.some(({ effect }) => effect === "checks");
  const own = step.criteria.filter((sentence) => isLeft(sentence) || sentence.isBare);
  const stated = own.length > 0 ? own : nearestFirst(step.criteriaElsewhere, step);
  const writesCode = hasCodeTag(tags) || tags.includes("test") || tags.includes("build");
  const wantsCommand = !stated.some(runs) && !step.failsFirst && !step.marks.includes("manual");
  const shared = [...step.criteriaElsewhere, ...step.closingChecks, ...(writesCode ? plan.standingChecks : [])].filter(
    runs,
  );
  const ofProject = (writesCode ? projectChecks : []).map((command) => ({
    text: fill(task.succeeds, `\`${command}\``),
  }));
  const commands = !wantsCommand ? [] : shared.length > 0 ? say(shared) : ofProject;
  const source = step.criteria.length > 0 ? "plan" : stated.length + shared.length > 0 ? "elsewhere" : "derived";

  // "The tests pass" was true before the step as well, and a command says it better.
  const specific = stated.filter(
    ({ text, commands, isTest }) => !isTest || text.length > LONGEST_GENERIC || commands.length > 0,
  );
  const generic = commands.length > 0 ? [] : say(stated.filter((sentence) => !specific.includes(sentence)));
  if (specific.length > 0) {
    const [first, ...rest] = say(specific);
    const candidates = [...(first ? [first] : []), ...rest.slice(0, 1), ...commands, ...rest.slice(1), ...generic];
    const cited = own.length > 0 ? say(nearestFirst(citedCriteria(step), step)) : [];
    return {
      source,
      candidates: withCited(candidates, cited),
      fallback: fill(task.checksHold, linesOf(stated, voice)),
    };
  }
  const left = step.sentences.filter(isLeft);
  const isOutcome = ({ act, states, field, leads, isOrder, isBare, under }: Sentence) =>
    act === "work" &&
    (states || (field === "deliverable" && (!under || under.field === field) && !leads && !isOrder && !isBare));
  const behaviours = left
    .filter(
      (sentence) =>
        isOutcome(sentence) && isExact(sentence) && !leadsOf(sentence).some(({ leads, states }) => leads || states),
    )
    .map((sentence) => criterionOf(sentence, voice))
    .map((criterion) =>
      criterion.sentence?.states ? criterion : { ...criterion, text: fill(task.delivered, criterion.text) },
    )
    .filter(({ text }) => text.length <= LONGEST_BEHAVIOUR);
  const remaining = isPartly ? left.filter(({ field }) => field !== "goal") : left;
  const outcomes = outcomesOf(step, remaining, plan.reader.language, task).map((text) => ({ text }));
  const fallback = fill(writesCode || tags.includes("docs") ? task.shown : task.reported, linesOf([step], voice));
  const derived = [...behaviours.slice(0, 2), ...outcomes];
  // It holds once the last step is done, but is seldom that step's own doing.
  const closing = say(step.closingChecks.filter((one) => !runs(one) && !one.isTest))
    .slice(0, 1)
    .map(({ text }) => ({ text: fill(task.ofPlan, text) }));
  const candidates = [
    ...derived.slice(0, 1),
    ...commands.slice(0, 1),
    ...generic,
    ...derived.slice(1),
    ...commands.slice(1),
  ];
  return {
    source,
    candidates: [...(derived.length + commands.length > 0 ? [] : [{ text: fallback }]), ...candidates, ...closing],
    fallback,
  };
}

/** A step may cite criteria that it only helps to meet, so those that share most words with it come first. */
function nearestFirst(criteria: readonly Sentence[], { opening, sentences }: PlanStep): Sentence[] {
  const stemsOf = (text: string) => new Set(fold(text).match(/[a-z]{5}(?<![a-z]{6})/g));
  const own = stemsOf(
    criteria.length > 1 ? [opening, ...sentences.slice(0, 40)].map(({ text }) => text).join(" ") : "",
  );
  const nearness = new Map(criteria.map((one) => [one, share([...stemsOf(one.text)], (stem) => own.has(stem))]));
  return criteria.toSorted((a, b) => (nearness.get(b) ?? 0) - (nearness.get(a) ?? 0));
}

/** What is not yet met; first a command that tests, then outcomes before the moves that lead to them. */
function ranked(criteria: readonly Sentence[], { done }: PlanStep): Sentence[] {
  const unmet = criteria.filter(({ status }) => status !== "done");
  const wanted = (unmet.length > 0 && !done ? unmet : criteria).slice(0, 60);
  const runs = ({ commands }: Sentence) => commands.some(({ effect }) => effect === "checks");
  const command = wanted.find((sentence) => runs(sentence) && isExact(sentence)) ?? wanted.find(({ isBare }) => isBare);
  const cost = (sentence: Sentence) => (sentence === command ? 0 : !isExact(sentence) ? 3 : runs(sentence) ? 2 : 1);
  return wanted.toSorted((a, b) => cost(a) - cost(b));
}

function criterionOf(sentence: Sentence, voice: Voice): Criterion {
  const whole = withItsOwn(sentence, binds);
  // "; " divides the criteria. A shell reads ";" the same, but for inside quotes; other code may not.
  const isDivided = ({ inlines, commands }: Sentence) =>
    inlines.some(
      ({ kind, value }) =>
        kind === "code" &&
        (value.endsWith(";") || (value.includes("; ") && (commands.length === 0 || QUOTED_DIVIDER.test(value)))),
    );
  const isSayable = [...whole].every((one) => !isDivided(one) && (isExact(one) || one !== sentence));
  const text = isSayable
    ? sayAll(whole, voice)
        .map((said) => said.text)
        .join(", ")
    : fill(voice.task.checksHold, linesOf([...whole], voice));
  return { text, sentence, whole: isSayable ? whole : new Set([sentence]) };
}

/** One more criterion. Under the same lead-in as an earlier one, it joins that one. */
export function withCriterion(criteria: readonly Criterion[], added: Criterion, voice: Voice): Criterion[] {
  const at = criteria.findIndex(
    ({ whole }) =>
      whole && added.sentence?.under && whole.has(added.sentence.under) && added.whole?.has(added.sentence.under),
  );
  const known = criteria[at];
  if (!known) return [...criteria, added];
  const whole = new Set([...(known.whole ?? []), ...(added.whole ?? [])]);
  return criteria.with(at, {
    ...known,
    whole,
    text: sayAll(whole, voice)
      .map(({ text }) => text)
      .join(", "),
  });
}
