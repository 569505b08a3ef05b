import { existsSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { correctionsPath } from "../../corrections/index.js";
import {
  cite,
  diskLister,
  expandHome,
  findPlans,
  isInProject,
  isInside,
  type Machine,
  onDisk,
  type PlanFile,
  realPath,
  tryRead,
  tryStat,
} from "../../detect/index.js";
import { type Arrangement, arrangeFile, arrangeFolder, listFiles, listStrays } from "../../layout/index.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { PlanError, type Problem } from "../../messages/index.js";
import type { Options, PlanFileText } from "../../options.js";
import { refuseMarkup } from "../../parse/index.js";
import { findCorrections, readCorrections, type Saved } from "./corrections.js";
import { readStandardInput, readText } from "./read.js";

const MOST_NAMED = 12;
const MOST_STRAYS = 100;
const OPEN_TASK = /^[ \t]*(?:[-*+] \[ \]|<task\b)|^status: *["']?(?:to.?do|open|pending|ready|in.progress)/im;
/** Of a part's files, only the front matter counts for the whole. */
const FRONT_MATTER = 2000;
const WIDEST_MODE = 0o644;

/** A plan argument with the files around it. */
export interface PlanSource {
  /** Empty for a folder. */
  text: string;
  /** As commands cite it; nothing for an inline plan. */
  path?: string;
  around: PlanFileText[];
  /** Its one tasks file, or its folder of task files. */
  planPath: string;
  isFolder: boolean;
  /** The corrections of that, and in a folder of each task file, by their paths. */
  saved: Map<string, Saved>;
  /** The files with steps, which the history is searched for. */
  files: PlanFile[];
  /** The widest permissions for a file that quotes it. */
  mode: number;
  problems: Problem[];
  /** The files in its folder that hold open tasks, and are no part of it. */
  unread: string[];
  /** A file of the plan as warnings name it: by the way that the argument takes. */
  shown(path: string): string;
}

export function isInlinePlan(argument: string): boolean {
  return /[\r\n]/.test(argument) || argument.startsWith("{");
}

/** With `isMeant`, a companion is read itself, and does not lead to its tasks. */
export async function readPlanSource(argument: string, machine: Machine, isMeant = false): Promise<PlanSource> {
  const unnamed = (text: string, name = "inline") => {
    return {
      text,
      planPath: "",
      isFolder: false,
      around: [],
      files: [],
      saved: new Map(),
      mode: WIDEST_MODE,
      problems: [],
      unread: [],
      shown: () => name,
    };
  };
  if (isInlinePlan(argument)) return unnamed(argument);
  if (argument === "") throw new PlanError("no-plan", {});
  if (argument === "-") return unnamed(await readStandardInput());
  const given = argument.startsWith("@") && !existsSync(argument) ? argument.slice(1) : argument;
  const file = expandHome(given);
  // What a shell's <(…) gives cannot be read a second time, so there is nothing to cite.
  if (/^\/(?:dev|proc)\//.test(given) && !given.startsWith("/dev/shm/")) return unnamed(readText(file), given);
  const stat = tryStat(file);
  const isFolder = stat?.isDirectory() ?? false;
  if (stat && !isFolder) refuseMarkup(given, "");
  const text = isFolder ? "" : readText(file);
  const path = cite(file, machine);
  const list = diskLister(machine);
  const arrangement = isFolder ? arrangeFolder(path, list) : arrangeFile(path, list, isMeant);
  if (!arrangement) return readPlanSource(await onlyPlanIn(given, file, machine), machine);

  const [folder, givenFolder] = isFolder ? [path, given] : [posix.dirname(path), dirname(given)];
  const shown = (own: string) =>
    own === path ? given : join(givenFolder, relative(onDisk(folder, machine), onDisk(own, machine)));
  const { around, problems } = readAround(arrangement, path, folder, machine);
  const unread = listStrays(arrangement, list)
    .slice(0, MOST_STRAYS)
    .filter((one) => isInProject(one, machine) && OPEN_TASK.test(tryRead(onDisk(one, machine)) ?? ""));
  if (unread.length > 0) problems.push({ code: "files-unread", args: { paths: unread }, line: null });
  const records = (arrangement.layout?.finishedBy ? [] : arrangement.records).map((path) => ({
    path,
    realFile: realPath(onDisk(path, machine)),
  }));
  const tasks = new Set(arrangement.tasks);
  const files = [{ path, text }, ...around]
    .filter((one) => tasks.has(one.path))
    .map((one) => {
      const place = one.path === path ? resolve(file) : onDisk(one.path, machine);
      return { ...one, file: place, realFile: realPath(place), records };
    });
  const saved = new Map<string, Saved>();
  const ofFolder = correctionsPath(arrangement.path, true);
  if (arrangement.isFolder) saved.set(arrangement.path, await readCorrections(ofFolder, machine, shown(ofFolder)));
  for (const one of files) saved.set(one.path, await findCorrections(one, machine, shown));
  for (const { foundAt, hasConflict } of saved.values())
    if (hasConflict)
      problems.push({ code: "corrections-conflict", args: { file: shown(foundAt), path: given }, line: null });
  return {
    text,
    path,
    planPath: arrangement.path,
    isFolder: arrangement.isFolder,
    saved,
    mode: [file, ...around.map((one) => onDisk(one.path, machine))].reduce(
      (widest, one) => widest & ((tryStat(one)?.mode ?? 0) | 0o600),
      WIDEST_MODE,
    ),
    around,
    files,
    problems,
    unread,
    shown,
  };
}

/** What the pipeline needs of a plan beside its text. */
export function toOptions({ path, planPath, around, saved, shown }: PlanSource): Options {
  const { content: corrections, foundAt: correctionsPath } = saved.get(planPath) ?? {};
  const files = around.map((one) => ({ ...one, corrections: saved.get(one.path)?.content }));
  return { path, files, corrections, correctionsPath, shownPath: path && shown(path), today: new Date().toISOString() };
}

/** A tool's own folder, such as `backlog`, stands for the one plan in it. */
async function onlyPlanIn(given: string, folder: string, machine: Machine): Promise<string> {
  const plans = (await findPlans(machine))
    .filter(({ files }) => files.length > 0)
    .map(({ path }) => onDisk(path, machine))
    .filter((path) => isInside(path, folder) && relative(path, folder) !== "")
    .map((path) => join(given, relative(folder, path)));
  if (plans[0] && plans.length === 1) return plans[0];
  const named = plans.length > MOST_NAMED ? [...plans.slice(0, MOST_NAMED), "…"] : plans;
  throw new PlanError("no-plan-in-folder", { path: given, plans: named });
}

function readAround(arrangement: Arrangement, given: string, folder: string, machine: Machine) {
  const paths = listFiles(arrangement).filter((path) => path !== given);
  if (paths.length > LIMITS.files) throw pastLimit("files");
  const start = onDisk(folder, machine);
  const ofParts = new Set(arrangement.parts.flatMap(listFiles));
  let size = 0;
  const problems: Problem[] = [];
  const around: PlanFileText[] = paths.flatMap((path) => {
    const file = onDisk(path, machine);
    const stat = tryStat(file);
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
    if (ofParts.has(path)) return { path, text: (tryRead(file) ?? "").slice(0, FRONT_MATTER) };
    size += stat.size;
    if (size > LIMITS.jsonBytes) throw pastLimit(paths.length > 2 ? "folderBytes" : "jsonBytes");
    try {
      return { path, text: readText(file) };
    } catch (error) {
      if (isCompanion && error instanceof PlanError) return skip(error.code);
      throw error;
    }
  });
  return { around, problems };
}
