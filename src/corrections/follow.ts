import type { Plan, PlanStep } from "../annotate/index.js";
import { indexBy } from "../collections.js";
import type { Correction } from "../result.js";
import { scanLabels } from "../vocabulary/index.js";
import { digestStep } from "./digest.js";
import { ownKey, type Snapshots } from "./snapshot.js";

type Earlier = Pick<Correction, "key" | "seen" | "digest">;

/** `isDoubtful` where the step has only taken the old one's place, and is much like it. */
export interface Followed {
  step: PlanStep;
  isDoubtful: boolean;
}

/** A body of so many words is a step's own, whatever its title. */
const TELLING_WORDS = 12;
const MOST_REWORDED = 2;

/**
 * Which of one file's steps each earlier step has become. The surest signs are tried first, so that a namesake is taken by its
 * own past. Equal titles have keys that shift, so the same text counts before the same key.
 */
export function followSteps<Old extends Earlier>(
  earlier: readonly Old[],
  steps: readonly PlanStep[],
  plan: Plan,
  snapshots: Snapshots,
) {
  const found = new Map<Old, Followed>();
  if (earlier.length === 0) return found;
  const landmarks = snapshots.listLandmarks(steps);
  const byKey = indexBy(steps, (step) => titleOfKey(ownKey(step, plan)));
  const taken = new Map<PlanStep, string>();

  /** Whether the plan is still the one that the old step was in, by its title and by what stood around the step. */
  function judgePlan({ seen }: Old, step: PlanStep): "same" | "doubtful" | "other" {
    if (!seen) return "same";
    const [title, ...near] = seen.near.split(".");
    const [now] = snapshots.take(step).near.split(".");
    const known = [title, ...near].filter(Boolean);
    const isAmongOwn = known.filter((one) => landmarks.has(one ?? "")).length > known.length / 3 || !known[0];
    const isSameBody = snapshots.compare(seen, step).body;
    const hasBody = seen.text.split(".")[1] !== "";
    // Bare titles under a new heading may be the same list, or the next release's.
    if (title && now && title !== now) return !isAmongOwn || !isSameBody ? "other" : hasBody ? "same" : "doubtful";
    if (isAmongOwn) return "same";
    return !hasBody || !isSameBody ? "other" : title && now ? "same" : "doubtful";
  }
  const hasKey = (old: Old, step: PlanStep) => ownKey(step, plan) === old.key;
  function hasText({ seen, digest = "" }: Old, step: PlanStep): boolean {
    if (!seen) return digestStep(step).some((own) => own.split(".")[0] === digest.split(".")[0]);
    return snapshots.take(step).text.startsWith(`${seen.text.split(".", 2).join(".")}.`);
  }
  /** It stands between the same steps, each known by its title or its body, and is neither of them. */
  function isInPlace({ seen }: Old, step: PlanStep): boolean {
    const [before, now] = [seen?.near.split(".") ?? [], snapshots.take(step).near.split(".")];
    return [1, 3].every((i) => before[i] === now[i] || (before[i + 1] && before[i + 1] === now[i + 1]));
  }
  function isReworded(old: Old, step: PlanStep): boolean {
    const [, body = ""] = old.seen?.text.split(".") ?? [];
    const hasBody = (one: PlanStep) => snapshots.take(one).text.split(".")[1] === body;
    if (!old.seen || !hasBody(step)) return false;
    const isOwn = body !== "" && !old.seen.near.includes(body.slice(0, 4)) && steps.filter(hasBody).length === 1;
    if (isOwn && Number.parseInt(old.seen.words, 10) >= TELLING_WORDS) return true;
    // Over its own body, another verb still orders the same work.
    const [before = [], now = []] = [old.key, ownKey(step, plan)].map((key) => key.split("-").slice(Number(isOwn)));
    return isInPlace(old, step) && differsInPassing(before, now);
  }
  const isAlike = (old: Old, step: PlanStep) =>
    old.seen !== undefined && isInPlace(old, step) && snapshots.compare(old.seen, step).kept >= 0.5;
  // Steps that share a title may have changed places, so the key alone tells them apart only where they were.
  const hasOwnKey = (old: Old, step: PlanStep) =>
    hasKey(old, step) &&
    (old.seen ? !old.key.includes("/") || isInPlace(old, step) : !plan.tag?.otherKeys.has(old.key));

  const tests = [
    (old: Old, step: PlanStep) => hasKey(old, step) && hasText(old, step),
    hasText,
    hasOwnKey,
    isReworded,
    isAlike,
  ];
  for (const test of tests)
    for (const old of earlier.filter((one) => !found.has(one))) {
      const namesakes = byKey.get(titleOfKey(old.key));
      const step = ((tests.indexOf(test) < 3 && namesakes) || steps).find(
        (one) => (taken.get(one) ?? old.key) === old.key && test(old, one) && judgePlan(old, one) !== "other",
      );
      if (!step) continue;
      taken.set(step, old.key);
      found.set(old, { step, isDoubtful: test === isAlike || judgePlan(old, step) === "doubtful" });
    }
  return found;
}

/** The key of one of several equal titles also has its phase and its count. */
export function titleOfKey(key: string): string {
  return key.split("/")[1] ?? key;
}

/** One title only adds a word or two to the other, and none that adds work, negates or counts. */
function differsInPassing(a: readonly string[], b: readonly string[]): boolean {
  const [added, dropped] = [b.filter((word) => !a.includes(word)), a.filter((word) => !b.includes(word))];
  const changed = [...added, ...dropped];
  const isTelling = (word: string) =>
    /\d/.test(word) ||
    scanLabels(word).hits.some(
      ({ concepts }) => concepts.some((one) => /^particles\.(?:not|link)/.test(one)) && word !== "the",
    );
  return (
    (!added[0] || !dropped[0]) &&
    changed.length <= MOST_REWORDED &&
    changed.length < a.length &&
    !changed.some(isTelling)
  );
}
