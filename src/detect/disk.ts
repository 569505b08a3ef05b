import {
  closeSync,
  type Dirent,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import type { Problem } from "../messages/diagnostics.js";

const head = Buffer.allocUnsafe(1024);

/** Detection treats what it cannot read as absent. */
export function entriesOf(folder: string): Dirent[] {
  try {
    // Asking first is cheaper than the error, and most of the places that are tried do not exist.
    if (!existsSync(folder)) return [];
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function textOf(file: string): string | undefined {
  try {
    return statOf(file)?.isFile() ? readFileSync(file, "utf8").replace(/^\uFEFF/, "") : undefined;
  } catch {
    return undefined;
  }
}

/** The first bytes of a regular file, each as one character. */
export function headOf(file: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    return head.toString("latin1", 0, readSync(descriptor, head));
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A settings file as an object. A corrupt one is a warning that names it. */
export function settingsOf(file: string, problems: Problem[]): Record<string, unknown> {
  const settings = objectIn(textOf(file) ?? "{}");
  if (!settings) problems.push({ code: "corrupt-settings", args: { path: file }, line: null });
  return settings ?? {};
}

export function objectIn(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
