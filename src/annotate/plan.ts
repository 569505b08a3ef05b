import type { Outline, StepHead } from "../decompose/index.js";
import type { Problem } from "../messages/index.js";
import type { ParsedPlan } from "../parse/index.js";
import type { Claim, Locale } from "../result.js";
import type { TagWord } from "./meaning/types.js";
import type { Mention, Sentence } from "./sentence.js";

/** A step as its own text gives it. */
export interface OwnStep extends StepHead {
  /** Its title, as a sentence. */
  opening: Sentence;
  sentences: Sentence[];
  isPartlyDone: boolean;
  /** It says not to run the tests or the build yet. */
  forbidsChecks: boolean;
  /** Those that it creates, changes or deletes; the ones that it lists as its own come first. An entry of that list is exact and has no condition. */
  files: (Mention & { isListed: boolean; isEntry: boolean })[];
  criteria: Sentence[];
  /** The names on its `Tags:` and `Agents:` lines. */
  declared: Record<"tags" | "agents", { name: string; line: number }[]>;
}

/** What the plan states about one step's order. */
export interface Order {
  /** Ids, each with the line that says so. */
  needs: Map<number, number>;
  /** The plan says what this step needs, if only "none", so it does not need the others. */
  isStated: boolean;
  /** Groups of steps that the plan says can run side by side. */
  groups: number[];
  /** The steps that the plan says it cannot run beside. */
  apart: number[];
  /** The steps that it is a part of. */
  parents?: number[];
  /** By its tool's rule; the lowest is next. */
  priority?: number;
}

/** A step with what the rest of the plan says of it. */
export interface PlanStep extends OwnStep {
  file: PlanFile;
  /** `title` has at most 80 characters. `prefix` is the plan's own label, where that differs from the id. */
  names: { title: string; prefix: string; fullTitle: string };
  /** The lead-ins and headings above it that restrict it: "Only if the trial fails:". */
  conditions: Sentence[];
  /** The prohibitions and limits that its phase or section states. */
  around: Sentence[];
  phaseWords: TagWord[];
  /** What the plan and its tool say of its status, the most particular first. */
  claims: Claim[];
  order: Order;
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

/** What one file of steps, with its companions, says of them all. */
export interface PlanFile extends Pick<Outline, "title" | "structure" | "index" | "document"> {
  /** The sentence that says what the work is for. */
  goal: Sentence | undefined;
  constraints: Sentence[];
  nonGoals: Sentence[];
  /** The commands that check every change to the code. */
  commonChecks: Sentence[];
}

export interface Plan extends Pick<PlanFile, "title" | "goal" | "structure" | "index"> {
  /** Empty for an inline plan. */
  path: string;
  isFolder: boolean;
  /** The split and section that were read, if they are not the usual ones. */
  view: string | undefined;
  /** Only a section is read. */
  isSection: boolean;
  /** The headings outside a saved section that have open work. */
  unread: string[];
  /** Where the file holds several plans, the one that is read, and the titles in the others. */
  tag: ParsedPlan["tag"];
  /** What it was read from, so that other versions can be read in the same way. */
  origin: ParsedPlan;
  locale: Locale;
  titleWords: TagWord[];
  files: PlanFile[];
  steps: PlanStep[];
  problems: Problem[];
}
