import { join } from "node:path";
import { fileFacts } from "../catalog/builtin.js";
import { languageOfFile } from "../vocabulary/files.js";
import { entriesOf, textOf } from "./disk.js";
import type { Machine } from "./machine.js";
import { foldersUp } from "./paths.js";
import { isCounted, listFiles } from "./project-files.js";

export interface ProjectLanguage {
  lang: string;
  pytorch: boolean;
  /** The marker files that were found. */
  markers: string[];
}

interface Marker {
  language: string;
  name: string;
  path: string;
}

const LEAD = 0.6;
/** `torch` as a line of requirements.txt, a quoted requirement in pyproject.toml, or a Poetry key. */
const TORCH = /^\s*torch\s*(?:$|[[<>=!~;@])|(?:^\s*|[[,]\s*)["']torch\s*(?:["']\s*(?:$|[,\]])|[[<>=!~;@(])/im;

/** `given` is the value of --lang, under which only PyTorch is still looked for. */
export async function detectProjectLanguage(machine: Machine, given?: string): Promise<ProjectLanguage> {
  const markers = given === undefined || given === "python" ? findMarkers(machine) : [];
  const lang = given ?? (await chooseLanguage(markers, machine));
  const pytorch = markers.some(
    ({ language, name, path }) => language === "python" && !name.endsWith(".lock") && declaresTorch(path),
  );
  return { lang, pytorch, markers: markers.map(({ path }) => path) };
}

function findMarkers({ cwd, root }: Machine): Marker[] {
  for (const folder of foldersUp(cwd, root)) {
    const found = markersIn(folder);
    if (found.length > 0) return found;
  }
  const subfolders = entriesOf(root).filter(
    (entry) => entry.isDirectory() && isCounted(`${entry.name}/`) && !entry.name.startsWith("."),
  );
  return subfolders.flatMap(({ name }) => markersIn(join(root, name)));
}

function markersIn(folder: string): Marker[] {
  const names = entriesOf(folder)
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
  const content = (textOf(file) ?? "").replace(/#.*/g, "").replace(/^\s*keywords\s*=\s*\[[^\]]*\]/m, "");
  return TORCH.test(content);
}
