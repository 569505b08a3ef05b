import { conceptsIn } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import type { Sentence } from "./sentence.js";
import { isAt } from "./wording.js";

const MOST_WORDS = 7;
const SHORTEST_TOPIC = 4;
const LONGEST_TOPIC = 60;
const UNBALANCED = /^[^(]*\)|\([^)]*$|^[^"]*"[^"]*$/;
/** "Test: a bad nonce -> error" names no subject, and a folder is where the tests lie. */
const CASE_OR_FOLDER = /^[^ ]+[:：]|->|→|\//;

/** What an order without a condition is about: the object of its verb, up to the first preposition. */
export function subjectIn(sentence: Sentence, reader: Reader): Sentence["topic"] {
  const { text, act, isOrder, restricts, isTest, isBare } = sentence;
  const verb = reader.verbOf(text);
  if (act !== "work" || !isOrder || !verb || restricts || isBare || reader.verbAt.length > 1) return undefined;
  const { tokens, hits } = reader.scan(text, "triggers");
  const isLink = (at: number) => tokens[at]?.kind === "word" && isAt(hits, at, "prepositions", "places");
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
  let from = verb.end;
  if (isTest && !verb.concepts.includes("verbs.test")) {
    // Only "tests for X" names what is tested; "a test to verify…" and "tests in X" do not.
    const link = endOf(from);
    if (!isLink(link) || isAt(hits, link, "places")) return undefined;
    from = link + 1;
  }
  const [first, end] = [tokens[from], tokens[endOf(from)]];
  if (!first || first.kind === "break" || isLink(from) || isAt(hits, from, "joins")) return undefined;
  const isListed = end?.word === "," || end?.word === "&";
  if (isListed || reader.hasCue(first.raw, "subject")) return undefined;
  const name = text.slice(first.at, end?.at).replace(/[\s.。]+$/, "");
  const fits = name.length >= SHORTEST_TOPIC && name.length <= LONGEST_TOPIC && name.split(" ").length <= MOST_WORDS;
  if (!fits || UNBALANCED.test(name)) return undefined;
  if (isTest) return CASE_OR_FOLDER.test(text.slice(0, first.at) + name) ? undefined : { name, kind: "tested" };
  return { name, kind: isAt(reader.scan(text, "uses").hits, 0, "uses.create") ? "created" : "changed" };
}
