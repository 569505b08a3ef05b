import type { Part } from "../parse/index.js";
import { gist } from "../text/index.js";
import { fieldRole } from "../vocabulary/index.js";
import { codeProse } from "./scripts.js";
import { hasEffect, type Sentence } from "./sentence.js";
import type { Words } from "./words.js";

const LONGEST_NAME = 32;
/** "All tests pass" adds nothing to its command; a longer result may. */
const LONGEST_SUCCESS = 15;

type Change = [Sentence, Partial<Sentence>];
/** Yields what the sentences around one tell about it. Each change is made before the next is looked for. */
type Refiner = (sentences: readonly Sentence[], title?: Words) => Iterable<Change>;

const REFINERS: Refiner[] = [pointsOfACheck, scripts, procedures, results, failingRuns, leadIns, finishedWork];

/** The one place where a sentence changes after it was read. `title` is that of their step, if they have one. */
export function refine(sentences: readonly Sentence[], title?: Words): void {
  for (const refiner of REFINERS)
    for (const [sentence, change] of refiner(sentences, title)) Object.assign(sentence, change);
}

/** In a step that verifies something, each item is a criterion. One with a box stays a task. */
function* pointsOfACheck(sentences: readonly Sentence[], title?: Words): Iterable<Change> {
  const verifies =
    title && (title.opens("check") || (fieldRole(title.text) === "acceptance" && !title.names("objects.test")));
  for (const sentence of verifies ? sentences : []) {
    const { act, part, words, items, commands } = sentence;
    const isPoint = act === "work" && (part.kind === "item" || commands.length > 0) && items.length === 0;
    const changes = words.asksForChange() || hasEffect(commands, "changes");
    if (isPoint && !changes && words.length > 1)
      yield [sentence, part.box === undefined ? { act: "check" } : { outcome: "verifies" }];
  }
}

/** Gives each command the folder that a `cd` before it chose. One that needs other preparation is only pointed to. */
function* scripts(sentences: readonly Sentence[]): Iterable<Change> {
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
      yield [sentence, { act: "routine" }];
    } else if (script.setUp) yield [sentence, { text: "", sample: command.text, line: script.setUp.line }];
    else if (more && part.kind === "code") script.folder = folder ?? "";
    else if (script.folder && !more)
      yield [sentence, codeProse(`cd ${script.folder} && ${command.text}`, sentence.line)];
  }
}

/** "Open the page" checks nothing: it leads up to the next point, "the list is sorted". */
function* procedures(sentences: readonly Sentence[]): Iterable<Change> {
  const isMove = ({ act, text, words, items, commands }: Sentence) =>
    act === "check" &&
    items.length === 0 &&
    !hasEffect(commands, "checks") &&
    words.opens("move") &&
    !/→|->|[:;—]/.test(text) &&
    !(["check", "outcome", "must", "passing"] as const).some((cue) => words.has(cue));
  for (const [i, move] of sentences.entries()) {
    const next = sentences[i + 1];
    if (next?.act !== "check" || next.tie !== "item" || next.part.group !== move.part.group || !isMove(move)) continue;
    if (next.under) yield [next.under, { items: next.under.items.filter((item) => item !== next) }];
    yield [move, { items: [next] }];
    yield [next, { under: move, tie: "sequel" }];
  }
}

/** A command with an expected result is a check, and a result that only says "passes" adds nothing to it. */
function* results(sentences: readonly Sentence[]): Iterable<Change> {
  for (const sentence of sentences.toReversed()) {
    const result = findResult(sentence);
    if (!result) continue;
    const { text, words, restricts, expectsFailure } = result;
    if (sentence.act === "work" && !hasEffect(sentence.commands, "changes"))
      for (const one of [sentence, result]) yield [one, { act: "check" }];
    if (words.has("success") && gist(text).length <= LONGEST_SUCCESS && !restricts) yield [result, { act: "routine" }];
    if (expectsFailure) yield [sentence, { expectsFailure }];
  }
}

/** A run that fails before the work is done is the middle of a step, not its end. */
function* failingRuns(sentences: readonly Sentence[]): Iterable<Change> {
  let goesOn = false;
  for (const sentence of sentences.toReversed()) {
    const { act, tie, field, expectsFailure, isTest, under, items } = sentence;
    const result = findResult(sentence);
    const fails = expectsFailure || (result !== undefined && under?.expectsFailure === true);
    if (goesOn && act === "check" && fails && tie !== "result" && (result || field !== "acceptance"))
      for (const one of [sentence, ...items]) yield [one, { act: "routine" }];
    goesOn ||= (act === "check" || (act === "work" && !isTest)) && tie !== "result" && !expectsFailure;
  }
}

/** A lead-in does what its items do. */
function* leadIns(sentences: readonly Sentence[]): Iterable<Change> {
  for (const sentence of sentences.filter(({ items }) => items.length > 0).reverse()) {
    const { act, text, words, field, items, leads, isOrder, restricts, files } = sentence;
    const said = items.filter((item) => item.act !== "routine" && item.act !== "fact");
    const checks = said.filter((item) => item.act === "check");
    const onlyChecks = act === "work" && checks.length === said.length;
    // "Run everything" above a command only names it.
    const isName = !restricts && text.length < LONGEST_NAME && !text.includes("`");
    const listsWork = checks.length === 0 && said.some(({ tie }) => tie === "item");
    if (leads && !isOrder && said.length === 0) yield [sentence, { act: "fact" }];
    else if (onlyChecks && isName && words.verb?.concepts.includes("verbs.run")) yield [sentence, { act: "routine" }];
    else if (onlyChecks && leads && checks.length > 0 && files.length === 0) yield [sentence, { act: "check" }];
    else if (act === "check" && (leads || field === "action") && listsWork) yield [sentence, { act: "work" }];
  }
}

/** Where a step has work left, what it has finished or dropped no longer counts. A ✓ before a criterion is only a bullet. */
function* finishedWork(sentences: readonly Sentence[], title?: Words): Iterable<Change> {
  const isOver = ({ status, act, part, under }: Sentence) =>
    status === "cancelled" ||
    status === "deferred" ||
    (status === "done" && (act !== "check" || part.box !== undefined || under?.status === status));
  const over = sentences.filter(isOver);
  // What comes before the ticked items only introduces them.
  const isListed = ({ part, field }: Sentence) =>
    part.kind === "item" && field === "action" && over[0]?.part.box === undefined;
  const isOpen = (one: Sentence) =>
    (one.status ?? "done") !== "done" ||
    (one.act === "work" && one.isOrder && (one.order > (over[0]?.order ?? 0) || isListed(one)));
  if (title && sentences.some((one) => !isOver(one) && isOpen(one)))
    for (const sentence of over) yield [sentence, { isLeft: false }];
}

const findResult = ({ items }: Sentence) => items.find(({ tie }) => tie === "result");

/** The sentences that each make one criterion, with what they stand under. A lead-in is none by itself. */
export function collectCriteria(sentences: readonly Sentence[]): Sentence[] {
  const isOwn = ({ act, tie }: Sentence) => act === "check" && (tie === "item" || tie === "sequel");
  const criteria = sentences.filter((sentence) => isOwn(sentence) && !sentence.leads && !sentence.items.some(isOwn));
  const key = ({ text, line, under }: Sentence) => (text ? `${under?.act === "check" && under.text}\n${text}` : line);
  return [...new Map(criteria.map((criterion) => [key(criterion), criterion])).values()];
}
