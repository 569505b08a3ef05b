import { codeFacts, createMatcher } from "../catalog/index.js";
import { memoize } from "../collections.js";
import type { Command } from "./sentence.js";

/** One command of a script, with the comment above it and the result that a comment or its output gives. */
interface ScriptLine {
  text: string;
  offset: number;
  comment: string;
  result: string;
}

const findEffect = createMatcher(codeFacts.commands);
/** `rm a.ts` does; `kubectl apply -f a.yaml` changes something, but only reads its file. */
export const WRITES_ITS_ARGUMENTS = new RegExp(codeFacts.writers.join("|"));
const DEFINITION = new RegExp(codeFacts.definitions.join("|"), "gm");
const QUOTED = /"(?:[^"\\]|\\.)*"|'[^']*'/g;
const SPANS_LINES = /<<|(?:\bdo|\bthen|[{(|&]&|[{(|])$|^(?:done|fi)$/m;
const MOST_LINES = 40;
const LONGEST_SAMPLE = 8000;
/** Without arguments, `go` or `make` may be only a name. */
const SHORTEST_LONE_PROGRAM = 5;

export const isCommand = memoize((code): boolean => {
  const [program = "", ...rest] = code.replace(/^(?:\$ |[A-Z_]+=\S* |sudo |! )+/, "").split(" ");
  const isKnown = codeFacts.programs.includes(program.slice(program.lastIndexOf("/") + 1));
  return (
    (isKnown && (rest.length > 0 || program.length >= SHORTEST_LONE_PROGRAM)) ||
    /^\.?\/?[\w/-]+\/[\w-]+\.sh$|^\.\/[\w-]+(?:\.sh)?$/.test(program)
  );
});

/** The strongest effect of any of the programs that a command runs. */
export const readCommand = memoize((text): Command => {
  const programs = text.replace(QUOTED, (quoted) => quoted.replace(/[&|;>]/g, " ")).split(/ ?(?:&&|\|\|?|;) ?/);
  const effects = programs.map((program) => findEffect(program.replace(/^(?:[A-Z_]+=\S* |sudo )+(?=\S)/, ""))?.key);
  const isFolder = (program: string, i: number) => program.startsWith("cd ") && i < programs.length - 1;
  const strongest = (["changes", "commits", "prepares", "checks"] as const).find((effect) =>
    effects.some((other, i) => other === effect && !isFolder(programs[i] ?? "", i)),
  );
  return { text, effect: strongest === "prepares" && programs.length > 1 ? "changes" : (strongest ?? "shows") };
});

/** The commands of a code block. Nothing if it is no script, or one that cannot be taken apart by lines. */
export function scriptLines(code: string, language: string): ScriptLine[] | undefined {
  const isShell = codeFacts.fences.shell.includes(language);
  const lines = code.split("\n").map((line) => line.trim());
  const hasPrompts = lines.some((line) => line.startsWith("$ "));
  const first = lines.find((line) => line !== "" && !line.startsWith("#")) ?? "";
  const isScript = isShell || ((language === "" || codeFacts.fences.plain.includes(language)) && isCommand(first));
  if (!isScript || lines.length > MOST_LINES || code.startsWith("#!") || SPANS_LINES.test(code)) return undefined;
  const found: ScriptLine[] = [];
  let comment = "";
  for (let offset = 0; offset < lines.length; offset++) {
    const [line = "", last] = [lines[offset], lines[offset - 1] ? found.at(-1) : undefined];
    if (last?.text.endsWith("\\")) last.text = `${last.text.slice(0, -1).trimEnd()} ${line}`;
    else if (line.startsWith("#") || (hasPrompts && !line.startsWith("$ "))) {
      const said = line.replace(/^#+ */, "");
      const isResult = !line.startsWith("#") || !lines[offset + 1] || /^\S+:|^[-=]>|^→/.test(said);
      if (last && !comment && isResult) last.result = `${last.result} ${said}`.trim();
      else comment = `${comment} ${said}`.trim();
    } else if (line !== "") {
      found.push({ text: line.replace(/^\$ /, ""), offset, comment, result: "" });
      comment = "";
    }
  }
  const unquoted = found.map(({ text }) => text.replace(QUOTED, (quoted) => "x".repeat(quoted.length)));
  if (found.length === 0 || unquoted.some((text) => /^[^#]*["']/.test(text))) return undefined;
  return found.map((line, i) => {
    const at = unquoted[i]?.search(/\s#/) ?? -1;
    const result = `${line.text.slice(at + 2)} ${line.result}`.trim();
    return at < 0 ? line : { ...line, text: line.text.slice(0, at).trimEnd(), result };
  });
}

/** The functions and types that a sample defines at its top level. */
export function findDefinitions(sample: string): string[] {
  const matches = [...sample.slice(0, LONGEST_SAMPLE).matchAll(DEFINITION)];
  const names = matches.map((match) => match.slice(1).find(Boolean) ?? "");
  return [...new Set(names)].filter((name) => name.length > 2);
}
