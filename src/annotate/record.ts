import type { Part } from "../parse/part.js";
import { lineAt, type Prose, sliceProse } from "../parse/prose.js";
import type { Status } from "../result.js";
import { gist } from "../text/fold.js";
import { leadsIn } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";
import type { FieldRole } from "../vocabulary/concepts.js";
import { hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import { actOf, asksForChange, expectsFailure, isNegative, isPlace, isPlainOrder, opensPlainly } from "./acts.js";
import { commandOf, isCommand } from "./code.js";
import { NAMED } from "./fields.js";
import { mentionsOf, useInLabel } from "./mentions.js";
import type { Act, Sentence, Use } from "./sentence.js";
import { subjectIn } from "./topics.js";

/** What a sentence takes from the place where it stands. */
export interface Scope {
  field: FieldRole;
  under?: Sentence | undefined;
  act?: Act | undefined;
  use?: Use | undefined;
  status?: Status | undefined;
  isTest?: boolean;
  expectsFailure?: boolean;
}

/** The sentences read so far. */
export interface Ledger {
  reader: Reader;
  sentences: Sentence[];
}

const LONGEST_TARGET = 90;
const RUN = /^(\S+ )`([^`]+)`\.?$/;
const ONLY_CODE = /^`([^`]+)`[.:]?$/;

/** Reads one sentence, and ties it to what it completes. `known` is what its form has shown already. */
export function record(
  prose: Prose,
  part: Part,
  scope: Scope,
  ledger: Ledger,
  known: Partial<Sentence> = {},
): Sentence {
  const { reader, sentences } = ledger;
  const [, verb = "", run] = RUN.exec(prose.text) ?? [];
  if (run && isCommand(run) && hasConcept(reader.scan(verb, "triggers").hits, "verbs.run") && !known.act)
    return record(sliceProse(prose, verb.length), part, scope, ledger, known);
  const { text, inlines } = prose.inlines.some(({ kind }) => kind === "link")
    ? withTargets(prose, known.act === undefined)
    : prose;
  const { field, under, status } = scope;
  const line = lineAt(prose, 0) ?? part.line;
  const code = inlines.filter(({ kind }) => kind === "code").map(({ value }) => value);
  const expectsCommand = ["acceptance", "run"].includes(field);
  const isTyped =
    expectsCommand &&
    code.length === 0 &&
    isCommand(text) &&
    !/, | — /.test(text) &&
    !reader.hasCue(text, "outcome") &&
    !reader.hasCue(text, "passing") &&
    (field === "run" || / -|\/|^\S+ \S+(?: \S+)?$/.test(text));
  const commands = (
    isTyped ? [text] : code.filter((span) => isCommand(span) || (field === "run" && span.includes(" ")))
  ).map(commandOf);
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
    isOrder: reader.verbOf(text) !== undefined && (!NAMED.test(text) || leadsIn(text) || opensPlainly(text, reader)),
    restricts: reader.hasCue(text, "condition") || reader.hasCue(text, "proviso") || isNegative(text, reader),
    states: false,
    isPlainOrder: false,
    isPlace: false,
    topic: undefined,
    isTest: scope.isTest ?? false,
    expectsFailure: scope.expectsFailure || expectsFailure(text, reader),
    isBare: commands.length > 0 && (isTyped || ONLY_CODE.test(text)),
    files: [],
    names: [],
    commands,
    models: [],
    sample: undefined,
    status,
    ...known,
  };
  const previous = sentences.findLast(({ act }, i) => act !== "fact" || i < sentences.length - 4);
  if (previous && sentence.tie !== "result" && reader.hasCue(text, "proviso", "opening") && previous.act !== "ritual") {
    const isNext = previous.part === part || previous === under || previous.under === under;
    if (isNext) Object.assign(sentence, { under: previous, tie: "proviso" });
  }
  const isBound = sentence.tie === "proviso" || sentence.tie === "result";
  sentence.act = known.act ?? (isBound && sentence.under ? sentence.under.act : actOf(sentence, scope.act, reader));
  if (text !== "") Object.assign(sentence, mentionsOf(sentence, scope.use, reader));
  sentence.isBare ||= isFileEntry(sentence, reader);
  // Among the criteria, a file's bare name is something to deliver.
  if (sentence.isBare && sentence.act === "check" && sentence.commands.length === 0 && !known.act && !isBound) {
    sentence.act = "work";
    Object.assign(sentence, mentionsOf(sentence, scope.use, reader));
  }
  sentence.isTest ||= (sentence.act === "work" || sentence.act === "check") && isAboutTests(sentence, reader);
  sentence.states = statesBehaviour(sentence, reader);
  sentence.isPlainOrder = isPlainOrder(sentence, reader);
  sentence.isPlace = isPlace(sentence, reader);
  sentence.topic ??= subjectIn(sentence, reader);
  sentence.under?.items.push(sentence);
  sentences.push(sentence);
  return sentence;
}

/** The scope of what stands under a sentence. The routine of a step is neutral, so nothing is tied to it. */
export function scopeUnder(sentence: Sentence, outer: Scope, reader: Reader): Scope {
  const { text, act, leads, field, status, isTest } = sentence;
  const scope = { ...outer, field, status, isTest, expectsFailure: sentence.expectsFailure && act !== "work" };
  if (act === "fact" && !leads) return scope;
  if (act !== "ritual") {
    const isInherited = act !== "work" && act !== "fact" && (leads || act === outer.act);
    const use = (leads && sentence.files.length === 0 && useInLabel(text, reader)) || outer.use;
    return { ...scope, under: sentence, use, act: isInherited ? act : outer.act };
  }
  const inherited = reader.hasCue(text, "commit") ? "ritual" : reader.hasCue(text, "rerun") ? "check" : outer.act;
  const writesTests = reader.hasCue(text, "testFirst");
  return {
    ...scope,
    act: inherited,
    isTest: isTest || writesTests,
    expectsFailure: scope.expectsFailure && !writesTests,
  };
}

/** A line has no links, so each target follows its words, or takes their place where they are only its file's name. */
function withTargets(prose: Prose, mayReplace: boolean): Prose {
  return prose.inlines.reduceRight((whole, { kind, from, to, value, line }) => {
    const words = withoutBackticks(prose.text.slice(from, to));
    const target = value.replace(/#L[\dL-]+$/, "");
    if (kind !== "link" || from < 0 || /^#|^$/.test(target) || target.length > LONGEST_TARGET || words.includes(target))
      return whole;
    const isName = mayReplace && target.endsWith(`/${words}`) && !target.includes("://");
    const added = isName ? target : ` (${target})`;
    const [start, end] = [isName ? from : to, to];
    const shift = added.length - (end - start);
    const kept = whole.inlines.filter(
      (inline) => !isName || inline.kind === "text" || inline.to <= from || inline.from >= to,
    );
    const inlines = kept.map((inline) =>
      inline.from >= end ? { ...inline, from: inline.from + shift, to: inline.to + shift } : inline,
    );
    const link = { kind, from: start, to: start + added.length, line, value: target };
    return {
      text: whole.text.slice(0, start) + added + whole.text.slice(end),
      inlines: [...inlines, ...(isName ? [] : [link])],
    };
  }, prose);
}

/** "Modify: `a.ts:10-20`", which the list of files says as well. */
function isFileEntry({ text, files, leads }: Sentence, reader: Reader): boolean {
  if (files.length === 0 || leads) return false;
  const rest = files.reduce((left, { name }) => left.replace(name, ""), text).replace(/^[^:`]{1,16}:|:[\d,-]+/g, "");
  const { tokens, hits } = reader.scan(rest, "uses");
  return (
    gist(rest) === "" ||
    (!reader.verbOf(text.replace(/^[^:`]{1,16}:/, "")) &&
      tokens.filter(({ kind }) => kind !== "break").length <= hits.length)
  );
}

function isAboutTests({ text }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "triggers");
  const opening = hits.filter(({ start }) => start < 4 && tokens[start]?.kind === "word");
  const link = opening.findIndex(({ concepts }) => concepts.includes("prepositions") || concepts.includes("joins"));
  return hasConcept(link < 0 ? opening : opening.slice(0, link), "objects.test");
}

/** What describes today's code must not pass for a requirement, so it takes a "must", or an order to follow on. */
function statesBehaviour({ text, act, isOrder, leads, under, tie, isBare }: Sentence, reader: Reader): boolean {
  if (act !== "work" || isOrder || leads || isBare || reader.hasCue(text, "choice")) return false;
  const follows = tie === "sequel" && under !== undefined && asksForChange(under.text, reader);
  return reader.hasCue(text, "must") || (follows && reader.hasCue(text, "subject", "opening"));
}
