const MARKUP =
  /\\(?=[!-/:-@[-`{-~]|$)|[`*|]|\](?=[([])|~(?=~)|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|&(?=#?\w+;)|#(?=#*$)/g;

/** Plan text that stays text in a Markdown heading, cell or sentence, and is still easy to read in a terminal. */
export function escapeMarkdown(text: string): string {
  return text.replace(MARKUP, "\\$&").replace(/<(?=[A-Za-z/!?])/g, "&lt;");
}

export function codeSpan(text: string): string {
  const ticks = "`".repeat(longestRun(text) + 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `\`${text}\``;
}

/** A fenced block that nothing in `text` can close. */
export function fenced(text: string, language: string): string {
  const fence = "`".repeat(Math.max(3, longestRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

function longestRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}
