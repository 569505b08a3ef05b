import { closest, distance } from "fastest-levenshtein";
import { memoize } from "../collections.js";

export const CJK = "\\u3040-\\u30ff\\u3400-\\u9fff";
/** Letters of the scripts that put spaces between words. Ranges, because `\p{L}` takes a millisecond to compile. */
export const LETTER =
  "A-Za-z\\u00aa\\u00ba\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\uac00-\\ud7af\\uff21-\\uff3a\\uff41-\\uff5a";

const NOT_ASCII = /[^ -~]/;
const LATIN_ACCENT = /(?<=[a-z])[\u0300-\u036f]+/g;
const NOT_WORD = new RegExp(`[^${LETTER}${CJK}0-9]+`, "g");

/** Lower case without accents, so that text matches however it was typed. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower;
  return lower.normalize("NFKD").replace(LATIN_ACCENT, "").normalize("NFC").replaceAll("ё", "е");
}

/** Only the folded letters and digits: equal for two spellings of one title. */
export const gist = memoize((text) => fold(text).replace(NOT_WORD, ""));

/** Whether it has a gist. */
export function hasLetters(text: string): boolean {
  return /[A-Za-z0-9]/.test(text) || gist(text) !== "";
}

export function slug(text: string): string {
  return fold(text).replace(NOT_WORD, " ").trim().replaceAll(" ", "-");
}

export function startsLowerCase(text: string): boolean {
  const first = text.charAt(0);
  return first !== first.toUpperCase();
}

export function startsUpperCase(text: string): boolean {
  const first = text.charAt(0);
  return first !== first.toLowerCase();
}

/** The known name that `typed` most likely meant, if any is near. */
export function suggest(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const best = closest(typed, known);
  if (distance(typed, best) <= Math.max(2, best.length / 3)) return best;
  return known.find((name) => typed.length > 2 && (name.startsWith(typed) || typed.startsWith(name)));
}
