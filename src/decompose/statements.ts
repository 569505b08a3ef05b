import { isHeading, type Part } from "../parse/part.js";
import { leadsIn, listed, sentences } from "../text/sentences.js";
import type { FieldRole } from "../vocabulary/concepts.js";
import { filesIn } from "../vocabulary/files.js";
import { fieldRole } from "../vocabulary/labels.js";
import { readLabel } from "../vocabulary/numbering.js";
import { sectionKind } from "../vocabulary/section-names.js";
import { type Status, statusOfBox, statusOfValue } from "../vocabulary/status.js";
import { fieldText, recordHead } from "./record.js";
import { readTitle } from "./title.js";

/** One thing that a plan says, with what it is for. */
export interface Statement {
  role: FieldRole;
  text: string;
  part: Part;
  /** The field name that gave the role, as written. */
  name: string;
  /** The item, heading or lead-in that this stands under. */
  parent: Statement | undefined;
  /** Its own tick or mark, else that of what it stands under. */
  status: Status | undefined;
}

interface Scope {
  role: FieldRole;
  name: string;
  parent: Statement | undefined;
}

interface Reading {
  found: Statement[];
  skip: ReadonlySet<Part>;
}

const NAMED = /^([^:：`]{1,50}?) ?(?::(?: |$)|：)(.*)$/;
const FIELD_DIVIDER = / [|·•] /g;
const FILE_ENTRY =
  /^(?:[^\s:`]{1,12}(?: [^\s:`]{1,12})?: ?)?`?[^\s`]+`?(?:(?:,| and| y) `?[^\s`]+`?)*(?: \([^)]*\))?\.?$/;
/** Inside these, a name such as "Test:" or "File:" does not start another field. */
const BINDING: readonly FieldRole[] = ["outOfScope", "ignore", "note"];

/** What lies below a part, but for the parts in `skip`. */
export function readStatements(part: Part, skip: ReadonlySet<Part>): Statement[] {
  const reading: Reading = { found: [], skip };
  readChildren(part, { role: "action", name: "", parent: undefined }, reading);
  return reading.found;
}

/** The statements of one line of text, such as what follows a title. */
export function readLine(text: string, part: Part): Statement[] {
  const reading: Reading = { found: [], skip: new Set() };
  readText(
    { ...part, text, children: [], bold: "", box: undefined },
    { role: "action", name: "", parent: undefined },
    reading,
  );
  return reading.found.map((statement) => Object.assign(statement, { part }));
}

function readChildren(part: Part, outer: Scope, reading: Reading): void {
  // A line such as "Files:" or "Add these:" governs the list, code or paragraph that follows it.
  let lead: { scope: Scope; group?: number | undefined; used: boolean } | undefined;
  for (const child of part.children) {
    if (reading.skip.has(child) || child.kind === "rule" || isHeading(child)) lead = undefined;
    if (reading.skip.has(child) || child.kind === "rule") continue;
    if (lead && !governs(lead, child)) lead = undefined;
    const scope = lead?.scope ?? outer;
    if (lead) Object.assign(lead, { used: true, group: child.group ?? lead.group });
    if (child.kind === "code") add(child, child.text, scope, reading);
    else if (isHeading(child)) readSection(child, outer, reading);
    else if (child.kind === "field") readField(child, child.name ?? "", outer, reading);
    else if (child.kind === "record") readRecord(child, scope, reading);
    else {
      const opened = readText(child, scope, reading);
      if (opened && child.kind === "text") lead = { scope: opened, used: false };
    }
  }
}

function governs(lead: { scope: Scope; group?: number | undefined; used: boolean }, part: Part): boolean {
  if (part.kind === "text") {
    const isName = part.bold === part.text || NAMED.test(part.text);
    return lead.scope.name !== "" && !isName && (!lead.used || (lead.scope.role === "acceptance" && !lead.group));
  }
  if (part.box !== undefined && !["acceptance", "action", "deliverable", "outOfScope"].includes(lead.scope.role))
    return false;
  if (part.box !== undefined && readLabel(part.text)?.kind === "step") return false;
  return part.kind === "code" || lead.group === undefined || lead.group === part.group;
}

function readSection(part: Part, outer: Scope, reading: Reading): void {
  const label = readLabel(part.text);
  const title = readTitle(label?.firm ? label.rest : part.text, part.text);
  const name = title.text.replace(/ ?[(（].*/, "");
  const isNumberedWork = label?.firm && label.kind !== "bare" && label.kind !== "other";
  const role = isNumberedWork
    ? undefined
    : (fieldRole(name) ?? (sectionKind(part.text) === "context" ? "note" : undefined));
  const heading = role ? undefined : add(part, title.text, outer, reading, title.status);
  const scope = role ? { role: narrowed(role, outer.role), name } : outer;
  readChildren(part, { ...scope, parent: heading ?? outer.parent }, reading);
}

function readField(field: Part, name: string, outer: Scope, reading: Reading): void {
  const own = fieldRole(name.replace(/[_-]/g, " "));
  // A column such as "Issue" that holds only a number says nothing.
  if ((own === "action" || own === "note") && field.children.length === 0 && /^[#\d ,/-]*$/.test(field.text)) return;
  const isProse = field.children.length > 0 || /\S+ \S+ \S+|[\u3040-\u9fff]{4}/.test(field.text);
  const fallback = outer.role !== "action" ? outer.role : isProse ? "action" : "ignore";
  const role = own && !BINDING.includes(outer.role) ? narrowed(own, outer.role) : fallback;
  const scope = { role, name: own ? name : outer.name, parent: outer.parent };
  if (field.text || (role === "needs" && field.children.length === 0)) add(field, field.text, scope, reading);
  readChildren(field, scope, reading);
}

/** A row or object below the step: a "name | value" pair, or a subtask. */
function readRecord(record: Part, outer: Scope, reading: Reading): void {
  const [first, second, third] = record.children;
  if (first && second && !third && fieldRole(first.text)) {
    readField(second, first.text, { ...outer, role: "action" }, reading);
    return;
  }
  // Two cells of code are an old and a new form, or a name and its value.
  if (first && second && !third && first.text.startsWith("`") && second.text.includes("`")) {
    add(record, `${first.text} → ${second.text}`, outer, reading);
    return;
  }
  const { text, used } = recordHead(record);
  const state = record.children.find((field) => fieldRole(field.name ?? "") === "status" || !field.name);
  const status = (state && statusOfValue(fieldText(state))) || readTitle(text).status;
  const head = add(record, readTitle(text).text, outer, reading, status);
  for (const field of record.children) {
    if (used.includes(field)) continue;
    const role = outer.role === "note" || outer.role === "goal" ? "action" : outer.role;
    const own = fieldRole(field.name ?? "");
    readField(
      field,
      field.name ?? "",
      { ...outer, role: own ? role : outer.role, parent: head ?? outer.parent },
      reading,
    );
  }
}

/** Gives the scope that the text opens, if it is a bare field name or ends with a colon. */
function readText(part: Part, outer: Scope, reading: Reading): Scope | undefined {
  const label = part.kind === "item" ? readLabel(part.text) : undefined;
  const text = label?.firm && label.kind !== "other" && label.kind !== "phase" && label.rest ? label.rest : part.text;
  const isField = part.box === undefined && fieldRole(NAMED.exec(text)?.[1] ?? "") !== undefined;
  const mark = part.kind === "item" && !isField ? readTitle(text, part.text, part.box === "x") : undefined;
  const status = part.box !== undefined ? statusOfBox(part.box) : part.struck ? "done" : mark?.status;
  let scope = outer;
  let last: Statement | undefined;
  for (const piece of fieldsOf(
    mark && (mark.status || part.box || mark.asides.length > 0) ? mark.text + (text.endsWith(":") ? ":" : "") : text,
  )) {
    const { name, role, value } = named(piece, part, outer);
    scope = role ? { role, name, parent: outer.parent } : outer;
    last = add(part, value, scope, reading, status);
  }
  for (const aside of mark?.asides ?? [])
    reading.found.push(...readLine(aside, part).filter(({ role }) => role === "needs" || role === "files"));
  const inner = { ...scope, parent: last ?? scope.parent };
  readChildren(part, inner, reading);
  if (!last) return scope === outer ? undefined : inner;
  return leadsIn(last.text) || part.bold === part.text
    ? { ...inner, name: scope.role === "action" ? "" : scope.name }
    : undefined;
}

/** "Effort: 1 h. Check: the page loads" is two fields. */
function fieldsOf(text: string): string[] {
  if (text.indexOf(":", 8) < 0) return [text];
  const pieces: string[] = [];
  for (const piece of listed(text, FIELD_DIVIDER).flatMap(sentences)) {
    const name = NAMED.exec(piece)?.[1];
    if (pieces.length === 0 || (name && fieldRole(name))) pieces.push(piece);
    else pieces[pieces.length - 1] += ` ${piece}`;
  }
  return pieces.length > 1 ? pieces : [text];
}

function named(text: string, part: Part, outer: Scope): { name: string; role?: FieldRole; value: string } {
  const [, before, after = ""] = NAMED.exec(text) ?? [];
  const standsAlone = (part.kind === "text" || part.children.length > 0) && !text.endsWith(".");
  const bold =
    part.bold && text.startsWith(part.bold) && /^ [—–-] /.test(text.slice(part.bold.length)) ? part.bold : undefined;
  const name = before ?? bold ?? (standsAlone ? text : "");
  const value = before ? after.trim() : text.slice(name.length).replace(/^ [—–-] /, "");
  const role = fieldRole(name.replace(/ ?\([^)]*\)$/, ""));
  const isWork = part.box !== undefined && role !== "acceptance" && role !== "run" && role !== "ignore";
  const isBound =
    BINDING.includes(outer.role) && part.kind === "item" && !["needs", "outOfScope", "status"].includes(role ?? "");
  // Under "Files", "Test: the cases in a_test.py" names a file and no criterion.
  const isFileEntry =
    outer.role === "files" && part.kind === "item" && role === "acceptance" && filesIn(value).length > 0;
  if (!role || isBound || isFileEntry || (isWork && role !== "action")) return { name: "", value: text };
  return { name, role: narrowed(role, outer.role), value };
}

/** "Command" or "Steps" inside the criteria are still criteria. */
function narrowed(role: FieldRole, outer: FieldRole): FieldRole {
  return outer === "acceptance" && ["run", "kind", "action", "title"].includes(role) ? outer : role;
}

function add(part: Part, text: string, scope: Scope, reading: Reading, own?: Status): Statement | undefined {
  if (text === "" && !(scope.role === "needs" && part.kind === "field")) return undefined;
  const { name, parent } = scope;
  const statement = { role: roleOf(text, part, scope), text, part, name, parent, status: own ?? parent?.status };
  reading.found.push(statement);
  return statement;
}

function roleOf(text: string, part: Part, { role }: Scope): FieldRole {
  if (part.kind === "code") return role;
  // A file with items under it is their heading.
  const mayBeFile =
    role === "files" ||
    (role === "action" && (part.kind !== "item" || part.children.length === 0)) ||
    (role === "acceptance" && part.kind === "item");
  const namesFile = mayBeFile && (role === "files" || FILE_ENTRY.test(text)) && filesIn(text).length > 0;
  if (namesFile) return "files";
  return role === "files" || role === "title" ? "action" : role;
}
