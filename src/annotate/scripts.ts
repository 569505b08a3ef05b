import type { Part } from "../parse/part.js";
import { type Prose, plainProse } from "../parse/prose.js";
import { oneLine } from "../text/visible.js";
import { commandOf, namesDefinedIn, scriptLines } from "./code.js";
import { fieldOpenedBy } from "./fields.js";
import { readSentence } from "./read-sentence.js";
import type { Sentence } from "./sentence.js";
import { type Ledger, type SentenceScope, scopeUnder } from "./sentence-scope.js";

const LONGEST_QUOTED_CODE = 100;
const MOST_LINES = 200;

/** A code block as one sentence for each of its commands, or as a sample. */
export function readCode(part: Part, scope: SentenceScope, ledger: Ledger): void {
  const script = scope.field === "expected" ? undefined : scriptLines(part.text, part.name?.toLowerCase() ?? "");
  let inner = scope;
  for (const { text, offset, comment, result } of script ?? []) {
    const line = Math.min(part.line + 1 + offset, part.endLine);
    const say = (words: string) => plainProse(oneLine(words).replaceAll("`", "'"), line);
    if (comment)
      inner = scopeUnder(readSentence(say(comment), part, scope, ledger, { leads: true }), scope, ledger.reader);
    const command = readSentence(codeProse(text, line), part, inner, ledger, {
      commands: [commandOf(text)],
      isBare: true,
      isOrder: false,
      restricts: false,
    });
    const value = result.slice(fieldOpenedBy(result, part, "action")?.at).replace(/^(?:[-=]>|→) */, "");
    if (value) readSentence(say(value), part, { ...inner, under: command }, ledger, { tie: "result" });
  }
  const code = part.text.trim();
  if (script || code === "") return;
  const isToWrite = scope.use !== "delete" && !(scope.under && ledger.reader.hasCue(scope.under.text, "today"));
  const deploys = () => part.text.split("\n", MOST_LINES).some((line) => commandOf(line.trim()).effect === "changes");
  const isWork = (scope.act === "check" || scope.field === "acceptance") && (scope.isTest || deploys());
  const known: Partial<Sentence> = {
    isOrder: false,
    ...(isWork && { act: "work" }),
    ...(scope.field === "expected" && { tie: "result" }),
  };
  if (code.length <= LONGEST_QUOTED_CODE && !code.includes("\n"))
    return void readSentence(codeProse(code, part.line), part, scope, ledger, known);
  const defines = isToWrite ? namesDefinedIn(code) : [];
  readSentence(plainProse("", part.line), part, scope, ledger, {
    sample: code,
    ...known,
    defines,
    endLine: part.endLine,
  });
}

function codeProse(code: string, line: number): Prose {
  const text = `\`${code.replaceAll("`", "'").replaceAll("\t", " ")}\``;
  return { text, inlines: [{ kind: "code", from: 0, to: text.length, line, value: code }] };
}

/** Gives each command the folder that a `cd` before it chose. One that needs other preparation is only pointed to. */
export function joinScripts(sentences: readonly Sentence[]): void {
  let script: { folder: string; setUp: Sentence | undefined; holder: Part | undefined } | undefined;
  for (const sentence of sentences) {
    const { part, commands, isBare } = sentence;
    const [command] = commands;
    if (!command || !isBare) {
      if (part.kind !== "code" && sentence.tie !== "result") script = undefined;
      continue;
    }
    const holder = part.kind === "code" ? part : part.parent;
    if (!script || script.holder !== holder) script = { folder: "", setUp: undefined, holder };
    const [, folder, more] = /^cd (\S+)(?: ?(&&|;) .*)?$/.exec(command.text) ?? [];
    if (command.effect === "prepares") {
      if (folder) script.folder = /^[/~]/.test(folder) || !script.folder ? folder : `${script.folder}/${folder}`;
      else script.setUp ??= sentence;
      sentence.act = "routine";
    } else if (script.setUp) Object.assign(sentence, { text: "", sample: command.text, line: script.setUp.line });
    else if (more && part.kind === "code") script.folder = folder ?? "";
    else if (script.folder && !more)
      Object.assign(sentence, codeProse(`cd ${script.folder} && ${command.text}`, sentence.line));
  }
}
