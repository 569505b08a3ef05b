import { memoize } from "../collections.js";
import { CJK, fold, LETTER } from "./fold.js";

export interface Token {
  /** Folded. */
  word: string;
  /** As written. All the parts of one identifier or path carry the whole of it. */
  raw: string;
  kind: "word" | "code" | "break";
  /** Where `raw` starts in the text. */
  at: number;
}

const ALNUM = `[${LETTER}0-9]`;
export const CODE_SPAN = /`[^`]+`/g;
const WORD_OR_PATH = `[._/]{0,3}${ALNUM}+(?:[._/]{1,3}${ALNUM}+)*`;
const BREAK = "[,;:&+()\\u2013\\u2014\\u2192\\u3001\\u3002\\uff08\\uff09\\uff0c\\uff1a\\uff1b]| -+ ";
/** Most words are this, and need none of the tests below. */
const PLAIN_WORD = `[A-Za-z][a-z0-9]*(?![._/]{0,3}${ALNUM})`;
const PIECE = new RegExp(`(${PLAIN_WORD})|(${CODE_SPAN.source})|([${CJK}])|(${WORD_OR_PATH})|${BREAK}`, "g");
const CODE_PART = new RegExp(`${ALNUM}+`, "g");
const CAMEL_HUMP = /([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z]{2})/g;
const IDENTIFIER = /_|^[./]|\.[A-Za-z]|\/.*\/|^[a-z]+[A-Z]/;
const COMPOUND_NAME = /^[A-Z][a-z]+[A-Z][a-z]/;

/** Words, one token for each Chinese or Japanese character, and the parts of identifiers marked as code. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const { 0: raw, index: at } = match;
    if (match[1]) tokens.push({ word: raw.toLowerCase(), raw, kind: "word", at });
    else if (match[2]) pushCode(tokens, raw.slice(1, -1), at);
    else if (match[3]) tokens.push({ word: raw, raw, kind: "word", at });
    else if (!match[4]) tokens.push({ word: raw.trim(), raw, kind: "break", at });
    else if (IDENTIFIER.test(raw) || (COMPOUND_NAME.test(raw) && raw.length > 8)) pushCode(tokens, raw, at);
    else if (raw.includes("/")) pushAlternatives(tokens, raw, at);
    else tokens.push({ word: fold(raw), raw, kind: "word", at });
  }
  return tokens;
}

const wordsInCode = memoize((code) => (code.replace(CAMEL_HUMP, "$1$3 $2$4").match(CODE_PART) ?? []).map(fold));

function pushCode(tokens: Token[], raw: string, at: number): void {
  for (const word of wordsInCode(raw)) tokens.push({ word, raw, kind: "code", at });
}

function pushAlternatives(tokens: Token[], text: string, at: number): void {
  for (const raw of text.split("/")) if (raw) tokens.push({ word: fold(raw), raw, kind: "word", at });
}
