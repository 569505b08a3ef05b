import type { Part } from "../parse/index.js";
import {
  type FieldRole,
  fieldRole,
  findFiles,
  hasConcept,
  holdsOnly,
  scanLabels,
  statusOfValue,
} from "../vocabulary/index.js";
import { isAt } from "./words.js";

export const NAMED = /^([^:：`]{1,50}?) ?(?::(?: |$)|：)/;
const EXPLAINED = / ?[(（].*/;
/** Inside these, a name such as "Test:" or "File:" does not start another field. */
const BINDING: readonly FieldRole[] = ["outOfScope", "ignore", "note"];
/** The place that a line gives these says what their label did. The others must keep it. */
const SELF_EVIDENT: readonly FieldRole[] = [
  "action",
  "title",
  "goal",
  "files",
  "acceptance",
  "expected",
  "run",
  "outOfScope",
  "deliverable",
];

export interface Field {
  role: FieldRole;
  name: string;
  /** The label may be dropped: all of it is known, and it changes the meaning of nothing under it. */
  isNeutral: boolean;
}

/** The field that a heading, key, column or label opens inside the field `outer`. */
export function fieldNamed(name: string, outer: FieldRole): Field | undefined {
  const role = fieldRole(name.replace(EXPLAINED, "")) ?? (isPlainHeading(name) ? "action" : undefined);
  if (!role) return undefined;
  const { hits, tokens } = scanLabels(name);
  const isKept =
    ["limit", "note", "needs"].includes(role) ||
    // "Actions for:" goes on in its value.
    (role === "action" && isAt(hits, tokens.length - 1, "particles.link")) ||
    !holdsOnly(EXPLAINED.exec(name)?.[0] ?? "", ["qualifiers", "particles.measure"]);
  const isNeutral = !isKept && !(SELF_EVIDENT.includes(role) && hasConcept(hits, "telling"));
  // "Command" or "Steps" inside the criteria are still criteria.
  const staysCriteria = outer === "acceptance" && ["run", "kind", "action", "title"].includes(role);
  const staysBound = BINDING.includes(outer) && !["needs", "outOfScope", "status"].includes(role);
  return { name, role: staysCriteria || staysBound ? outer : role, isNeutral: isNeutral && !staysBound };
}

/** The field that a text opens, and where its value starts. */
export function fieldOpenedBy(text: string, part: Part, outer: FieldRole): (Field & { at: number }) | undefined {
  const named = NAMED.exec(text);
  const dash = part.bold && text.startsWith(part.bold) ? /^ [—–-] /.exec(text.slice(part.bold.length)) : null;
  const standsAlone = (part.kind === "text" || part.children.length > 0) && text === part.text && !text.endsWith(".");
  const name = named?.[1] ?? (dash ? (part.bold ?? "") : standsAlone ? text : "");
  const at = named?.[0].length ?? name.length + (dash?.[0].length ?? 0);
  const field =
    name === "" ? undefined : fieldNamed(name, part.kind === "item" || !BINDING.includes(outer) ? outer : "action");
  // Under "Status", "Done" is the value, and "Current:" only leads up to it.
  if (outer === "status" && !named) return undefined;
  if (outer === "status" && field?.role === "note") return { name, at, role: outer, isNeutral: true };
  if (!field || (part.box !== undefined && !["acceptance", "run", "ignore", "action"].includes(field.role)))
    return undefined;
  // A bracketed or shouted "DONE:" notes progress.
  const isNote = field.role === "acceptance" && /^[[(]|^[A-Z]+$/.test(name) && statusOfValue(name, true) === "done";
  // In "No behaviour change: …", the label is the point.
  const isRule =
    field.isNeutral &&
    field.role !== "outOfScope" &&
    name.includes(" ") &&
    isAt(scanLabels(name).hits, 0, "particles.not");
  if (field.role === "title" || isNote || isRule) return undefined;
  // Under "Files", "Test: the cases in a_test.py" names a file and no criterion.
  const isFileEntry = outer === "files" && part.kind === "item" && findFiles(text.slice(at)).length > 0;
  return isFileEntry ? undefined : { at, ...field };
}

/** "Implementation for User Story 2". */
function isPlainHeading(name: string): boolean {
  return (
    hasConcept(scanLabels(name).hits.slice(0, 1), "fields.action") &&
    holdsOnly(name, ["fields.action", "qualifiers", "nouns"])
  );
}
