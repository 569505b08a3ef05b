import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { memoize, share } from "../../collections.js";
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
  foldersUp,
  git,
  isInProject,
  type Machine,
  onDisk,
  parseObject,
  tryRead,
} from "../../detect/index.js";
import { expand } from "../../layout/index.js";
import type { Corrections } from "../../options.js";
import { slug } from "../../text/index.js";
import { readText } from "./read.js";

/** A plan's corrections file. Paths are as lines cite them. */
export interface Saved {
  /** Where it belongs, and where it is: that is the old place, after the plan alone was renamed. */
  path: string;
  foundAt: string;
  text: string | undefined;
  content: Corrections | undefined;
  /** A merge left both sides in it. */
  hasConflict: boolean;
}

/** A damaged file stops the run, since lines without its corrections would be wrong. So does a link, which `set` would write through. */
export async function readCorrections(path: string, machine: Machine, shownAs: string): Promise<Saved> {
  const file = onDisk(path, machine);
  const text = tryRead(file);
  const stat = attempt(() => lstatSync(file, { throwIfNoEntry: false }));
  const check = (json: string) => checkCorrections(parseObject(json), shownAs);
  const sides = stat ? splitConflicts(stat.isFile() ? readText(file) : "").map(check) : [];
  // While the merge is open, git's index has the file that both sides started from.
  const base = sides[1] && git(machine.root, ["cat-file", "blob", `:1:${path}`]).then(check);
  const content = stat && joinCorrections(sides, await base?.catch(() => undefined));
  return { path, foundAt: path, text, content, hasConflict: sides.length > 1 };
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
  const usual = await read(exists(long) ? long : correctionsPath(plan.path, false));
  const owner = posix.join(folder, usual.content?.plan ?? posix.basename(plan.path));
  if (owner !== plan.path && exists(owner)) return read(long);
  if (usual.content) return usual;

  const list = diskLister(machine);
  const near = foldersUp(folder, ".", posix).flatMap((up) => expand(up, [`.*${SUFFIX}`], list));
  const paths = [...near, ...(await listTracked(machine.root)).split("\0")];
  for (const path of paths.filter((one) => one && isInProject(one, machine))) {
    const stem = posix.basename(path, SUFFIX);
    const hasPlan = list(posix.dirname(path)).some((name) => [name, posix.parse(name).name].includes(stem));
    const orphan = hasPlan ? undefined : await read(path).catch(() => undefined);
    if (!orphan?.content) continue;
    const [words, { steps }] = [slug(plan.text), orphan.content];
    const hasTitle = steps.some(({ seen }) => words.startsWith(`${seen?.plan}-`));
    if (hasTitle || share(steps, ({ key }) => words.includes(titleOfKey(key))) >= 0.5)
      return { ...orphan, path: usual.path };
  }
  return usual;
}
