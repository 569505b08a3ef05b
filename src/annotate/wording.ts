import { hasLetters } from "../text/index.js";
import { type Concept, conceptsIn, findFiles, type Hit, hasConcept, type Reader } from "../vocabulary/index.js";
import type { Sentence } from "./sentence.js";

const CHANGING_VERBS = ["make", "impl", "refactor", "remove", "migration", "docs"];
const CROSSED = /^[❌⛔🚫✗✘]/u;

/** Whether the term that starts at a token has one of these concepts. */
export function isAt(hits: readonly Hit[], at: number, ...wanted: Concept[]): boolean {
  return hits.some(({ start, concepts }) => start === at && wanted.some((concept) => concepts.includes(concept)));
}

export function asksForChange(text: string, reader: Reader): boolean {
  const verbs = conceptsIn(reader.findVerb(text.replace(/^[\w ]{1,20}: /, "")), "verbs");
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

/** The words in which a sentence says what it is about. */
const OPENING_WORDS = 4;

export function isPlace({ text, isOrder, isTest, files, inlines, part }: Sentence, reader: Reader): boolean {
  const isNumbered = part.box !== undefined || (part.label?.firm === true && part.label.kind !== "other");
  const namesCode = files.length > 0 || inlines.some(({ kind }) => kind === "code");
  return isNumbered || namesCode || isTest || (isOrder && opensPlainly(text, reader));
}

/** "Modify: `a.ts:10-20`", which the list of files says as well. */
export function isFileEntry({ text, leads }: Sentence, reader: Reader): boolean {
  const files = findFiles(text);
  if (files.length === 0 || leads) return false;
  const rest = files.reduce((left, { path }) => left.replace(path, ""), text).replace(/^[^:`]{1,16}:|:[\d,-]+/g, "");
  if (!hasLetters(rest)) return true;
  if (reader.findVerb(text.replace(/^[^:`]{1,16}:/, ""))) return false;
  const { tokens, hits } = reader.scan(rest, "uses");
  return tokens.filter(({ kind }) => kind !== "break").length <= hits.length;
}

export function isAboutTests({ text }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "triggers");
  const opening = hits.filter(({ start }) => start < OPENING_WORDS && tokens[start]?.kind === "word");
  const link = opening.findIndex(({ concepts }) => concepts.includes("prepositions") || concepts.includes("joins"));
  return hasConcept(link < 0 ? opening : opening.slice(0, link), "objects.test");
}

/** What describes today's code must not pass for a requirement, so it takes a "must". */
export function findOutcome(
  { text, act, isOrder, leads, isBare, part }: Sentence,
  reader: Reader,
): Sentence["outcome"] {
  if (act !== "work") return undefined;
  if (part.box !== undefined && reader.hasCue(text, "check")) return "verifies";
  return !isOrder && !leads && !isBare && reader.hasCue(text, "must") && !reader.hasCue(text, "choice")
    ? "states"
    : undefined;
}

export function isAboutRunningChecks(text: string, reader: Reader): boolean {
  const { hits } = reader.scan(text, "triggers");
  return (
    hasConcept(hits, "verbs.run") &&
    (hasConcept(hits, "objects.test") || hasConcept(hits, "objects.build") || hasConcept(hits, "hints.build"))
  );
}
