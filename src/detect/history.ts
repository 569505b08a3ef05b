import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Problem } from "../messages/index.js";
import type { Commit } from "../options.js";
import { type Entry, GIT_WRITES, parseCommit, TRAILERS } from "../progress/index.js";
import { tryRead } from "./disk.js";
import { commitsBetween, git } from "./git.js";
import { findGitFolder, findWorkTree, type Machine, realPath } from "./machine.js";
import { citedPath, isInside } from "./paths.js";
import { type PlanFile, pathsToday, readVersions } from "./versions.js";

const WORKTREE = /^worktree (.+)\nHEAD (\w+)\n(?:branch refs\/heads\/(.+))?/gm;
const MOST_WORKTREES = 16;

/**
 * The commits that bear on these plans, the newest first, with one `git log` for each repository. A plan outside the project is
 * looked up in both, because its steps may be committed in either.
 */
export async function readHistory(plans: readonly PlanFile[], machine: Machine) {
  const holders = plans.map(({ realFile }) => findWorkTree(dirname(realFile)));
  const project = machine.isGit && plans[0] ? machine.root : undefined;
  const roots = [...new Set([project, ...holders])].filter((root) => root !== undefined);
  const problems: Problem[] = roots.some(isShallow) ? [{ code: "shallow-history", args: {}, line: null }] : [];
  const histories = roots.map(async (root) => {
    const own = plans.filter((_, i) => root === project || root === holders[i]);
    const read = await readRepository(root, own).catch(({ message: cause }: Error) => {
      problems.push({ code: "git-failed", args: { cause }, line: null });
    });
    problems.push(...(read?.problems ?? []));
    return read?.commits ?? [];
  });
  return { commits: (await Promise.all(histories)).flat(), problems };
}

export const isShallow = (root: string) => existsSync(join(findGitFolder(root).folder, "shallow"));

/** The path in the newest commit that names a plan. */
export async function latestPlanFile({ root, isGit }: Machine): Promise<string | undefined> {
  const commits = isGit ? await markingCommits(root).catch(() => []) : [];
  return commits.flatMap((commit) =>
    parseCommit(commit)
      .flatMap(({ trailers }) => trailers)
      .reverse(),
  )[0]?.file;
}

async function readRepository(root: string, plans: readonly PlanFile[]) {
  const [own, trees] = await Promise.all([markingCommits(root), readWorktrees(root, plans)]);
  const commits = [...trees.flatMap(({ ahead }) => ahead), ...own];
  const all = commits.flatMap(parseCommit);
  const { paths, mentions, problems } = await pathsToday(root, all, plans);
  // What came before the first of these plans' trailers can neither finish nor reopen their steps.
  const recent = new Set(commits.slice(0, commits.indexOf(mentions.at(-1)?.commit as Commit) + 1));
  const entries = all.filter(({ commit }) => recent.has(commit));
  const ofReverts = entries.flatMap(({ commit: { hash }, reverts: [undone] }) =>
    mentions.flatMap(({ plan, commit }) => (undone && commit.hash.startsWith(undone.hash) ? { hash, plan } : [])),
  );
  const ofBases = trees.flatMap(({ base }) => plans.map((plan) => ({ hash: base, plan })));
  const [reverted, versions] = await Promise.all([
    revertedCommits(root, entries),
    readVersions(root, [...mentions, ...ofReverts, ...ofBases]),
  ]);
  const known = [...recent].map((one) => ({ ...one, paths: paths.get(one), reverted, files: versions.get(one.hash) }));
  const others = trees.map(({ tree, base }) => ({ ...tree, baseFiles: versions.get(base) }));
  return { commits: [...others, ...known], problems };
}

/** Each other worktree: its files of these plans, the commits that it alone has, and the last that it shares. */
async function readWorktrees(root: string, plans: readonly PlanFile[]) {
  const hasAny = existsSync(join(findGitFolder(root).folder, "worktrees"));
  const listed = (hasAny ? await git(root, ["worktree", "list", "--porcelain"]) : "").matchAll(WORKTREE);
  const others = [...listed].filter(([, folder = ""]) => realPath(folder) !== realPath(root));
  const own = plans.flatMap((plan) => [plan, ...plan.records]).filter(({ realFile }) => isInside(realFile, root));
  return Promise.all(
    others.slice(0, MOST_WORKTREES).map(async ([, folder = "", hash = "", branch = hash]) => {
      const texts = own.map(({ path, realFile }) => [path, tryRead(join(folder, citedPath(realFile, root))) ?? ""]);
      const ahead = await markingCommits(root, `HEAD..${hash}`).catch(() => []);
      return {
        tree: { hash, message: "", branch, files: Object.fromEntries(texts) },
        ahead: ahead.map((commit) => ({ ...commit, branch })),
        base: (await git(root, ["merge-base", "HEAD", hash]).catch(() => hash)).trim(),
      };
    }),
  );
}

/** The commits that may name a plan or revert something, none before a commit that builds on it. */
async function markingCommits(root: string, range = "HEAD"): Promise<Commit[]> {
  const search = ["-i", "-F", `--grep=${TRAILERS.file}`, `--grep=${GIT_WRITES.revertWord}`];
  const form = ["-z", "--format=%H %B", "--encoding=UTF-8", "--date-order"];
  // --ignore-missing lets a repository without commits answer with none.
  const log = await git(root, ["log", ...form, ...search, "--ignore-missing", range, "--"]);
  return [...log.matchAll(/(\w+) ([^\0]*)/g)].map(([, hash = "", message = ""]) => ({ hash, message }));
}

/** Asks git only where messages cannot say: what a reverted merge held, and whether a subject is just a namesake's. */
async function revertedCommits(root: string, entries: readonly Entry[]): Promise<Record<string, string[]>> {
  const hashes = new Set(entries.flatMap((entry) => entry.hashes));
  const subjects = new Set(entries.flatMap((entry) => entry.subjects).filter(Boolean));
  const reverted: Record<string, string[]> = {};
  for (const { reverts, revertedSubject = "" } of entries)
    for (const { hash, mainline } of reverts) {
      if (!mainline && (hashes.has(hash) || !subjects.has(revertedSubject))) continue;
      // Where git lacks the hash, the history was rewritten, and the subject decides.
      const brought = await commitsBetween(root, mainline ?? "HEAD", hash).catch(() => undefined);
      if (brought && (mainline || !brought[0])) reverted[hash] = mainline ? brought : [hash];
    }
  return reverted;
}
