import { indexBy } from "../../collections.js";
import { readKey } from "../../decompose/index.js";
import { LIMITS } from "../../limits.js";
import { ancestors, isHeading, type ParsedPlan, type RecordLink } from "../../parse/index.js";
import { withoutBackticks } from "../../text/index.js";
import { fieldRole, listed, orderTopic, saysNone, scanLabels } from "../../vocabulary/index.js";
import { NAMED } from "../fields.js";
import type { Order } from "../plan.js";
import type { ReadFile } from "../remarks.js";
import type { Sentence } from "../sentence.js";
import { isAt } from "../words.js";
import { indexFiles, linkFile } from "./between-files.js";
import { listIds, OrderBook } from "./book.js";
import { graphLines, readWaves } from "./graph.js";
import { findImplied, type Place, readOrderSentence } from "./order-sentences.js";

const SENTENCE_END = /\.(?= [A-Z])|。/g;

/** What the plan states about the order of its steps. */
export function readOrders(files: readonly ReadFile[], { isFolder, layout, trackers }: ParsedPlan) {
  const book = new OrderBook(files.flatMap(({ steps }) => steps));
  const findFile = indexFiles(isFolder ? files : []);
  const problems = files.flatMap((file) => {
    book.problems = [];
    readFile(file, book);
    if (!isFolder) return book.problems;
    linkFile(file, files, findFile, book, layout?.needsOtherFolders ?? false);
    return book.problems.map((one) => ({ ...one, source: file.document.root.source }));
  });
  const { key, fewestNeeds } = layout?.priorities ?? {};
  if (key)
    for (const { steps, document } of files)
      for (const { id, part } of steps)
        for (const order of book.pick([id]))
          order.priority =
            trackers.rank(readKey(part, document, key)?.text) * LIMITS.steps + (fewestNeeds ? order.needs.size : 0);
  return { orders: book.orders, problems };
}

function readFile(file: ReadFile, book: OrderBook): void {
  const { steps, remarks, document } = file;
  for (const [i, { id, opening, sentences, part, marks }] of steps.entries()) {
    for (const one of [opening, ...sentences])
      readOrder(one, { book, file, subject: [id], within: part.parent, topic: undefined, line: one.line });
    const before = steps[i - 1];
    const joins = before?.marks.includes("parallel") && before.part.parent === part.parent;
    if (marks.includes("parallel")) book.group([id], joins ? book.orders[id - 2]?.groups.at(-1) : undefined);
  }
  for (const remark of remarks) {
    const { part, field, about, line } = remark;
    const topics = ancestors(part).map((above) =>
      above.depth > 1 && isHeading(above) ? orderTopic(above.text) : undefined,
    );
    const topic = field === "needs" || topics.includes("needs") ? "needs" : topics.find(Boolean);
    // A row may name several steps in its first cell.
    const cell = about.length === 0 && part.parent?.kind === "record" && !part.parent.name && part.parent.children[0];
    const subject = cell ? listIds(file.index.find(cell.text, { bare: true })) : about;
    readOrder(remark, { book, file, subject, within: undefined, topic, line });
  }
  if (document.links) readLinks(document.links, file, book);
}

/** Some formats keep the links between their records apart from the text. */
function readLinks(links: readonly RecordLink[], { steps }: ReadFile, book: OrderBook): void {
  const onLine = indexBy(steps, ({ line }) => line);
  const findIds = (line = 0) => onLine.get(line)?.map(({ id }) => id) ?? [];
  for (const { later, earlier, reference } of links) {
    if (earlier) book.link(findIds(later), findIds(earlier), later);
    else if (onLine.has(later)) book.reportUnknown(reference, later, findIds(later));
  }
  const upwards = indexBy(links, ({ earlier, isParent }) => (isParent ? earlier : undefined));
  const needs = indexBy(links, ({ later, isParent }) => (isParent ? undefined : later));
  const listAbove = (line = 0) => {
    const lines = new Set([line]);
    for (const one of lines) for (const { later } of upwards.get(one) ?? []) lines.add(later);
    return [...lines].slice(1);
  };
  // A child waits for whatever its parents need, other than their own children.
  for (const { id, line } of steps) {
    const above = listAbove(line);
    (book.orders[id - 1] as Order).parents = above.flatMap(findIds);
    for (const { later, earlier } of above.flatMap((parent) => needs.get(parent) ?? []))
      if (!listAbove(earlier).includes(later)) book.link([id], findIds(earlier), later);
  }
}

