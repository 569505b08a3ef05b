import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { foldersUp, tryRead, tryStat } from "../../detect/index.js";
import { PlanError } from "../../messages/index.js";

/** `older` is an untouched file of ours with other content; `foreign` is someone else's, edited, or a link. */
type Ownership = "absent" | "current" | "older" | "foreign";

export interface OwnedFile {
  path: string;
  content: string;
}

/** The last line of every file that we write: the SHA-256 of what is above it. Stored files depend on this format. */
const STAMP = /^(?:<!--|#) plan-orquestar sha256:([0-9a-f]{64})(?: -->)?\n*$(?![\s\S])/m;

export const sha256 = (content: string) => createHash("sha256").update(content).digest("hex");

export function checkOwnership({ path, content }: OwnedFile): Ownership {
  const found = guarded(path, () => lstatSync(path, { throwIfNoEntry: false }));
  if (!found) return "absent";
  const body = found.isFile() ? readOwned(path) : undefined;
  return body === undefined ? "foreign" : body === `${content}\n` ? "current" : "older";
}

/** What we wrote in a file, if nobody has edited it since. */
export function readOwned(path: string): string | undefined {
  // Git on Windows may have changed the line ends, which is not an edit.
  const text = tryRead(path)?.replaceAll("\r\n", "\n") ?? "";
  const stamp = STAMP.exec(text);
  const body = text.slice(0, stamp?.index);
  return stamp && sha256(body) === stamp[1] ? body : undefined;
}

export function stamp({ path, content }: OwnedFile): { path: string; text: string } {
  const body = `${content}\n`;
  const line = `plan-orquestar sha256:${sha256(body)}`;
  return { path, text: `${body}${path.endsWith(".md") ? `<!-- ${line} -->` : `# ${line}`}\n` };
}

/** Turns a failure of the file system into a message that names the path. */
export function guarded<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new PlanError("unwritable", { path, cause: code }) : error;
  }
}

/** Writes every file beside its place before it moves any in, so that a failure changes nothing. No text removes a file. */
export function writeTogether(
  files: readonly { path: string; text: string | undefined; mode?: number | undefined }[],
  mode?: number,
): void {
  const staged = (path: string) => `${path}.${process.pid}.tmp`;
  const undo: (() => void)[] = [];
  try {
    for (const { path, text, mode: kept } of files)
      guarded(path, () => {
        if (text === undefined) return;
        if (tryStat(path)?.isDirectory()) throw new PlanError("unwritable", { path, cause: "EISDIR" });
        const first = mkdirSync(dirname(path), { recursive: true });
        if (first) undo.unshift(...foldersUp(dirname(path), first).map((folder) => () => rmdirSync(folder)));
        undo.unshift(() => rmSync(staged(path), { force: true }));
        writeFileSync(staged(path), text, { flag: "wx", mode: kept ?? mode ?? tryStat(path)?.mode });
        if (kept) chmodSync(staged(path), kept);
      });
  } catch (error) {
    for (const step of undo) step();
    throw error;
  }
  // A link is replaced, not followed: what it points to is someone else's.
  for (const { path, text } of files)
    guarded(path, () => (text === undefined ? rmSync(path, { force: true }) : renameSync(staged(path), path)));
}
