// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what this finds
const TERMINAL_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\))/g;
const ODD_SPACE = /[\v\f\u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const UNUSUAL = /[^\n\t -~]/;

/** Text as it looks: in NFC, with ordinary spaces, and without terminal escapes or characters that do not show. */
export function visible(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text.replace(TERMINAL_ESCAPE, "").replace(ODD_SPACE, " ").replace(INVISIBLE, "").normalize("NFC");
}

export function oneLine(text: string): string {
  return visible(text).replace(/\s+/g, " ").trim();
}

/** Inside the pipeline backticks mark code; nothing that is printed keeps them. */
export function withoutBackticks(text: string): string {
  return text.replaceAll("`", "");
}
