import { relative } from "node:path";
import type { Catalog } from "../catalog/catalog.js";
import { readHistory } from "../detect/history.js";
import type { Machine } from "../detect/machine.js";
import { onDisk } from "../detect/plans.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import { type Progress, readProgress } from "../read-progress.js";
import { withBackstop } from "./backstop.js";
import { tuneFor } from "./optimiser.js";
import { readPlanSource } from "./plan-source.js";

/** How far one plan is, or why that cannot be said. */
export interface Surveyed {
  /** From the project's root. */
  path: string;
  /** From the current folder, to be typed as an argument. */
  shownAs: string;
  progress: Progress | PlanError;
}

export interface SurveyOptions {
  catalog: Catalog;
  problems: Problem[];
}

/** The progress of several plans, with one read of the history. A plan that cannot be read does not stop the others. */
export async function survey(paths: readonly string[], machine: Machine, options: SurveyOptions): Promise<Surveyed[]> {
  const { catalog, problems } = options;
  const sources = await Promise.all(paths.map((path) => readPlanSource(onDisk(path, machine), machine).catch(asFault)));
  const files = sources.flatMap((source) => (source instanceof PlanError ? [] : source.files));
  const history = readHistory(files, machine, problems);
  tuneFor(files);
  const plans = sources.map((source) =>
    unlessFault(source, ({ text, path, around, corrections }) =>
      withBackstop(() => readProgress(text, { catalog, path, files: around, corrections })),
    ),
  );
  const commits = await history;
  return plans.map((plan, i) => {
    const path = paths[i] ?? "";
    const shownAs = relative(machine.cwd, onDisk(path, machine)) || ".";
    return { path, shownAs, progress: unlessFault(plan, (progress) => progress(commits)) };
  });
}

function asFault(error: unknown): PlanError {
  return error instanceof PlanError ? error : new PlanError("internal", { cause: String(error) }, 3);
}

function unlessFault<In, Out>(value: In | PlanError, read: (value: In) => Out): Out | PlanError {
  try {
    return value instanceof PlanError ? value : read(value);
  } catch (error) {
    return asFault(error);
  }
}
