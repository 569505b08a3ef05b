import { mkdirSync, rmdirSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { setTimeout } from "node:timers/promises";
import { printCorrections } from "../../corrections/index.js";
import { type Machine, onDisk, tryRead, tryStat } from "../../detect/index.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { Corrections } from "../../options.js";
import type { Saved } from "../shared/corrections.js";
import type { PlanSource } from "../shared/source.js";
import { guarded, writeTogether } from "../shared/write.js";

/** A lock is held for milliseconds, so one of this age was left by a run that was killed. */
const STALE_MS = 10_000;

/** With new corrections for the plan, and in a folder for each file that has steps. */
export function withCorrections(source: PlanSource, change: (path: string, saved: Saved) => Corrections): PlanSource {
  const saved = [...source.saved].map(([path, one]) => [path, { ...one, content: change(path, one) }] as const);
  return { ...source, saved: new Map(saved) };
}

/** The files that changed; nothing, with nothing written, if any is no longer as it was read. */
export function save(before: PlanSource, after: PlanSource, machine: Machine) {
  const print = ({ content }: Saved) => content && printCorrections(content);
  const files = [...after.saved].flatMap(([plan, now]) => {
    const { path, foundAt, content, hasConflict } = now;
    if (print(now) === print(before.saved.get(plan) as Saved) && !hasConflict && foundAt === path) return [];
    // What version 1 stored under a stem may belong to two plans, so neither takes the file for its own.
    const isOwn = !(after.isFolder && plan === after.planPath) && content?.steps.every(({ seen }) => seen);
    const text = content && printCorrections({ ...content, plan: isOwn ? posix.basename(plan) : undefined });
    // A file that could not be read again would lose everything.
    if (Buffer.byteLength(text ?? "") > LIMITS.jsonBytes) throw pastLimit("jsonBytes");
    const mode = tryStat(onDisk(foundAt, machine))?.mode;
    const write = (to: string, text?: string) => ({ path: onDisk(to, machine), name: before.shown(to), text, mode });
    return foundAt === path ? write(path, text) : [write(path, text), write(foundAt)];
  });
  return withLock(dirname(onDisk(before.saved.get(before.planPath)?.path ?? "", machine)), () => {
    const isAsRead = [...before.saved.values()].every(
      ({ foundAt, text }) => tryRead(onDisk(foundAt, machine)) === text,
    );
    if (isAsRead) writeTogether(files, before.mode);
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
