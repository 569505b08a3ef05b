import { conceptsIn, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import type { Sentence } from "./sentence.js";

const MOST_WORDS = 7;
const LONGEST_TOPIC = 60;

/** What a task without a condition is about: its label, or the object of its verb up to the first preposition. */
export function subjectIn(
  { text, act, isOrder, restricts, isTest, isBare }: Sentence,
  reader: Reader,
): Sentence["topic"] {
  if (act !== "work" || restricts || isBare || reader.verbAt.length > 1) return undefined;
  const named = (name: string, kind: NonNullable<Sentence["topic"]>["kind"]) =>
    name.length > 3 &&
    name.length <= LONGEST_TOPIC &&
    name.split(" ").length <= MOST_WORDS &&
    !/^[^(]*\)|\([^)]*$|^[^"]*"[^"]*$/.test(name)
      ? { name, kind }
      : undefined;
  if (!isOrder) return undefined;
  const { tokens, hits } = reader.scan(text, "triggers");
  const verb = reader.verbOf(text);
  const isLink = (at: number) =>
    hits.some(
      ({ start, concepts }) =>
        start === at &&
        tokens[at]?.kind === "word" &&
        (concepts.includes("prepositions") || concepts.includes("places")),
    );
  const opensClause = (at: number) =>
    hits.some(
      (hit, i) =>
        hit.start === at &&
        hit.concepts.includes("joins") &&
        conceptsIn(hits[i + 1], "verbs").length > 0 &&
        hits[i + 1]?.start === hit.end &&
        conceptsIn(hits[i + 1], "objects").length === 0 &&
        !reader.hasEnding(tokens[hit.end]?.word ?? "", "noun"),
    );
  // In Spanish a noun phrase goes on after "de", so the first link does not end it.
  const endOf = (from: number) =>
    tokens.findIndex(
      ({ kind, word, at: start }, at) =>
        at > from &&
        text.charAt(start - 1) !== "-" &&
        (kind === "break" || opensClause(at) || (isLink(at) && !(reader.head === "first" && /^d/.test(word)))),
    );
  let from = verb?.end ?? 1;
  const isAboutTests = isTest && !verb?.concepts.includes("verbs.test");
  if (isAboutTests) from = endOf(from) + 1;
  // Only "tests for X" names what is tested; "a test to verify…" and "tests in X" do not.
  const isAbout = (at: number) =>
    isLink(at) && !hits.some(({ start, concepts }) => start === at && concepts.includes("places"));
  if (isAboutTests && !isAbout(from - 1)) return undefined;
  const first = tokens[from];
  if (
    !first ||
    from === 0 ||
    first.kind === "break" ||
    isLink(from) ||
    /[:：]$/.test(text.slice(0, first.at).trim()) ||
    reader.hasCue(first.raw, "subject") ||
    hits.some(({ start, concepts }) => start === from && concepts.includes("joins"))
  )
    return undefined;
  const end = tokens[endOf(from)];
  const name = text.slice(first.at, end?.at).replace(/[\s.。]+$/, "");
  if (end?.word === "," || end?.word === "&") return undefined;
  const creates = hasConcept(
    reader.scan(text, "uses").hits.filter(({ start }) => start === 0),
    "uses.create",
  );
  // "Test: a bad nonce -> error" names no subject, and a folder is where the tests lie.
  if (isTest && /^[^ ]+[:：]|->|→|\//.test(`${text.slice(0, first.at)}${name}`)) return undefined;
  return named(name, isTest ? "tested" : creates ? "created" : "changed");
}
