import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { attempt, tryRead } from "./disk.js";
import { citedPath, configFolder, foldersUp, homePath, isInside, withHome } from "./paths.js";

/** Where a run is. */
export interface Machine {
  cwd: string;
  /** The git work tree that holds the current folder, else the current folder. */
  root: string;
  /** The repository's main work tree, which is `root` except in a linked worktree. */
  main: string;
  isGit: boolean;
  config: string;
  plugins: string;
  /** The folder of an organisation's managed settings. */
  managed: string;
}

const MANAGED: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

export function locate(): Machine {
  const cwd = process.cwd();
  const workTree = findWorkTree(cwd);
  const root = workTree ?? cwd;
  const config = configFolder(process.env, homedir());
  const plugins = process.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(config, "plugins");
  const managed = process.env.PLAN_ORQUESTAR_MANAGED_DIR || MANAGED[process.platform] || "/etc/claude-code";
  return { cwd, root, main: mainWorkTree(root), isGit: workTree !== undefined, config, plugins, managed };
}

export function findWorkTree(from: string): string | undefined {
  return foldersUp(from).find((folder) => existsSync(join(folder, ".git")));
}

/** Read from git's own files, which spares a process. In a linked work tree or a submodule, `.git` names the folder. */
export function findGitFolder(root: string): { own: string; folder: string; isLinked: boolean } {
  const own = resolve(root, /^gitdir: (.+)/.exec(tryRead(join(root, ".git")) ?? "")?.[1] ?? ".git");
  const shared = tryRead(join(own, "commondir"))?.trim() ?? "";
  return { own, folder: resolve(own, shared), isLinked: shared !== "" };
}

/** A submodule is not linked, and is its own project. */
export function mainWorkTree(root: string): string {
  const { folder, isLinked } = findGitFolder(root);
  return !isLinked ? root : basename(folder) === ".git" ? dirname(folder) : folder;
}

/**
 * Where Claude Code looks for one kind of file, in the order in which they shadow each other: the user's folder, then
 * the project's from the current folder up. A worktree without such a folder gets the main work tree's.
 */
export function claudeFolders({ config, cwd, root, main }: Machine, kind: "agents" | "commands" | "skills"): string[] {
  const under = (folder: string) => join(folder, ".claude", kind);
  const borrowed = main === root || existsSync(under(root)) ? [] : [main];
  return [...new Set([join(config, kind), ...[...foldersUp(cwd, root), ...borrowed].map(under)])];
}

export const expandHome = (path: string) => withHome(path, homedir());
export const onDisk = (path: string, { root }: Pick<Machine, "root">) => resolve(root, expandHome(path));

/** With links followed, as far as the path exists. */
export function realPath(path: string): string {
  const parent = dirname(path);
  return attempt(() => realpathSync(path)) ?? (parent === path ? path : join(realPath(parent), basename(path)));
}

/** Whether a path is there, and inside the project once links are followed. */
export function isInProject(path: string, machine: Machine): boolean {
  const real = realpathSync.native;
  return attempt(() => isInside(real(onDisk(path, machine)), real(machine.root))) ?? false;
}

/** A path as commands cite it. The way to the project may lead through a link, as /tmp does on macOS. */
export function cite(given: string, { root }: Machine): string {
  const file = resolve(given);
  const real = isInside(file, root) ? file : join(realPath(dirname(file)), basename(file));
  const inHome = homePath(real, root, realPath(homedir()));
  if (isInside(real, root)) return inHome ?? citedPath(real, root);
  return homePath(file, root, homedir()) ?? inHome ?? citedPath(file, root);
}
