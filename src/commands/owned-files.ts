import { createHash } from "node:crypto";
import { lstatSync } from "node:fs";
import { textOf } from "../detect/disk.js";
import { PlanError } from "../messages/diagnostics.js";

/** `older` is an untouched file of ours with other content; `foreign` is someone else's, edited, or a link. */
export type Ownership = "absent" | "current" | "older" | "foreign";

export interface OwnedFile {
  path: string;
  content: string;
}

/** The last line of every file that we write: the SHA-256 of what is above it. Stored files depend on this format. */
const STAMP = /^(?:<!--|#) plan-orquestar sha256:([0-9a-f]{64})(?: -->)?\n*$(?![\s\S])/m;

function digest(content: string): string {
  return createHash("sha256").update(content).digest("hex");
}

export function ownershipOf({ path, content }: OwnedFile): Ownership {
  const found = guarded(path, () => lstatSync(path, { throwIfNoEntry: false }));
  if (!found) return "absent";
  const body = found.isFile() ? ownedText(path) : undefined;
  return body === undefined ? "foreign" : body === `${content}\n` ? "current" : "older";
}

/** What we wrote in a file, if nobody has edited it since. */
export function ownedText(path: string): string | undefined {
  // Git on Windows may have changed the line ends, which is not an edit.
  const text = textOf(path)?.replaceAll("\r\n", "\n") ?? "";
  const stamp = STAMP.exec(text);
  const body = text.slice(0, stamp?.index);
  return stamp && digest(body) === stamp[1] ? body : undefined;
}

export function stamped({ path, content }: OwnedFile): string {
  const body = `${content}\n`;
  const stamp = `plan-orquestar sha256:${digest(body)}`;
  return `${body}${path.endsWith(".md") ? `<!-- ${stamp} -->` : `# ${stamp}`}\n`;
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
