import { parse } from "csv-parse/sync";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/index.js";
import { fieldRole, keyWords, nounKind, readLabel } from "../vocabulary/index.js";
import type { Datum } from "./data.js";

const DELIMITERS = ["\t", ";", ",", "|"];
/** How far down the header may stand, below a title or Excel's "sep=" line. */
const HEADER_REACH = 8;

const BLOCK_START = /^\s*(?:[#>]+ |[-*+] |\d+[.)] |```|~~~|---)|:$/;

const countKnownNames = (cells: readonly string[]) =>
  cells.map((cell) => keyWords(cell.replaceAll('"', "").trim())).filter((name) => fieldRole(name) || nounKind(name))
    .length;

/** By its name; without one, by an early line of nothing but three or more known column names, with only a title above it. */
export function isCsv(lines: readonly string[], source: string): boolean {
  if (source !== "") return /\.[ct]sv$/i.test(source);
  const isHeader = (line: string) => {
    const cells = line.length < 300 && !line.includes(", ") ? line.split(/[\t;,]/) : [];
    return cells.length > 2 && countKnownNames(cells) === cells.length;
  };
  const at = lines.slice(0, HEADER_REACH).findIndex(isHeader);
  return at >= 0 && !lines.slice(0, at).some((line) => BLOCK_START.test(line) || readLabel(line));
}

/** Each row below the header as an object. The header is the line, and the delimiter the one, that gives most known names. */
export function readCsv(lines: readonly string[]): Datum {
  const [header] = lines
    .slice(0, HEADER_REACH)
    .flatMap((line, at) =>
      DELIMITERS.map((delimiter) => ({ at, delimiter, known: countKnownNames(line.split(delimiter, 200)) })),
    )
    .sort((a, b) => Math.min(b.known, 2) - Math.min(a.known, 2) || a.at - b.at || b.known - a.known);
  if (!header?.known) throw new PlanError("no-columns", {});
  const [names, ...rows] = readRows(lines.map((line, i) => (i < header.at ? "" : line)).join("\n"), header.delimiter);
  if (rows.length === 0) throw new PlanError("no-columns", {});
  if (rows.length * (names?.cells.length ?? 0) > LIMITS.cells) throw pastLimit("cells");
  // A column of whole numbers may be saved as 1.0, 2.0, which would no longer be the 1 and 2 of other cells.
  const isWhole = names?.cells.map((_, i) => rows.every(({ cells }) => !/^\d+\.(?!0$)\d/.test(cells[i] ?? "")));
  const records = rows.map(({ cells, line, endLine }) => {
    const fields = new Map<string, Datum>();
    for (const [i, name] of names?.cells.entries() ?? []) {
      // A tracker's export repeats a column for each of its values.
      const value = [fields.get(name)?.value, isWhole?.[i] ? cells[i]?.replace(/^(\d+)\.0$/, "$1") : cells[i]]
        .filter(Boolean)
        .join(", ");
      if (value !== "" || fieldRole(keyWords(name)) === "needs") fields.set(name, { value, line, endLine });
    }
    return { value: fields, line, endLine };
  });
  return { value: records, line: 1, endLine: lines.length };
}

function readRows(text: string, delimiter: string): { cells: string[]; line: number; endLine: number }[] {
  const rows: ReturnType<typeof readRows> = [];
  const keep = (cells: string[], { lines: endLine }: { lines: number }) => {
    const line = endLine - cells.join("").split("\n").length + 1;
    if (cells.some((cell) => cell.trim())) rows.push({ cells: cells.map((cell) => cell.trim()), line, endLine });
    return null;
  };
  try {
    parse(text, {
      delimiter,
      ltrim: delimiter !== "\t",
      relax_column_count: true,
      relax_quotes: true,
      on_record: keep,
    });
  } catch (error) {
    const cause = (error as Error).message.split(":", 1)[0]?.toLowerCase() ?? "";
    throw new PlanError("malformed", { format: "CSV", line: (rows.at(-1)?.endLine ?? 0) + 1, cause });
  }
  return rows;
}
