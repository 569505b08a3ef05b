import { type Dirent, existsSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";

export type Json = Record<string, unknown>;

/** Detection treats what it cannot read as absent. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function listFolder(folder: string): Dirent[] {
  // Asking first is cheaper than the error, and most of the places that are tried do not exist.
  const entries = existsSync(folder) && attempt(() => readdirSync(folder, { withFileTypes: true }));
  return (entries || []).sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function tryStat(path: string): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

export function tryRead(file: string): string | undefined {
  return tryStat(file)?.isFile() ? attempt(() => readFileSync(file, "utf8").replace(/^\uFEFF/, "")) : undefined;
}

export function parseObject(json = ""): Json | undefined {
  const value: unknown = attempt(() => JSON.parse(json));
  return isObject(value) ? value : undefined;
}

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
