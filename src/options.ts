import type { Catalog, Check } from "./catalog/catalog.js";
import type { Corrections } from "./corrections/format.js";
import type { Commit } from "./history/commit.js";
import type { Locale, Mode, Skill } from "./result.js";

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
  /** The project's own check commands; within a folder, the best first. */
  checks?: readonly Check[] | undefined;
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
  /** Adds `review` to the result. */
  review?: boolean | undefined;
}
