import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileFacts } from "../catalog/index.js";
import { languageOfFile } from "../vocabulary/index.js";
import { listFolder, tryRead } from "./disk.js";
import { git } from "./git.js";
import type { Machine } from "./machine.js";
import { foldersUp } from "./paths.js";

interface Marker {
  language: string;
  name: string;
  path: string;
}

/** The share of the source files that decides among several languages. */
const LEAD = 0.6;
/** `torch` as a line of requirements.txt, a quoted requirement in pyproject.toml, or a Poetry key. */
const TORCH = /^\s*torch\s*(?:$|[[<>=!~;@])|(?:^\s*|[[,]\s*)["']torch\s*(?:["']\s*(?:$|[,\]])|[[<>=!~;@(])/im;
const MOST_WALKED = 200_000;
const listings = new WeakMap<Machine, Promise<string[]>>();
const UNCOUNTED = new RegExp(fileFacts.uncounted.join("|"));

/** The files that git tracks; outside git, those that a walk finds. */
export function listFiles(machine: Machine): Promise<string[]> {
  const { root, isGit } = machine;
  const tracked = async () => isGit && git(root, ["ls-files", "-z"]).catch(() => "");
  const listing = listings.get(machine) ?? tracked().then((names) => (names ? names.split("\0") : walk(root)));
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
    for (const entry of listFolder(join(root, folder))) {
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

/** `given` is the value of --lang, under which only PyTorch is still looked for. */
export async function detectProjectLanguage(machine: Machine, given?: string) {
  const markers = given === undefined || given === "python" ? findMarkers(machine) : [];
  const lang = given ?? (await chooseLanguage(markers, machine));
  const pytorch = markers.some(
    ({ language, name, path }) => language === "python" && !name.endsWith(".lock") && declaresTorch(path),
  );
  return { lang, pytorch, markers: markers.map(({ path }) => path) };
}

function findMarkers({ cwd, root }: Machine): Marker[] {
  for (const folder of foldersUp(cwd, root)) {
    const found = listMarkers(folder);
    if (found.length > 0) return found;
  }
  const subfolders = listFolder(root).filter(
    (entry) => entry.isDirectory() && isCounted(`${entry.name}/`) && !entry.name.startsWith("."),
  );
  return subfolders.flatMap(({ name }) => listMarkers(join(root, name)));
}

function listMarkers(folder: string): Marker[] {
  const names = listFolder(folder)
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name);
  return Object.entries(fileFacts.languages).flatMap(([language, { markers }]) =>
    markers.flatMap((marker) => {
      const name = names.find((found) => (marker.startsWith("*") ? found.endsWith(marker.slice(1)) : found === marker));
      return name ? [{ language, name, path: join(folder, name) }] : [];
    }),
  );
}

async function chooseLanguage(markers: readonly Marker[], machine: Machine): Promise<string> {
  const marked = new Set(markers.map(({ language }) => language));
  const candidates = new Set(markers.flatMap(({ language, name }) => fileFacts.sharedMarkers[name] ?? [language]));
  const [only = "unknown"] = marked.size === 1 ? marked : [];
  if (candidates.size < 2) return only;
  const counts = new Map<string, number>();
  for (const file of await listFiles(machine)) {
    const language = languageOfFile(file);
    if (language && isCounted(file)) counts.set(language, (counts.get(language) ?? 0) + 1);
  }
  // Gradle alone leaves the choice to the Java and Kotlin sources, however few they are among the rest.
  const isOneTool = markers.every(({ language }) =>
    Object.values(fileFacts.sharedMarkers).some((shared) => shared.includes(language)),
  );
  const ranked = [...counts]
    .filter(([language]) => !isOneTool || candidates.has(language))
    .sort(([, a], [, b]) => b - a);
  const [leader, count = 0] = ranked[0] ?? [];
  if (!leader) return only;
  return count > LEAD * ranked.reduce((sum, [, each]) => sum + each, 0) ? leader : "unknown";
}

function declaresTorch(file: string): boolean {
  const content = (tryRead(file) ?? "").replace(/#.*/g, "").replace(/^\s*keywords\s*=\s*\[[^\]]*\]/m, "");
  return TORCH.test(content);
}
