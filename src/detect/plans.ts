import { join, posix } from "node:path";
import { type Layout, layoutFacts } from "../catalog/index.js";
import { memoize } from "../collections.js";
import { expand, isNamed, type Lister, listFiles, readNumbers, wholeFolder } from "../layout/index.js";
import { listFolder, tryRead, tryStat } from "./disk.js";
import { git } from "./git.js";
import { isInProject, type Machine, onDisk } from "./machine.js";
import { citedPath, foldersUp } from "./paths.js";

/** A plan of the project. Its paths are from the project's root. */
export interface FoundPlan {
  /** As a person would give it: the folder, if the plan has one to itself. */
  path: string;
  files: string[];
  layout: Layout | undefined;
  /** The folder from which its tool's places were searched. */
  base: string;
}

/** Files that were written this close together came with one checkout, so their times say nothing. */
const ONE_CHECKOUT_MS = 5000;
const MOST_COMMITS = 500;

/** Lists each folder once. Nothing is found by going up from the project's root. */
export function diskLister(machine: Machine): Lister {
  return memoize((folder) =>
    /^\.\.(?:\/|$)/.test(folder) ? [] : listFolder(onDisk(folder, machine)).map(({ name }) => name),
  );
}

/** The plans in the places where tools keep them, from the current folder up to the root. No other folder is listed. */
export function findPlans(machine: Machine): FoundPlan[] {
  const list = diskLister(machine);
  const found: FoundPlan[] = [];
  const taken = new Set<string>();
  const add = (plan: FoundPlan) => {
    const [first = ""] = plan.files;
    if (taken.has(first) || !isInProject(first, machine) || !tryStat(onDisk(first, machine))?.isFile()) return;
    for (const file of plan.files) taken.add(file);
    found.push(plan);
  };
  const bases = foldersUp(machine.cwd, machine.root).map((folder) => citedPath(folder, machine.root));
  for (const base of bases)
    for (const layout of layoutFacts.layouts)
      for (const folder of expand(base, layout.folders, list)) {
        const whole = wholeFolder(layout, folder, list);
        if (whole)
          add({ path: layout.companions.length > 0 ? folder : whole.path, files: listFiles(whole), layout, base });
      }
  for (const base of bases)
    for (const path of expand(base, layoutFacts.plans, list))
      if (!isNamed(posix.basename(path), layoutFacts.notPlans)) add({ path, files: [path], layout: undefined, base });
  return found;
}

/** The plans that their own tools have in hand. */
export function activePlans(plans: readonly FoundPlan[], machine: Machine): FoundPlan[] {
  return plans.filter(({ path, layout, base }) => {
    const [match] = (layout?.active ?? [])
      .map(({ file, pattern }) => {
        const text = isInProject(join(base, file), machine) ? tryRead(join(machine.root, base, file)) : undefined;
        return new RegExp(pattern, "m").exec(text ?? "");
      })
      .filter(Boolean);
    if (!match?.[1]) return match !== undefined;
    const [own, named] = [posix.basename(path), posix.basename(match[1].replaceAll("\\", "/"))];
    return own === named || readNumbers(own.split("-", 1)[0] ?? "") === (/^[\d.]+$/.test(named) && readNumbers(named));
  });
}

/** The most recently changed first: by the files' times, and among those of one checkout by the history. */
export async function latestFirst(plans: readonly FoundPlan[], machine: Machine): Promise<FoundPlan[]> {
  const timed = plans
    .map((plan) => ({
      plan,
      time: plan.files.reduce((last, file) => Math.max(last, tryStat(onDisk(file, machine))?.mtimeMs ?? 0), 0),
    }))
    .sort((a, b) => b.time - a.time);
  let checkouts = 0;
  const grouped = timed.map(({ plan, time }, i) => {
    if ((timed[i - 1]?.time ?? Number.POSITIVE_INFINITY) - time > ONE_CHECKOUT_MS) checkouts++;
    return { plan, checkout: checkouts };
  });
  const ages = machine.isGit && checkouts < plans.length ? await readAges(plans, machine) : new Map<string, number>();
  const findAge = ({ files }: FoundPlan) =>
    files.reduce((least, file) => Math.min(least, ages.get(file) ?? least), MOST_COMMITS);
  return grouped.sort((a, b) => a.checkout - b.checkout || findAge(a.plan) - findAge(b.plan)).map(({ plan }) => plan);
}

/** How many commits that change a plan came after each file's last. Without an answer from git, the times decide. */
async function readAges(plans: readonly FoundPlan[], { root }: Machine): Promise<Map<string, number>> {
  const places = new Set(plans.map(({ path }) => `:(literal)${path.includes("/") ? posix.dirname(path) : path}`));
  const form = ["--stdin", "--root", "-r", "-z", "--name-only", "--no-renames"];
  const changes = await git(root, ["rev-list", `--max-count=${MOST_COMMITS}`, "HEAD", "--"])
    .then((commits) => git(root, ["diff-tree", ...form, "--", ...places], commits))
    .catch(() => "");
  const ages = new Map<string, number>();
  let age = -1;
  for (const entry of changes.split("\0")) {
    if (/^[0-9a-f]{40,64}$/.test(entry)) age++;
    else if (!ages.has(entry)) ages.set(entry, age);
  }
  return ages;
}
