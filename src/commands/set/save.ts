import { mkdirSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { correctionsPath, printCorrections } from "../../corrections/index.js";
import { type Machine, onDisk, tryStat } from "../../detect/index.js";
import type { Corrections } from "../../options.js";
import { readCorrections } from "../shared/read.js";
import type { PlanSource } from "../shared/source.js";
import { guarded, writeTogether } from "../shared/write.js";

/** A lock is held for milliseconds, so one of this age was left by a run that was killed. */
const STALE_MS = 10_000;

/** With new corrections for each file that has steps. */
export function withFiles(
  source: PlanSource,
  change: (path: string, old: Corrections | undefined) => Corrections,
): PlanSource {
  const { isFolder, planPath, corrections, around, files } = source;
  if (!isFolder) return { ...source, corrections: change(planPath, corrections) };
  const tasks = new Set(files.map(({ path }) => path));
  return {
    ...source,
    around: around.map((one) =>
      tasks.has(one.path) ? { ...one, corrections: change(one.path, one.corrections) } : one,
    ),
  };
}

/** The files that changed; nothing, with nothing written, if any is no longer as it was read. */
export function save(saved: PlanSource, changed: PlanSource, machine: Machine) {
  const listFiles = ({ planPath, isFolder, corrections, around }: PlanSource) =>
    [{ path: planPath, corrections }, ...(isFolder ? around : [])].map((one, i) => {
      const own = correctionsPath(one.path, isFolder && i === 0);
      const text = one.corrections && printCorrections(one.corrections);
      return { path: onDisk(own, machine), name: saved.shown(own), text };
    });
  const old = listFiles(saved);
  const files = listFiles(changed).filter(({ text }, i) => text !== old[i]?.text);
  return withLock(dirname(old[0]?.path ?? ""), () => {
    const isAsRead = old.every(({ path, name, text }) => {
      const now = readCorrections(path, name);
      return (now && printCorrections(now)) === text;
    });
    if (isAsRead) writeTogether(files, saved.mode);
    return isAsRead ? files : undefined;
  });
}

/** Runs `action` while no other run does so in this folder. */
async function withLock<T>(folder: string, action: () => T): Promise<T> {
  const lock = join(folder, ".orquestar.lock");
  const take = () => {
    try {
      mkdirSync(lock);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      const made = tryStat(lock)?.mtimeMs ?? Date.now();
      if (Math.abs(Date.now() - made) > STALE_MS) rmdirSync(lock);
      return false;
    }
  };
  while (!guarded(folder, take)) await setTimeout(10);
  try {
    return action();
  } finally {
    rmdirSync(lock);
  }
}
