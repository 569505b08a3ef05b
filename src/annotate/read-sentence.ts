import { isHeading, lineAt, type Part, type Prose, sliceProse } from "../parse/index.js";
import { withoutBackticks } from "../text/index.js";
import { type FieldRole, hasConcept, leadsIn, type Reader, statusOfValue } from "../vocabulary/index.js";
import { classify } from "./classify.js";
import { isCommand, readCommand } from "./code.js";
import { NAMED } from "./fields.js";
import { readMeaning } from "./meaning/index.js";
import type { Meaning } from "./meaning/types.js";
import { isFileEntry, readMentions } from "./mentions.js";
import { lastSaid, OPEN_SCOPE, type Reading, type Scope, scopeUnder } from "./scope.js";
import type { Sentence } from "./sentence.js";
import { Words } from "./words.js";

const RUN = /^(\S+ )`([^`]+)`\.?$/;
/** It has a flag or a path, or is too short for a sentence. */
const COMMAND_SHAPE = / -|\/|^\S+ \S+(?: \S+)?$/;
const ONLY_CODE = /^`([^`]+)`[.:]?$/;

/** The words in which a sentence says what it is about. */
const OPENING_WORDS = 4;

/** What a sentence's form shows, before its words are read. */
interface Form extends Partial<Sentence> {
  /** Of a heading or a bold line: whether it announces something, provided that it is no order. */
  announces?: boolean | undefined;
  /** With the label that it needs, unless it only names steps: any other prerequisite is a condition. */
  labelled?: Prose | undefined;
}

/** Reads one sentence, and ties it to what it completes. */
export function readSentence(prose: Prose, part: Part, scope: Scope, reading: Reading, form: Form = {}): Sentence {
  const { reader, sentences, start = 0 } = reading;
  const { announces, labelled, ...known } = form;
  const [, verb = "", run] = RUN.exec(prose.text) ?? [];
  if (run && isCommand(run) && new Words(verb, reader).names("verbs.run") && !known.act)
    return readSentence(sliceProse(prose, verb.length), part, scope, reading, form);
  const { text, inlines } = withTargets(prose, !known.act);
  const { field, under, status } = scope;
  const [words, leads, line] = [new Words(text, reader), leadsIn(text), lineAt(prose, 0) ?? part.line];
  const code = inlines.filter(({ kind }) => kind === "code").map(({ value }) => value);
  const isTyped = code.length === 0 && isTypedCommand(words, field);
  const said = isTyped ? words.read(`\`${text}\``) : words;
  const commands = (
    isTyped ? [text] : code.filter((span) => isCommand(span) || (field === "run" && span.includes(" ")))
  ).map(readCommand);
  const isChoice = isHeading(part) ? words.opens("alternatives") : leads && words.has("alternatives");
  let meaning: Meaning | undefined;
  const sentence: Sentence = {
    text: said.text,
    words: said,
    inlines: isTyped ? [] : inlines,
    source: part.source,
    line,
    endLine: lineAt(prose, text.length) ?? line,
    part,
    order: start + sentences.length,
    act: "work",
    field,
    under,
    tie: "item",
    items: [],
    leads,
    isOrder: words.verb !== undefined && (!NAMED.test(text) || leads || words.opensPlainly()),
    restricts: isChoice || words.has("condition") || words.has("proviso") || words.isNegative(),
    outcome: undefined,
    meaning: () => {
      meaning ??= readMeaning(sentence);
      return meaning;
    },
    isLeft: true,
    isTest: scope.isTest,
    expectsFailure: scope.expectsFailure || expectsFailure(words),
    isBare: commands.length > 0 && (isTyped || ONLY_CODE.test(text)),
    files: [],
    commands,
    defines: [],
    sample: undefined,
    // "Already done:" ticks its list.
    status: leads && field !== "acceptance" && statusOfValue(text, true) === "done" ? "done" : status,
  };
  Object.assign(sentence, known);
  tieProviso(sentence, reading);
  const isBound = sentence.tie === "proviso" || sentence.tie === "result";
  sentence.act = known.act ?? (isBound && sentence.under ? sentence.under.act : classify(sentence, scope.act));
  sentence.files = readMentions(sentence, scope.use);
  sentence.isBare ||= sentence.files.length > 0 && isFileEntry(sentence);
  sentence.isTest ||= (sentence.act === "work" || sentence.act === "check") && isAboutTests(said);
  if (sentence.act === "work") sentence.outcome = findOutcome(sentence);
  if (announces !== undefined) sentence.leads = announces && !sentence.isOrder;
  if (labelled && sentence.act !== "fact")
    Object.assign(sentence, { text: labelled.text, inlines: labelled.inlines, words: words.read(labelled.text) });
  sentence.under?.items.push(sentence);
  sentences.push(sentence);
  return sentence;
}

/** Reads a label, heading or row, and gives the scope of what stands under it. */
export function readLead(prose: Prose, part: Part, scope: Scope, reading: Reading, form: Form): Scope {
  return scopeUnder(readSentence(prose, part, scope, reading, form), scope);
}

/** A text that is known to be one criterion. */
export function readCriterion(prose: Prose, part: Part, reader: Reader): Sentence {
  const known = { act: "check", leads: false, order: part.line, endLine: part.endLine } as const;
  return readSentence(prose, part, { ...OPEN_SCOPE, field: "acceptance" }, { reader, sentences: [] }, known);
}

/** A command without backticks, in a field that expects one. */
function isTypedCommand(words: Words, field: FieldRole): boolean {
  const { text } = words;
  const isExpected = field === "run" || (field === "acceptance" && COMMAND_SHAPE.test(text));
  return isExpected && isCommand(text) && !/, | — /.test(text) && !words.has("outcome") && !words.has("passing");
}

/** "Expected: FAIL" and "run it to see it fail". A request that must fail, or "0 failures", is another matter. */
function expectsFailure(words: Words): boolean {
  if (/\bFAILS?\b|\bRED\b/.test(words.text)) return true;
  if (!words.has("failing")) return false;
  const said = words.read(words.text.replace(/ \([^()]*\)/g, ""));
  return said.has("failing") && !said.has("outcome") && !said.isNegative();
}

function isAboutTests(words: Words): boolean {
  const { tokens, hits } = words.scan("triggers");
  const opening = hits.filter(({ start }) => start < OPENING_WORDS && tokens[start]?.kind === "word");
  const link = opening.findIndex(({ concepts }) => concepts.includes("prepositions") || concepts.includes("joins"));
  return hasConcept(link < 0 ? opening : opening.slice(0, link), "objects.test");
}

/** What describes today's code must not pass for a requirement, so it takes a "must". */
function findOutcome({ words, isOrder, leads, isBare, part }: Sentence): Sentence["outcome"] {
  if (part.box !== undefined && words.has("check")) return "verifies";
  return !isOrder && !leads && !isBare && words.has("must") && !words.has("choice") ? "states" : undefined;
}

/** "But only if…" belongs to the sentence before it. */
function tieProviso(sentence: Sentence, reading: Reading): void {
  const { words, tie, part, under } = sentence;
  const previous = tie !== "result" && words.opens("proviso") && lastSaid(reading);
  if (!previous || previous.act === "routine") return;
  if (previous.part === part || previous === under || previous.under === under)
    Object.assign(sentence, { under: previous, tie: "proviso" });
}

const LONGEST_TARGET = 90;

/** A line has no links, so each target follows its words, or takes their place where they are only its file's name. */
function withTargets(prose: Prose, mayReplace: boolean): Prose {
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
