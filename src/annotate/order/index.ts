import { ancestors, isHeading, type ParsedPlan, type Part } from "../../parse/index.js";
import { withoutBackticks } from "../../text/index.js";
import { fieldRole, hasConcept, listed, orderTopic, saysNone, scanLabels } from "../../vocabulary/index.js";
import { NAMED } from "../fields.js";
import type { Order } from "../plan.js";
import type { ReadFile } from "../remarks.js";
import type { Sentence } from "../sentence.js";
import { isAt } from "../words.js";
import { indexFiles, linkFile, linkRecords } from "./between-files.js";
import { graphLines, readWaves } from "./graph.js";
import { idsOf, implied, link, type OrderBook, state } from "./links.js";
import { type Place, readOrderSentence } from "./order-sentences.js";

const SENTENCE_END = /\.(?= [A-Z])|。/g;

/** What the plan states about the order of its steps. */
export function readOrders(
  files: readonly ReadFile[],
  { isFolder, layout }: ParsedPlan,
): Pick<OrderBook, "orders" | "problems"> {
  const orders = files.flatMap(({ steps }) =>
    steps.map((): Order => ({ needs: new Map(), isStated: false, groups: [], apart: [] })),
  );
  const counts = { edges: 0, groups: 0 };
  const findFile = indexFiles(isFolder ? files : []);
  const problems = files.flatMap((file) => {
    const book: OrderBook = { file, orders, problems: [], counts };
    readFile(book);
    linkRecords(book);
    if (!isFolder) return book.problems;
    const { source } = file.document.root;
    return linkFile(book, files, findFile, layout?.needsOtherFolders ?? false).map((one) => ({ ...one, source }));
  });
  return { orders, problems };
}

function readFile(book: OrderBook): void {
  const {
    orders,
    file: { steps, remarks },
  } = book;
  for (const [i, step] of steps.entries()) {
    for (const sentence of [step.opening, ...step.sentences])
      readOrder(sentence, [step.id], { within: step.part.parent, topic: undefined, line: sentence.line }, book);
    if (!step.marks.includes("parallel")) continue;
    const before = steps[i - 1];
    const joins = before?.marks.includes("parallel") && before.part.parent === step.part.parent;
    orders[step.id - 1]?.groups.push((joins ? orders[step.id - 2]?.groups.at(-1) : undefined) ?? ++book.counts.groups);
  }
  for (const remark of remarks) {
    const topics = ancestors(remark.part).map((part) =>
      part.depth > 1 && isHeading(part) ? orderTopic(part.text) : undefined,
    );
    const topic = remark.field === "needs" || topics.includes("needs") ? "needs" : topics.find(Boolean);
    readOrder(remark, remark.about, { within: undefined, topic, line: remark.line }, book);
  }
}

function readOrder(sentence: Sentence, about: number[], place: Place, book: OrderBook): void {
  const { field, act, text, part } = sentence;
  const { within, topic, line } = place;
  if (part.kind === "code") {
    if (!readWaves(part.text, line, book) && topic)
      for (const edge of graphLines(part.text)) readOrderSentence(edge, about, place, book);
    return;
  }
  // A row may name several steps in its first cell.
  const cell =
    !within && part.parent?.kind === "record" && !part.parent.name ? part.parent.children[0]?.text : undefined;
  const subject = about.length > 0 || !cell ? about : idsOf(book.file.index.find(cell, { bare: true }));
  // A section called "Dependencies" lists libraries as often as steps, so only a field is taken at its word.
  const isOwnField =
    within || part.kind === "field" || part.name || fieldRole(NAMED.exec(part.text)?.[1] ?? "") === field;
  const isInSection = () => ancestors(part).some((above) => isHeading(above) && orderTopic(above.text) === "needs");
  if ((field === "needs" || field === "blocks") && subject.length > 0 && (isOwnField || !isInSection())) {
    if (!sentence.leads) readOrderField(sentence, subject, within, book);
    return;
  }
  // What a check expects may well name a later step.
  if (field === "ignore" || field === "expected" || act === "check" || act === "exclude") return;
  const { reader } = book.file;
  const mayNameStep =
    /\d|\b[A-Z]\b/.test(text) || reader.hasCue(text, "previous") || reader.hasCue(text, "neededByAll");
  if (!topic && !mayNameStep) return;
  const source = topic && (part.kind === "item" || part.kind === "line") ? part.text : text;
  for (const said of listed(source, SENTENCE_END)) readOrderSentence(said, subject, place, book);
}

/** "Depends on: 2, Task 4", "None", or an empty list. */
function readOrderField(
  { field, act, text, part, under, line }: Sentence,
  subject: number[],
  inStep: Part | undefined,
  book: OrderBook,
): void {
  // Bare numbers in a subtask or a row are those of its siblings, not of the plan's steps.
  if (inStep && under?.part.kind === "record" && !/[A-Z]-?\d|\d\.\d/.test(text)) return;
  const { index, reader } = book.file;
  const within = inStep ?? ancestors(part).find(({ kind }) => kind === "record")?.parent;
  const said = withoutBackticks(act === "fact" ? text : text.replace(NAMED, ""));
  const isNone = saysNone(said) || isAt(scanLabels(said).hits, 0, "particles.none");
  const [first = "", ...asides] = said.split(/[;(.] ?(?=[^\d])/);
  const isAbout = (piece: string) =>
    !reader.hasCue(piece, "parallel") && !hasConcept(reader.scan(piece, "cues").hits, "negations");
  for (const aside of asides.filter((piece) => !isAbout(piece)))
    readOrderSentence(aside, subject, { within: inStep, topic: undefined, line }, book);
  const find = (words: string) => (isNone ? [] : index.find(words, { bare: true, within }));
  // Brackets explain the steps before them, where there are any.
  const unbracketed = said.replace(/\([^()]*\)/g, "").split(/[;.] /);
  const outer = find(unbracketed.filter((piece, i) => i === 0 || isAbout(piece)).join("; "));
  const references = outer.length > 0 ? outer : find([first, ...asides.filter(isAbout)].join("; "));
  const byName = listed(said).flatMap(
    (item) =>
      (index.byTitle(item) ?? (/^[\w-]+$/.test(item) ? index.lookUp(undefined, item, within) : undefined))?.ids ?? [],
  );
  for (const { text: reference } of references.filter(({ ids }) => !ids))
    book.problems.push({ code: "unknown-dependency", args: { reference }, line, step: subject[0] });
  const named = [...byName, ...idsOf(references)];
  const ids = isNone ? [] : named.length > 0 ? named : implied(said, subject, book);
  if (field === "blocks") link(ids, subject, line, book);
  else link(subject, ids, line, book);
  // Where the plan names something that is not one of its steps, or speaks for one item only, the order stays in doubt.
  const isWhole =
    (isNone && (!under || under.leads || !inStep)) ||
    (ids.some((id) => !subject.includes(id)) && references.every((reference) => reference.ids));
  if (field === "needs" && isWhole && subject.length === 1) state(subject, book);
}
