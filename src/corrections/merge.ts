import type { Review, Step, StepReview } from "../result.js";
import { dependencyName } from "./apply.js";
import { type Correction, FIELDS } from "./format.js";
import type { Change } from "./schema.js";

/** One file's corrections after the changes to its steps. Those whose step is gone are dropped. */
export function mergeChanges(
  saved: readonly Correction[],
  source: string,
  changes: readonly (Change & Pick<Correction, "overrules">)[],
  { steps, review }: { steps: readonly Step[]; review: Review },
  isReading: boolean,
): Correction[] {
  const own = steps.filter((step) => step.source === source);
  const seen = (id: number) => review.steps[id - 1] as StepReview;
  const changesOf = (id: number) => changes.filter((change) => change.id === id);
  const nameOf = (id: number) => dependencyName(seen(id).key, steps[id - 1]?.source ?? "", source);
  const strays = review.strays.filter((stray) => stray.source === source).map(({ key }) => key);
  const stepOf = new Map(own.map(({ id }) => [seen(id).held?.key, id]));

  const kept = saved.flatMap((correction) => {
    const id = stepOf.get(correction.key);
    if (id === undefined) return strays.includes(correction.key) ? [] : [correction];
    return changesOf(id).length > 0 ? [] : [{ ...correction, key: seen(id).key }];
  });
  const changed = own.flatMap(({ id }) => {
    if (changesOf(id).length === 0) return [];
    const { key, digest, held } = seen(id);
    const merged = changesOf(id).reduce<Partial<Correction>>((before, change) => {
      const { id: _, reset, dependsOn, ...fields } = change;
      const isBare = FIELDS.every((field) => change[field] === undefined);
      return {
        ...(reset ? {} : before),
        ...fields,
        ...(dependsOn && { dependsOn: [...new Set(dependsOn.map(nameOf))].sort() }),
        ...(fields.status && { overrules: change.overrules }),
        ...((isBare ? !reset : isReading) && { reviewed: true }),
      };
    }, held ?? {});
    return Object.keys(merged).length > 0 ? [{ ...merged, key, digest, view: review.view }] : [];
  });
  return [...kept, ...changed];
}
