import type { Part } from "../parse/index.js";
import {
  fieldRole,
  hasConcept,
  holdsOnly,
  type Label,
  labelConcepts,
  nounKind,
  readLabel,
  scanLabels,
} from "../vocabulary/index.js";

export function fieldText(field: Part): string {
  return field.text || (field.children.find((child) => child.kind === "text")?.text ?? "");
}

/** The label and title of a row, object or element. The fields that these came from are `used`, and not part of the body. */
export function recordHead(record: Part): { label: Label | undefined; text: string; used: Part[] } {
  const fields = record.children.filter((child) => child.kind === "field" && fieldText(child) !== "");
  const isId = (field: Part) => fieldRole(field.name ?? "") === "id" && fieldText(field).length < 60;
  const isNumbered = (field: Part) => isStepNoun(field.name ?? "") && field.children.length === 0 && field.label;
  const idField = fields.find((field) => isId(field) || isNumbered(field)) ?? unnamedId(fields);
  const own = idField && readIdField(idField);
  const others = fields.filter((field) => field !== idField && !groupsRows(field, record));
  const withRole = (...roles: (string | undefined)[]) =>
    others.find((field) => roles.includes(fieldRole(field.name ?? "")) && /\D{3}|[^ -~]/.test(fieldText(field)));
  // In "WP-01 / #3199" the rest is a second id, not a title.
  if (own && !groupsRows(idField, record) && /^[^/,#].*(?:\D{2}|[^ -~])/.test(own.rest))
    return { label: own, text: own.rest, used: [idField] };
  const titleField =
    withRole("title") ??
    others.find((field) => isStepNoun(field.name ?? "") && /\D{3}/.test(fieldText(field))) ??
    withRole("action", "goal") ??
    withRole(undefined, "deliverable");
  const line = titleField ?? record.children.find((child) => child.kind === "text" || child.kind === "heading");
  const text = line ? (line.kind === "field" ? fieldText(line) : line.text) : record.text;
  const inTitle = readLabel(text);
  const used = [idField, line].filter((part) => part !== undefined);
  if (inTitle?.firm && (inTitle.rest || !own))
    return { label: own?.kind === "bare" ? inTitle : (own ?? inTitle), text: inTitle.rest, used };
  return { label: own, text: text || (idField ? fieldText(idField) : ""), used };
}

/** A column such as "Phase" or "Feature" only groups the rows, if it stands beside "Task". */
function groupsRows(field: Part, record: Part): boolean {
  const isTask = ({ name = "" }: Part) => labelConcepts(name, "columns").includes("task");
  const isWider =
    nounKind(field.name ?? "") === "phase" || labelConcepts(field.name ?? "", "columns").includes("group");
  return (
    isWider && record.children.some((other) => other !== field && isTask(other) && /\D{3}|[^ -~]/.test(other.text))
  );
}

/** "Total", "Phase 1 subtotal" or "Total hours: 12", in a row that has no number of its own. */
export function isTotal(row: Part): boolean {
  const { label, text } = recordHead(row);
  const names = [text, label?.text ?? "", fieldText(row.children[0] ?? row)];
  const isSum = (name: string) =>
    hasConcept(scanLabels(name).hits, "totals") &&
    holdsOnly(name, ["totals", "nouns", "qualifiers", "fields.ignore", "particles.measure"]);
  return row.kind === "record" && !(label?.kind !== "phase" && /\d/.test(label?.number ?? "")) && names.some(isSum);
}

export function isStepNoun(name: string): boolean {
  const kind = name.length < 30 ? nounKind(name.replace(/ ?(?:#|id|no\.?)$/i, "")) : undefined;
  return kind !== undefined && kind !== "other";
}

function unnamedId([first]: Part[]): Part | undefined {
  const label = first && readLabel(fieldText(first));
  return label?.firm && label.kind !== "bare" ? first : undefined;
}

/** "2" in the column "Phase" is "Phase 2"; an id such as "setup-db" stands as it is. */
function readIdField(field: Part): Label {
  const text = fieldText(field).replaceAll("`", "");
  const own = readLabel(text);
  const noun = (field.name ?? "").replace(/^./, (first) => first.toUpperCase());
  const named = (!own || own.kind === "bare") && nounKind(noun) === "phase" ? readLabel(`${noun} ${text}`) : undefined;
  return named ?? own ?? { text, kind: "code", series: "", number: text, firm: true, rest: "" };
}

/** The label that a part of any kind starts with. An ordered item's own number counts when its text has none. */
export function labelOfPart(part: Part): Label | undefined {
  if (part.kind === "record" || part.kind === "field") return recordHead(part).label;
  if (part.kind === "code" || part.kind === "root") return undefined;
  const label = part.label;
  if (part.number === undefined || label?.firm) return label;
  return { text: part.number, kind: "bare", series: "", number: part.number, firm: true, rest: part.text };
}

/** What a part is called, without its label. */
export function nameOfPart(part: Part): string {
  if (part.kind === "record" || part.kind === "field") return recordHead(part).text;
  return part.label?.rest || part.text;
}
