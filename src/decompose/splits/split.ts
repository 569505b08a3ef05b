import type { Part } from "../../parse/index.js";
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

/** How strongly each way of marking says "step", before any other evidence. */
export const PRIORS = {
  elements: 14,
  numbered: {
    heading: { named: 12, code: 9, bare: 7.5 },
    line: { named: 9.5, code: 6, bare: 6 },
    item: { named: 7.5, code: 6, bare: 5 },
  },
  data: 7,
  counted: 11,
  boxes: 5.5,
  ordered: 5,
  table: 4,
  underWork: 3.5,
  blocks: 2,
  sections: 1,
  bullets: -0.5,
};

/** What each piece of evidence adds, where it holds of all of a split's parts. The best sum above `least` wins. */
export const EVIDENCE = {
  place: { work: 3, mixed: 0.5, context: -7 },
  verbs: 4,
  coverage: 5,
  sectionCoverage: 1,
  stepColumn: 1,
  codedRows: 1.5,
  unnumberedRows: -2,
  rivalList: -1.5,
  nameless: -2,
  stockNames: -9,
  inPhases: 3,
  besideSteps: -7,
  alone: -3,
  insideOneAction: -3,
  least: 0,
};
