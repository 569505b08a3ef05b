import { CJK, fold, LETTER } from "./fold.js";

export interface Token {
  /** Folded. */
  word: string;
  /** As written. All the parts of one identifier or path carry the whole of it. */
  raw: string;
  kind: "word" | "code" | "break";
}

const ALNUM = `[${LETTER}0-9]`;
const CODE_SPAN = "`[^`]+`";
const WORD_OR_PATH = `[._/]{0,3}${ALNUM}+(?:[._/]{1,3}${ALNUM}+)*`;
const BREAK = "[,;:&+()\\u2013\\u2014\\u2192\\u3001\\u3002\\uff08\\uff09\\uff0c\\uff1a\\uff1b]| -+ ";
const PIECE = new RegExp(`(${CODE_SPAN})|([${CJK}])|(${WORD_OR_PATH})|${BREAK}`, "g");
const CODE_PART = new RegExp(`${ALNUM}+`, "g");
const CAMEL_HUMP = /([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z]{2})/g;
const IDENTIFIER = /_|^[./]|\.[A-Za-z]|\/.*\/|^[a-z]+[A-Z]/;
const COMPOUND_NAME = /^[A-Z][a-z]+[A-Z][a-z]/;

/** Words, one token for each Chinese or Japanese character, and the parts of identifiers marked as code. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const raw = match[0];
    if (match[1]) pushCode(tokens, raw.slice(1, -1));
    else if (match[2]) tokens.push({ word: raw, raw, kind: "word" });
    else if (!match[3]) tokens.push({ word: raw.trim(), raw, kind: "break" });
    else if (IDENTIFIER.test(raw) || (COMPOUND_NAME.test(raw) && raw.length > 8)) pushCode(tokens, raw);
    else if (raw.includes("/")) pushAlternatives(tokens, raw);
    else tokens.push({ word: fold(raw), raw, kind: "word" });
  }
  return tokens;
}

function pushCode(tokens: Token[], raw: string): void {
  for (const part of raw.replace(CAMEL_HUMP, "$1$3 $2$4").match(CODE_PART) ?? []) {
    tokens.push({ word: fold(part), raw, kind: "code" });
  }
}

function pushAlternatives(tokens: Token[], text: string): void {
  for (const raw of text.split("/")) if (raw) tokens.push({ word: fold(raw), raw, kind: "word" });
}
