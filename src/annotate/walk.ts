import { readTitle, withoutRemarks } from "../decompose/title.js";
import { isHeading, type Part } from "../parse/part.js";
import { findProse, plainProse } from "../parse/prose.js";
import { keyWords } from "../vocabulary/labels.js";
import { sectionKind } from "../vocabulary/section-names.js";
import { statusOfBox } from "../vocabulary/status.js";
import { type Field, fieldNamed, fieldOpenedBy } from "./fields.js";
import { governs, type Lead, leadAfter } from "./lead-ins.js";
import { type Paragraph, readBesideTitle, readParagraph, withScenariosJoined } from "./paragraphs.js";
import { readSentence } from "./read-sentence.js";
import { type Cell, readRow, readValue } from "./rows.js";
import { readCode } from "./scripts.js";
import { type Ledger, type SentenceScope, scopeOfField, scopeUnder } from "./sentence-scope.js";

/** After a command, "all pass" is its result and no status. */
const EXPECTS = /^`[^`]+ [^`]+`.*[:—–-] /;

export interface Walk extends Ledger {
  /** The heading that names the whole plan. */
  heading?: Part | undefined;
  /** The parts that are not to be read. Each gets the scope in which it stands. */
  skip: Map<Part, SentenceScope | undefined>;
}

/** Reads what lies below a part, and ties each sentence to the label, lead-in or key that it stands under. */
export function readChildren(part: Part, outer: SentenceScope, walk: Walk): void {
  let move: SentenceScope | undefined;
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

function readSection(part: Part, outer: SentenceScope, walk: Walk): void {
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
  if (field?.isNeutral || prose.text === "" || part === walk.heading) readChildren(part, scope, walk);
  else {
    const heading = readSentence(prose, part, scope, walk, field && { isOrder: false });
    heading.leads = part.children.length > 0 && !heading.isOrder;
    readChildren(part, scopeUnder(heading, scope, walk.reader), walk);
  }
}

function readText(part: Part, outer: SentenceScope, walk: Walk): Paragraph {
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
  const read = readParagraph(findProse(part, title?.said ?? text, part.line), part, scope, walk);
  for (const aside of title?.asides ?? []) readBesideTitle(plainProse(aside, part.line), part, read.inner, walk);
  readChildren(part, read.inner, walk);
  return read;
}
