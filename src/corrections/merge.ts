import type { Correction, Reviewed, StepReview } from "../result.js";
import { dependencyName } from "./apply.js";
import { FIELDS } from "./format.js";
import type { Change } from "./schema.js";

/**
 * One file's corrections after the changes to its steps. A change is stored with the step as it is now, and takes only its own
 * fields out of what was stored before: the others still answer to the step as it was.
 */
export function mergeChanges(
  saved: readonly Correction[],
  source: string,
  changes: readonly Change[],
  { steps, review }: Reviewed,
  isReading: boolean,
): Correction[] {
  const find = (id: number) => review.steps[id - 1] as StepReview;
  const toName = (id: number) => dependencyName(find(id).key, steps[id - 1]?.source ?? "", source);
  const merged = new Map<number, Correction[]>();
  for (const { id, reset, dependsOn, ...given } of changes.filter(({ id }) => steps[id - 1]?.source === source)) {
    const { key, seen, saved: before } = find(id);
    const isBare = !dependsOn && Object.keys(given).length === 0;
    const fields = {
      ...given,
      ...(dependsOn && { dependsOn: [...new Set(dependsOn.map(toName))].sort() }),
      ...((isBare ? !reset : isReading && !given.note) && { reviewed: true }),
    };
    const cleared = Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));
    const rest = (reset ? [] : (merged.get(id) ?? before)).map((one) => ({ ...one, ...cleared, key }));
    const own = { ...fields, note: given.note || undefined, key, view: review.view, tag: review.tag, seen };
    const hasFields = (one: Correction) => one.reviewed || FIELDS.some((field) => one[field] !== undefined);
    merged.set(id, [...rest, own].filter(hasFields));
  }
  const replaced = new Set([...merged.keys()].flatMap((id) => find(id).saved));
  return [...saved.filter((one) => !replaced.has(one)), ...[...merged.values()].flat()];
}
