import type { Catalog } from "./catalog/catalog.js";
import type { Commit } from "./history/commit.js";
import type { Locale, Mode, Skill } from "./result.js";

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

export interface Options {
  /** How commands cite the plan: from the project's root, with forward slashes. Without it the plan is `inline`. */
  path?: string | undefined;
  /** One language for every step. */
  lang?: string | undefined;
  /** The language of the steps whose own files do not decide, when `lang` is not given. */
  projectLang?: string | undefined;
  pytorch?: boolean | undefined;
  install?: Install | undefined;
  /** The commits reachable from HEAD, the newest first. */
  commits?: readonly Commit[] | undefined;
  catalog?: Catalog | undefined;
  locale?: Locale | undefined;
  scope?: string | undefined;
  section?: string | undefined;
  split?: "auto" | "coarse" | "fine" | undefined;
  maxParallel?: number | undefined;
  /** The folder of the briefs as commands should cite it. */
  briefs?: string | undefined;
  dryRun?: boolean | undefined;
}
