import type { Correction, Reviewed, StepReview } from "../result.js";
import { dependencyName } from "./apply.js";
import { FIELDS } from "./format.js";
import type { Change } from "./schema.js";

/** One file's corrections after the changes to its steps. Those whose step is gone are dropped. */
export function mergeChanges(
  saved: readonly Correction[],
  source: string,
  changes: readonly (Change & Pick<Correction, "overrules">)[],
  { steps, review }: Reviewed,
  isReading: boolean,
): Correction[] {
  const own = steps.filter((step) => step.source === source);
  const seen = (id: number) => review.steps[id - 1] as StepReview;
  const listChanges = (id: number) => changes.filter((change) => change.id === id);
  const toName = (id: number) => dependencyName(seen(id).key, steps[id - 1]?.source ?? "", source);
  const strays = review.strays.filter((stray) => stray.source === source).map(({ key }) => key);
  const idsByKey = new Map(own.map(({ id }) => [seen(id).held?.key, id]));

  const kept = saved.flatMap((correction) => {
    const id = idsByKey.get(correction.key);
    if (id === undefined) return strays.includes(correction.key) ? [] : [correction];
    return listChanges(id).length > 0 ? [] : [{ ...correction, key: seen(id).key }];
  });
  const changed = own.flatMap(({ id }) => {
    if (listChanges(id).length === 0) return [];
    const { key, digest, held } = seen(id);
    const merged = listChanges(id).reduce<Partial<Correction>>((before, change) => {
      const { id: _, reset, dependsOn, ...fields } = change;
      const isBare = FIELDS.every((field) => change[field] === undefined);
      return {
        ...(reset ? {} : before),
        ...fields,
        ...(dependsOn && { dependsOn: [...new Set(dependsOn.map(toName))].sort() }),
        ...(fields.status && { overrules: change.overrules }),
        ...((isBare ? !reset : isReading) && { reviewed: true }),
      };
    }, held ?? {});
    return Object.keys(merged).length > 0 ? [{ ...merged, key, digest, view: review.view }] : [];
  });
  return [...kept, ...changed];
}

/** The changes, noting on each step that is to be unfinished what still finishes it. Nothing if no such step is left. */
export function noteOverrules(changes: readonly Change[], { steps, review }: Reviewed) {
  const noted = changes.map((change) => {
    const step = steps[change.id - 1];
    const { status = "done", overrules = [] } = review.steps[change.id - 1]?.held ?? {};
    const cause = step?.statusCommit ?? "plan";
    const isOverruled = change.status && status !== "done" && step?.done && !overrules.includes(cause);
    return isOverruled ? { ...change, overrules: [...overrules, cause] } : change;
  });
  return noted.some((change, i) => change !== changes[i]) ? noted : undefined;
}
