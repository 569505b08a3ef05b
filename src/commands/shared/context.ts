import type { Catalog } from "../../catalog/index.js";
import type { Machine } from "../../detect/index.js";
import type { Options } from "../../options.js";
import type { Format } from "../../render/index.js";
import type { Locale, Mode } from "../../result.js";

/** A value of `auto` arrives as nothing. */
export interface Flags
  extends Pick<Options, "lang" | "scope" | "section" | "split" | "maxParallel" | "briefs" | "dryRun" | "locale">,
    Partial<
      Record<"all" | "strict" | "yes" | "project" | "force" | "remove" | "reset" | "dropStrays" | "merge", boolean>
    >,
    Partial<Record<"catalog" | "tags" | "agents" | "task" | "dependsOn" | "status" | "note", string>> {
  format?: Format | "review";
  mode?: Mode;
  acceptance?: string[];
}

/** What every command works with. */
export interface Context {
  flags: Flags;
  machine: Machine;
  catalog: Catalog;
  catalogFile?: string | undefined;
  /** It becomes the plan's once that is read, so that later errors are in the report's language. */
  locale: Locale;
}
