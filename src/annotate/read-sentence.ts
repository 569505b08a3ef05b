import { isHeading, lineAt, type Part, type Prose, sliceProse } from "../parse/index.js";
import { withoutBackticks } from "../text/index.js";
import { type FieldRole, hasConcept, leadsIn, type Reader, statusOfValue } from "../vocabulary/index.js";
import { classify } from "./classify.js";
import { isCommand, readCommand } from "./code.js";
import { NAMED } from "./fields.js";
import { readMeaning } from "./meaning/index.js";
import type { Meaning } from "./meaning/types.js";
import { readMentions } from "./mentions.js";
import { lastSaid, openScope, type Reading, type Scope } from "./scope.js";
import type { Sentence } from "./sentence.js";
import {
  expectsFailure,
  findOutcome,
  isAboutTests,
  isFileEntry,
  isNegative,
  isPlace,
  opensPlainly,
} from "./wording.js";

const RUN = /^(\S+ )`([^`]+)`\.?$/;
/** It has a flag or a path, or is too short for a sentence. */
const COMMAND_SHAPE = / -|\/|^\S+ \S+(?: \S+)?$/;
const ONLY_CODE = /^`([^`]+)`[.:]?$/;

/** Reads one sentence, and ties it to what it completes. `known` is what its form has shown already. */
export function readSentence(
  prose: Prose,
  part: Part,
  scope: Scope,
  reading: Reading,
  known: Partial<Sentence> = {},
): Sentence {
  const { reader, sentences } = reading;
  const [, verb = "", run] = RUN.exec(prose.text) ?? [];
  if (run && isCommand(run) && hasConcept(reader.scan(verb, "triggers").hits, "verbs.run") && !known.act)
    return readSentence(sliceProse(prose, verb.length), part, scope, reading, known);
  const { text, inlines } = withTargets(prose, known.act === undefined);
  const { field, under, status } = scope;
  const line = lineAt(prose, 0) ?? part.line;
  const code = inlines.filter(({ kind }) => kind === "code").map(({ value }) => value);
  const isTyped = code.length === 0 && isTypedCommand(text, field, reader);
  const commands = (
    isTyped ? [text] : code.filter((span) => isCommand(span) || (field === "run" && span.includes(" ")))
  ).map(readCommand);
  let meaning: Meaning | undefined;
  const sentence: Sentence = {
    text: isTyped ? `\`${text}\`` : text,
    inlines: isTyped ? [] : inlines,
    source: part.source,
    line,
    endLine: lineAt(prose, text.length) ?? line,
    part,
    order: sentences.length,
    act: "work",
    field,
    under,
    tie: "item",
    items: [],
    leads: leadsIn(text),
    isOrder: reader.findVerb(text) !== undefined && (!NAMED.test(text) || leadsIn(text) || opensPlainly(text, reader)),
    restricts:
      ((leadsIn(text) || isHeading(part)) &&
        reader.hasCue(text, "alternatives", isHeading(part) ? "opening" : undefined)) ||
      reader.hasCue(text, "condition") ||
      reader.hasCue(text, "proviso") ||
      isNegative(text, reader),
    outcome: undefined,
    meaning: () => {
      meaning ??= readMeaning(sentence, reader);
      return meaning;
    },
    isLeft: true,
    isPlace: false,
    isTest: scope.isTest,
    expectsFailure: scope.expectsFailure || expectsFailure(text, reader),
    isBare: commands.length > 0 && (isTyped || ONLY_CODE.test(text)),
    files: [],
    defines: [],
    commands,
    sample: undefined,
    // "Already done:" ticks its list.
    status: leadsIn(text) && field !== "acceptance" && statusOfValue(text, true) === "done" ? "done" : status,
  };
  Object.assign(sentence, known);
  tieProviso(sentence, reading);
  const isBound = sentence.tie === "proviso" || sentence.tie === "result";
  sentence.act = known.act ?? (isBound && sentence.under ? sentence.under.act : classify(sentence, scope.act, reader));
  if (text !== "") sentence.files = readMentions(sentence, scope.use, reader);
  sentence.isBare ||= sentence.files.length > 0 && isFileEntry(sentence, reader);
  sentence.isTest ||= (sentence.act === "work" || sentence.act === "check") && isAboutTests(sentence, reader);
  sentence.outcome = findOutcome(sentence, reader);
  sentence.isPlace = isPlace(sentence, reader);
  sentence.under?.items.push(sentence);
  sentences.push(sentence);
  return sentence;
}

/** A text that is known to be one criterion. */
export function readCriterion(prose: Prose, part: Part, reader: Reader): Sentence {
  const known = { act: "check", leads: false, order: part.line, endLine: part.endLine } as const;
  return readSentence(prose, part, openScope("acceptance"), { reader, sentences: [] }, known);
}

/** A command without backticks, in a field that expects one. */
function isTypedCommand(text: string, field: FieldRole, reader: Reader): boolean {
  const isExpected = field === "run" || (field === "acceptance" && COMMAND_SHAPE.test(text));
  if (!isExpected || !isCommand(text)) return false;
  return !/, | — /.test(text) && !reader.hasCue(text, "outcome") && !reader.hasCue(text, "passing");
}

/** "But only if…" belongs to the sentence before it. */
function tieProviso(sentence: Sentence, reading: Reading): void {
  const { text, tie, part, under } = sentence;
  if (tie === "result" || !reading.reader.hasCue(text, "proviso", "opening")) return;
  const previous = lastSaid(reading);
  if (!previous || previous.act === "routine") return;
  if (previous.part === part || previous === under || previous.under === under)
    Object.assign(sentence, { under: previous, tie: "proviso" });
}

const LONGEST_TARGET = 90;

/** A line has no links, so each target follows its words, or takes their place where they are only its file's name. */
export function withTargets(prose: Prose, mayReplace: boolean): Prose {
  return prose.inlines.reduceRight((whole, { kind, from, to, value, line }) => {
    if (kind !== "link" || from < 0) return whole;
    const words = withoutBackticks(prose.text.slice(from, to));
    const target = value.replace(/#L[\dL-]+$/, "");
    if (target.startsWith("#") || target.length > LONGEST_TARGET || words.includes(target)) return whole;
    const isName = mayReplace && target.endsWith(`/${words}`) && !target.includes("://");
    const added = isName ? target : ` (${target})`;
    const start = isName ? from : to;
    const shift = added.length - (to - start);
    const kept = whole.inlines.filter(
      (inline) => !isName || inline.kind === "text" || inline.to <= from || inline.from >= to,
    );
    const inlines = kept.map((inline) =>
      inline.from >= to ? { ...inline, from: inline.from + shift, to: inline.to + shift } : inline,
    );
    const link = { kind, from: start, to: start + added.length, line, value: target };
    return {
      text: whole.text.slice(0, start) + added + whole.text.slice(to),
      inlines: [...inlines, ...(isName ? [] : [link])],
    };
  }, prose);
}
