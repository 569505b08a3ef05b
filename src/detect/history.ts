import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Problem } from "../messages/index.js";
import type { Commit } from "../options.js";
import { type Entry, GIT_WRITES, parseCommit, TRAILERS } from "../progress/index.js";
import { commitsBetween, git } from "./git.js";
import { findGitFolder, findWorkTree, type Machine } from "./machine.js";
import { pathsToday } from "./moves.js";
import { listWorktrees, type PlanFile, readVersions } from "./versions.js";

interface History {
  commits: Commit[];
  problems: Problem[];
}

/**
 * The commits that bear on these plans, the newest first, with one `git log` for each repository. A plan outside the project is
 * looked up in both, because its steps may be committed in either.
 */
export async function readHistory(plans: readonly PlanFile[], machine: Machine): Promise<History> {
  const holders = plans.map(({ realFile }) => findWorkTree(dirname(realFile)));
  const project = machine.isGit && plans.length > 0 ? machine.root : undefined;
  const roots = [...new Set([project, ...holders])].filter((root) => root !== undefined);
  const histories = await Promise.all(
    roots.map((root) => {
      const own = plans.filter((_, i) => root === project || root === holders[i]);
      return readRepository(root, own).catch(({ message: cause }: Error): History => {
        return { commits: [], problems: [{ code: "git-failed", args: { cause }, line: null }] };
      });
    }),
  );
  const problems = histories.flatMap(({ problems }) => problems);
  if (roots.some((root) => existsSync(join(findGitFolder(root).folder, "shallow"))))
    problems.unshift({ code: "shallow-history", args: {}, line: null });
  return { commits: histories.flatMap(({ commits }) => commits), problems };
}

/** The path in the newest commit that names a plan. */
export async function latestPlanFile({ root, isGit }: Machine): Promise<string | undefined> {
  const commits = isGit ? await markingCommits(root).catch(() => []) : [];
  const listTrailers = (commit: Commit) => parseCommit(commit).flatMap(({ trailers }) => trailers);
  const latest = commits.find((commit) => listTrailers(commit).length > 0);
  return latest && listTrailers(latest).at(-1)?.file;
}

async function readRepository(root: string, plans: readonly PlanFile[]): Promise<History> {
  const trees = listWorktrees(root, plans);
  const [bases, own, ...others] = await Promise.all([
    Promise.all(
      trees.map(({ hash }) =>
        git(root, ["merge-base", "HEAD", hash]).then(
          (base) => base.trim(),
          () => "HEAD",
        ),
      ),
    ),
    markingCommits(root),
    ...trees.map(async ({ hash, branch }) => {
      const ahead = await markingCommits(root, `HEAD..${hash}`).catch(() => []);
      return ahead.map((commit) => ({ ...commit, branch }));
    }),
  ]);
  const commits: Commit[] = [...others.flat(), ...own];
  const all = commits.flatMap(parseCommit);
  const { paths, mentions, problems } = await pathsToday(root, all, plans);
  // What came before the first of these plans' trailers can neither finish nor reopen their steps.
  const recent = new Set(commits.slice(0, commits.indexOf(mentions.at(-1)?.commit as Commit) + 1));
  const entries = all.filter(({ commit }) => recent.has(commit));
  const ofReverts = entries.flatMap(({ commit, reverts }) =>
    mentions
      .filter((one) => reverts.some(({ hash }) => one.hash.startsWith(hash)))
      .map(({ plan }) => ({ hash: commit.hash, plan })),
  );
  const ofBases = bases.flatMap((hash) => plans.map((plan) => ({ hash, plan })));
  const [reverted, versions] = await Promise.all([
    revertedCommits(root, entries),
    readVersions(root, [...ofBases, ...ofReverts, ...mentions]),
  ]);
  const known = [...recent].map((one) => ({ ...one, paths: paths.get(one), reverted, files: versions.get(one.hash) }));
  const worktrees = trees.map((tree, i) => ({ ...tree, baseFiles: versions.get(bases[i] ?? "") }));
  return { commits: [...worktrees, ...known], problems };
}

/** The commits that may name a plan or revert something, none before a commit that builds on it. */
async function markingCommits(root: string, range = "HEAD"): Promise<Commit[]> {
  const words = [TRAILERS.file, GIT_WRITES.revertWord].map((word) => `--grep=${word}`);
  const search = ["--regexp-ignore-case", "--fixed-strings", ...words];
  const form = ["-z", "--format=%H %B", "--encoding=UTF-8", "--date-order"];
  // --ignore-missing lets a repository without commits answer with none.
  const log = await git(root, ["log", ...form, ...search, "--ignore-missing", range, "--"]);
  return log
    .split("\0")
    .filter(Boolean)
    .map((entry) => ({ hash: entry.slice(0, entry.indexOf(" ")), message: entry.slice(entry.indexOf(" ") + 1) }));
}

/** Asks git only where messages cannot say: what a reverted merge held, and whether a subject is just a namesake's. */
async function revertedCommits(root: string, entries: readonly Entry[]): Promise<Record<string, string[]>> {
  const hashes = new Set(entries.flatMap((entry) => entry.hashes));
  const subjects = new Set(entries.flatMap((entry) => entry.subjects));
  const reverted: Record<string, string[]> = {};
  for (const { reverts, revertedSubject } of entries) {
    for (const { hash, mainline } of reverts) {
      const mayBeNamesake = !hashes.has(hash) && revertedSubject !== undefined && subjects.has(revertedSubject);
      if (!mainline && !mayBeNamesake) continue;
      try {
        if (mainline) reverted[hash] = await commitsBetween(root, mainline, hash);
        else if ((await commitsBetween(root, "HEAD", hash)).length === 0) reverted[hash] = [hash];
      } catch {
        // The hash is from a history that was rewritten, so the subject decides.
      }
    }
  }
  return reverted;
}
