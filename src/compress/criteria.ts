import type { Plan, PlanStep } from "../annotate/plan.js";
import { binds, leadsOf, type Sentence } from "../annotate/sentence.js";
import { hasCodeTag } from "../catalog/catalog.js";
import { fill } from "../messages/index.js";
import type { Step } from "../result.js";
import { namedOutcomes } from "./derived.js";
import { citedCriteria, withCited } from "./elsewhere.js";
import { isPartlyFinished } from "./pieces.js";
import { isExact, linesOf, sayAll, type Voice, withItsOwn } from "./say.js";

export interface Criterion {
  text: string;
  /** The plan's sentence that it says, if it is one. */
  sentence?: Sentence;
}

export interface Criteria {
  /** The most useful first. */
  candidates: Criterion[];
  source: Step["acceptanceSource"];
  /** What is said where no candidate fits. */
  fallback: string;
}

const LONGEST_GENERIC = 40;
const LONGEST_BEHAVIOUR = 160;
const QUOTED_DIVIDER = /"[^"]*; [^"]*"|'[^']*; [^']*'/;

/** The step's own criteria, else those that the plan states elsewhere, else what the step says; and a command to run. */
export function criteriaOf(
  step: PlanStep,
  plan: Plan,
  tags: readonly string[],
  projectChecks: readonly string[],
  voice: Voice,
): Criteria {
  const { task } = voice;
  const isLeft = ({ status }: Sentence) => status !== "done" || !isPartlyFinished(step);
  const say = (sentences: readonly Sentence[]) =>
    ranked(sentences, step).map((sentence) => criterionOf(sentence, voice));
  const stated = step.criteria.length > 0 ? step.criteria : step.criteriaElsewhere;
  const isCode = (hasCodeTag(tags) || tags.includes("test") || tags.includes("build")) && !step.failsFirst;
  const hasCommand = stated.some(({ commands }) => commands.some(({ effect }) => effect === "checks"));
  const closing = step.failsFirst ? [] : step.criteriaElsewhere.filter(({ commands }) => commands.length > 0);
  const shared = hasCommand
    ? []
    : say([...(step.criteria.length > 0 ? closing : []), ...(isCode ? plan.standingChecks : [])]);
  const own = isCode && !hasCommand && shared.length === 0 ? projectChecks : [];
  const commands = [...shared, ...own.map((command) => ({ text: fill(task.succeeds, `\`${command}\``) }))];
  if (stated.length > 0) {
    const source = step.criteria.length > 0 ? "plan" : "elsewhere";
    // "The tests pass" was true before the step as well.
    const isGeneric = stated.every(
      ({ text, commands, isTest }) => isTest && text.length < LONGEST_GENERIC && commands.length === 0,
    );
    const specific =
      isGeneric && stated.length === 1
        ? namedOutcomes(step, isLeft, task)
            .slice(0, 1)
            .map((text) => ({ text }))
        : [];
    return {
      source,
      candidates: withCited(
        [...say(stated), ...specific, ...commands],
        source === "plan" ? say(citedCriteria(step)) : [],
      ),
      fallback: fill(task.checksHold, linesOf(stated, voice)),
    };
  }
  const isOutcome = (sentence: Sentence) =>
    sentence.act === "work" &&
    isLeft(sentence) &&
    (sentence.states || (sentence.field === "deliverable" && !sentence.leads && !sentence.isOrder && !sentence.isBare));
  const behaviours = step.sentences
    .filter(
      (sentence) =>
        isOutcome(sentence) && isExact(sentence) && !leadsOf(sentence).some(({ leads, states }) => leads || states),
    )
    .map((sentence) => criterionOf(sentence, voice))
    .map((criterion) =>
      criterion.sentence?.states ? criterion : { ...criterion, text: fill(task.delivered, criterion.text) },
    )
    .filter(({ text }) => text.length <= LONGEST_BEHAVIOUR);
  const [first, ...more] = [
    ...behaviours.slice(0, 1),
    ...namedOutcomes(step, isLeft, task).map((text) => ({ text })),
    ...behaviours.slice(1, 2),
  ];
  const writes = hasCodeTag(tags) || ["test", "build", "docs"].some((tag) => tags.includes(tag));
  const fallback = fill(writes ? task.shown : task.reported, linesOf([step], voice));
  const candidates = [first ?? { text: fallback }, ...commands, ...more];
  return { source: shared.length > 0 ? "elsewhere" : "derived", candidates, fallback };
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
        kind === "code" && value.includes("; ") && (commands.length === 0 || QUOTED_DIVIDER.test(value)),
    );
  const isSayable = [...whole].every((one) => !isDivided(one) && (isExact(one) || one !== sentence));
  const text = isSayable
    ? sayAll(whole, voice)
        .map((said) => said.text)
        .join(", ")
    : fill(voice.task.checksHold, linesOf([...whole], voice));
  return { text, sentence };
}
