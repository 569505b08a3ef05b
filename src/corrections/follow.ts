import { distance } from "fastest-levenshtein";
import type { Plan, PlanStep } from "../annotate/index.js";
import { indexBy, share } from "../collections.js";
import type { Correction, Snapshot } from "../result.js";
import { scanLabels } from "../vocabulary/index.js";
import { digestStep } from "./digest.js";
import { ownKey, type Snapshots } from "./snapshot.js";

export interface Followed {
  step: PlanStep;
  /** It may be the old step, or other work in its place. */
  isDoubtful: boolean;
}

/** How well a step fits an earlier one. Above `SURE`, the number only ranks namesakes. */
const [NONE, DOUBTFUL, SURE] = [0, 1, 2];
/** A body with so many long words is a step's own, whatever its title. */
const TELLING_WORDS = 12;
const MOST_REWORDED = 2;

/** Which of one file's steps each earlier step has become. The best fits are made first, so that a namesake is taken by its own past. */
export function followSteps<Old extends Correction>(
  earlier: readonly Old[],
  steps: readonly PlanStep[],
  plan: Plan,
  { identify, take, compare }: Snapshots,
) {
  const found = new Map<Old, Followed>();
  if (!earlier[0]) return found;
  const byTitle = indexBy(steps, (step) => titleOfKey(ownKey(step, plan)));
  const byBody = indexBy(steps, (step) => identify(step).body);
  const landmarks = new Set(steps.map(identify).flatMap(({ title, body }) => [title, body]));
  const taken = new Map<PlanStep, string>();

  function rateNamesake({ key, seen, digest = "" }: Old, step: PlanStep): number {
    const hasKey = ownKey(step, plan) === key;
    if (seen) return rateTwin(seen, take(step), hasKey);
    const hasText = digestStep(step).some((own) => own.split(".")[0] === digest.split(".")[0]);
    return hasText ? SURE + 1 + Number(hasKey) : hasKey && !plan.tag?.otherKeys.has(key) ? SURE : NONE;
  }

  function rateReworded({ key, seen }: Old, step: PlanStep): number {
    const now = take(step);
    if (!seen || [seen.title, ...seen.titles].includes(now.title)) return NONE;
    const sides = countSides(seen, now);
    const isOwn = now.body === seen.body && !["", ...seen.bodies].includes(now.body) && !byBody.get(now.body)?.[1];
    if (!isOwn && sides === 0) return NONE;
    // Over its own body, another verb still orders the same work.
    const isClose = differsInPassing(key, ownKey(step, plan), Number(isOwn));
    if (isClose || (isOwn && seen.words.split(" ").length >= TELLING_WORDS)) return SURE + sides;
    return isOwn || (sides === 2 && compare(seen, step).kept >= 0.5) ? DOUBTFUL : NONE;
  }

  function match(rate: typeof rateNamesake, list: (old: Old) => readonly PlanStep[]): void {
    const pairs = earlier.flatMap((old) =>
      (found.has(old) ? [] : list(old)).map((step) => ({ old, step, fit: rate(old, step) })),
    );
    for (const { old, step, fit } of pairs.filter(({ fit }) => fit).sort((a, b) => b.fit - a.fit)) {
      const certainty = Math.min(fit, old.seen ? ratePlan(old.seen, take(step), landmarks) : SURE);
      // Two branches may have corrected a step in one place under two titles.
      const isFree = (taken.get(step) ?? old.key) === old.key || (rate === rateReworded && fit === SURE + 2);
      if (found.has(old) || !certainty || !isFree) continue;
      taken.set(step, old.key);
      found.set(old, { step, isDoubtful: certainty === DOUBTFUL });
    }
  }
  // Another release or view may give the same text another key.
  const listAlike = ({ seen }: Old) => steps.filter((step) => !seen || identify(step).title === seen.title);
  match(rateNamesake, (old) => byTitle.get(titleOfKey(old.key)) ?? listAlike(old));
  match(rateReworded, () => steps);
  return found;
}

/** The key of one of several equal titles also has its phase and its count. */
export function titleOfKey(key: string): string {
  return key.split("/")[1] ?? key;
}

/** On how many sides it has the same neighbour, known by its title or its body. */
function countSides(old: Snapshot, now: Snapshot): number {
  return [0, 1].filter((i) => old.titles[i] === now.titles[i] || (old.bodies[i] && old.bodies[i] === now.bodies[i]))
    .length;
}

/** Of two steps with one title. Where the old one had twins, what told it from them must still do so. */
function rateTwin(old: Snapshot, now: Snapshot, hasKey: boolean): number {
  const [hasBody, hasPhase, sides] = [old.body === now.body, old.phase === now.phase, countSides(old, now)];
  const copies = old.twins.filter((one) => one === now.body + now.phase).length;
  const isInPlace = Number(hasBody) + Number(hasPhase) + sides > (now.twins.length < old.twins.length ? 3 : 2);
  if (old.twins.length > 0 && !(hasBody && hasPhase ? copies < 2 || isInPlace : !copies && isInPlace)) return NONE;
  if (!(hasBody && old.body) && !hasPhase && sides === 0) return DOUBTFUL;
  return SURE + 8 * Number(hasBody) + 4 * Number(hasPhase) + sides + Number(hasKey) / 2;
}

/** Whether it is still the same plan: by what stood around the step, the step's body, and the plan's title. */
function ratePlan(old: Snapshot, now: Snapshot, landmarks: ReadonlySet<string>): number {
  const lost = share([...old.titles, ...old.bodies].filter(Boolean), (one) => !landmarks.has(one));
  const hasBody = old.body !== "" && old.body === now.body;
  if (!old.plan || !now.plan || old.plan === now.plan)
    return lost < 2 / 3 ? SURE : Number(hasBody) + Number(old.plan !== "" && old.plan === now.plan);
  // Under a new title, the same steps may be the next release's, or come from the same template.
  if (old.body !== now.body || lost >= 2 / 3) return NONE;
  return hasBody && lost <= 1 / 4 && `${old.plan.match(/\d+/g)}` === `${now.plan.match(/\d+/g)}` ? SURE : DOUBTFUL;
}

/** One key's title only mends the other's spelling, or adds a word or two that neither count, negate nor add work. */
export function differsInPassing(key: string, other: string, skipped = 0): boolean {
  const [a = [], b = []] = [key, other].map((one) => titleOfKey(one).split("-").slice(skipped));
  const sort = (word: string) => [...word].sort().join("");
  const isAlike = (x: string, y: string) => x === y || (/^\D{5,}$/.test(x) && distance(sort(x), sort(y)) <= 1);
  const subtract = (from: string[], to: string[]) => from.filter((x) => !to.some((y) => isAlike(x, y)));
  const [added, dropped] = [subtract(b, a), subtract(a, b)];
  const changed = [...added, ...dropped];
  const isTelling = (word: string) =>
    /\d/.test(word) ||
    scanLabels(word).hits.some(({ concepts }) => word !== "the" && /particles\.(?:not|link)/.test(concepts.join()));
  const most = Math.min(MOST_REWORDED, a.length - 1);
  return !(added[0] && dropped[0]) && changed.length <= most && !changed.some(isTelling);
}
