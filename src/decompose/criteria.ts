import { leadsIn, sentences } from "../text/sentences.js";
import { isShellCommand } from "../vocabulary/files.js";
import { fieldRole } from "../vocabulary/labels.js";
import { conceptIn, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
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
const BEFORE_NEXT = / before (?:the )?(?:next task|task \d+|moving on|proceeding)\.?$/i;
/** One word as a field's value, as in `gate="blocking"`, is a setting. */
const SETTING = /^[a-z-]+$/;
const JUST_PASS = /^(?:all )?(?:tests? )?(?:pass(?:es|ed)?|ok|success|green)\W*$/i;

/**
 * The criteria that a step states: those under a name such as "Acceptance" first, then its check commands and sentences.
 * In a step whose `title` says to verify something, each item is one.
 */
export function readCriteria(statements: readonly Statement[], reader: Reader, title = ""): Criterion[] {
  const stated: Criterion[] = [];
  const checks: Criterion[] = [];
  const leadIns = new Set(statements.flatMap(({ parent, part }) => (part.kind === "code" ? [] : [parent])));
  const verifies =
    reader.hasCue(title, "check", "opening") ||
    (fieldRole(title) === "acceptance" && !hasConcept(reader.scan(title, "triggers").hits, "objects.test"));
  let commands: Criterion[] = [];
  statements.forEach((statement, i) => {
    const { role, text, part } = statement;
    const followsCode =
      role === "acceptance" && part.kind === "text" && statements[i - 1]?.part.kind === "code" && commands.length > 0;
    if (role === "expected" || followsCode) {
      if (part.kind === "code" || leadsIn(text)) return;
      checks.push(...withOutcome(commands, statement, reader));
      commands = [];
    } else if (part.kind === "code" || role === "run" || (role === "acceptance" && ONLY_CODE.test(text))) {
      if (!["acceptance", "run", "action"].includes(role)) return;
      commands = commandsOf(statement).map((command) => criterionOf(statement, { command }));
      (role === "acceptance" ? stated : checks).push(
        ...commands.filter(({ command }) => isMeantToPass(command, statement, reader)),
      );
    } else if (role === "acceptance") {
      const isLeadIn = leadsIn(text) || (leadIns.has(statement) && !/[.。]$/.test(text));
      const isCommand =
        isShellCommand(text) && !text.includes("`") && / -|\//.test(text) && sentences(text).length === 1;
      if (isCommand) stated.push(criterionOf(statement, { command: text }));
      else if (!isLeadIn && !(part.kind === "field" && SETTING.test(text)))
        stated.push(...namedCriteria(statement, reader));
    } else if (role === "action" && !leadIns.has(statement)) {
      const isPoint = (sentence: string) =>
        verifies &&
        part.kind === "item" &&
        reader.scan(sentence, "cues").tokens.length > 1 &&
        !isRitual(sentence, reader) &&
        !leadsIn(sentence) &&
        !asksForChange(sentence, reader);
      checks.push(...sentenceCriteria(statement, (sentence) => isCheck(sentence, reader) || isPoint(sentence)));
    }
  });
  const distinct = new Map(
    [...stated, ...checks].map((criterion) => [criterion.command || criterion.outcome, criterion]),
  );
  distinct.delete("");
  return [...distinct.values()];
}

function criterionOf({ text, status }: Statement, said: Partial<Criterion>): Criterion {
  return { command: "", outcome: "", source: text, met: status === "done", ...said };
}

/** Under "Tests", an entry is the subject of a test and not a statement, so it keeps that word. */
function namedCriteria(statement: Statement, reader: Reader): Criterion[] {
  const criteria = sentenceCriteria(statement, (sentence) => !expectsFailure(sentence, reader));
  const { tokens, hits } = reader.scan(statement.name, "triggers");
  const isTestList =
    tokens.length === 1 && conceptIn(hits[0], "objects") === "test" && statement.part.text.startsWith(statement.name);
  return criteria.map((criterion, i) =>
    isTestList && i === 0 ? { ...criterion, outcome: `${statement.name}: ${criterion.outcome}` } : criterion,
  );
}

function sentenceCriteria(statement: Statement, isCriterion: (sentence: string) => boolean): Criterion[] {
  return sentences(statement.text)
    .filter(isCriterion)
    .map((source) => criterionOf(statement, { source, outcome: source.replace(BEFORE_NEXT, "") }));
}

/** Gives the last command its expected result. Commands that are expected to fail are emptied, and so dropped. */
function withOutcome(commands: Criterion[], statement: Statement, reader: Reader): Criterion[] {
  const { text } = statement;
  const outcome = JUST_PASS.test(text) ? "" : (sentences(text)[0] ?? "");
  const last = commands.at(-1);
  if (!expectsFailure(text, reader))
    return [last ? Object.assign(last, { outcome }) : criterionOf(statement, { outcome })];
  for (const criterion of commands) criterion.command = "";
  return [];
}

function isMeantToPass(command: string, { role, text, parent }: Statement, reader: Reader): boolean {
  if (expectsFailure(parent?.text ?? "", reader) || (role === "run" && expectsFailure(text, reader))) return false;
  return role === "acceptance" || reader.hasCue(parent?.text ?? "", "check") || isCheckCommand(command, reader);
}

function commandsOf({ text, part, role }: Statement): string[] {
  if (part.kind !== "code") {
    const spans = [...text.matchAll(CODE_SPAN)].map((match) => match[1] ?? "");
    return (spans.length > 0 ? spans : [text])
      .filter((span) => isShellCommand(span) || (role === "run" && span !== text))
      .slice(0, 2);
  }
  if (!/^(?:|bash|sh|shell|zsh|console|text|powershell|cmd)$/.test(part.name ?? "")) return [];
  const isShell = /sh$/.test(part.name ?? "") && !text.includes("<<");
  const lines = text.replace(/\\\n\s*/g, "").split("\n", 40);
  return lines
    .map((line) => line.trim().replace(/^\$ | +#.*/g, ""))
    .filter(
      (line) =>
        (isShellCommand(line) || (isShell && /^[\w./]/.test(line))) && !/^(?:cd|export|echo|source) [^&;]*$/.test(line),
    );
}

/** A command that tests, builds or lints, rather than one that installs or commits. */
function isCheckCommand(command: string, reader: Reader): boolean {
  if (/^(?:git|cd \S+ && git|mkdir)\b|\b(?:install|add|init|create|up|down|prune|rm|push|pull)\b/.test(command))
    return false;
  if (/typecheck|\btsc\b|\bvet\b|\bcheck\b/.test(command)) return true;
  return reader
    .scan(command.replace(/\S*[/.]\S*/g, ""), "triggers")
    .hits.some((hit) => /^(?:test|build)$/.test(conceptIn(hit, "objects") ?? ""));
}

function isCheck(sentence: string, reader: Reader): boolean {
  if (leadsIn(sentence) || expectsFailure(sentence, reader)) return false;
  if (reader.hasCue(sentence, "outcome"))
    return !isRitual(sentence, reader) || sentence.includes("`") || !reader.hasCue(sentence, "check");
  if (reader.hasCue(sentence, "check", "opening")) return reader.scan(sentence, "cues").tokens.length > 3;
  const namesCheck = () =>
    reader.scan(sentence, "triggers").hits.some((hit) => /^(?:test|build)$/.test(conceptIn(hit, "objects") ?? ""));
  const endsPassing = reader.hasCue(sentence.slice(sentence.lastIndexOf(" ", sentence.length - 12) + 1), "passing");
  if (
    endsPassing &&
    !asksForChange(sentence, reader) &&
    !isRitual(sentence, reader) &&
    (namesCheck() || sentence.includes("`"))
  )
    return true;
  const [first] = reader.scan(sentence, "triggers").hits;
  if (first?.start !== 0 || !first.concepts.includes("verbs.run")) return false;
  const spans = [...sentence.matchAll(CODE_SPAN)].map((match) => match[1] ?? "");
  return (
    spans.some((span) => isShellCommand(span) && isCheckCommand(span, reader)) ||
    (reader.hasCue(sentence, "check") && !isRitual(sentence, reader))
  );
}

function asksForChange(sentence: string, reader: Reader): boolean {
  return /^(?:make|impl)$/.test(conceptIn(reader.verbOf(sentence.replace(/^\w+: /, "")), "verbs") ?? "");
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
