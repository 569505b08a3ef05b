import { mkdirSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "../detect/disk.js";
import { foldersUp } from "../detect/paths.js";
import { PlanError } from "../messages/diagnostics.js";
import { guarded } from "./owned-files.js";

/** A lock is held for milliseconds, so one of this age was left by a run that was killed. */
const STALE_MS = 10_000;

/** Writes every file beside its place before it moves any in, so that a failure changes nothing. No text removes a file. */
export function writeTogether(
  files: readonly { path: string; text: string | Buffer | undefined }[],
  mode?: number,
): void {
  const staged = (path: string) => `${path}.${process.pid}.tmp`;
  const undo: (() => void)[] = [];
  try {
    for (const { path, text } of files)
      guarded(path, () => {
        if (text === undefined) return;
        if (statOf(path)?.isDirectory()) throw new PlanError("unwritable", { path, cause: "EISDIR" });
        const first = mkdirSync(dirname(path), { recursive: true });
        if (first) undo.unshift(...foldersUp(dirname(path), first).map((folder) => () => rmdirSync(folder)));
        undo.unshift(() => rmSync(staged(path), { force: true }));
        writeFileSync(staged(path), text, { flag: "wx", mode: mode ?? statOf(path)?.mode });
      });
  } catch (error) {
    for (const step of undo) step();
    throw error;
  }
  // A link is replaced, not followed: what it points to is someone else's.
  for (const { path, text } of files)
    guarded(path, () => (text === undefined ? rmSync(path, { force: true }) : renameSync(staged(path), path)));
}

/** Runs `action` while no other run does so in this folder. */
export async function alone<T>(folder: string, action: () => T): Promise<T> {
  const lock = join(folder, ".orquestar.lock");
  const take = () => {
    try {
      mkdirSync(lock);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Math.abs(Date.now() - made) > STALE_MS) rmdirSync(lock);
      return false;
    }
  };
  while (!guarded(folder, take)) await new Promise((resume) => setTimeout(resume, 10));
  try {
    return action();
  } finally {
    rmdirSync(lock);
  }
}
