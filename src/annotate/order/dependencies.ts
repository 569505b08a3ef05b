import type { Reference } from "../../decompose/references.js";
import type { Statement } from "../../decompose/statements.js";
import type { Problem } from "../../messages/diagnostics.js";
import { ancestors, isHeading, type Part } from "../../parse/part.js";
import { listed, sentences } from "../../text/sentences.js";
import { withoutBackticks } from "../../text/visible.js";
import { scanLabels } from "../../vocabulary/labels.js";
import { hasConcept } from "../../vocabulary/lexicon.js";
import { orderTopic } from "../../vocabulary/section-names.js";
import type { Plan } from "../plan.js";
import { graphLines } from "./graph.js";
import { implied, link, type Order, type Reading, state } from "./links.js";
import { type Place, readSentence } from "./order-sentences.js";
export function readDependencies(plan: Plan, problems: Problem[]): Order[] {
  const orders = plan.steps.map((): Order => ({ needs: new Map(), isStated: false, groups: [] }));
  const reading = { plan, orders, problems, edges: 0, groups: 0 };
  for (const step of plan.steps) {
    readSentence(step.title, [step.id], { within: step.part.parent, topic: undefined, line: step.line }, reading);
    for (const statement of step.statements)
      readStatement(
        statement,
        [step.id],
        { within: step.part.parent, topic: undefined, line: statement.part.line },
        reading,
      );
    const before = plan.steps[step.id - 2];
    if (!step.marks.includes("parallel")) continue;
    const joins = before?.marks.includes("parallel") && before.part.parent === step.part.parent;
    orders[step.id - 1]?.groups.push((joins ? orders[step.id - 2]?.groups.at(-1) : undefined) ?? ++reading.groups);
  }
  for (const remark of plan.remarks) {
    const topics = ancestors(remark.part).map((part) =>
      part.depth > 1 && isHeading(part) ? orderTopic(part.text) : undefined,
    );
    const topic = remark.role === "needs" || topics.includes("needs") ? "needs" : topics.find(Boolean);
    readStatement(remark, remark.about, { within: undefined, topic, line: remark.part.line }, reading);
  }
  return orders;
}

function readStatement(statement: Statement, subject: number[], place: Place, reading: Reading): void {
  const { role, text, part } = statement;
  const { within, topic: isAboutOrder } = place;
  // A section called "Dependencies" lists libraries as often as steps, so only a field is taken at its word.
  const isField =
    subject.length > 0 &&
    (within !== undefined || !ancestors(part).some((above) => above.text.includes(statement.name) && isHeading(above)));
  if ((role === "needs" || role === "blocks") && isField && part.kind !== "code") {
    readField(statement, subject, within, reading);
    return;
  }
  if (role === "ignore" || (part.kind === "code" && !isAboutOrder)) return;
  if (!isAboutOrder && !/\d|\b[A-Z]\b/.test(text) && !reading.plan.reader.hasCue(text, "previous")) return;
  const source = (part.kind === "item" || part.kind === "line") && isAboutOrder ? part.text : text;
  for (const line of part.kind === "code" ? graphLines(text) : sentences(source)) {
    readSentence(line, subject, place, reading);
  }
}

/** "Depends on: 2, Task 4", "None", or an empty list. */
function readField(
  { role, text, part, parent }: Statement,
  subject: number[],
  within: Part | undefined,
  reading: Reading,
): void {
  // Bare numbers in a subtask or a row are those of its siblings, not of the plan's steps.
  if (within && parent?.part.kind === "record" && !/[A-Z]-?\d/.test(text)) return;
  const { index, reader } = reading.plan;
  const said = withoutBackticks(text);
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
  const named = [...byName, ...known(references, subject, part.line, reading)];
  const ids = isNone ? [] : named.length > 0 ? named : implied(said, subject, reading);
  if (role === "blocks") link(ids, subject, part.line, reading);
  else link(subject, ids, part.line, reading);
  // Where the plan names something that is not one of its steps, or speaks for one item only, the order stays in doubt.
  const isWhole =
    (isNone && (!parent || !within)) ||
    (ids.some((id) => !subject.includes(id)) && references.every((reference) => reference.ids));
  if (role === "needs" && isWhole && subject.length === 1) state(subject, reading);
}

function known(references: readonly Reference[], subject: number[], line: number, { problems }: Reading): number[] {
  return references.flatMap(({ ids, text }) => {
    if (!ids) problems.push({ code: "unknown-dependency", args: { reference: text }, line, step: subject[0] });
    return ids ?? [];
  });
}
