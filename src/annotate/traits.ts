import { hasLetters } from "../text/fold.js";
import { hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import type { Sentence } from "./sentence.js";
import { opensPlainly } from "./wording.js";

/** The words in which a sentence says what it is about. */
const OPENING_WORDS = 4;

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

/** What describes today's code must not pass for a requirement, so it takes a "must". */
export function statesBehaviour({ text, act, isOrder, leads, isBare }: Sentence, reader: Reader): boolean {
  return (
    act === "work" && !isOrder && !leads && !isBare && reader.hasCue(text, "must") && !reader.hasCue(text, "choice")
  );
}
