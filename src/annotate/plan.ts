import type { Outline, StepHead } from "../decompose/index.js";
import type { Status } from "../result.js";
import type { Order } from "./order/links.js";
import type { Mention, Sentence } from "./sentence.js";

export interface Standing {
  status: Status;
  line: number | null;
  /** Where it comes from, if not from the step's own file. */
  source?: string;
}

export interface PlanStep extends StepHead {
  /** Its title, as a sentence. */
  opening: Sentence;
  sentences: Sentence[];
  /** The lead-ins and headings above it that restrict it: "Only if the trial fails:". */
  conditions: Sentence[];
  /** The prohibitions and limits that its phase or section states. */
  around: Sentence[];
  /** What the plan says of its status, if anything. */
  standing: Standing | undefined;
  done: boolean;
  isPartlyDone: boolean;
  /** Those that it creates, changes or deletes; the ones that it lists as its own come first. */
  files: (Mention & { isListed: boolean })[];
  criteria: Sentence[];
  /** What the rest of the plan says of this step. */
  criteriaElsewhere: Sentence[];
  /** For the last step, what must hold at the end of the whole plan. */
  closingChecks: Sentence[];
  guard: Sentence[];
  /** It writes tests that must fail at first. */
  failsFirst: boolean;
}

/** A sentence outside every step, with the steps that it stands under or is labelled with. */
export interface Remark extends Sentence {
  about: number[];
  /** It starts by naming them, as the lines of a summary do. */
  isEntry: boolean;
}

export interface Plan extends Omit<Outline, "heads"> {
  /** The sentence that says what the whole plan is for. */
  goal: Sentence | undefined;
  steps: PlanStep[];
  orders: Order[];
  constraints: Sentence[];
  nonGoals: Sentence[];
  /** The commands that check every change to the code. */
  standingChecks: Sentence[];
  /** In a folder of task files, the plan as each file has it. */
  members?: ReadonlyMap<string, Plan>;
}

/** The plan whose title, goal, rules and checks hold for a step. */
export function planOf(step: PlanStep, plan: Plan): Plan {
  return plan.members?.get(step.source) ?? plan;
}
