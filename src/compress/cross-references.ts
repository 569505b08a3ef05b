import type { Plan, PlanStep } from "../annotate/plan.js";
import type { Wording } from "../messages/index.js";

const CUE_REACH = 24;

/** "Same as Step 1" tells an agent with one line nothing, so it gets the line of that step. */
export function withLineOfOtherStep(text: string, step: PlanStep, { index, reader }: Plan, { task }: Wording): string {
  if (!/\d/.test(text) || !reader.hasCue(text, "likeness")) return text;
  const other = index
    .find(text, { bare: false, within: step.part })
    .find(({ ids, at }) => !ids?.includes(step.id) && reader.hasCue(text.slice(0, at).slice(-CUE_REACH), "likeness"));
  if (other?.line === undefined || step.title.includes(other.text)) return text;
  return `${text.slice(0, other.end)} (${task.lines(other.line, other.line)})${text.slice(other.end)}`;
}
