import type { Plan, PlanStep } from "../annotate/plan.js";
import type { Sentence } from "../annotate/sentence.js";
import { indexBy } from "../grouping.js";
import { gist } from "../text/fold.js";

/** The stretches between the blanks of every fixed phrase, by their first letter. */
export type FixedPieces = ReadonlyMap<string, readonly string[]>;

export function fixedPieces(wording: unknown): FixedPieces {
  return byFirstLetter(stretchesOf(wording));
}

function byFirstLetter(pieces: readonly string[]): FixedPieces {
  return indexBy([...new Set(pieces)], (letters) => letters.charAt(0));
}

function stretchesOf(wording: unknown): string[] {
  if (typeof wording === "string") return wording.split("{}").map(gist).filter(Boolean);
  return Object.entries(wording ?? {}).flatMap(([key, value]) =>
    key === "endings" || key === "language" ? [] : stretchesOf(value),
  );
}

/**
 * Whether a task can be spelled from end to end with whole sentences of the step or its context, the names in them,
 * numbers, its `brief`'s path and `fixed` words; and whether each sentence then has its provisos, and the restriction that it stands under.
 */
export function isFromThePlan(task: string, step: PlanStep, plan: Plan, fixed: FixedPieces, brief = ""): boolean {
  const said = gist(task);
  const stated = [
    step.opening,
    ...step.sentences,
    ...step.conditions,
    ...step.around,
    ...step.criteriaElsewhere,
    ...step.closingChecks,
    ...step.guard,
    ...plan.standingChecks,
    ...plan.constraints.slice(0, 8),
  ];
  const sentences = new Set(plan.goal ? [...stated, plan.goal] : stated);
  for (const { under, items } of sentences)
    for (const other of [...(under ? [under] : []), ...items.filter(isProviso)]) sentences.add(other);
  const titles = [plan.title, step.title, step.label?.text ?? "", ...step.phases.map(({ title }) => title)];
  const isSaid = ({ text }: Sentence) => said.includes(gist(text));
  const standsWhole = (sentence: Sentence) => {
    const lead = sentence.under;
    const needsLead = lead?.restricts && lead.leads && lead !== step.opening && !step.conditions.includes(sentence);
    return (!needsLead || isSaid(lead)) && sentence.items.filter(isProviso).every(isSaid);
  };
  const pieces = [...titles, brief];
  for (const sentence of sentences) {
    const { text, files, names, models, topic, isPlainOrder } = sentence;
    for (const { name } of [...files, ...names, ...models, ...(topic ? [topic] : [])])
      pieces.push(name, name.slice(name.lastIndexOf("/", name.length - 2) + 1));
    if (!standsWhole(sentence)) continue;
    pieces.push(text);
    // An order may be said as its outcome, in which only the end of its verb differs.
    const [, verb, rest] = (isPlainOrder && /^(\S+)(.*)/.exec(text)) || [];
    if (verb) pieces.push(`${verb}s${rest}`, `${verb}es${rest}`, `${verb.slice(0, -1)}ies${rest}`);
  }
  const own = byFirstLetter(pieces.map(gist));
  const reached = new Set([0]);
  for (const at of reached) {
    const first = said.charAt(at);
    const follow = (letters: string) => said.startsWith(letters, at) && reached.add(at + letters.length);
    if (first >= "0" && first <= "9") reached.add(at + 1);
    own.get(first)?.forEach(follow);
    fixed.get(first)?.forEach(follow);
  }
  return reached.has(said.length);
}

function isProviso({ tie, act }: Sentence): boolean {
  return (tie === "proviso" || tie === "result") && act !== "ritual";
}
