import { isHeading, type Part } from "../parse/part.js";
import { lineAt, type Prose, sliceProse } from "../parse/prose.js";
import { leadsIn } from "../text/sentences.js";
import type { FieldRole } from "../vocabulary/concepts.js";
import { hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import { statusOfValue } from "../vocabulary/status.js";
import { actOf } from "./acts.js";
import { commandOf, isCommand } from "./code.js";
import { NAMED } from "./fields.js";
import { withTargets } from "./link-targets.js";
import { mentionsOf } from "./mentions.js";
import type { Sentence } from "./sentence.js";
import { type Ledger, lastSaid, type SentenceScope } from "./sentence-scope.js";
import { isAboutTests, isFileEntry, isPlace, statesBehaviour } from "./traits.js";
import { expectsFailure, isNegative, opensPlainly } from "./wording.js";

const RUN = /^(\S+ )`([^`]+)`\.?$/;
/** It has a flag or a path, or is too short for a sentence. */
const COMMAND_SHAPE = / -|\/|^\S+ \S+(?: \S+)?$/;
const ONLY_CODE = /^`([^`]+)`[.:]?$/;

/** Reads one sentence, and ties it to what it completes. `known` is what its form has shown already. */
export function readSentence(
  prose: Prose,
  part: Part,
  scope: SentenceScope,
  ledger: Ledger,
  known: Partial<Sentence> = {},
): Sentence {
  const { reader, sentences } = ledger;
  const [, verb = "", run] = RUN.exec(prose.text) ?? [];
  if (run && isCommand(run) && hasConcept(reader.scan(verb, "triggers").hits, "verbs.run") && !known.act)
    return readSentence(sliceProse(prose, verb.length), part, scope, ledger, known);
  const { text, inlines } = withTargets(prose, known.act === undefined);
  const { field, under, status } = scope;
  const line = lineAt(prose, 0) ?? part.line;
  const code = inlines.filter(({ kind }) => kind === "code").map(({ value }) => value);
  const isTyped = code.length === 0 && isTypedCommand(text, field, reader);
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
    restricts:
      ((leadsIn(text) || isHeading(part)) &&
        reader.hasCue(text, "alternatives", isHeading(part) ? "opening" : undefined)) ||
      reader.hasCue(text, "condition") ||
      reader.hasCue(text, "proviso") ||
      isNegative(text, reader),
    states: false,
    verifies: false,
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
  tieProviso(sentence, ledger);
  const isBound = sentence.tie === "proviso" || sentence.tie === "result";
  sentence.act = known.act ?? (isBound && sentence.under ? sentence.under.act : actOf(sentence, scope.act, reader));
  if (text !== "") sentence.files = mentionsOf(sentence, scope.use, reader);
  sentence.isBare ||= isFileEntry(sentence, reader);
  // Among the criteria, a file's bare name is something to deliver.
  if (sentence.isBare && sentence.act === "check" && sentence.commands.length === 0 && !known.act && !isBound) {
    sentence.act = "work";
    sentence.files = mentionsOf(sentence, scope.use, reader);
  }
  sentence.isTest ||= (sentence.act === "work" || sentence.act === "check") && isAboutTests(sentence, reader);
  sentence.states = statesBehaviour(sentence, reader);
  sentence.verifies = sentence.act === "work" && part.box !== undefined && reader.hasCue(text, "check");
  sentence.isPlace = isPlace(sentence, reader);
  sentence.under?.items.push(sentence);
  sentences.push(sentence);
  return sentence;
}

/** A command without backticks, in a field that expects one. */
function isTypedCommand(text: string, field: FieldRole, reader: Reader): boolean {
  const isExpected = field === "run" || (field === "acceptance" && COMMAND_SHAPE.test(text));
  if (!isExpected || !isCommand(text)) return false;
  return !/, | — /.test(text) && !reader.hasCue(text, "outcome") && !reader.hasCue(text, "passing");
}

/** "But only if…" belongs to the sentence before it. */
function tieProviso(sentence: Sentence, ledger: Ledger): void {
  const { text, tie, part, under } = sentence;
  if (tie === "result" || !ledger.reader.hasCue(text, "proviso", "opening")) return;
  const previous = lastSaid(ledger);
  if (!previous || previous.act === "routine") return;
  if (previous.part === part || previous === under || previous.under === under)
    Object.assign(sentence, { under: previous, tie: "proviso" });
}
