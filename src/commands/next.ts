import { posix } from "node:path";
import {
  activePlans,
  cite,
  type FoundPlan,
  findPlans,
  isInProject,
  latestFirst,
  latestPlanFile,
  type Machine,
  onDisk,
} from "../detect/index.js";
import { getWording, PlanError } from "../messages/index.js";
import { type Format, render } from "../render/index.js";
import { oneLine } from "../text/index.js";
import { MOST_LISTED, planLines, type Surveyed, survey } from "./list.js";
import type { Context } from "./shared/context.js";
import { dropCommandWarning, listWarnings, openPlan } from "./shared/plan.js";
import { readPlanSource } from "./shared/source.js";
import { print, warn } from "./shared/terminal.js";

/** "02-form.md" is one of a series; a name that starts with a date is not. */
const IN_SERIES = /^(?:[a-z]{1,8}[-_ ])?\d{1,3}\D/i;

/** The line of the next step on standard output, and all else on standard error. */
export async function next(context: Context, given?: string): Promise<number> {
  if (given !== undefined) return printNext(context, given);
  const choice = await choosePlan(context);
  if (choice.plan) {
    const { plan, reason } = choice;
    // A file may be called "-", or start with "{".
    const argument = /^[-{@~]/.test(plan.shownAs) ? onDisk(plan.path, context.machine) : plan.shownAs;
    return printNext(context, argument, { shownAs: plan.shownAs, reason });
  }
  const { listing } = getWording(context.locale);
  const { candidates, total } = choice;
  if (candidates.length > 0) warn([listing.whichPlan, ...planLines(candidates, context)].join("\n"));
  else warn(total > 0 ? listing.allFinished : listing.none.trimEnd());
  return candidates.length === 0 && total > 0 ? 0 : 2;
}

async function printNext(
  context: Context,
  argument: string,
  chosen?: { shownAs: string; reason: "trailer" | "active" | "only" },
) {
  const { flags, machine } = context;
  const source = await readPlanSource(argument, machine, flags.section !== undefined);
  const { result } = await openPlan(source, context, { scope: "next" });
  const { listing, report } = getWording(result.locale);
  if (flags.format === "prompt") dropCommandWarning(result);
  print(render(result, (flags.format ?? "commands") as Format));
  const step = result.steps[(result.next ?? 0) - 1];
  const count = listing.progress(result.steps.filter(({ done }) => done).length, result.steps.length);
  const lines = [
    chosen && listing.chosen(oneLine(chosen.shownAs), listing.reasons[chosen.reason]),
    step ? `${count} ${listing.nextIs(step.id, step.title)}` : count,
    step?.checkpoint && `${report.checkpoint}: ${step.checkpoint}. ${report.checkpointAdvice}`,
  ];
  warn([...lines.filter(Boolean), ...listWarnings(result, source)].join("\n"));
  return 0;
}

/**
 * The plan in hand: that of the latest trailer, else a tool's own active one, else the only one; each only if unfinished.
 * Failing that, the latest that may be unfinished.
 */
async function choosePlan(context: Context) {
  const { machine } = context;
  const named = latestPlanFile(machine);
  const found = findPlans(machine);
  const read = async (paths: readonly string[]) => (await survey(paths, context)).plans;
  // One that cannot be read may well be the one that is meant.
  const isOpen = ({ progress }: Surveyed) =>
    progress instanceof PlanError ? progress.code !== "empty" : progress.left > 0;

  const ofTrailer = await read(plansHolding(await named, found, machine));
  const last = ofTrailer.find((one) => isOpen(one) && !(one.progress instanceof PlanError));
  if (last) return { plan: last, reason: "trailer" as const };
  const [active, rival] = (await read(activePlans(found, machine).map(({ path }) => path))).filter(isOpen);
  if (active && !rival) return { plan: active, reason: "active" as const };

  const paths = (await latestFirst(found, machine)).map(({ path }) => path);
  const candidates: Surveyed[] = [];
  while (paths.length > 0 && candidates.length < 2)
    candidates.push(...(await read(paths.splice(0, MOST_LISTED))).filter(isOpen));
  const [only, second] = candidates;
  return only && !second
    ? { plan: only, reason: "only" as const }
    : { candidates, total: found.length + ofTrailer.length };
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
