import { dirname } from "node:path";
import { type Corrections, correctionsPath, printCorrections } from "../corrections/format.js";
import type { Machine } from "../detect/machine.js";
import { onDisk } from "../detect/plans.js";
import type { Options } from "../options.js";
import type { PlanSource } from "./plan-source.js";
import { readCorrections } from "./read-corrections.js";
import { alone, writeTogether } from "./write-together.js";

/** `auto` and an empty section take the saved ones back. */
export function withReading(source: PlanSource, asked: Pick<Options, "split" | "section">): PlanSource {
  const old = source.corrections;
  const split = asked.split === "auto" ? undefined : (asked.split ?? old?.split);
  const section = (asked.section ?? old?.section)?.trim() || undefined;
  return { ...source, corrections: { version: 1, steps: old?.steps ?? [], split, section } };
}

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
  const filesOf = ({ planPath, isFolder, corrections, around }: PlanSource) =>
    [{ path: planPath, corrections }, ...(isFolder ? around : [])].map((one, i) => {
      const own = correctionsPath(one.path, isFolder && i === 0);
      const text = one.corrections && printCorrections(one.corrections);
      return { path: onDisk(own, machine), name: saved.shown(own), text };
    });
  const old = filesOf(saved);
  const files = filesOf(changed).filter(({ text }, i) => text !== old[i]?.text);
  return alone(dirname(old[0]?.path ?? ""), () => {
    const isAsRead = old.every(({ path, name, text }) => {
      const now = readCorrections(path, name);
      return (now && printCorrections(now)) === text;
    });
    if (isAsRead) writeTogether(files, saved.mode);
    return isAsRead ? files : undefined;
  });
}
