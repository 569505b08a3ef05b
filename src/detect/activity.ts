import { posix } from "node:path";
import { tryStat } from "./disk.js";
import { git } from "./git.js";
import { type Machine, onDisk } from "./machine.js";
import type { FoundPlan } from "./plans.js";
import { listFiles } from "./project.js";

/** Files that were written this close together came with one checkout, so their times say nothing. */
const ONE_CHECKOUT_MS = 5000;
const MOST_COMMITS = 500;

const ask = ({ root, isGit }: Machine, args: string[], input?: string) =>
  isGit ? git(root, args, input).catch(() => "") : Promise.resolve("");

const readTime = (files: readonly string[], machine: Machine) =>
  files.reduce((last, file) => Math.max(last, tryStat(onDisk(file, machine))?.mtimeMs ?? 0), 0);

export async function readBranch(machine: Machine): Promise<string> {
  return (await ask(machine, ["symbolic-ref", "--short", "HEAD"])).trim();
}

/** The most recently changed first, with that time: by the files, and among those of one checkout by the history. */
export async function latestFirst(plans: readonly FoundPlan[], machine: Machine) {
  const timed = plans.map((plan) => ({ ...plan, time: readTime(plan.files, machine) })).sort((a, b) => b.time - a.time);
  const checkouts: (typeof timed)[] = [];
  for (const [i, plan] of timed.entries())
    if ((timed[i - 1]?.time ?? Number.POSITIVE_INFINITY) - plan.time > ONE_CHECKOUT_MS) checkouts.push([plan]);
    else checkouts.at(-1)?.push(plan);
  if (checkouts.length === plans.length) return timed;
  const changes = await readChanges(plans, machine);
  return checkouts.flatMap((group) =>
    group
      .map((plan) => {
        const [last] = plan.files.flatMap((file) => changes.get(file) ?? []).sort((a, b) => a.age - b.age);
        return { ...plan, age: MOST_COMMITS, ...(group.length > 1 && last) };
      })
      .sort((a, b) => a.age - b.age),
  );
}

/** A switch of branch gives old files new times, so the first plan is the latest only if no other was committed after it. */
export async function isCommittedLast(plans: readonly FoundPlan[], machine: Machine): Promise<boolean> {
  const changes = await readChanges(plans, machine);
  const [own = 0, ...others] = plans.map(({ files }) =>
    Math.min(...files.flatMap((file) => changes.get(file)?.age ?? [])),
  );
  return own === Number.POSITIVE_INFINITY || others.every((age) => age >= own);
}

/** Each file's last commit: its time, and how many that change a plan came after it. */
async function readChanges(plans: readonly FoundPlan[], machine: Machine) {
  const places = new Set(plans.map(({ path }) => `:(literal)${path.includes("/") ? posix.dirname(path) : path}`));
  const form = ["--stdin", "--root", "-r", "-z", "--name-only", "--no-renames", "--format=/%ct"];
  const commits = await ask(machine, ["rev-list", `--max-count=${MOST_COMMITS}`, "HEAD", "--"]);
  const changes = new Map<string, { age: number; time: number }>();
  let commit = { age: -1, time: 0 };
  for (const entry of (await ask(machine, ["diff-tree", ...form, "--", ...places], commits)).split(/\0\n?/)) {
    if (entry.startsWith("/")) commit = { age: commit.age + 1, time: Number(entry.slice(1)) * 1000 };
    else if (!changes.has(entry)) changes.set(entry, commit);
  }
  return changes;
}

/** The plans that were written or changed after the last commit that names a plan's file. */
export async function listNewer(plans: readonly FoundPlan[], named: string, machine: Machine): Promise<FoundPlan[]> {
  const last = await ask(machine, ["log", "-1", "--format=%H %ct", "--fixed-strings", `--grep=${named}`, "HEAD", "--"]);
  const [hash = "", seconds] = last.split(" ");
  // Comparing the work tree could run the repository's filters, so the times speak for that.
  const staged = await ask(machine, ["diff-index", "--cached", "-z", "--name-only", hash, "--"]);
  const [changed, tracked] = [new Set(staged.split("\0")), new Set(await listFiles(machine))];
  const checkout = readTime([named], machine) + ONE_CHECKOUT_MS;
  const isNewer = (file: string) =>
    changed.has(file) ||
    readTime([file], machine) > Math.max((Number(seconds) + 1) * 1000, tracked.has(file) ? checkout : 0);
  return plans.filter(({ files }) => files.some(isNewer));
}
