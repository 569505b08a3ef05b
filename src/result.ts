export type Locale = "en" | "es";
export type Mode = "plugin" | "legacy";
export type Risk = "authentication" | "payments" | "schema" | "production" | "destructive" | "agent" | "marked";
export type Status = "open" | "in-progress" | "review" | "blocked" | "deferred" | "cancelled" | "done" | "unclear";
export type CorrectedField = Exclude<
  keyof Correction,
  "key" | "view" | "tag" | "digest" | "seen" | "reviewed" | "overrules"
>;
export type Size = "S" | "M" | "L";
export type StructureKind =
  "headings" | "lines" | "list" | "table" | "elements" | "data" | "blocks" | "sections" | "whole" | "files";

export interface Diagnostic {
  code: string;
  severity: "warning" | "info";
  message: string;
  line: number | null;
  /** In a folder of task files, the one that the line is in. */
  source?: string;
}

/** What one source says of a step's status. */
export interface Claim {
  /** `unclear` for a word that is not understood. */
  status: Status;
  /** `phase` and `plan` speak of several steps at once. */
  from: "step" | "tracker" | "summary" | "boxes" | "phase" | "plan" | "commit" | "correction" | "worktree" | "code";
  line?: number | undefined;
  /** The file or folder, if it is not the step's own; or a worktree's branch. */
  source?: string | undefined;
  commit?: string | undefined;
  /** The word that is not understood, or the names that the code has. */
  words?: string | undefined;
}

/** Why a tag was given, or nearly given. */
export interface TagEvidence {
  tag: string;
  given: boolean;
  clues: { words: string; line: number }[];
}

export interface Skill {
  name: string;
  path: string;
}

/** What a step's brief holds beyond the step itself. */
export interface Brief {
  path: string;
  text: string;
  criteria: string[];
  outOfScope: string[];
  /** Those of the step's own file and its companions. */
  constraints: string[];
  nonGoals: string[];
  skills: Skill[];
}

export interface Step {
  id: number;
  /** Stays the same when steps are inserted, reordered, renumbered or ticked. */
  key: string;
  /** The plan's own number. */
  label: string | null;
  title: string;
  /** The title, after the label where that differs from the id. */
  heading: string;
  intent: string;
  /** The file that holds it, as lines cite it. */
  source: string;
  line: number;
  endLine: number;
  status: Status;
  /** The line of the plan that gives the status, or else the commit. Neither for a step that is open by default. */
  statusLine: number | null;
  /** The file that has that line; or the file or folder that gives the status just by being there. */
  statusSource: string | null;
  statusCommit: string | null;
  /** What each source says. */
  claims: Claim[];
  done: boolean;
  doneBy: "plan" | "commit" | null;
  inScope: boolean;
  tags: string[];
  evidence: TagEvidence[];
  lang: string;
  /** Without a prefix. */
  chain: string[];
  /** The chain as the command names it. */
  agents: string[];
  rationale: string;
  files: string[];
  dependsOn: number[];
  round: number | null;
  manual: boolean;
  optional: boolean;
  critical: boolean;
  risks: Risk[];
  checkpoint: string | null;
  size: Size;
  model: "haiku" | "sonnet" | "opus";
  acceptance: string[];
  acceptanceSource: "plan" | "elsewhere" | "derived" | "corrected";
  outOfScope: string | null;
  corrected: CorrectedField[];
  /** What an earlier attempt left to do. */
  note: string | null;
  /** The commit trailers that mark the step finished. */
  trailers: string[];
  brief: Brief | null;
  command: string | null;
  prompt: string | null;
}

/** A step at one time, by which it is known again and its changes are seen. Its texts are short hashes. */
export interface Snapshot extends Record<"title" | "body" | "phase" | "words" | "files" | "needs", string> {
  /** What the plan says of it elsewhere. */
  around: string;
  /** What it still orders. */
  open: string[];
  /** Not hashed: what the plan says of its status, and the plan's title. */
  marks: string[];
  plan: string;
  /** Of the steps before and after it, and then of the next two out. */
  titles: string[];
  bodies: string[];
  /** The body and phase of each step with its title, if there are several. */
  twins: string[];
  /** How often commits had finished or reverted it. */
  commits?: number | undefined;
}

/** What was stored about one step at one time. corrections/schema.ts describes each field. */
export interface Correction {
  key: string;
  view?: string | undefined;
  tag?: string | undefined;
  reviewed?: boolean | undefined;
  tags?: string[] | undefined;
  agents?: string[] | undefined;
  task?: string | undefined;
  acceptance?: string[] | undefined;
  dependsOn?: string[] | undefined;
  status?: Exclude<Status, "unclear"> | undefined;
  manual?: boolean | undefined;
  critical?: boolean | undefined;
  outOfScope?: string | null | undefined;
  note?: string | undefined;
  seen?: Snapshot | undefined;
  digest?: string | undefined;
  overrules?: string[] | undefined;
}

/** What it takes to write a step's task, and to store it. */
export interface StepReview {
  /** Within its own file. */
  key: string;
  seen: Snapshot;
  /** All that is stored for it, and the fields of that which still hold. */
  saved: Correction[];
  held: Correction | undefined;
  /** What stands before a written task. */
  title: string;
  /** The lines of companions that it cites. */
  cites: string;
  /** The most characters for a task with its criteria, the fewest that need no padding, and those written beyond the most. */
  room: number;
  least: number;
  excess: number;
  checks: string[];
}

export interface Review {
  steps: StepReview[];
  view: string | undefined;
  tag: string | undefined;
  /** The corrections whose step is gone. */
  strays: Correction[];
  tags: string[];
  agents: string[];
  checks: string[];
  /** The lines of companions that bind every step. */
  companions: string[];
  /** How many steps the other splits have, and the headings that no step covers. */
  splits: Partial<Record<"coarse" | "fine", number>>;
  uncovered: string[];
}

/** Everything that is known about a plan. `--format=json` prints exactly this. */
export interface Result {
  schemaVersion: 1;
  plan: {
    path: string;
    title: string;
    goal: string;
    structure: StructureKind;
    constraints: string[];
    nonGoals: string[];
  };
  lang: string;
  mode: Mode;
  catalog: string;
  locale: Locale;
  scope: string;
  dryRun: boolean;
  steps: Step[];
  /** The ids to paste, each after those that it depends on. */
  batch: number[];
  /** The steps that are left to run. Those of one round can run side by side. */
  rounds: number[][];
  next: number | null;
  diagnostics: Diagnostic[];
  review?: Review;
}

export type Reviewed = Result & { review: Review };
