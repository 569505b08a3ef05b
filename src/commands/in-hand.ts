import { posix } from "node:path";
import { layoutFacts } from "../catalog/index.js";
import {
  cite,
  type FoundPlan,
  findPlans,
  isCommittedLast,
  isInProject,
  isWithin,
  latestFirst,
  latestPlanFile,
  listFoldersUp,
  listNewer,
  type Machine,
  onDisk,
  readBranch,
  readPointers,
} from "../detect/index.js";
import { endsLike, inNumberOrder, isNamed } from "../layout/index.js";
import { getWording, PlanError, type Wording } from "../messages/index.js";
import { oneLine } from "../text/index.js";
import { explainLack, type Place, planLines, type Surveyed, survey } from "./list.js";
import type { Context } from "./shared/context.js";
import { warn } from "./shared/terminal.js";

/** Plans that were changed closer together than this may have been written as a series. */
const CLEAR_LEAD_MS = 24 * 60 * 60 * 1000;

/** One that cannot be read may well be the one that is meant. */
const isOpen = ({ progress, unread }: Surveyed) =>
  progress instanceof PlanError || progress.left > 0 || unread.length > 0;

/** The plan that the user is plainly working on, as an argument. It says why on standard error, or throws why there is none. */
export async function takePlanInHand(context: Context): Promise<string> {
  const { listing } = getWording(context.locale);
  const [{ path, shownAs, progress }, reason] = await choosePlan(context);
  if (progress instanceof PlanError && progress.code === "no-tasks") throw progress;
  warn(listing.chosen(oneLine(shownAs), listing.reasons[reason]));
  // A file may be called "-", or start with "{".
  return /^[-{@~]/.test(shownAs) ? onDisk(path, context.machine) : shownAs;
}

async function choosePlan(context: Context): Promise<[Surveyed, keyof Wording["listing"]["reasons"]]> {
  const { machine } = context;
  const [all, branch, named] = await Promise.all([findPlans(machine), readBranch(machine), latestPlanFile(machine)]);
  const here = listFoldersUp(machine).find((folder) => all.some(({ path }) => findPackage(path) === folder)) ?? ".";
  const found = all.filter(({ path }) => isWithin(path, here));
  const lacks = found.filter(({ files }) => files.length === 0);
  const plans = await latestFirst(
    found.filter(({ files }) => files.length > 0),
    machine,
  );
  const findBody = (plan: FoundPlan) => plans.find(({ parts }) => parts?.includes(plan.path)) ?? plan;
  const readOpen = async (some: readonly Place[], enough = 2) =>
    (await survey(some, context, enough, isOpen)).plans.filter(isOpen);

  /** The unfinished ones, where a body of work counts once: by its first unfinished part. */
  async function listOpen(some: readonly FoundPlan[]): Promise<Surveyed[]> {
    const bodies = some.length > 1 ? [...new Set(some.map(findBody))] : some;
    const inOrder = async (whole: FoundPlan) => {
      const parts = inNumberOrder(whole.parts ?? []).flatMap((part) => plans.filter(({ path }) => path === part));
      if (parts.length === 0) return whole;
      const [first] = await readOpen(parts, 1);
      if (!first && (await readOpen([whole])).length > 0) lacks.push(whole);
      return first ?? [];
    };
    return readOpen((await Promise.all(bodies.map(inOrder))).flat());
  }

  const signs = [
    ["active", readPointers(machine).filter(({ path }) => isWithin(path, here) || isWithin(here, path))],
    ["branch", found.filter(({ path }) => branch && nameWork(path) === nameWork(posix.basename(branch)))],
  ] as const;
  for (const [reason, places] of signs) {
    const inside = (place: FoundPlan) => plans.filter(({ path }) => isWithin(path, place.path));
    const empty = places.find((place) => !all.some(({ path, files }) => files[0] && isWithin(path, place.path)));
    if (empty) throw explainLack(empty, machine);
    const [one, rival] = await listOpen(places.flatMap(inside));
    if (one && !rival) return [one, reason];
  }

  const held = listHolders(named, plans, machine).filter(({ path }) => isWithin(path, here));
  const bodies = held.map(findBody);
  const isRead = ({ progress }: Surveyed) => !(progress instanceof PlanError);
  const last = (await listOpen(held)).find(isRead) ?? (await listOpen(bodies)).find(isRead);
  const rivals = plans.filter((plan) => !bodies.includes(findBody(plan)));
  const newer = last && named && rivals[0] ? await listOpen(await listNewer(rivals, named, machine)) : [];
  if (last && newer.length === 0) return [last, "trailer"];

  const open = last ? [...newer, last] : await listOpen(plans);
  const [first, second] = open;
  const readTime = (one?: Surveyed) => plans.find(({ path }) => path === one?.path)?.time ?? Number.NaN;
  // A tool whose tasks cannot be read may hold the real work.
  const lack = lacks.findLast(({ path, layout, files }) => !first || files[0] || endsLike(path, layout?.home));
  if (first && !lack) {
    if (!second) return [first, "only"];
    const isLatest = !last && first.path === plans[0]?.path;
    const isAhead = isLatest && readTime(first) - readTime(second) > CLEAR_LEAD_MS;
    if (isAhead && (await isCommittedLast(plans, machine))) return [first, "latest"];
  }
  // The latest plan is named even if it is finished, since that may be the news.
  const latest = open.some(({ path }) => path === plans[0]?.path) ? [] : plans.slice(0, 1);
  if (first) warn(planLines([...(await survey(latest, context, 1)).plans, ...open], context).join("\n"));
  if (lack) throw explainLack(lack, machine);
  if (first) throw new PlanError("which-plan", { plans: open.map(({ path }) => path) });
  const [only, other] = (await survey([...new Set([...held, ...plans])], context, 2)).plans;
  if (only && !other) return [only, "finished"];
  throw only ? new PlanError("all-finished", { path: here }) : new PlanError("no-plan", {});
}

/** The folder that a plan is for: what its path has before `docs`, `plans` or a tool's folder. */
function findPackage(path: string): string {
  const names = path.split("/");
  const place = names.findIndex((name) => isNamed(name, layoutFacts.places));
  return names.slice(0, place).join("/") || ".";
}

/** What a plan and its branch have in common: the last name of the path that says more than a date and "plan". */
function nameWork(path: string): string | undefined {
  const says = (name: string) => name.split(/[-_. ]/).filter((word) => !isNamed(word, layoutFacts.fillers));
  const names = path.split("/").map((name) => says(name.replace(/^\d{4}-\d\d-\d\d/, "")).join("-"));
  return names.findLast(Boolean)?.toLowerCase() ?? path;
}

/** A commit's message is anyone's text, so it leads to no file outside the project. */
function listHolders(named: string | undefined, found: readonly FoundPlan[], machine: Machine): FoundPlan[] {
  if (!named) return [];
  const path = cite(onDisk(named, machine), machine);
  const holder = found.find(({ files, path: own }) => files.includes(path) || own === posix.dirname(path));
  if (holder) return [holder];
  const paths = endsLike(path, layoutFacts.inSeries) && path.includes("/") ? [path, posix.dirname(path)] : [path];
  return isInProject(path, machine) ? paths.map((one) => ({ path: one, files: [path] })) : [];
}
