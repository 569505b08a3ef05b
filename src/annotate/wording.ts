import type { Concept } from "../vocabulary/concepts.js";
import { conceptsIn, type Hit, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";

const CHANGING_VERBS = ["make", "impl", "refactor", "remove", "migration", "docs"];
const CROSSED = /^[❌⛔🚫✗✘]/u;

/** Whether the term that starts at a token has one of these concepts. */
export function isAt(hits: readonly Hit[], at: number, ...wanted: Concept[]): boolean {
  return hits.some(({ start, concepts }) => start === at && wanted.some((concept) => concepts.includes(concept)));
}

export function asksForChange(text: string, reader: Reader): boolean {
  const verbs = conceptsIn(reader.verbOf(text.replace(/^[\w ]{1,20}: /, "")), "verbs");
  return verbs.some((verb) => CHANGING_VERBS.includes(verb)) && !reader.hasCue(text, "check", "opening");
}

/** "Expected: FAIL" and "run it to see it fail". A request that must fail, or "0 failures", is another matter. */
export function expectsFailure(text: string, reader: Reader): boolean {
  if (/\bFAILS?\b|\bRED\b/.test(text)) return true;
  if (!reader.hasCue(text, "failing")) return false;
  const said = text.replace(/ \([^()]*\)/g, "");
  return reader.hasCue(said, "failing") && !reader.hasCue(said, "outcome") && !isNegative(said, reader);
}

export function isNegative(text: string, reader: Reader): boolean {
  return (
    CROSSED.test(text) || hasConcept(reader.scan(text, "cues").hits, "negations") || reader.hasCue(text, "prohibit")
  );
}

export function opensPlainly(text: string, reader: Reader): boolean {
  const verb = reader.scan(text, "cues").tokens[0]?.word ?? "";
  return !reader.hasEnding(verb, "noun") && !reader.hasEnding(verb, "inflected");
}
