import { posix } from "node:path";
import { statOf } from "./disk.js";
import { git } from "./git.js";
import type { Machine } from "./machine.js";
import { type FoundPlan, onDisk } from "./plans.js";

/** Files that were written this close together came with one checkout, so their times say nothing. */
const ONE_CHECKOUT_MS = 5000;
const MOST_COMMITS = 500;

/** The most recently changed first: by the files' times, and among those of one checkout by the history. */
export async function latestFirst(plans: readonly FoundPlan[], machine: Machine): Promise<FoundPlan[]> {
  const timed = plans
    .map((plan) => ({
      plan,
      time: plan.files.reduce((last, file) => Math.max(last, statOf(onDisk(file, machine))?.mtimeMs ?? 0), 0),
    }))
    .sort((a, b) => b.time - a.time);
  let checkouts = 0;
  const grouped = timed.map(({ plan, time }, i) => {
    if ((timed[i - 1]?.time ?? Number.POSITIVE_INFINITY) - time > ONE_CHECKOUT_MS) checkouts++;
    return { plan, checkout: checkouts };
  });
  const ages = machine.isGit && checkouts < plans.length ? await agesOf(plans, machine) : new Map<string, number>();
  const ageOf = ({ files }: FoundPlan) =>
    files.reduce((least, file) => Math.min(least, ages.get(file) ?? least), MOST_COMMITS);
  return grouped.sort((a, b) => a.checkout - b.checkout || ageOf(a.plan) - ageOf(b.plan)).map(({ plan }) => plan);
}

/** How many commits that change a plan came after each file's last. Without an answer from git, the times decide. */
async function agesOf(plans: readonly FoundPlan[], { root }: Machine): Promise<Map<string, number>> {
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
