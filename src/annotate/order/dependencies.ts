import type { Outline } from "../../decompose/index.js";
import type { Reference } from "../../decompose/targets.js";
import { ancestors, isHeading, type Part } from "../../parse/part.js";
import { listed } from "../../text/sentences.js";
import { withoutBackticks } from "../../text/visible.js";
import { fieldRole, scanLabels } from "../../vocabulary/labels.js";
import { hasConcept } from "../../vocabulary/lexicon.js";
import { orderTopic } from "../../vocabulary/section-names.js";
import { NAMED } from "../fields.js";
import type { PlanStep, Remark } from "../plan.js";
import type { Sentence } from "../sentence.js";
import { graphLines } from "./graph.js";
import { implied, link, type Order, type OrderBook, state } from "./links.js";
import { type Place, readSentence } from "./order-sentences.js";

export function readOrders(
  steps: readonly PlanStep[],
  remarks: readonly Remark[],
  { index, reader, problems }: Outline,
): Order[] {
  const plan = { steps, index, reader };
  const orders = plan.steps.map((): Order => ({ needs: new Map(), isStated: false, groups: [] }));
  const book = { plan, orders, problems, edges: 0, groups: 0 };
  for (const step of plan.steps) {
    readSentence(step.title, [step.id], { within: step.part.parent, topic: undefined, line: step.line }, book);
    for (const statement of step.sentences)
      readStatement(
        statement,
        [step.id],
        { within: step.part.parent, topic: undefined, line: statement.part.line },
        book,
      );
    const before = plan.steps[step.id - 2];
    if (!step.marks.includes("parallel")) continue;
    const joins = before?.marks.includes("parallel") && before.part.parent === step.part.parent;
    orders[step.id - 1]?.groups.push((joins ? orders[step.id - 2]?.groups.at(-1) : undefined) ?? ++book.groups);
  }
  for (const remark of remarks) {
    const topics = ancestors(remark.part).map((part) =>
      part.depth > 1 && isHeading(part) ? orderTopic(part.text) : undefined,
    );
    const topic = remark.field === "needs" || topics.includes("needs") ? "needs" : topics.find(Boolean);
    readStatement(remark, remark.about, { within: undefined, topic, line: remark.part.line }, book);
  }
  return orders;
}

function readStatement(statement: Sentence, subject: number[], place: Place, book: OrderBook): void {
  const { field: role, text, part } = statement;
  const { within, topic: isAboutOrder } = place;
  // A section called "Dependencies" lists libraries as often as steps, so only a field is taken at its word.
  const isField =
    subject.length > 0 &&
    (within !== undefined ||
      part.kind === "field" ||
      fieldRole(NAMED.exec(part.text)?.[1] ?? "") === role ||
      !ancestors(part).some((above) => isHeading(above) && orderTopic(above.text) === "needs"));
  if ((role === "needs" || role === "blocks") && isField && part.kind !== "code") {
    readField(statement, subject, within, book);
    return;
  }
  if (role === "ignore" || (part.kind === "code" && !isAboutOrder)) return;
  if (!isAboutOrder && !/\d|\b[A-Z]\b/.test(text) && !book.plan.reader.hasCue(text, "previous")) return;
  const source = (part.kind === "item" || part.kind === "line") && isAboutOrder ? part.text : text;
  for (const line of part.kind === "code" ? graphLines(part.text) : listed(source, /\.(?= [A-Z])|。/g)) {
    readSentence(line, subject, place, book);
  }
}

/** "Depends on: 2, Task 4", "None", or an empty list. */
function readField(
  { field: role, act, text, part, under: parent }: Sentence,
  subject: number[],
  within: Part | undefined,
  book: OrderBook,
): void {
  // Bare numbers in a subtask or a row are those of its siblings, not of the plan's steps.
  if (within && parent?.part.kind === "record" && !/[A-Z]-?\d/.test(text)) return;
  const { index, reader } = book.plan;
  const said = withoutBackticks(act === "fact" ? text : text.replace(NAMED, ""));
  const isNone =
    /^[-—–]?$/.test(said) ||
    hasConcept(
      scanLabels(said).hits.filter(({ start }) => start === 0),
      "particles.none",
    );
  const clause = said
    .split(/[;(.] ?(?=[^\d])/)
    .filter((piece, i) => i === 0 || !reader.hasCue(piece, "parallel"))
    .join("; ");
  const byName = listed(said).flatMap(
    (item) =>
      (index.byTitle(item) ?? (/^[\w-]+$/.test(item) ? index.lookUp(undefined, item, within) : undefined))?.ids ?? [],
  );
  const references = isNone ? [] : index.find(clause, { bare: true, within });
  const named = [...byName, ...known(references, subject, part.line, book)];
  const ids = isNone ? [] : named.length > 0 ? named : implied(said, subject, book);
  if (role === "blocks") link(ids, subject, part.line, book);
  else link(subject, ids, part.line, book);
  // Where the plan names something that is not one of its steps, or speaks for one item only, the order stays in doubt.
  const isWhole =
    (isNone && (!parent || !within)) ||
    (ids.some((id) => !subject.includes(id)) && references.every((reference) => reference.ids));
  if (role === "needs" && isWhole && subject.length === 1) state(subject, book);
}

function known(references: readonly Reference[], subject: number[], line: number, { problems }: OrderBook): number[] {
  return references.flatMap(({ ids, text }) => {
    if (!ids) problems.push({ code: "unknown-dependency", args: { reference: text }, line, step: subject[0] });
    return ids ?? [];
  });
}
