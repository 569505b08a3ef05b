import { relative } from "node:path";
import { findPlans, latestFirst, onDisk, readHistory } from "../detect/index.js";
import { asPlanError, errorMessage, getWording, PlanError, toDiagnostic } from "../messages/index.js";
import { readPlan } from "../pipeline.js";
import { type Summary, summarize } from "../schedule/index.js";
import { oneLine } from "../text/index.js";
import type { Context } from "./shared/context.js";
import { tuneFor, withTimeout } from "./shared/plan.js";
import { type PlanSource, readPlanSource } from "./shared/source.js";
import { print, warn } from "./shared/terminal.js";

/** How far one plan is, or why that cannot be said. */
export interface Surveyed {
  /** From the project's root. */
  path: string;
  /** From the current folder, to be typed as an argument. */
  shownAs: string;
  progress: Summary | PlanError;
}

export const MOST_LISTED = 10;
/** One long path must not push the other rows aside. */
const WIDEST_COLUMN = 60;

/** The project's plans, the most recently changed first. */
export async function list(context: Context): Promise<number> {
  const { flags, machine, locale } = context;
  const { listing, report } = getWording(locale);
  const found = await latestFirst(findPlans(machine), machine);
  const paths = (flags.all ? found : found.slice(0, MOST_LISTED)).map(({ path }) => path);
  const { plans, problems } = await survey(paths, context);
  if (flags.format === "json") {
    const entries = plans.map(({ path, progress }) =>
      progress instanceof PlanError ? { path, error: errorMessage(progress, locale) } : { path, ...progress },
    );
    print(`${JSON.stringify({ schemaVersion: 1, total: found.length, plans: entries }, null, 2)}\n`);
  } else if (plans.length === 0) print(listing.none);
  else {
    const more = found.length > plans.length ? [listing.more(found.length - plans.length)] : [];
    print(`${[...planLines(plans, context), "", ...more, listing.hint].join("\n")}\n`);
  }
  for (const { code, message } of problems.map((problem) => toDiagnostic(problem, locale)))
    warn(`${report.warning}: ${message} [${code}]`);
  return 0;
}

/** The progress of several plans, with one read of the history. A plan that cannot be read does not stop the others. */
export async function survey(paths: readonly string[], { machine, catalog }: Context) {
  const sources = await Promise.all(
    paths.map((path) => readPlanSource(onDisk(path, machine), machine).catch(asPlanError)),
  );
  const files = sources.flatMap((source) => (source instanceof PlanError ? [] : source.files));
  const history = readHistory(files, machine);
  tuneFor(files);
  const measure = async (source: PlanSource | PlanError) => {
    if (source instanceof PlanError) return source;
    const { text, path, around: files, corrections } = source;
    return summarize(
      withTimeout(() => readPlan(text, { catalog, path, files, corrections }, "progress")),
      await history,
    );
  };
  const plans = sources.map(async (source, i): Promise<Surveyed> => {
    const path = paths[i] ?? "";
    const shownAs = relative(machine.cwd, onDisk(path, machine)) || ".";
    return { path, shownAs, progress: await measure(source).catch(asPlanError) };
  });
  return { plans: await Promise.all(plans), problems: (await history).problems };
}

/** One line a plan: its path, its count and its next step, in columns. */
export function planLines(plans: readonly Surveyed[], { locale }: Context): string[] {
  const { listing, report } = getWording(locale);
  const rows = plans.map(({ shownAs, progress }) => {
    const path = oneLine(shownAs);
    if (progress instanceof PlanError) return [path, "?", errorMessage(progress, locale)];
    const { done, steps, left, next } = progress;
    const step = next && listing.next(next.id, next.title) + (next.manual ? ` (${report.marks.manual})` : "");
    return [path, `${done}/${steps}`, step ?? (left === 0 ? listing.finished : listing.held)];
  });
  const [first = 0, second = 0] = [0, 1].map((column) =>
    rows.reduce((widest, row) => Math.max(widest, Math.min(WIDEST_COLUMN, row[column]?.length ?? 0)), 0),
  );
  return rows.map(([path = "", count = "", next]) => `${path.padEnd(first)}  ${count.padStart(second)}  ${next}`);
}
