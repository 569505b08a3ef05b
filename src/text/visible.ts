import { LETTER } from "./fold.js";

/** Latin, Cyrillic, Chinese, common punctuation, arrows and signs: nothing that is hidden, odd or not in NFC. */
const UNUSUAL = /[^\n\t -~\u00a1-\u00ac\u00ae-\u017f\u0400-\u045f\u2010-\u2027\u2190-\u21ff\u2500-\u27bf\u4e00-\u9fff]/;

/** Text as it looks: in NFC, with ordinary spaces, and without terminal escapes or characters that do not show. */
export function visible(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  // These patterns take two milliseconds to compile, so they stand here and not at the top of the module.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what this finds
  const terminalEscape = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\))/g;
  const oddSpace = /[\v\f\u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;
  const invisible = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
  // Normalising a heap of accents takes quadratic time that nothing can interrupt, and no script needs so many.
  const heapOfAccents = /(\p{M}{12})\p{M}+/gu;
  return text
    .replace(terminalEscape, "")
    .replace(oddSpace, " ")
    .replace(invisible, "")
    .replace(heapOfAccents, "$1")
    .normalize("NFC");
}

export function oneLine(text: string): string {
  return visible(text)
    .replace(/\s\s+|[\n\t]/g, " ")
    .trim();
}

/** Inside the pipeline backticks mark code; nothing that is printed keeps them. */
export function withoutBackticks(text: string): string {
  return text.replaceAll("`", "");
}

const MENTION = new RegExp(`(?<![${LETTER}0-9\\\\])@`, "g");

/**
 * Makes text safe between the quotes of a pasted line: Claude Code would attach `@path`, substitute `${…}` and switch
 * mode on "ultrathink", and a shell would run `$(…)`. The text has no backticks or invisible characters by now.
 */
export function inert(text: string): string {
  return text
    .replace(/\\+/g, (run, at: number) => (/^"?$/.test(text.charAt(at + run.length)) ? run + run : run))
    .replaceAll('"', '\\"')
    .replace(MENTION, "\\@")
    .replace(/\$(?=[({])/g, "$\\")
    .replace(/(ultra)(think|code)/gi, "$1-$2");
}

/** As one argument of a shell command. */
export function quoteWord(word: string): string {
  return /^[\w./~=,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
