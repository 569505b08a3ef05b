import { fieldText, recordHead } from "../decompose/record.js";
import { readTitle } from "../decompose/title.js";
import { isHeading, type Part } from "../parse/part.js";
import { findProse, joinProse, type Prose, plainProse } from "../parse/prose.js";
import type { FieldRole } from "../vocabulary/concepts.js";
import { fieldRole, keyWords, labelConcepts } from "../vocabulary/labels.js";
import { sectionKind } from "../vocabulary/section-names.js";
import { statusOfBox, statusOfValue } from "../vocabulary/status.js";
import { isNegative } from "./acts.js";
import { type Field, fieldNamed, fieldOpenedBy, NAMED } from "./fields.js";
import { readParagraph, scopeOfField, withScenariosJoined } from "./paragraphs.js";
import { type Ledger, record, type Scope, scopeUnder } from "./record.js";
import { readCode } from "./scripts.js";

export interface Walk extends Ledger {
  /** The heading that names the whole plan. */
  heading?: Part | undefined;
  /** The parts that are not to be read. Each gets the scope in which it stands. */
  skip: Map<Part, Scope | undefined>;
}

/** A line that governs what follows it: the next block, or everything up to the next of its kind. */
interface Lead {
  scope: Scope;
  reach: "code" | "block" | "section";
  last?: Part;
}

/** The columns that say what a row is. */
const ROW_TEXT: readonly FieldRole[] = ["action", "title", "files", "note", "goal", "deliverable"];

/** Reads what lies below a part, and ties each sentence to the label, lead-in or key that it stands under. */
export function readChildren(part: Part, outer: Scope, walk: Walk): void {
  let move: Scope | undefined;
  let lead: Lead | undefined;
  for (const child of withScenariosJoined(part.children)) {
    if (isHeading(child) || child.kind === "rule" || isMove(child)) move = lead = undefined;
    if (lead && !governs(lead, child)) lead = undefined;
    const scope = lead?.scope ?? move ?? outer;
    if (lead) lead.last = child;
    if (walk.skip.has(child)) walk.skip.set(child, scope);
    else if (child.struck || child.kind === "rule") continue;
    else if (child.kind === "code") readCode(child, scope, walk);
    else if (isHeading(child)) readSection(child, outer, walk);
    else if (child.kind === "field") readField(child, keyWords(child.name ?? ""), scope, walk);
    else if (child.kind === "record") readRecord(child, scope, walk);
    else {
      const { inner, announces } = readText(child, scope, walk);
      const reach = !announces
        ? "code"
        : child.bold === child.text || inner.field === "acceptance"
          ? "section"
          : "block";
      if (isMove(child)) move = inner;
      else if (
        child.kind === "text" &&
        (announces || lead?.reach !== "section") &&
        (lead?.reach !== "section" || inner.under?.leads || inner.field !== scope.field)
      )
        lead = { scope: inner, reach };
    }
  }
}

/** "- [ ] **Step 2: Run it**" heads the paragraphs and code below it, although they are not indented. */
function isMove({ kind, label, children }: Part): boolean {
  return kind === "item" && label?.kind === "step" && children.length === 0;
}

function governs({ scope, reach, last }: Lead, part: Part): boolean {
  if (part.kind === "code" || reach === "code") return part.kind === "code";
  if (part.kind === "text") {
    const opensField = fieldOpenedBy(part.text, part, "action")?.role;
    if (opensField) return opensField === "expected" || opensField === "run";
    const isName = part.bold === part.text || (part.bold !== "" && NAMED.test(part.text));
    return (
      !isName &&
      (last ? reach === "section" && last.group === undefined : scope.under?.leads !== false || reach === "section")
    );
  }
  if (
    part.box !== undefined &&
    !scope.under?.restricts &&
    !["acceptance", "action", "deliverable", "outOfScope", "needs"].includes(scope.field)
  )
    return false;
  if (
    scope.under?.leads === false &&
    scope.under.act === "work" &&
    reach === "block" &&
    !scope.under.restricts &&
    part.box
  )
    return false;
  return last?.group === undefined || last.group === part.group;
}

function readSection(part: Part, outer: Scope, walk: Walk): void {
  const { label } = part;
  const title = readTitle(label?.firm && label.kind !== "other" ? label.rest : part.text, part.text);
  const isNumberedWork = label?.firm && label.kind !== "bare" && label.kind !== "other";
  const context: Field | undefined =
    sectionKind(part.text) === "context" ? { role: "note", name: title.text, isNeutral: false } : undefined;
  const field = isNumberedWork
    ? undefined
    : (fieldNamed(title.text, outer.field === "acceptance" ? outer.field : "action") ?? context);
  const scope = {
    ...(field ? scopeOfField(field, { ...outer, act: undefined }, walk) : outer),
    status: title.status ?? outer.status,
  };
  const prose = findProse(part, title.said, part.line);
  if (field?.isNeutral || prose.text === "" || part === walk.heading) readChildren(part, scope, walk);
  else {
    const heading = record(prose, part, scope, walk, field && { isOrder: false });
    heading.leads = part.children.length > 0 && !heading.isOrder;
    readChildren(part, scopeUnder(heading, scope, walk.reader), walk);
  }
}

