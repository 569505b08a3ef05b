import { PlanError } from "../messages/diagnostics.js";
import type { CorrectedField, Correction } from "../result.js";
import { parseCorrections } from "./schema.js";

export type { Correction };

/** The content of a corrections file. It is not inferred from the schema, since the published types cannot import zod. */
export interface Corrections {
  version: 1;
  split?: "coarse" | "fine" | undefined;
  section?: string | undefined;
  steps: Correction[];
}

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
