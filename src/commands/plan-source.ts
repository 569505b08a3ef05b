import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, posix, relative, resolve } from "node:path";
import { type Corrections, correctionsPath } from "../corrections/format.js";
import { statOf } from "../detect/disk.js";
import type { Machine } from "../detect/machine.js";
import { isInside, withHome } from "../detect/paths.js";
import type { PlanFile } from "../detect/plan-names.js";
import { diskLister, findPlans, isInProject, onDisk } from "../detect/plans.js";
import { type Arrangement, arrangeFile, arrangeFolder, filesOf } from "../layout/arrange.js";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import type { PlanFileText } from "../options.js";
import { refuseMarkup } from "../parse/foreign.js";
import { isInlinePlan } from "./flags.js";
import { cite, readStandardInput, readText, realPath } from "./read.js";
import { readCorrections } from "./read-corrections.js";

const MOST_NAMED = 12;
const WIDEST_MODE = 0o644;

/** A plan argument with the files around it. */
export interface PlanSource {
  /** Empty for a folder. */
  text: string;
  /** As commands cite it; nothing for an inline plan. */
  path: string | undefined;
  around: PlanFileText[];
  /** Its one tasks file, or its folder of task files, and the corrections saved for that. */
  planPath: string;
  isFolder: boolean;
  corrections?: Corrections | undefined;
  /** The files with steps, which the history is searched for. */
  files: PlanFile[];
  /** The widest permissions for a file that quotes it. */
  mode: number;
  problems: Problem[];
  /** A file of the plan as warnings name it: by the way that the argument takes. */
  shown(path: string): string;
}

/** With `isMeant`, a companion is read itself, and does not lead to its tasks. */
export async function readPlanSource(argument: string, machine: Machine, isMeant = false): Promise<PlanSource> {
  const unnamed = (text: string, name = "inline") => {
    return {
      text,
      path: undefined,
      planPath: "",
      isFolder: false,
      around: [],
      files: [],
      mode: WIDEST_MODE,
      problems: [],
      shown: () => name,
    };
  };
  if (isInlinePlan(argument)) return unnamed(argument);
  if (argument === "-") return unnamed(await readStandardInput());
  const given = argument.startsWith("@") && !existsSync(argument) ? argument.slice(1) : argument;
  const file = withHome(given, homedir());
  // What a shell's <(…) gives cannot be read a second time, so there is nothing to cite.
  if (/^\/(?:dev|proc)\//.test(given) && !given.startsWith("/dev/shm/")) return unnamed(readText(file), given);
  const stat = statOf(file);
  const isFolder = stat?.isDirectory() ?? false;
  if (stat && !isFolder) refuseMarkup(given, "");
  const text = isFolder ? "" : readText(file);
  const path = cite(file, machine);
  const list = diskLister(machine);
  const arrangement = isFolder ? arrangeFolder(path, list) : arrangeFile(path, list, isMeant);
  if (!arrangement) return readPlanSource(onlyPlanIn(given, file, machine), machine);

  const [folder, givenFolder] = isFolder ? [path, given] : [posix.dirname(path), dirname(given)];
  const shown = (own: string) =>
    own === path ? given : join(givenFolder, relative(onDisk(folder, machine), onDisk(own, machine)));
  const problems: Problem[] = [];
  const around = readAround(arrangement, path, folder, machine, problems);
  const tasks = new Set(arrangement.tasks);
  const files = [{ path, text }, ...around]
    .filter((one) => tasks.has(one.path))
    .map((one) => {
      const place = one.path === path ? resolve(file) : onDisk(one.path, machine);
      return { ...one, file: place, realFile: realPath(place) };
    });
  const saved = (own: string) => readCorrections(onDisk(own, machine), shown(own));
  // A folder has been listed by now, so its task files cost no failed read.
  for (const one of arrangement.isFolder ? around : []) {
    const own = correctionsPath(one.path, false);
    if (tasks.has(one.path) && list(posix.dirname(own)).includes(posix.basename(own))) one.corrections = saved(own);
  }
  const corrections = saved(correctionsPath(arrangement.path, arrangement.isFolder));
  return {
    text,
    path,
    planPath: arrangement.path,
    isFolder: arrangement.isFolder,
    corrections,
    mode: [file, ...around.map((one) => onDisk(one.path, machine))].reduce(
      (widest, one) => widest & ((statOf(one)?.mode ?? 0) | 0o600),
      WIDEST_MODE,
    ),
    around,
    files,
    problems,
    shown,
  };
}

/** A tool's own folder, such as `backlog`, stands for the one plan in it. */
function onlyPlanIn(given: string, folder: string, machine: Machine): string {
  const plans = findPlans(machine)
    .map(({ path }) => onDisk(path, machine))
    .filter((path) => isInside(path, folder) && relative(path, folder) !== "")
    .map((path) => join(given, relative(folder, path)));
  if (plans[0] && plans.length === 1) return plans[0];
  const named = plans.length > MOST_NAMED ? [...plans.slice(0, MOST_NAMED), "…"] : plans;
  throw new PlanError("no-plan-in-folder", { path: given, plans: named });
}

function readAround(
  arrangement: Arrangement,
  given: string,
  folder: string,
  machine: Machine,
  problems: Problem[],
): PlanFileText[] {
  const paths = filesOf(arrangement).filter((path) => path !== given);
  if (paths.length > LIMITS.files) throw pastLimit("files");
  const start = onDisk(folder, machine);
  let size = 0;
  return paths.flatMap((path) => {
    const file = onDisk(path, machine);
    const stat = statOf(file);
    if (!stat?.isFile()) return [];
    const skip = (cause?: string) => {
      problems.push({ code: "file-skipped", args: { path, cause }, line: null });
      return [];
    };
    // A plan outside the project has its files too, but none through a link.
    if (!isInProject(path, machine) && realPath(file) !== resolve(realPath(start), relative(start, file)))
      return skip();
    const isCompanion = arrangement.companions.includes(path);
    if (isCompanion && stat.size > LIMITS.markdownBytes) return skip("past-limit");
    size += stat.size;
    if (size > LIMITS.jsonBytes) throw pastLimit(paths.length > 2 ? "folderBytes" : "jsonBytes");
    try {
      return { path, text: readText(file) };
    } catch (error) {
      if (isCompanion && error instanceof PlanError) return skip(error.code);
      throw error;
    }
  });
}
