import { hasLetters } from "../text/fold.js";
import { readClauses } from "../vocabulary/clauses.js";
import { type Hit, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import type { Sentence } from "./sentence.js";
import { asksForChange, isAt, opensPlainly } from "./wording.js";

const ONE_CLAUSE = /^[A-Za-zÀ-ÿ]+ [^;:—(&][^;:—]+$/;
/** The words in which a sentence says what it is about. */
const OPENING_WORDS = 4;

export function isPlainOrder({ text, act, isOrder, leads }: Sentence, reader: Reader): boolean {
  if (act !== "work" || !isOrder || leads || !ONE_CLAUSE.test(text) || reader.verbOf(text)?.start !== 0) return false;
  const isPlain = opensPlainly(text, reader) && asksForChange(text, reader);
  const isFirm = !reader.hasCue(text, "subject") && !reader.hasCue(text, "choice") && !reader.hasCue(text, "pointer");
  if (!isPlain || !isFirm || mayOpenWithNoun(text, reader)) return false;
  return readClauses(text, reader).filter((clause) => clause.verb).length === 1;
}

/** In English, "Track list expands…", "Code should…", "Support for…" and "Generic types" start with what could be a verb. */
function mayOpenWithNoun(text: string, reader: Reader): boolean {
  if (reader.language !== "en") return false;
  const { tokens, hits } = reader.scan(text, "triggers");
  const next = hits[0]?.end ?? 1;
  const isInflectedVerb = ({ start, concepts }: Hit) =>
    start >= next &&
    start <= next + 1 &&
    tokens.slice(next, start + 1).every(({ kind }) => kind === "word") &&
    concepts.some((concept) => concept.startsWith("verbs.")) &&
    tokens[start]?.word.endsWith("s") === true &&
    tokens.length > start + 1;
  const hasOwnVerb = reader.hasCue(text, "must") || (!isAt(hits, next, "fillers") && hits.some(isInflectedVerb));
  const isUnlisted = next === 1 && !reader.isListedVerb(tokens[0]?.word ?? "");
  return hasOwnVerb || isUnlisted || isAt(hits, next, "prepositions", "places");
}

export function isPlace({ text, isOrder, isTest, files, inlines, part }: Sentence, reader: Reader): boolean {
  const isNumbered = part.box !== undefined || (part.label?.firm === true && part.label.kind !== "other");
  const namesCode = files.length > 0 || inlines.some(({ kind }) => kind === "code");
  return isNumbered || namesCode || isTest || (isOrder && opensPlainly(text, reader));
}

/** "Modify: `a.ts:10-20`", which the list of files says as well. */
export function isFileEntry({ text, files, leads }: Sentence, reader: Reader): boolean {
  if (files.length === 0 || leads) return false;
  const rest = files.reduce((left, { name }) => left.replace(name, ""), text).replace(/^[^:`]{1,16}:|:[\d,-]+/g, "");
  if (!hasLetters(rest)) return true;
  if (reader.verbOf(text.replace(/^[^:`]{1,16}:/, ""))) return false;
  const { tokens, hits } = reader.scan(rest, "uses");
  return tokens.filter(({ kind }) => kind !== "break").length <= hits.length;
}

export function isAboutTests({ text }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "triggers");
  const opening = hits.filter(({ start }) => start < OPENING_WORDS && tokens[start]?.kind === "word");
  const link = opening.findIndex(({ concepts }) => concepts.includes("prepositions") || concepts.includes("joins"));
  return hasConcept(link < 0 ? opening : opening.slice(0, link), "objects.test");
}

/** What describes today's code must not pass for a requirement, so it takes a "must", or an order to follow on. */
export function statesBehaviour({ text, act, isOrder, leads, under, tie, isBare }: Sentence, reader: Reader): boolean {
  if (act !== "work" || isOrder || leads || isBare || reader.hasCue(text, "choice")) return false;
  const follows = tie === "sequel" && under !== undefined && asksForChange(under.text, reader);
  return reader.hasCue(text, "must") || (follows && reader.hasCue(text, "subject", "opening"));
}
