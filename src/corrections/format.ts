import { PlanError } from "../messages/index.js";
import type { Corrections } from "../options.js";
import type { CorrectedField } from "../result.js";
import { parseCorrections } from "./schema.js";

export const FIELDS: CorrectedField[] = ["tags", "agents", "task", "acceptance", "dependsOn", "status"];
export const SUFFIX = ".orquestar.json";

export function correctionsPath(plan: string, isFolder: boolean): string {
  return (isFolder ? `${plan}/folder` : plan.replace(/(?<=[^/])\.[^./]+$/, "")) + SUFFIX;
}

export function checkCorrections(content: unknown, file = "corrections"): Corrections {
  const { corrections, faults } = parseCorrections(content);
  if (!corrections) throw new PlanError("bad-corrections", { file, field: faults[0]?.[0] ?? "" });
  return corrections;
}

/** The same corrections give the same bytes, so that two people's files merge. Nothing if there are none. */
export function printCorrections({ split, section, steps }: Corrections): string | undefined {
  if (steps.length === 0 && !split && !section) return undefined;
  const sorted = steps.toSorted((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  return `${JSON.stringify(checkCorrections({ version: 1, split, section, steps: sorted }), null, 2)}\n`;
}
