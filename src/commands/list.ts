import { locate } from "../detect/machine.js";
import { findPlans } from "../detect/plans.js";
import { latestFirst } from "../detect/recency.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import { errorMessage, toDiagnostic, wordingFor } from "../messages/index.js";
import type { Locale } from "../result.js";
import { oneLine } from "../text/visible.js";
import type { Flags } from "./flags.js";
import { readCatalog } from "./read.js";
import { type Surveyed, survey } from "./survey.js";
import { print, warn } from "./terminal.js";

export const MOST_LISTED = 10;
/** One huge plan must not hold up the rest. */
const WIDEST_COLUMN = 60;

/** The project's plans, the most recently changed first. */
export async function list(flags: Flags, locale: Locale): Promise<number> {
  const { listing, report } = wordingFor(locale);
  const machine = locate();
  const { catalog } = readCatalog(flags.catalog, machine);
  const found = await latestFirst(findPlans(machine), machine);
  const paths = (flags.all ? found : found.slice(0, MOST_LISTED)).map(({ path }) => path);
  const problems: Problem[] = [];
  const plans = await survey(paths, machine, { catalog, problems });
  if (flags.format === "json") {
    const entries = plans.map(({ path, progress }) =>
      progress instanceof PlanError ? { path, error: errorMessage(progress, locale) } : { path, ...progress },
    );
    print(`${JSON.stringify({ schemaVersion: 1, total: found.length, plans: entries }, null, 2)}\n`);
  } else if (plans.length === 0) print(listing.none);
  else {
    const more = found.length > plans.length ? [listing.more(found.length - plans.length)] : [];
    print(`${[...planLines(plans, locale), "", ...more, listing.hint].join("\n")}\n`);
  }
  for (const { code, message } of problems.map((problem) => toDiagnostic(problem, locale)))
    warn(`${report.warning}: ${message} [${code}]`);
  return 0;
}

/** One line a plan: its path, its count and its next step, in columns. */
export function planLines(plans: readonly Surveyed[], locale: Locale): string[] {
  const { listing, report } = wordingFor(locale);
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
