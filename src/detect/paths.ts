import nodePath from "node:path";

/** Claude Code's folder. `home` is the platform's: USERPROFILE on Windows, HOME elsewhere. */
export function configFolder(env: NodeJS.ProcessEnv, home: string, path = nodePath): string {
  return env.CLAUDE_CONFIG_DIR ? path.resolve(env.CLAUDE_CONFIG_DIR) : path.join(home, ".claude");
}

/** How commands cite a file: from the project's root, absolute if it is outside, with forward slashes. */
export function citedPath(file: string, root: string, path = nodePath): string {
  return (isInside(file, root, path) ? path.relative(root, file) || "." : file).split(path.sep).join("/");
}

/** `~/…` for a file in the home folder, whose name is private, unless the project is there too and holds the file. */
export function homePath(file: string, root: string, home: string, path = nodePath): string | undefined {
  const isOfProject = isInside(file, root, path) && isInside(root, home, path);
  if (isOfProject || !path.isAbsolute(home) || path.dirname(home) === home) return undefined;
  return isInside(file, home, path) ? `~/${citedPath(file, home, path)}` : undefined;
}

/** A shell leaves the `~` of `--briefs=~/out`, of `@~/plan.md` and of anything in quotes. */
export function withHome(given: string, home: string, path = nodePath): string {
  return given === "~" || given.startsWith("~/") || given.startsWith(`~${path.sep}`)
    ? path.join(home, given.slice(1))
    : given;
}

export function isInside(file: string, folder: string, path = nodePath): boolean {
  const relative = path.relative(folder, file);
  return !path.isAbsolute(relative) && relative.split(path.sep)[0] !== "..";
}

/** `from` and each folder above it, up to `root` or the top of the drive. */
export function foldersUp(from: string, root?: string, path = nodePath): string[] {
  const parent = path.dirname(from);
  const isTop = parent === from || (root !== undefined && path.relative(root, from) === "");
  return isTop ? [from] : [from, ...foldersUp(parent, root, path)];
}
