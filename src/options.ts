import type { Catalog, Check } from "./catalog/index.js";
import type { Correction, Locale, Mode, Skill } from "./result.js";

export type { Check };

/** The agents on the user's machine. */
export interface Install {
  mode: Mode;
  /** In plugin mode; the catalogue's current one by default. */
  namespace?: string | undefined;
  /** `false` gives the warning that no install was found. */
  detected?: boolean | undefined;
  /** `false` gives the warning that the command needs `setup`. */
  commandInstalled?: boolean | undefined;
  /** The install's agents. Leave it out if they are not known. */
  agents?: readonly string[] | undefined;
  /** In plugin mode, the user's own agents, which take no prefix. */
  ownAgents?: readonly string[] | undefined;
  skills?: readonly Skill[] | undefined;
}

export interface Commit {
  hash: string;
  message: string;
  /** For a plan's path as the message has it, how that plan is cited today; `null` if it is none of those asked for. */
  paths?: Readonly<Record<string, string | null>> | undefined;
  /** For a hash that the message reverts, the commits that this takes back: of a merge, all that it brought in. */
  reverted?: Readonly<Record<string, readonly string[]>> | undefined;
  /** The plan's files as the commit had them, by their paths of today. */
  files?: Readonly<Record<string, string>> | undefined;
  /** The other worktree that has it, where HEAD does not. Without a message, it stands for that worktree's files. */
  branch?: string | undefined;
  /** Of a worktree, the files of the last commit that it shares with HEAD. */
  baseFiles?: Commit["files"];
}

/** A file, identifier or commit message that a step names: there `before` the step was written, or only since. */
export interface CodeName {
  name: string;
  found: "before" | "committed" | "uncommitted";
}

/** The content of a corrections file. It is not inferred from the schema, since the published types cannot import zod. */
export interface Corrections {
  version: 1 | 2;
  plan?: string | undefined;
  split?: "coarse" | "fine" | undefined;
  section?: string | undefined;
  steps: Correction[];
}

/** A file around a plan. Its path has the form of `Options.path`. */
export interface PlanFileText {
  path: string;
  text: string;
  /** For a task file in a folder, the content of its own corrections file. */
  corrections?: Corrections | undefined;
}

export interface Options {
  /** How commands cite the plan: from the project's root, with forward slashes. Without it the plan is `inline`. */
  path?: string | undefined;
  /** The files in and around the plan's folder. With them, `path` may be that folder, and the text empty. */
  files?: readonly PlanFileText[] | undefined;
  /** One language for every step. */
  lang?: string | undefined;
  /** The language of the steps whose own files do not decide, when `lang` is not given. */
  projectLang?: string | undefined;
  pytorch?: boolean | undefined;
  install?: Install | undefined;
  /** The project's files, from its root. With them, a step that changes a file which is not there gets a warning. */
  projectFiles?: readonly string[] | undefined;
  /** The commits reachable from HEAD, the newest first. */
  commits?: readonly Commit[] | undefined;
  /** Those of the steps' names that the project has. */
  code?: readonly CodeName[] | undefined;
  /** The project's own check commands; within a folder, the best first. */
  checks?: readonly Check[] | undefined;
  /** An ISO date or time. Without it, a step that is deferred until a date waits. */
  today?: string | undefined;
  catalog?: Catalog | undefined;
  locale?: Locale | undefined;
  scope?: string | undefined;
  section?: string | undefined;
  split?: "auto" | "coarse" | "fine" | undefined;
  maxParallel?: number | undefined;
  /** The folder of the briefs as commands should cite it. */
  briefs?: string | undefined;
  dryRun?: boolean | undefined;
  /** The content of the plan's corrections file. */
  corrections?: Corrections | undefined;
  /** How messages name that file, if not by the plan's own name. */
  correctionsPath?: string | undefined;
  /** How a printed command names the plan, if not by `path`. */
  shownPath?: string | undefined;
  /** Adds `review` to the result. */
  review?: boolean | undefined;
}