function readText(part: Part, outer: Scope, walk: Walk): ReturnType<typeof readParagraph> {
  const { label, box } = part;
  const isItem = part.kind === "item";
  const text =
    isItem &&
    (label?.firm || (box !== undefined && /^\d+\.\d/.test(label?.text ?? ""))) &&
    label &&
    label.kind !== "other" &&
    label.kind !== "phase" &&
    label.rest
      ? label.rest
      : part.text;
  const title =
    isItem && (box !== undefined || !fieldOpenedBy(text, part, "action"))
      ? readTitle(text, part.text, box === "x")
      : undefined;
  const scope = { ...outer, status: box === undefined ? (title?.status ?? outer.status) : statusOfBox(box) };
  const read = readParagraph(findProse(part, title?.said ?? text, part.line), part, scope, walk);
  readAsides(title?.asides ?? [], part, read.inner, walk);
  readChildren(part, read.inner, walk);
  return read;
}

/** The fields that a title holds in brackets: "(depends on 2)", "(AC: 1)". */
export function readAsides(asides: readonly string[], part: Part, scope: Scope, walk: Ledger): void {
  for (const aside of asides)
    readParagraph(plainProse(aside, part.line), { ...part, bold: "", box: undefined }, scope, walk);
}

function readField(part: Part, name: string, outer: Scope, walk: Walk): void {
  const own = fieldNamed(name, outer.field);
  // A column such as "Issue" that holds only a number says nothing, and nor does a setting such as `gate="blocking"`.
  const isWord = part.children.length === 0 && /^[#\d ,/-]*$|^[a-z-]+$/.test(part.text);
  if (isWord && own && ["action", "note", "acceptance", "limit"].includes(own.role) && part.kind === "field") return;
  const isProse =
    part.children.length > 0 || /\S+ \S+ \S+|[\u3040-\u9fff]{4}|`/.test(part.text) || isNegative(name, walk.reader);
  const role = outer.field !== "action" || isProse ? outer.field : "ignore";
  // `<criterion>` inside `<acceptance_criteria>`, and the `<task>` of a heading, only mark an entry.
  const field = own ?? { role, name, isNeutral: name === "" || role === "ignore" };
  let scope = scopeOfField(field, outer, walk);
  if (!field.isNeutral && field.role !== "needs")
    scope = scopeUnder(
      record(plainProse(`${name}:`, part.line), part, scope, walk, { isOrder: false }),
      scope,
      walk.reader,
    );
  if (field.role === "needs" && part.text === "" && part.children.length === 0) record(part, part, scope, walk);
  const read = part.text === "" || part.struck ? undefined : readParagraph(part, part, scope, walk);
  readChildren(part, read?.announces && read.inner.under?.leads ? read.inner : scope, walk);
}

/** A row or object below the step: a "name | value" pair, a subtask, or a row that is said as one sentence. */
function readRecord(part: Part, outer: Scope, walk: Walk): void {
  const [first, second, third] = part.children;
  if (first && second && !third && !first.label && fieldRole(first.text))
    return readField(second, first.text, { ...outer, field: "action" }, walk);
  const { text, used } = recordHead(part);
  if (used.some(({ struck }) => struck)) return;
  const state = part.children.find(
    ({ name = "", struck }) =>
      (fieldRole(name) === "status" || !name || labelConcepts(name, "status").includes("done")) && !struck,
  );
  const title = readTitle(text);
  const status = (state && statusOfValue(fieldText(state))) || title.status || outer.status;
  const isOwnField = ({ name = "", text }: Part) => {
    const role = fieldRole(name);
    return role !== undefined && !ROW_TEXT.includes(role) && !(role === "needs" && text.includes("`"));
  };
  const isRow = part.name === undefined;
  const said = isRow ? part.children.filter((cell) => !isOwnField(cell) && cell !== state) : used;
  const prose = isRow ? rowProse(said, part.line) : findProse(used.at(-1) ?? part, title.said, part.line);
  const scope = { ...outer, status };
  // A column of unknown meaning may take back what the first one orders.
  const known = isRow && said.some(needsItsName) ? { isOrder: false } : {};
  const inner = prose.text === "" ? scope : scopeUnder(record(prose, part, scope, walk, known), scope, walk.reader);
  const field = outer.field === "note" || outer.field === "goal" ? "action" : outer.field;
  for (const cell of part.children.filter((child) => !said.includes(child)))
    readField(cell, cell.name ?? "", fieldRole(cell.name ?? "") ? { ...inner, field } : inner, walk);
}

function needsItsName({ name }: Part): boolean {
  return name !== undefined && name !== "" && !fieldNamed(name, "action")?.isNeutral;
}

function rowProse(cells: readonly Part[], line: number): Prose {
  const said = cells.filter(({ text, struck }) => !struck && !/^[\s—–-]*$/.test(text));
  const named = said.map((cell) => {
    return needsItsName(cell) ? joinProse(plainProse(cell.name ?? "", line), ": ", cell) : cell;
  });
  return named.reduce((row, cell) => joinProse(row, row.text ? " — " : "", cell), plainProse("", line));
}
