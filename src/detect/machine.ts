import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { statOf, textOf } from "./disk.js";
import { configFolder, foldersUp } from "./paths.js";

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
  const workTree = foldersUp(cwd).find((folder) => existsSync(join(folder, ".git")));
  const root = workTree ?? cwd;
  const config = configFolder(process.env, homedir());
  const plugins = process.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(config, "plugins");
  const managed = process.env.PLAN_ORQUESTAR_MANAGED_DIR || MANAGED[process.platform] || "/etc/claude-code";
  return { cwd, root, main: mainWorkTree(root), isGit: workTree !== undefined, config, plugins, managed };
}

/** Read from git's own files, which spares a process. A submodule has no `commondir`, and is its own project. */
export function mainWorkTree(root: string): string {
  const pointer = join(root, ".git");
  const own = statOf(pointer)?.isFile() && /^gitdir: (.+)/.exec(textOf(pointer) ?? "")?.[1];
  const shared = own && textOf(resolve(root, own, "commondir"))?.trim();
  if (!own || !shared) return root;
  const repository = resolve(root, own, shared);
  return basename(repository) === ".git" ? dirname(repository) : repository;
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
