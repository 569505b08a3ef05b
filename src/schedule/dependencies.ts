import { labelConcepts, scanLabels } from "../catalog/labels.js";
import { hasConcept, wordsOf } from "../catalog/lexicon.js";
import { LIMITS, pastLimit } from "../decompose/limits.js";
import { ancestors, isHeading, type Part } from "../decompose/part.js";
import type { Plan } from "../decompose/plan.js";
import type { Reference } from "../decompose/references.js";
import { isOrderSection } from "../decompose/sections.js";
import type { Statement } from "../decompose/statements.js";
import type { Problem } from "../messages/diagnostics.js";
import { listed, sentences } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";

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

const ARROW = /→|-+>|=>|⟶|➜/;
const CUE_REACH = 30;

export function readDependencies(plan: Plan, problems: Problem[]): Order[] {
  const orders = plan.steps.map((): Order => ({ needs: new Map(), isStated: false, groups: [] }));
  const reading = { plan, orders, problems, edges: 0, groups: 0 };
  for (const step of plan.steps) {
    for (const statement of step.statements) readStatement(statement, [step.id], step.part.parent, false, reading);
    const before = plan.steps[step.id - 2];
    if (!step.marks.includes("parallel")) continue;
    const joins = before?.marks.includes("parallel") && before.part.parent === step.part.parent;
    orders[step.id - 1]?.groups.push((joins ? orders[step.id - 2]?.groups.at(-1) : undefined) ?? ++reading.groups);
  }
  for (const remark of plan.remarks) {
    const isAboutOrder = ancestors(remark.part).some(
      (part) => part.depth > 1 && isHeading(part) && isOrderSection(part.text),
    );
    readStatement(remark, remark.about, undefined, isAboutOrder || remark.role === "needs", reading);
  }
  return orders;
}

