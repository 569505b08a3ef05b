import { join, posix } from "node:path";
import { type Layout, layoutFacts } from "../catalog/index.js";
import { memoize } from "../collections.js";
import { endsLike, expand, isNamed, type Lister, listFiles, wholeFolder } from "../layout/index.js";
import { listFolder, parseObject, tryRead, tryStat } from "./disk.js";
import { git } from "./git.js";
import { cite, isInProject, type Machine, onDisk } from "./machine.js";
import { citedPath, foldersUp } from "./paths.js";
import { listSettings } from "./plugin.js";

/** What is a plan by its name or place. Its paths are from the project's root. */
export interface FoundPlan {
  /** As a person would give it: the folder, if the plan has one to itself. */
  path: string;
  /** None where a tool has written no tasks yet. */
  files: string[];
  layout?: Layout;
  /** The folders that hold the tasks of its steps, as a roadmap's phases do. */
  parts?: string[];
}

const MOST_FOLDERS = 4000;

export const isWithin = (path: string, folder: string) => folder === "." || `${path}/`.startsWith(`${folder}/`);

/** Lists each folder once. Nothing is found by going up from the project's root. */
export function diskLister(machine: Machine): Lister {
  return memoize((folder) =>
    /^\.\.(?:\/|$)/.test(folder) ? [] : listFolder(onDisk(folder, machine)).map(({ name }) => name),
  );
}

/** Searches the project, the shallowest folders first. No plan is opened. */
export async function findPlans(machine: Machine): Promise<FoundPlan[]> {
  const { layouts, plans, notPlans, skipped, places, inSeries } = layoutFacts;
  const list = diskLister(machine);
  const ignored = await listIgnored(machine);
  const own = readPlansFolder(machine);
  const pointed = readPointers(machine).flatMap(({ path }) => (isInProject(path, machine) ? path : []));
  const folders = new Set([...listFoldersUp(machine).reverse(), own ?? ".", ...pointed]);
  const found: FoundPlan[] = [];
  const taken = new Set<string>();
  const add = (plan: FoundPlan) => {
    const [first = ""] = plan.files;
    if (taken.has(first) || !isInProject(first, machine) || !tryStat(onDisk(first, machine))?.isFile()) return;
    for (const file of plan.files) taken.add(file);
    found.push(plan);
  };
  for (const folder of folders) {
    const entries = listFolder(onDisk(folder, machine));
    // A submodule or a work tree is another project.
    if (folder !== "." && entries.some(({ name }) => name === ".git")) continue;
    for (const layout of layouts) {
      const isAt = layout.folders.some((pattern) => endsLike(folder, pattern));
      const whole = isAt ? wholeFolder(layout, folder, list) : undefined;
      const path = layout.companions.length > 0 ? folder : (whole?.path ?? folder);
      if (whole && (!layout.isAnywhere || !whole.isFolder || whole.tasks.some((file) => endsLike(file, inSeries))))
        add({ path, files: listFiles({ ...whole, parts: [] }), layout, parts: expand(folder, layout.parts, list) });
      else if (isAt && expand(folder, [layout.sign, ...layout.notes], list).length > 0) {
        found.push({ path, files: [], layout });
        for (const file of expand(folder, layout.companions, list)) taken.add(file);
      }
      if (endsLike(folder, layout.home)) found.push({ path: folder, files: [], layout });
    }
    for (const entry of entries) {
      const isFolder = entry.isDirectory();
      if (!isFolder && !/\.(?:md|jsonl?|[ct]sv|ya?ml|txt)$/i.test(entry.name)) continue;
      const path = folder === "." ? entry.name : `${folder}/${entry.name}`;
      const isLike = (pattern: string) => endsLike(path, pattern);
      if (isFolder) {
        const isSkipped = skipped.some(isLike) || (ignored.has(`${path}/`) && !isNamed(entry.name, places));
        if (!isSkipped && folders.size < MOST_FOLDERS) folders.add(path);
      } else if ((plans.some(isLike) || (folder === own && path.endsWith(".md"))) && !notPlans.some(isLike))
        add({ path, files: [path] });
    }
  }
  // A tool's folder is worth a word only where nothing else stands for it.
  const standsFor = (other: FoundPlan, { path, layout }: FoundPlan) =>
    (other.path !== path && isWithin(other.path, path)) ||
    (other.files.length > 0 && (other.path === path || (endsLike(path, layout?.home) && other.layout === layout)));
  return found.filter((plan) => plan.files.length > 0 || !found.some((other) => standsFor(other, plan)));
}

/** The current folder and those above it, from the project's root. */
export function listFoldersUp({ cwd, root }: Machine): string[] {
  return foldersUp(cwd, root).map((folder) => citedPath(folder, root));
}

async function listIgnored({ root, isGit }: Machine): Promise<Set<string>> {
  const ask = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  return new Set(isGit ? (await git(root, ask).catch(() => "")).split("\0") : []);
}

/** Where Claude Code's plan mode saves. A folder outside the project also holds other projects' plans. */
function readPlansFolder(machine: Machine): string | undefined {
  const named = [...listSettings(machine)]
    .map((file) => parseObject(tryRead(file))?.plansDirectory)
    .findLast((value) => typeof value === "string");
  const folder = named && isInProject(named, machine) ? cite(onDisk(named, machine), machine) : ".";
  return folder === "." ? undefined : folder;
}

/** The folders that tools have in hand. Each of a tool's pointers leads on from where the one before it led. */
export function readPointers(machine: Machine): FoundPlan[] {
  const list = diskLister(machine);
  return listFoldersUp(machine).flatMap((base) =>
    layoutFacts.layouts.flatMap((layout) => {
      const [home] = expand(base, [layout.home], list);
      let path = home ?? "";
      for (const { file, pattern, leadsTo } of home ? layout.active : []) {
        const text = isInProject(join(path, file), machine) ? tryRead(onDisk(join(path, file), machine)) : undefined;
        const name = new RegExp(pattern, "m").exec(text ?? "")?.[1]?.replace(/\\+/g, "/");
        if (!name) continue;
        const [place] = expand(path, [leadsTo], list, name);
        path = leadsTo
          ? (place ?? posix.join(path, posix.dirname(leadsTo), name))
          : cite(onDisk(name, { root: onDisk(base, machine) }), machine);
      }
      return home && path !== home ? { path, files: [], layout } : [];
    }),
  );
}
