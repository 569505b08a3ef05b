import type { Status } from "../result.js";
import { labelConcepts, scanLabels } from "./labels.js";
import { conceptIn, type Hit, hasConcept } from "./lexicon.js";

export const DONE_SIGN = /[✅✔✓☑]|:white_check_mark:|:heavy_check_mark:/;
export const OPEN_SIGN = /🚧|⏳|🔄|⬜|🔲|⏸|☐|🔜/;
const SIGNS: [RegExp, Status][] = [
  [/🚧|🔄/, "in-progress"],
  [/⏸/, "deferred"],
  [OPEN_SIGN, "open"],
  [DONE_SIGN, "done"],
];
const MAY_HAVE_SIGN = /[^ -~]|_mark:/;
const CLAUSE_END = /[.;(,—–·:，（。]| - /;
const PART_OF_THE_WAY = /(?<!10|\d)\d{1,2} ?%|\b(\d{1,3}) ?\/ ?(?!\1\b)\d{1,3}\b(?!\/)/;
/** How far into a value a word can still take back its "done". */
const HEDGE_REACH = 10;

/** An unknown mark is not done. */
export function statusOfBox(box: string): Status {
  return /^[xXхХ]$/.test(box) || DONE_SIGN.test(box) ? "done" : /^[-~/>]$/.test(box) ? "in-progress" : "open";
}

export function statusOfSign(text: string): Status | undefined {
  return MAY_HAVE_SIGN.test(text) ? SIGNS.find(([sign]) => sign.test(text))?.[1] : undefined;
}

/**
 * The status that a value such as "Completed 2026-01-05", "✅" or "not started" gives. A "done" that is qualified or in
 * the future is open. With `isPlain`, every status must stand alone: "cancelled orders" is none.
 */
export function statusOfValue(value: string, isPlain = false): Status | undefined {
  const box = /^`?\[( ?.? ?)\]|^([xX])$/.exec(value);
  if (box) return statusOfBox((box[1] ?? box[2] ?? "").trim());
  const [, percent] = /^(\d{1,3})(?:[.,]\d+)? ?%$/.exec(value) ?? [];
  if (percent) return percent === "100" ? "done" : percent === "0" ? "open" : "in-progress";
  const words = value.replace(/:\w+_check_mark:/, "");
  const opening = words.split(CLAUSE_END, 1)[0] ?? "";
  const { tokens, hits } = scanLabels(opening);
  const hit = hits.find((found) => found.start < 4 && conceptIn(found, "status"));
  const status = conceptIn(hit, "status");
  const isNamed = ({ start, concepts }: Hit) =>
    hit && start < hit.start && concepts.some((concept) => /^nouns|^fields.status|^particles.wholly/.test(concept));
  const before = hits.filter(isNamed).reduce((sum, { start, end }) => sum + end - start, 0);
  const numbers = tokens.slice(0, hit?.start).filter(({ word }) => /\d/.test(word)).length;
  const next = hit && tokens[hit.end];
  const goesOnPlainly =
    !next ||
    /\d/.test(next.raw) ||
    hits.some(
      ({ start, concepts }) =>
        start === hit.end && concepts.some((concept) => /^status|^particles.dated/.test(concept)),
    );
  const standsAlone = hit?.start === before + numbers && goesOnPlainly;
  const sign = statusOfSign(value.slice(0, 30));
  if (hasConcept(hits.slice(0, hit ? hits.indexOf(hit) : 2), "particles.not")) return isPlain ? undefined : "open";
  if (status && status !== "done") return standsAlone || !isPlain ? status : undefined;
  if (!(status ?? sign) || (isPlain && !standsAlone && !sign)) return undefined;
  if (!status && sign !== "done") return sign;
  const isHedge = (found: Hit) =>
    found.start < HEDGE_REACH &&
    (found.concepts.includes("particles.hedge") || (conceptIn(found, "status") ?? "done") !== "done");
  const isQualified =
    scanLabels(words).hits.some(isHedge) ||
    PART_OF_THE_WAY.test(opening) ||
    /[?？]/.test(opening) ||
    (sign === undefined && !standsAlone);
  return isQualified ? "open" : "done";
}

/** The status that a field such as `done: true`, or a cell under "Done", gives. */
export function statusOfFlag(name: string, value: string): Status | undefined {
  const [status] = labelConcepts(name, "status");
  const isSet =
    value === "1" || labelConcepts(value, "particles").includes("yes") || statusOfValue(value, true) === "done";
  return status && status !== "open" && isSet ? status : undefined;
}

export function isActive(status: Status): boolean {
  return status === "open" || status === "in-progress";
}

/** Nobody should start a step with such a status. */
export function isOnHold(status: Status | undefined): boolean {
  return status === "blocked" || status === "deferred" || status === "cancelled";
}
