import { parseDocument } from "yaml";
import { PlanError } from "../messages/diagnostics.js";
import type { Status } from "../result.js";
import { type Corrections, FIELDS, fileShape, stepShape } from "./format.js";
import { type Shape, type ShapeFault, shapeFaults } from "./shape.js";

/** What `set` is told about one step. */
export interface Change {
  id: number;
  reset?: boolean | undefined;
  tags?: string[] | undefined;
  agents?: string[] | undefined;
  task?: string | undefined;
  acceptance?: string[] | undefined;
  dependsOn?: number[] | undefined;
  status?: Status | undefined;
}

export interface Answer {
  split?: Corrections["split"] | "auto";
  section?: string | undefined;
  steps: Change[];
}

const CHANGE: Shape = {
  type: "object",
  required: ["id"],
  properties: {
    id: { type: "number" },
    ...Object.fromEntries(FIELDS.map((field) => [field, stepShape.properties?.[field]])),
    dependsOn: { type: "array", items: { type: "number" } },
    reset: { type: "boolean" },
  },
};
const ANSWER: Shape = {
  ...fileShape,
  required: [],
  properties: {
    split: { enum: ["auto", "coarse", "fine"] },
    section: { type: "string" },
    steps: { type: "array", items: CHANGE },
  },
};

/** Stands in for a "#" within a line, which YAML would take for a comment, silently losing the rest of a task. */
const HASH = "\ue000";

/** JSON, or the same in YAML: Claude Code cannot check a command that holds JSON, and so asks the user about it. */
export function parseAnswer(text: string): unknown {
  try {
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
    const document = parseDocument(text.replace(/(?<=\S +)#/g, HASH));
    if (document.errors[0]) throw document.errors[0];
    return JSON.parse(JSON.stringify(document.toJS()).replaceAll(HASH, "#"));
  } catch (error) {
    throw new PlanError("bad-answer", { cause: (error as Error).message.slice(0, 200) });
  }
}

/** The answer's faults of form, and the rest of it, so that its other faults can be named in the same breath. */
export function readAnswer(content: unknown): { answer: Answer; faults: ShapeFault[] } {
  const sound = (value: unknown, shape: Shape) =>
    Object.fromEntries(
      Object.entries(value ?? {}).filter(
        ([name, own]) => shapeFaults({ [name]: own }, { ...shape, required: [] }, "").length === 0,
      ),
    );
  const { steps } = (content ?? {}) as { steps?: unknown };
  const changes = (Array.isArray(steps) ? steps : []).map((step) => sound(step, CHANGE)).filter((step) => "id" in step);
  return {
    answer: { ...sound(content, ANSWER), steps: changes as unknown as Change[] },
    faults: shapeFaults(content, ANSWER, ""),
  };
}
