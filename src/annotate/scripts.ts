import { type Part, type Prose, plainProse } from "../parse/index.js";
import { oneLine } from "../text/index.js";
import { findDefinitions, readCommand, scriptLines } from "./code.js";
import { fieldOpenedBy } from "./fields.js";
import { readLead, readSentence } from "./read-sentence.js";
import type { Reading, Scope } from "./scope.js";
import type { Sentence } from "./sentence.js";

const LONGEST_QUOTED_CODE = 100;
const MOST_LINES = 200;

/** A code block as one sentence for each of its commands, or as a sample. */
export function readCode(part: Part, scope: Scope, reading: Reading): void {
  const script = scope.field === "expected" ? undefined : scriptLines(part.text, part.name?.toLowerCase() ?? "");
  let inner = scope;
  for (const { text, offset, comment, result } of script ?? []) {
    const line = Math.min(part.line + 1 + offset, part.endLine);
    const say = (words: string) => plainProse(oneLine(words).replaceAll("`", "'"), line);
    if (comment) inner = readLead(say(comment), part, scope, reading, { leads: true });
    const command = readSentence(codeProse(text, line), part, inner, reading, {
      commands: [readCommand(text)],
      isBare: true,
      isOrder: false,
      restricts: false,
    });
    const value = result.slice(fieldOpenedBy(result, part, "action")?.at).replace(/^(?:[-=]>|→) */, "");
    if (value) readSentence(say(value), part, { ...inner, under: command }, reading, { tie: "result" });
  }
  const code = part.text.trim();
  if (script || code === "") return;
  const isToWrite = scope.use !== "delete" && !scope.under?.words.has("today");
  const deploys = () => part.text.split("\n", MOST_LINES).some((line) => readCommand(line.trim()).effect === "changes");
  const isWork = (scope.act === "check" || scope.field === "acceptance") && (scope.isTest || deploys());
  const known: Partial<Sentence> = {
    isOrder: false,
    ...(isWork && { act: "work" }),
    ...(scope.field === "expected" && { tie: "result" }),
  };
  if (code.length <= LONGEST_QUOTED_CODE && !code.includes("\n"))
    return void readSentence(codeProse(code, part.line), part, scope, reading, known);
  const defines = isToWrite ? findDefinitions(code) : [];
  readSentence(plainProse("", part.line), part, scope, reading, {
    sample: code,
    ...known,
    defines,
    endLine: part.endLine,
  });
}

export function codeProse(code: string, line: number): Prose {
  const text = `\`${code.replaceAll("`", "'").replaceAll("\t", " ")}\``;
  return { text, inlines: [{ kind: "code", from: 0, to: text.length, line, value: code }] };
}
