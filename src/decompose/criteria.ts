import { isShellCommand } from "../catalog/files.js";
import { conceptIn } from "../catalog/lexicon.js";
import type { Reader } from "../catalog/reader.js";
import { sentences } from "../text/sentences.js";
import type { Statement } from "./statements.js";

/** A way to tell that a step is finished: a command that must succeed, an outcome, or both. */
export interface Criterion {
  command: string;
  outcome: string;
  met: boolean;
  /** The sentence that it came from, so that the description need not say it again. */
  source: string;
}

const ONLY_CODE = /^`([^`]+)`\.?$/;
const CODE_SPAN = /`([^`]+)`/g;
const JUST_PASS = /^(?:all )?(?:tests? )?(?:pass(?:es|ed)?|ok|success|green)\W*$/i;

/** The criteria that a step states: those under a name such as "Acceptance" first, then its check commands and sentences. */
export function readCriteria(statements: readonly Statement[], reader: Reader): Criterion[] {
  const stated: Criterion[] = [];
  const checks: Criterion[] = [];
  const hasItems = new Set(statements.flatMap(({ parent, part }) => (part.kind === "code" ? [] : [parent])));
  let latest: Criterion[] = [];
  for (const statement of statements) {
    const { role, text, part } = statement;
    const found = role === "acceptance" ? stated : checks;
    const criterion = (command: string, outcome: string, source = text) => ({
      command,
      outcome,
      source,
      met: statement.status === "done",
    });
    if (role === "expected") {
      const [last] = latest.slice(-1);
      const failing = expectsFailure(text, reader);
      if (failing) for (const check of latest) check.command = check.outcome = "";
      else if (part.kind === "code" || /[:：]$/.test(text)) continue;
      else if (last) last.outcome = JUST_PASS.test(text) ? "" : (sentences(text)[0] ?? "");
      else if (!JUST_PASS.test(text)) stated.push(criterion("", text));
      if (last && !failing && !stated.includes(last) && !checks.includes(last)) checks.push(last);
      latest = [];
    } else if (part.kind === "code" || role === "run" || (role === "acceptance" && ONLY_CODE.test(text))) {
      if (role !== "acceptance" && role !== "run" && role !== "action") continue;
      latest = commandsOf(statement).map((command) => criterion(command, ""));
      const isAsked = role === "acceptance" || (statement.parent && reader.hasCue(statement.parent.text, "check"));
      const isRed =
        expectsFailure(`${statement.parent?.text ?? ""}`, reader) || (role === "run" && expectsFailure(text, reader));
      if (!isRed) found.push(...latest.filter(({ command }) => isAsked || isCheckCommand(command, reader)));
      if (latest.length === 0 && role === "acceptance" && part.kind !== "code") stated.push(criterion("", text));
    } else if (role === "acceptance") {
      const isLeadIn = /[:：]$/.test(text) || (hasItems.has(statement) && !/[.。]$/.test(text));
      const said = isLeadIn ? [] : sentences(text).filter((sentence) => !expectsFailure(sentence, reader));
      const isCommand = said.length === 1 && isShellCommand(text) && !text.includes("`") && / -|\//.test(text);
      stated.push(...said.map((sentence) => (isCommand ? criterion(text, "") : criterion("", sentence, sentence))));
    } else if (role === "action" && !hasItems.has(statement)) {
      const said = sentences(text).filter((sentence) => isCheck(sentence, reader));
      checks.push(...said.map((sentence) => criterion("", sentence, sentence)));
    }
  }
  const distinct = new Map(
    [...stated, ...checks].map((criterion) => [criterion.command || criterion.outcome, criterion]),
  );
  distinct.delete("");
  return [...distinct.values()];
}

function commandsOf({ text, part, role }: Statement): string[] {
  if (part.kind !== "code") {
    const spans = [...text.matchAll(CODE_SPAN)].map((match) => match[1] ?? "");
    return (spans.length > 0 ? spans : [text])
      .filter((span) => isShellCommand(span) || (role === "run" && span !== text))
      .slice(0, 2);
  }
  if (!/^(?:|bash|sh|shell|zsh|console|text|powershell|cmd)$/.test(part.name ?? "")) return [];
  const lines = text.replace(/\\\n\s*/g, "").split("\n", 40);
  return lines
    .map((line) => line.trim().replace(/^\$ | +#.*/g, ""))
    .filter((line) => isShellCommand(line) && !/^cd \S+$/.test(line));
}

/** A command that tests, builds or lints, rather than one that installs or commits. */
function isCheckCommand(command: string, reader: Reader): boolean {
  if (/^(?:git|cd \S+ && git|mkdir)\b|\b(?:install|add|init|create)\b/.test(command)) return false;
  if (/typecheck|\btsc\b|\bvet\b|\bcheck\b/.test(command)) return true;
  return reader
    .scan(command.replace(/\S*[/.]\S*/g, ""), "triggers")
    .hits.some((hit) => /^(?:test|build)$/.test(conceptIn(hit, "objects") ?? ""));
}

function isCheck(sentence: string, reader: Reader): boolean {
  if (/[:：]$/.test(sentence) || expectsFailure(sentence, reader)) return false;
  if (reader.hasCue(sentence, "outcome"))
    return !isRitual(sentence, reader) || sentence.includes("`") || !reader.hasCue(sentence, "check");
  if (reader.hasCue(sentence, "check", "opening")) return reader.scan(sentence, "cues").tokens.length > 2;
  const [first] = reader.scan(sentence, "triggers").hits;
  if (first?.start !== 0 || !first.concepts.includes("verbs.run")) return false;
  const spans = [...sentence.matchAll(CODE_SPAN)].map((match) => match[1] ?? "");
  return (
    spans.some((span) => isShellCommand(span) && isCheckCommand(span, reader)) ||
    (reader.hasCue(sentence, "check") && !isRitual(sentence, reader))
  );
}

/** "Expected: FAIL" and "run it to see it fail" are the middle of a step, not its end. */
function expectsFailure(text: string, reader: Reader): boolean {
  if (/\bFAILS?\b|\bRED\b/.test(text)) return true;
  if (!reader.hasCue(text, "failing") || reader.hasCue(text, "outcome") || /\b(?:0|no|zero) (?:\w+ )?fail/i.test(text))
    return false;
  return (
    reader.hasCue(text, "failing", "opening") ||
    /\b(?:they|it|tests?) (?:should |must |will )?fails?\b/i.test(text) ||
    isRitual(text, reader)
  );
}

/** The test-and-commit routine that a plan repeats in every step. */
export function isRitual(sentence: string, reader: Reader): boolean {
  if (!reader.hasCue(sentence, "ritual")) return false;
  const { tokens, hits } = reader.scan(sentence, "cues");
  const ritual = hits.find((hit) => hit.concepts.includes("cues.ritual"));
  if (!ritual || ritual.start > 2) return false;
  const isCommit = /^(?:commit|git)/.test(tokens[ritual.start]?.word ?? "") && ritual.start === 0;
  const isRun = reader.scan(sentence, "triggers").hits[0]?.concepts.includes("verbs.run");
  return (
    isCommit ||
    isRun === true ||
    tokens.length - ritual.end < (ritual.end - ritual.start > 2 ? 3 : 2) ||
    (ritual.start > 0 && ritual.end - ritual.start > 2)
  );
}
