import { fieldText, readTitle, recordHead } from "../decompose/index.js";
import { findProse, joinProse, type Part, type Prose, plainProse } from "../parse/index.js";
import { type FieldRole, fieldRole, holdsOnly, labelConcepts, saysNone, statusOfValue } from "../vocabulary/index.js";
import { fieldNamed } from "./fields.js";
import { readParagraph } from "./paragraphs.js";
import { readLead, readSentence } from "./read-sentence.js";
import { type Reading, type Scope, scopeOfField } from "./scope.js";
import { Words } from "./words.js";

/** A key's value or a cell, with the name and the scope that it is read under. */
export interface Cell {
  part: Part;
  name: string;
  scope: Scope;
}

/** The columns that say what a row is. */
const ROW_TEXT: readonly FieldRole[] = ["action", "title", "files", "note", "goal", "deliverable"];
const NUMBER_OR_SETTING = /^[#\d ,/-]*$|^[a-z-]+$/;
/** Three words, four Chinese or Japanese characters, or code. */
const PROSE = /\S+ \S+ \S+|[\u3040-\u9fff]{4}|`/;
const MOST_CHOSEN_COLUMNS = 12;

/** Gives the scope of what lies below the value. */
export function readValue({ part, name, scope: outer }: Cell, reading: Reading): Scope {
  const own = fieldNamed(name, outer.field);
  // A column such as "Issue" that holds only a number says nothing, and nor does a setting such as `gate="blocking"`.
  const isWord = part.children.length === 0 && NUMBER_OR_SETTING.test(part.text);
  if (isWord && own && ["action", "note", "acceptance", "limit"].includes(own.role)) return outer;
  if (isTick(part, name)) return outer;
  const isNote = labelConcepts(name, "columns").includes("note");
  if ((!own || isNote) && outer.field === "action" && isTelling(part, name)) {
    const named = joinProse(plainProse(name, part.line), ": ", part);
    // As a paragraph, a note would be background, which a line leaves out.
    if (isNote) readSentence(named, part, outer, reading, { act: "limit" });
    else readParagraph(named, part, outer, reading);
    return outer;
  }
  const isProse = part.children.length > 0 || PROSE.test(part.text) || new Words(name, reading.reader).isNegative();
  const role = outer.field !== "action" || isProse ? outer.field : "ignore";
  // `<criterion>` inside `<acceptance_criteria>`, and the `<task>` of a heading, only mark an entry.
  const field = own ?? { role, name, isNeutral: name === "" || role === "ignore" };
  let scope = scopeOfField(field, outer, reading);
  if (!field.isNeutral && field.role !== "needs")
    scope = readLead(plainProse(`${name}:`, part.line), part, scope, reading, { isOrder: false });
  if (field.role === "needs" && part.text === "" && part.children.length === 0)
    readSentence(part, part, scope, reading);
  const read = part.text === "" || part.struck ? undefined : readParagraph(part, part, scope, reading);
  return read?.announces && read.inner.under?.leads ? read.inner : scope;
}

/** A note, or a cell of a column that we do not know, may bound the work, unless the column is for planning or one of an export's many. */
function isTelling({ isCell, text, struck, children, parent }: Part, name: string): boolean {
  if (!isCell || struck || children.length > 0 || saysNone(text)) return false;
  return PROSE.test(text)
    ? name !== ""
    : (parent?.children.length ?? 0) <= MOST_CHOSEN_COLUMNS &&
        !holdsOnly(name, ["nouns.phase", "columns.group", "planning", "qualifiers"]);
}

/** "FALSE", "x" or "not started" under "Done" is the row's status, where a sentence would be its criterion. */
function isTick({ text, children }: Part, name: string): boolean {
  const isFlag = labelConcepts(name, "status").includes("done") && fieldRole(name) !== "status";
  return isFlag && children.length === 0 && (/^[^\s`]{1,12}$/.test(text) || holdsOnly(text, ["status", "particles"]));
}

/** A "name | value" pair, a subtask, or a row that is said as one sentence. Gives the cells left to read. */
export function readRow(part: Part, outer: Scope, reading: Reading): Cell[] {
  const [first, second, third] = part.children;
  if (first && second && !third && !first.label && fieldRole(first.text))
    return [{ part: second, name: first.text, scope: { ...outer, field: "action" } }];
  const { text, used } = recordHead(part);
  if (used.some(({ struck }) => struck)) return [];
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
  const inner = prose.text === "" ? scope : readLead(prose, part, scope, reading, known);
  const field = outer.field === "note" || outer.field === "goal" ? "action" : outer.field;
  const left = part.children.filter((cell) => !said.includes(cell));
  return left.map((cell) => {
    const { name = "" } = cell;
    return { part: cell, name, scope: fieldRole(name) ? { ...inner, field } : inner };
  });
}

function needsItsName({ name }: Part): boolean {
  return name !== undefined && name !== "" && !fieldNamed(name, "action")?.isNeutral;
}

function rowProse(cells: readonly Part[], line: number): Prose {
  const said = cells.filter(({ text, struck }) => !struck && !/^[\s—–-]*$/.test(text));
  const named = said.map((cell) =>
    needsItsName(cell) ? joinProse(plainProse(cell.name ?? "", line), ": ", cell) : cell,
  );
  return named.reduce((row, cell) => joinProse(row, row.text ? " — " : "", cell), plainProse("", line));
}
