import { readTitle, withoutRemarks } from "../decompose/index.js";
import { findProse, isHeading, type Part, plainProse } from "../parse/index.js";
import { type FieldRole, isOnHold, keyWords, type Reader, sectionKind, statusOfBox } from "../vocabulary/index.js";
import { type Field, fieldNamed, fieldOpenedBy, NAMED } from "./fields.js";
import { type Paragraph, readBesideTitle, readParagraph, withScenariosJoined } from "./paragraphs.js";
import { readLead } from "./read-sentence.js";
import { refine } from "./refine.js";
import { type Cell, readRow, readValue } from "./rows.js";
import { OPEN_SCOPE, type Reading, type Scope, scopeOfField } from "./scope.js";
import { readCode } from "./scripts.js";
import type { Sentence } from "./sentence.js";

/** After a command, "all pass" is its result and no status. */
const EXPECTS = /^`[^`]+ [^`]+`.*[:—–-] /;

export interface Walk extends Reading {
  /** The heading that names the whole plan. */
  heading: Part | undefined;
  /** The parts that are not to be read. Each gets the scope in which it stands. */
  skip: Map<Part, Scope | undefined>;
}

export function startWalk(reader: Reader, heading: Part | undefined, skipped: readonly Part[]): Walk {
  return { reader, heading, sentences: [], skip: new Map(skipped.map((part) => [part, undefined])) };
}

/** The sentences of text that is no step's. */
export function readRoots(roots: readonly (Part | undefined)[], walk: Walk): Sentence[] {
  for (const root of roots) if (root) readChildren(root, OPEN_SCOPE, walk);
  refine(walk.sentences);
  return walk.sentences;
}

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
    else if (child.kind === "field") readCell({ part: child, name: keyWords(child.name ?? ""), scope }, walk);
    else if (child.kind === "record") for (const cell of readRow(child, scope, walk)) readCell(cell, walk);
    else {
      const read = readText(child, scope, walk);
      if (isMove(child)) move = read.inner;
      else if (child.kind === "text") lead = leadAfter(child, read, lead);
    }
  }
}

/** "- [ ] **Step 2: Run it**" heads the paragraphs and code below it, although they are not indented. */
function isMove({ kind, label, children }: Part): boolean {
  return kind === "item" && label?.kind === "step" && children.length === 0;
}

function readCell(cell: Cell, walk: Walk): void {
  readChildren(cell.part, readValue(cell, walk), walk);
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
  const prose = findProse(part, withoutRemarks(title.said), part.line);
  const form = { announces: part.children.length > 0, ...(field && { isOrder: false }) };
  const isSilent = field?.isNeutral || prose.text === "" || part === walk.heading;
  readChildren(part, isSilent ? scope : readLead(prose, part, scope, walk, form), walk);
}

function readText(part: Part, outer: Scope, walk: Walk): Paragraph {
  const { label, box } = part;
  const isItem = part.kind === "item";
  const isNumbered = label?.firm || (box !== undefined && /^\d+\.\d/.test(label?.text ?? ""));
  const dropsLabel = isItem && isNumbered && label?.kind !== "other" && label?.kind !== "phase";
  const text = (dropsLabel && label?.rest) || part.text;
  const title =
    isItem && (box !== undefined || !(fieldOpenedBy(text, part, "action") || EXPECTS.test(text)))
      ? readTitle(text, part.text, box === "x")
      : undefined;
  const scope = { ...outer, status: box === undefined ? (title?.status ?? outer.status) : statusOfBox(box) };
  // An empty box does not take back "SKIPPED".
  if (scope.status === "open" && isOnHold(title?.status)) scope.status = title?.status;
  const read = readParagraph(findProse(part, title?.said ?? text, part.line), part, scope, walk);
  for (const aside of title?.asides ?? []) readBesideTitle(plainProse(aside, part.line), part, read.inner, walk);
  readChildren(part, read.inner, walk);
  return read;
}

/** A line that governs what follows it: the next block, or everything up to the next of its kind. */
interface Lead {
  scope: Scope;
  reach: "code" | "block" | "section";
  last?: Part;
}

/** The fields in which a list of boxes belongs to the line above it. */
const WITH_BOXES: readonly FieldRole[] = ["acceptance", "action", "deliverable", "outOfScope", "needs"];

/** The lead that holds after a paragraph. One that heads a section gives way only to another lead-in or field. */
function leadAfter(part: Part, { inner, announces }: Paragraph, lead: Lead | undefined): Lead | undefined {
  const opensAnother = announces && (inner.under?.leads || inner.field !== lead?.scope.field);
  if (lead?.reach === "section" && !opensAnother) return lead;
  if (!announces) return { scope: inner, reach: "code" };
  return { scope: inner, reach: part.bold === part.text || inner.field === "acceptance" ? "section" : "block" };
}

function governs({ scope: { under, field }, reach, last }: Lead, part: Part): boolean {
  if (part.kind === "code" || reach === "code") return part.kind === "code";
  if (part.kind === "text") {
    const opensField = fieldOpenedBy(part.text, part, "action")?.role;
    if (opensField) return opensField === "expected" || opensField === "run";
    const isName = part.bold === part.text || (part.bold !== "" && NAMED.test(part.text));
    if (isName) return false;
    return reach === "section" ? last?.group === undefined : !last && under?.leads !== false;
  }
  if (part.box !== undefined && !under?.restricts) {
    const followsPlainWork = reach === "block" && under?.act === "work" && !under.leads;
    if (followsPlainWork || !WITH_BOXES.includes(field)) return false;
  }
  return last?.group === undefined || last.group === part.group;
}
