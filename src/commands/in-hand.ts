import { posix } from "node:path";
import type { Catalog } from "../catalog/catalog.js";
import { latestPlanFile } from "../detect/history.js";
import type { Machine } from "../detect/machine.js";
import { activePlans, type FoundPlan, findPlans, isInProject, onDisk } from "../detect/plans.js";
import { latestFirst } from "../detect/recency.js";
import { PlanError } from "../messages/diagnostics.js";
import { MOST_LISTED } from "./list.js";
import { cite } from "./read.js";
import { type Surveyed, survey } from "./survey.js";

/** "02-form.md" is one of a series; a name that starts with a date is not. */
const IN_SERIES = /^(?:[a-z]{1,8}[-_ ])?\d{1,3}\D/i;

export type Choice =
  | { plan: Surveyed; reason: "trailer" | "active" | "only" }
  /** The latest that may be unfinished; none if all are finished. */
  | { candidates: Surveyed[]; total: number };

/** The plan in hand: that of the latest trailer, else a tool's own active one, else the only one; each only if unfinished. */
export async function planInHand(machine: Machine, catalog: Catalog): Promise<Choice> {
  const named = latestPlanFile(machine);
  const found = findPlans(machine);
  const read = (paths: readonly string[]) => survey(paths, machine, { catalog, problems: [] });
  // One that cannot be read may well be the one that is meant.
  const isOpen = ({ progress }: Surveyed) =>
    progress instanceof PlanError ? progress.code !== "empty" : progress.left > 0;

  const ofTrailer = await read(plansHolding(await named, found, machine));
  const last = ofTrailer.find((one) => isOpen(one) && !(one.progress instanceof PlanError));
  if (last) return { plan: last, reason: "trailer" };
  const [active, rival] = (await read(activePlans(found, machine).map(({ path }) => path))).filter(isOpen);
  if (active && !rival) return { plan: active, reason: "active" };

  const paths = (await latestFirst(found, machine)).map(({ path }) => path);
  const candidates: Surveyed[] = [];
  while (paths.length > 0 && candidates.length < 2)
    candidates.push(...(await read(paths.splice(0, MOST_LISTED))).filter(isOpen));
  const [only, second] = candidates;
  return only && !second ? { plan: only, reason: "only" } : { candidates, total: found.length + ofTrailer.length };
}

/** A commit's message is anyone's text, so it leads to no file outside the project. */
function plansHolding(named: string | undefined, found: readonly FoundPlan[], machine: Machine): string[] {
  if (!named) return [];
  const path = cite(onDisk(named, machine), machine);
  const holder = found.find(({ files, path: own }) => files.includes(path) || own === posix.dirname(path));
  if (holder) return [holder.path];
  if (!isInProject(path, machine)) return [];
  return IN_SERIES.test(posix.basename(path)) && path.includes("/") ? [path, posix.dirname(path)] : [path];
}
