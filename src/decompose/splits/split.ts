import type { Part } from "../../parse/part.js";
import type { StructureKind } from "../../result.js";

/** Whether phases or their tasks are the steps. */
export type Grain = "auto" | "coarse" | "fine";

/** One way to read a plan as steps. */
export interface Split {
  kind: StructureKind;
  parts: Part[];
  /** How strongly this way of marking says "step", before any other evidence. */
  prior: number;
}
