import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, resolve } from "node:path";
import { layoutFacts } from "../catalog/builtin.js";
import type { Layout } from "../catalog/layouts-schema.js";
import { filesOf, wholeFolder } from "../layout/arrange.js";
import { expand, isNamed, type Lister, numbersOf } from "../layout/patterns.js";
import { entriesOf, statOf, textOf } from "./disk.js";
import type { Machine } from "./machine.js";
import { citedPath, foldersUp, isInside, withHome } from "./paths.js";

/** A plan of the project. Its paths are from the project's root. */
export interface FoundPlan {
  /** As a person would give it: the folder, if the plan has one to itself. */
  path: string;
  files: string[];
  layout: Layout | undefined;
  /** The folder from which its tool's places were searched. */
  base: string;
}

export function onDisk(path: string, { root }: Machine): string {
  return resolve(root, withHome(path, homedir()));
}

/** Lists each folder once. Nothing is found by going up from the project's root. */
export function diskLister(machine: Machine): Lister {
  const listed = new Map<string, string[]>();
  return (folder) => {
    if (!listed.has(folder)) {
      const entries = /^\.\.(?:\/|$)/.test(folder) ? [] : entriesOf(onDisk(folder, machine));
      listed.set(
        folder,
        entries.map(({ name }) => name),
      );
    }
    return listed.get(folder) ?? [];
  };
}

/** Whether a path is there, and inside the project once links are followed. */
export function isInProject(path: string, machine: Machine): boolean {
  try {
    return isInside(realpathSync.native(onDisk(path, machine)), realpathSync.native(machine.root));
  } catch {
    return false;
  }
}

/** The plans in the places where tools keep them, from the current folder up to the root. No other folder is listed. */
export function findPlans(machine: Machine): FoundPlan[] {
  const list = diskLister(machine);
  const found: FoundPlan[] = [];
  const taken = new Set<string>();
  const add = (plan: FoundPlan) => {
    const [first = ""] = plan.files;
    if (taken.has(first) || !isInProject(first, machine) || !statOf(onDisk(first, machine))?.isFile()) return;
    for (const file of plan.files) taken.add(file);
    found.push(plan);
  };
  const bases = foldersUp(machine.cwd, machine.root).map((folder) => citedPath(folder, machine.root));
  for (const base of bases)
    for (const layout of layoutFacts.layouts)
      for (const folder of expand(base, layout.folders, list)) {
        const whole = wholeFolder(layout, folder, list);
        if (whole)
          add({ path: layout.companions.length > 0 ? folder : whole.path, files: filesOf(whole), layout, base });
      }
  for (const base of bases)
    for (const path of expand(base, layoutFacts.plans, list))
      if (!isNamed(posix.basename(path), layoutFacts.notPlans)) add({ path, files: [path], layout: undefined, base });
  return found;
}

/** The plans that their own tools have in hand. */
export function activePlans(plans: readonly FoundPlan[], machine: Machine): FoundPlan[] {
  return plans.filter(({ path, layout, base }) => {
    const [match] = (layout?.active ?? []).flatMap(({ file, pattern }) => {
      const text = isInProject(join(base, file), machine) ? textOf(join(machine.root, base, file)) : undefined;
      const found = new RegExp(pattern, "m").exec(text ?? "");
      return found ? [found] : [];
    });
    if (!match?.[1]) return match !== undefined;
    const [own, named] = [posix.basename(path), posix.basename(match[1].replaceAll("\\", "/"))];
    return own === named || numbersOf(own.split("-", 1)[0] ?? "") === (/^[\d.]+$/.test(named) && numbersOf(named));
  });
}