function readStatement(
  statement: Statement,
  subject: number[],
  within: Part | undefined,
  isAboutOrder: boolean,
  reading: Reading,
): void {
  const { role, text, part } = statement;
  // A section called "Dependencies" lists libraries as often as steps, so only a field is taken at its word.
  const isField =
    subject.length > 0 &&
    (within !== undefined || !ancestors(part).some((above) => above.text.includes(statement.name) && isHeading(above)));
  if ((role === "needs" || role === "blocks") && isField && part.kind !== "code")
    return readField(statement, subject, within, reading);
  if (role === "ignore" || (part.kind === "code" && !isAboutOrder)) return;
  if (!isAboutOrder && !/\d|\b[A-Z]\b/.test(text) && !reading.plan.reader.hasCue(text, "previous")) return;
  const source = part.kind === "item" && isAboutOrder ? part.text : text;
  for (const line of part.kind === "code" ? text.split("\n", 200) : sentences(source)) {
    readSentence(line, subject, { within, isAboutOrder, line: part.line }, reading);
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
  if (parent?.part.kind === "record") return;
  const { index, reader } = reading.plan;
  const said = withoutBackticks(text);
  const isNone =
    /^[-—–]?$/.test(said) ||
    hasConcept(
      scanLabels(said).hits.filter(({ start }) => start === 0),
      "marks.none",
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
  const ids = isNone
    ? []
    : [...byName, ...known(references, subject, part.line, reading), ...implied(said, subject, reading)];
  if (role === "blocks") return link(ids, subject, part.line, reading);
  link(subject, ids, part.line, reading);
  // Where the plan names something that is not one of its steps, or speaks for one item only, the order stays in doubt.
  const isWhole =
    (isNone && !parent) || (ids.some((id) => !subject.includes(id)) && references.every((reference) => reference.ids));
  if (isWhole && subject.length === 1) state(subject, reading);
}

interface Place {
  within: Part | undefined;
  isAboutOrder: boolean;
  line: number;
}

/** "Task 3 depends on Task 1", "after step 2", "Phase 1 before Phase 2", "1 → 2", "2 and 3 in parallel". */
function readSentence(
  sentence: string,
  subject: number[],
  { within, isAboutOrder, line }: Place,
  reading: Reading,
): void {
  const { index, reader } = reading.plan;
  const references = index
    .find(sentence, { bare: isAboutOrder && ARROW.test(sentence), within })
    .filter(({ ids }) => ids);
  const idsOf = (from: number, to: number) =>
    references.filter(({ at }) => at >= from && at < to).flatMap(({ ids }) => ids ?? []);
  if (references.length === 0) {
    const isNeed = subject.length > 0 && reader.hasCue(sentence, "needs") && !isNegative(sentence, reading);
    return isNeed ? link(subject, implied(sentence, subject, reading), line, reading) : undefined;
  }
  if (isAboutOrder && ARROW.test(sentence) && !reader.hasCue(sentence, "needs")) {
    const stages = sentence
      .split(ARROW)
      .map((stage) => index.find(stage, { bare: true, within }).flatMap(({ ids }) => ids ?? []));
    stages.forEach((stage, i) => void link(stage, stages[i - 1] ?? [], line, reading));
    return;
  }
  const cue = orderCue(sentence, references, reading);
  if (cue) {
    const named = idsOf(0, cue.at);
    const [left, right] = [
      named.length > 0 && (within === undefined || cue.kind === "precedes") ? named : subject,
      idsOf(cue.at, cue.end),
    ];
    if (cue.kind === "needs") link(left, right, line, reading);
    else if (isAboutOrder || named.length > 0) link(right, left, line, reading);
    if (cue.kind === "needs" && isAboutOrder) state(left, reading);
  } else if (reader.hasCue(sentence, "parallel") && !isNegative(sentence, reading)) {
    const group = ++reading.groups;
    const listedIds = references.filter(
      ({ ids }, i) => i > 0 || references.length === 1 || ids?.length === 1 || !/^[^:]*:/.test(sentence),
    );
    const members = [...(within ? subject : []), ...listedIds.flatMap(({ ids }) => ids ?? [])];
    // "The phases can run in parallel" says nothing of the steps inside one phase.
    const isPhases = listedIds.some(
      ({ text, ids }) => (ids?.length ?? 0) > 1 && labelConcepts(text.split(" ")[0] ?? "", "nouns").includes("phase"),
    );
    if (!isPhases) for (const id of new Set(members)) reading.orders[id - 1]?.groups.push(group);
  }
}

/** The first word of order that a reference follows closely, and how far its references run. */
function orderCue(
  sentence: string,
  references: readonly Reference[],
  reading: Reading,
): { kind: string; at: number; end: number } | undefined {
  const { tokens, hits } = reading.plan.reader.scan(sentence, "cues");
  let from = 0;
  for (const hit of hits) {
    const kind = hit.concepts.find((concept) => concept === "cues.needs" || concept === "cues.precedes")?.slice(5);
    const at = kind ? sentence.indexOf(wordsOf({ start: hit.start, end: hit.start + 1 }, tokens), from) : -1;
    if (!kind || at < 0) continue;
    from = at + 1;
    const first = references.find((reference) => reference.at > at);
    const isNegated = hits.some(
      (other) => other.concepts.includes("negations") && other.end <= hit.start && hit.start - other.end < 3,
    );
    if (!first || first.at - at > CUE_REACH || isNegated || /[.;:(] /.test(sentence.slice(at + 12, first.at))) continue;
    const stop = sentence.slice(first.end).search(/[;(—]| - |\b(?:but|pero|can|may|puede)\b/);
    return { kind, at, end: stop < 0 ? sentence.length : first.end + stop };
  }
  return undefined;
}

function isNegative(sentence: string, { plan }: Reading): boolean {
  return (
    /\bcannot\b|n't\b/.test(sentence) ||
    hasConcept(plan.reader.scan(sentence.split(/[(,;]/, 1)[0] ?? "", "cues").hits, "negations")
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
