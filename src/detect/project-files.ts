import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileFacts } from "../catalog/builtin.js";
import { entriesOf } from "./disk.js";
import { trackedFiles } from "./git.js";
import type { Machine } from "./machine.js";

const MOST_WALKED = 200_000;
const listings = new WeakMap<Machine, Promise<string[]>>();
const UNCOUNTED = new RegExp(fileFacts.uncounted.join("|"));

/** The files that git tracks; outside git, those that a walk finds. */
export function listFiles(machine: Machine): Promise<string[]> {
  const listing = listings.get(machine) ?? trackedFiles(machine).then((tracked) => tracked ?? walk(machine.root));
  listings.set(machine, listing);
  return listing;
}

/** Those of the paths that exist; and, only if one does not, all the project's files, among which it may have moved. */
export async function filesAround(machine: Machine, paths: readonly string[]): Promise<string[]> {
  const found = paths.filter((path) => existsSync(join(machine.root, path)) || existsSync(join(machine.cwd, path)));
  return found.length === paths.length ? found : found.concat(await listFiles(machine));
}

function walk(root: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_WALKED) break;
    for (const entry of entriesOf(join(root, folder))) {
      const path = folder + entry.name;
      if (!entry.isDirectory()) files.push(path);
      else if (isCounted(`${path}/`)) folders.push(`${path}/`);
    }
  }
  return files;
}

export function isCounted(path: string): boolean {
  return !UNCOUNTED.test(path);
}
