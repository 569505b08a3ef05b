import schema from "../../catalog/corrections.schema.json" with { type: "json" };
import { PlanError } from "../messages/diagnostics.js";
import type { CorrectedField, Status } from "../result.js";
import { type Shape, shapeFaults } from "./shape.js";

/** What is stored about one step. catalog/corrections.schema.json describes each field. */
export interface Correction {
  key: string;
  view?: string | undefined;
  digest?: string | undefined;
  reviewed?: boolean | undefined;
  tags?: string[] | undefined;
  agents?: string[] | undefined;
  task?: string | undefined;
  acceptance?: string[] | undefined;
  dependsOn?: string[] | undefined;
  status?: Status | undefined;
  overrules?: string[] | undefined;
}

/** The content of a corrections file. */
export interface Corrections {
  version: 1;
  split?: "coarse" | "fine" | undefined;
  section?: string | undefined;
  steps: Correction[];
}

export const FIELDS: CorrectedField[] = ["tags", "agents", "task", "acceptance", "dependsOn", "status"];
export const SUFFIX = ".orquestar.json";

export const fileShape: Shape = schema;
export const stepShape: Shape = schema.properties.steps.items;

export function correctionsPath(plan: string, isFolder: boolean): string {
  return (isFolder ? `${plan}/folder` : plan.replace(/(?<=[^/])\.[^./]+$/, "")) + SUFFIX;
}

export function checkCorrections(content: unknown, file = "corrections"): Corrections {
  const [fault] = shapeFaults(content, fileShape, "");
  if (fault) throw new PlanError("bad-corrections", { file, field: fault.field });
  return content as Corrections;
}

/** The same corrections give the same bytes, so that two people's files merge. Nothing if there are none. */
export function printCorrections({ split, section, steps }: Corrections): string | undefined {
  if (steps.length === 0 && !split && !section) return undefined;
  const sorted = steps.toSorted((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  const order = [fileShape, stepShape].flatMap(({ properties = {} }) => Object.keys(properties));
  return `${JSON.stringify({ version: 1, split, section, steps: sorted }, order, 2)}\n`;
}
