import type { Wording } from "../messages/index.js";
import type { Result, Step } from "../result.js";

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

export const field = (name: string, value: string) => `**${name}**: ${value}`;

/** By default, those of the batch. */
export function pickSteps({ batch, steps }: Result, ids = batch): Step[] {
  return ids.flatMap((id) => steps[id - 1] ?? []);
}

export function listMarks(step: Step, { marks, statuses }: Wording["report"]): string[] {
  const own = (["manual", "optional"] as const).filter((mark) => step[mark]).map((mark) => marks[mark]);
  return step.status === "open" ? own : [statuses[step.status], ...own];
}

export function checkpointLine(step: Step, report: Wording["report"]): string | false {
  return (
    step.checkpoint !== null &&
    `> ${field(report.checkpoint, `${escapeMarkdown(step.checkpoint)}. ${report.checkpointAdvice}`)}`
  );
}

export function paragraphs(blocks: readonly (string | false)[]): string {
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

export function listNotes({ diagnostics }: Result): string[] {
  return diagnostics.filter(({ severity }) => severity === "info").map(({ message }) => message);
}
