import { type Dirent, readdirSync, readFileSync } from "node:fs";
import type { Problem } from "../messages/diagnostics.js";

/** Detection treats what it cannot read as absent. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

export function textOf(file: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch {
    return undefined;
  }
}

/** A settings file as an object. A corrupt one is a warning that names it. */
export function settingsOf(file: string, problems: Problem[]): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(textOf(file) ?? "{}");
    if (isObject(value)) return value;
  } catch {
    // Reported below, like JSON of the wrong shape.
  }
  problems.push({ code: "corrupt-settings", args: { path: file }, line: null });
  return {};
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
