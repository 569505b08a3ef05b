import type { Criterion } from "../decompose/criteria.js";
import type { StepIndex } from "../decompose/references.js";
import type { Statement } from "../decompose/statements.js";
import type { Problem } from "../messages/diagnostics.js";
import type { PlanDocument } from "../parse/index.js";
import type { Part } from "../parse/part.js";
import type { StructureKind } from "../result.js";
import type { Label } from "../vocabulary/numbering.js";
import type { Reader } from "../vocabulary/reader.js";

/** A heading or object that groups steps. */
export interface Phase {
  label: Label | undefined;
  title: string;
  part: Part;
}

export interface ScopeGuard {
  items: string[];
  line: number;
}

export interface PlanStep {
  id: number;
  label: Label | undefined;
  /** In full; code is still in backticks. Empty when the whole plan is the step. */
  title: string;
  part: Part;
  line: number;
  endLine: number;
  /** The nearest first. */
  phases: Phase[];
  done: boolean;
  /** "manual", "optional", "parallel". */
  marks: string[];
  statements: Statement[];
  files: string[];
  /** Those that the step lists as its own; all of them if it lists none. */
  mainFiles: string[];
  criteria: Criterion[];
  criteriaSource: "plan" | "elsewhere" | "derived";
  guard: ScopeGuard | undefined;
}

/** A statement outside every step, with the steps that it stands under or is labelled with. */
export interface Remark extends Statement {
  about: number[];
}

export interface Plan {
  document: PlanDocument;
  title: string;
  /** The sentence that says what the whole plan is for. */
  goal: string;
  structure: StructureKind;
  steps: PlanStep[];
  remarks: Remark[];
  index: StepIndex;
  reader: Reader;
  problems: Problem[];
}
