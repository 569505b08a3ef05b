import { scanLabels } from "../catalog/labels.js";
import { conceptsIn, hasConcept, isNegated } from "../catalog/lexicon.js";
import type { Reader } from "../catalog/reader.js";
import { nounKind } from "../decompose/label.js";
import { LIMITS, pastLimit } from "../decompose/limits.js";
import { ancestors, isHeading, type Part } from "../decompose/part.js";
import type { Plan } from "../decompose/plan.js";
import type { Reference } from "../decompose/references.js";
import { orderTopic } from "../decompose/sections.js";
import type { Statement } from "../decompose/statements.js";
import type { Problem } from "../messages/diagnostics.js";
import { listed, sentences } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";
import { graphLines } from "./graph.js";

/** What the plan states about one step's order. */
export interface Order {
  /** Ids, each with the line that says so. */
  needs: Map<number, number>;
  /** The plan says what this step needs, if only "none", so it does not need the others. */
  isStated: boolean;
  /** Groups of steps that the plan says can run side by side. */
  groups: number[];
}

interface Reading {
  plan: Plan;
  orders: Order[];
  problems: Problem[];
  edges: number;
  groups: number;
}

const ARROW = /→|-+>|=>|⟶|➜|─+[▶►>]/;
const CLAUSE_END = /[;—]| - |\([a-z]|, (?!\S+ ?\d|\d|[A-Z]|and |y )|\b(?:but|pero|can|may|puede)\b/;
const CUE_REACH = 48;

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
  // The dependencies of a subtask in JSON number its siblings, not the plan's steps.
  if (within && parent?.part.kind === "record") return;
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

interface Place {
  within: Part | undefined;
  /** What the section is about. An arrow is a dependency only under "Dependencies"; under "Order" it is mere order. */
  topic: "needs" | "order" | undefined;
  line: number;
}

/** "Task 3 depends on Task 1", "after step 2", "Phase 1 before Phase 2", "1 → 2", "2 and 3 in parallel". */
function readSentence(sentence: string, subject: number[], place: Place, reading: Reading): void {
  const { within, topic: isAboutOrder, line } = place;
  const { index, reader } = reading.plan;
  const isChain = place.topic === "needs" && ARROW.test(sentence) && !reader.hasCue(sentence, "needs");
  const referencesIn = (text: string) => {
    const numbered = index.find(text, { bare: isChain, within }).filter(({ ids }) => ids);
    const named = isAboutOrder ? index.findNames(text) : [];
    return [...named, ...numbered.filter(({ at }) => !named.some((name) => at >= name.at && at < name.end))].sort(
      (a, b) => a.at - b.at,
    );
  };
  if (isChain) {
    const stages = sentence.split(ARROW).map((stage) => idsOf(referencesIn(stage.replace(/^.*: /, ""))));
    for (const [i, stage] of stages.entries()) link(stage, stages[i - 1] ?? [], line, reading);
    return;
  }
  const references = referencesIn(sentence);
  const cues = orderCues(sentence, references, reader);
  const isParallel = reader.hasCue(sentence, "parallel") && !isNegative(sentence, reader);
  const opening = references.filter(({ at }) => at < (cues[0]?.at ?? sentence.length));
  // Inside a step, "after step 2" is about that step, whatever else the sentence names.
  const about = opening.length > 0 && (within === undefined || cues[0]?.kind === "precedes") ? idsOf(opening) : subject;
  for (const { kind, ids } of cues) {
    if (kind === "needs") link(about, ids, line, reading);
    else if (isAboutOrder || opening.length > 0) link(ids, about, line, reading);
    if (kind === "needs" && isAboutOrder) state(about, reading);
  }
  if (cues.length === 0 && reader.hasCue(sentence, "needs") && !isNegative(sentence, reader)) {
    link(about, implied(sentence, about, reading), line, reading);
  }
  if (isParallel) groupSideBySide(sentence, opening, within ? subject : [], reading);
}

function groupSideBySide(sentence: string, references: readonly Reference[], own: number[], reading: Reading): void {
  // In "Wave 1: tasks 2 and 3 are independent", the wave is only the heading.
  const named = references.filter(
    ({ ids, end }) => references.length === 1 || ids?.length === 1 || end > sentence.indexOf(":"),
  );
  // "The phases can run in parallel" says nothing of the steps inside one phase.
  const isPhase = ({ text, ids }: Reference) =>
    (ids?.length ?? 0) > 1 && nounKind(text.split(" ")[0] ?? "") === "phase";
  const isEachOwn = reading.plan.steps.every(({ phases }) => phases.length === 0);
  if (!isEachOwn && named.some(isPhase)) return;
  const group = ++reading.groups;
  for (const id of new Set([...own, ...idsOf(named)])) reading.orders[id - 1]?.groups.push(group);
}

function idsOf(references: readonly Reference[]): number[] {
  return references.flatMap(({ ids }) => ids ?? []);
}

/** Each word of order that a reference follows closely, with the steps that it governs. */
function orderCues(
  sentence: string,
  references: readonly Reference[],
  reader: Reader,
): { kind: string; at: number; ids: number[] }[] {
  const { tokens, hits } = reader.scan(sentence, "cues");
  let from = 0;
  const cues = hits.flatMap((hit) => {
    const kind = conceptsIn(hit, "cues").find((cue) => cue === "needs" || cue === "precedes");
    const at = kind ? sentence.indexOf(tokens[hit.start]?.raw ?? "", from) : -1;
    if (!kind || at < 0) return [];
    from = at + 1;
    return isNegated(hit.start, { tokens, hits }) ? [] : [{ kind, at }];
  });
  return cues.flatMap(({ kind, at }, i) => {
    const reach = references.filter(
      (reference) => reference.at > at && reference.at < (cues[i + 1]?.at ?? sentence.length),
    );
    const [first] = reach;
    if (!first || first.at - at > CUE_REACH || /[.;:] /.test(sentence.slice(at + 12, first.at))) return [];
    const stop = sentence.slice(first.end).search(CLAUSE_END);
    return [{ kind, at, ids: idsOf(reach.filter((reference) => stop < 0 || reference.at < first.end + stop)) }];
  });
}

function isNegative(sentence: string, reader: Reader): boolean {
  return (
    /\bcannot\b|n't\b/.test(sentence) ||
    hasConcept(reader.scan(sentence.split(/[(,;]/, 1)[0] ?? "", "cues").hits, "negations")
  );
}

/** "The previous step", "all earlier tasks". */
function implied(text: string, [first = 1]: number[], { plan: { reader } }: Reading): number[] {
  if (reader.hasCue(text, "everything")) return Array.from({ length: first - 1 }, (_, i) => i + 1);
  return reader.hasCue(text, "previous") && first > 1 ? [first - 1] : [];
}

function known(references: readonly Reference[], subject: number[], line: number, { problems }: Reading): number[] {
  return references.flatMap(({ ids, text }) => {
    if (!ids) problems.push({ code: "unknown-dependency", args: { reference: text }, line, step: subject[0] });
    return ids ?? [];
  });
}

function link(later: readonly number[], earlier: readonly number[], line: number, reading: Reading): void {
  reading.edges += later.length * earlier.length;
  if (reading.edges > LIMITS.dependencies) throw pastLimit("dependencies", line);
  const both = new Set(later);
  for (const id of later) {
    const needs = reading.orders[id - 1]?.needs;
    for (const other of earlier) if (!both.has(other) && !needs?.has(other)) needs?.set(other, line);
  }
}

function state(ids: readonly number[], { orders }: Reading): void {
  for (const order of ids.map((id) => orders[id - 1])) if (order) order.isStated = true;
}
