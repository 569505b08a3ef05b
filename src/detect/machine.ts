import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { configFolder, foldersUp } from "./paths.js";

/** Where a run is. */
export interface Machine {
  cwd: string;
  /** The git work tree that holds the current folder, else the current folder. */
  root: string;
  isGit: boolean;
  config: string;
  plugins: string;
}

export function locate(): Machine {
  const cwd = process.cwd();
  const workTree = foldersUp(cwd).find((folder) => existsSync(join(folder, ".git")));
  const config = configFolder(process.env, homedir());
  const plugins = process.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(config, "plugins");
  return { cwd, root: workTree ?? cwd, isGit: workTree !== undefined, config, plugins };
}

/** The user's Claude Code folder and the project's, in the order in which their commands shadow each other. */
export function claudeFolders({ config, root }: Machine): string[] {
  return [...new Set([config, join(root, ".claude")])];
}
