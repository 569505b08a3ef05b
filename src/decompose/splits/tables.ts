import { groupBy, share } from "../../grouping.js";
import type { Part } from "../../parse/part.js";
import { fieldRole } from "../../vocabulary/labels.js";
import { isStepNoun, isTotal, recordHead } from "../record.js";
import type { Evidence } from "./evidence.js";
import type { Split } from "./split.js";
import { EVIDENCE, PRIORS } from "./weights.js";

/** Tables with a step column. Those with the same columns are one table. */
export function tableSplits(evidence: Evidence): Split[] {
  const rows = evidence.parts.filter((part) => part.kind === "record" && !isTotal(part));
  return groupBy(rows, (row) => row.children.map((cell) => cell.name).join("|")).flatMap((all) => {
    const placed = all.filter((row) => evidence.placeOf(row) !== "context");
    const table = placed.length > 0 ? placed : all;
    const names = table[0]?.children.map((cell) => cell.name ?? "") ?? [];
    const hasNoun = names.some(isStepNoun);
    const labelled = table.filter(isLabelled);
    const isNumbered = labelled.length * 2 > table.length;
    if (!hasNoun && !isNumbered) return [];
    // A row without a number among numbered ones is a divider.
    const parts = (isNumbered ? labelled : table).filter((row) => recordHead(row).text !== "");
    const isCoded = share(parts, (row) => (recordHead(row).label?.kind ?? "bare") !== "bare") > 0.5;
    const isTracked = names.some((name) => ["needs", "status", "acceptance"].includes(fieldRole(name) ?? ""));
    const prior =
      PRIORS.table +
      Number(hasNoun) * EVIDENCE.stepColumn +
      Number(isCoded) * EVIDENCE.codedRows +
      Number(isTracked) * EVIDENCE.trackedRows +
      Number(!isNumbered) * EVIDENCE.unnumberedRows;
    return [{ kind: "table", parts, prior }];
  });
}

function isLabelled(row: Part): boolean {
  const { label } = recordHead(row);
  return label !== undefined && label.kind !== "other" && /\d|^[A-Z]{1,4}$/.test(label.number);
}
