import type { Dirent } from "node:fs";
import { join, posix } from "node:path";
import { isPlainLine } from "../catalog/catalog-file.js";
import type { Sign } from "../catalog/checks-schema.js";
import { entriesOf, textOf } from "./disk.js";
import type { Machine } from "./machine.js";
import { citedPath } from "./paths.js";
import { isCounted } from "./project-files.js";

/** A folder of the project, listed once. */
export interface Folder {
  /** From the project's root, with forward slashes. */
  path: string;
  entries: Dirent[];
  /** The nearest first, up to the root. */
  above: Folder[];
  read: (name: string) => string;
}

const MOST_SUBFOLDERS = 100;
const MOST_FOLDERS = 400;

/**
 * The root, the way down to the current folder and to each file, and the root's subfolders. Each is reached through
 * the listing of its parent, so neither a link nor `..` leads out of the project.
 */
export function foldersAround({ cwd, root }: Machine, files: readonly string[]): Folder[] {
  const open = (path: string, above: Folder[]): Folder => {
    const texts = new Map<string, string>();
    const read = (name: string) =>
      texts.get(name) ?? texts.set(name, textOf(join(root, path, name)) ?? "").get(name) ?? "";
    return { path, above, read, entries: entriesOf(join(root, path)).filter((entry) => !entry.isSymbolicLink()) };
  };
  const top = open(".", []);
  const folders = new Map([[top.path, top]]);
  const subfolders = top.entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith("."));
  for (const way of [citedPath(cwd, root), ...files, ...subfolders.slice(0, MOST_SUBFOLDERS).map(({ name }) => name)]) {
    let parent = top;
    for (const name of posix.normalize(way.replaceAll("\\", "/")).split("/")) {
      const path = posix.join(parent.path, name);
      const isThere = parent.entries.some((entry) => entry.name === name && entry.isDirectory());
      if (!isThere || !isCounted(`${path}/`) || !isPlainLine(name) || folders.size >= MOST_FOLDERS) break;
      parent = folders.get(path) ?? open(path, [parent, ...parent.above]);
      folders.set(path, parent);
    }
  }
  return [...folders.keys()].sort().flatMap((path) => folders.get(path) ?? []);
}

/** The file that shows a sign, and what the sign's pattern captured. */
export function findSign({ entries, read }: Folder, sign: Sign): { file: string; found: string } | undefined {
  const name = new RegExp(`^(?:${sign.file})$`);
  for (const { name: file } of entries) {
    const named = name.exec(file);
    const match = named && sign.holds ? new RegExp(sign.holds, "m").exec(read(file)) : named;
    if (match) return { file, found: match[1] ?? "" };
  }
  return undefined;
}
