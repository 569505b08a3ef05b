import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { memoize } from "../../collections.js";
import {
  checkCorrections,
  correctionsPath,
  joinCorrections,
  SUFFIX,
  splitConflicts,
  titleOfKey,
} from "../../corrections/index.js";
import {
  attempt,
  diskLister,
  findGitFolder,
  git,
  isInProject,
  type Machine,
  onDisk,
  parseObject,
} from "../../detect/index.js";
import type { Corrections } from "../../options.js";
import { slug } from "../../text/index.js";
import { readText } from "./read.js";

/** A plan's corrections file. Paths are as lines cite them. */
export interface Saved {
  /** Where it belongs, and where it is: that is the old place, after the plan alone was renamed. */
  path: string;
  foundAt: string;
  content: Corrections | undefined;
  /** A merge left both sides in it. */
  hasConflict: boolean;
}

/** A damaged file stops the run, since lines without its corrections would be wrong. So does a link, which `set` would write through. */
export function readCorrections(path: string, machine: Machine, shownAs = path): Saved {
  const file = onDisk(path, machine);
  const stat = attempt(() => lstatSync(file, { throwIfNoEntry: false }));
  const sides = stat ? splitConflicts(stat.isFile() ? readText(file) : "") : [];
  const content = stat && joinCorrections(sides.map((side) => checkCorrections(parseObject(side), shownAs)));
  return { path, foundAt: path, content, hasConflict: sides.length > 1 };
}

/** Few repositories have such a file, and a look at the index spares them a process. */
const listTracked = memoize(async (root) => {
  const hasAny = attempt(() => readFileSync(join(findGitFolder(root).own, "index")).includes(SUFFIX.slice(1)));
  return hasAny ? git(root, ["ls-files", "-z", `*${SUFFIX}`]).catch(() => "") : "";
});

/** A file's own corrections: under its stem, under its whole name if another plan has that stem, or under a name that it had. */
export async function findCorrections(
  plan: { path: string; text: string },
  machine: Machine,
  shown: (path: string) => string,
): Promise<Saved> {
  const read = (path: string) => readCorrections(path, machine, shown(path));
  const exists = (path: string) => existsSync(onDisk(path, machine));
  const [folder, long] = [posix.dirname(plan.path), plan.path + SUFFIX];
  const usual = read(exists(long) ? long : correctionsPath(plan.path, false));
  const owner = posix.join(folder, usual.content?.plan ?? posix.basename(plan.path));
  if (owner !== plan.path && exists(owner)) return read(long);
  if (usual.content) return usual;

  const list = diskLister(machine);
  const near = list(folder).flatMap((name) => (name.endsWith(SUFFIX) ? posix.join(folder, name) : []));
  const tracked = machine.isGit ? (await listTracked(machine.root)).split("\0") : [];
  for (const path of new Set([...near, ...tracked].filter((one) => one && isInProject(one, machine)))) {
    const stem = posix.basename(path, SUFFIX);
    const hasPlan = list(posix.dirname(path)).some((name) => [name, posix.parse(name).name].includes(stem));
    const orphan = hasPlan ? undefined : attempt(() => read(path));
    const titles = orphan?.content?.steps.map(({ key }) => titleOfKey(key)) ?? [];
    const words = titles[0] ? slug(plan.text) : "";
    if (orphan && titles.filter((title) => words.includes(title)).length * 2 >= Math.max(1, titles.length))
      return { ...orphan, path: usual.path };
  }
  return usual;
}
