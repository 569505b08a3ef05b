import { PlanError } from "../messages/index.js";
import type { Corrections } from "../options.js";
import type { CorrectedField, Correction } from "../result.js";
import { parseCorrections } from "./schema.js";

export const FIELDS: CorrectedField[] = [
  ...(["tags", "agents", "task", "acceptance", "dependsOn", "status"] as const),
  ...(["manual", "critical", "outOfScope", "note"] as const),
];
export const SUFFIX = ".orquestar.json";

/** Our side, the base if git shows it, and their side. */
const CONFLICT = /^<{7}.*\n([\s\S]*?)(?:^\|{7}[\s\S]*?)?^={7}\r?\n([\s\S]*?)^>{7}.*\n?/gm;

export function correctionsPath(plan: string, isFolder: boolean): string {
  return (isFolder ? `${plan}/folder` : plan.replace(/(?<=[^/])\.[^./]+$/, "")) + SUFFIX;
}

export function checkCorrections(content: unknown, file = "corrections"): Corrections {
  const { corrections, faults } = parseCorrections(content);
  if (!corrections) throw new PlanError("bad-corrections", { file, field: faults[0]?.[0] ?? "" });
  return corrections;
}

/** The two files that a merge left in one; or the one that it is. */
export function splitConflicts(text: string): string[] {
  return [...new Set(["$1", "$2"].map((side) => text.replace(CONFLICT, side)))];
}

/** Loses nothing of either side, except what one side changed or removed since their `base`. */
export function joinCorrections(sides: readonly Corrections[], base?: Corrections): Corrections {
  const print = (one: Correction) => JSON.stringify(one);
  const steps = new Map(sides.flatMap((side) => side.steps).map((one) => [print(one), one]));
  for (const old of base?.steps.map(print) ?? [])
    if (sides.some((side) => !side.steps.map(print).includes(old))) steps.delete(old);
  return { ...Object.assign({}, ...sides.toReversed()), steps: [...steps.values()] };
}

/** A line for each correction, in a fixed order, so that git merges two people's files. Nothing if there are none. */
export function printCorrections(corrections: Corrections): string | undefined {
  const { steps, ...head } = checkCorrections({ ...corrections, version: 2 });
  if (steps.length === 0 && !head.split && !head.section) return undefined;
  const lines = steps.map((one) => `\n    ${JSON.stringify(one)}`).sort();
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "steps": [${lines.join(",")}\n  ]\n}\n`;
}