function readOrder(sentence: Sentence, place: Place): void {
  const { field, act, text, words, part } = sentence;
  const { subject, within, topic } = place;
  if (part.kind === "code") {
    if (!readWaves(part.text, place) && topic) for (const edge of graphLines(part.text)) readOrderSentence(edge, place);
    return;
  }
  // A section called "Dependencies" lists libraries as often as steps, so only a field is taken at its word.
  const isOwnField =
    within || part.kind === "field" || part.name || fieldRole(NAMED.exec(part.text)?.[1] ?? "") === field;
  const isInSection = () => ancestors(part).some((above) => isHeading(above) && orderTopic(above.text) === "needs");
  if ((field === "needs" || field === "blocks") && subject.length > 0 && (isOwnField || !isInSection())) {
    if (!sentence.leads) readOrderField(sentence, place);
    return;
  }
  // What a check expects may well name a later step.
  if (field === "ignore" || field === "expected" || act === "check" || act === "exclude") return;
  const mayNameStep = /\d|\b[A-Z]\b/.test(text) || words.has("previous") || words.has("neededByAll");
  if (!topic && !mayNameStep) return;
  const source = topic && (part.kind === "item" || part.kind === "line") ? part.text : text;
  for (const said of listed(source, SENTENCE_END)) readOrderSentence(said, place);
}

/** "Depends on: 2, Task 4", "None", or an empty list. */
function readOrderField({ field, act, text, words, part, under }: Sentence, place: Place): void {
  const { book, file, subject, within: inStep, line } = place;
  // Bare numbers in a subtask or a row are those of its siblings, not of the plan's steps.
  if (inStep && under?.part.kind === "record" && !/[A-Z]-?\d|\d\.\d/.test(text)) return;
  const { index } = file;
  const within = inStep ?? ancestors(part).find(({ kind }) => kind === "record")?.parent;
  const said = withoutBackticks(act === "fact" ? text : text.replace(NAMED, ""));
  const isNone = saysNone(said) || isAt(scanLabels(said).hits, 0, "particles.none");
  const [first = "", ...asides] = said.split(/[;(.] ?(?=[^\d])/);
  const isAbout = (piece: string) => !words.read(piece).has("parallel") && !words.read(piece).hasNegation();
  for (const aside of asides.filter((piece) => !isAbout(piece)))
    readOrderSentence(aside, { ...place, topic: undefined });
  const find = (words: string) => (isNone ? [] : index.find(words, { bare: true, within }));
  // Brackets explain the steps before them, where there are any.
  const unbracketed = said.replace(/\([^()]*\)/g, "").split(/[;.] /);
  const outer = find(unbracketed.filter((piece, i) => i === 0 || isAbout(piece)).join("; "));
  const references = outer.length > 0 ? outer : find([first, ...asides.filter(isAbout)].join("; "));
  const byName = listed(said).flatMap(
    (item) =>
      (index.byTitle(item) ?? (/^[\w-]+$/.test(item) ? index.lookUp(undefined, item, within) : undefined))?.ids ?? [],
  );
  for (const { text, ids } of references) if (!ids) book.reportUnknown(text, line, subject);
  const named = [...byName, ...listIds(references)];
  const ids = isNone ? [] : named.length > 0 ? named : findImplied(words.read(said), subject, file);
  if (field === "blocks") book.link(ids, subject, line);
  else book.link(subject, ids, line);
  // Where the plan names something that is not one of its steps, or speaks for one item only, the order stays in doubt.
  const isWhole =
    (isNone && (!under || under.leads || !inStep)) ||
    (ids.some((id) => !subject.includes(id)) && references.every((reference) => reference.ids));
  if (field === "needs" && isWhole && subject.length === 1) book.state(subject);
}
