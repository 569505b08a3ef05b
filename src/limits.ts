import { PlanError } from "./messages/index.js";

const KIB = 1024;

/** Far above real plans, and low enough that whatever is inside them is read in a few seconds. */
export const LIMITS = {
  markdownBytes: KIB * KIB,
  jsonBytes: 2 * KIB * KIB,
  lines: 50_000,
  marks: 120_000,
  nesting: 32,
  cells: 30_000,
  blockCharacters: 32 * KIB,
  values: 50_000,
  folderBytes: 2 * KIB * KIB,
  files: 2000,
  steps: 5000,
  dependencies: 500_000,
  seconds: 120,
};

export type Limit = keyof typeof LIMITS;

export function pastLimit(limit: Limit, line: number | null = null): PlanError {
  return new PlanError("past-limit", { limit, most: LIMITS[limit], line });
}

/** Nesting that no limit foresaw ends as that limit, and not as a crash. */
export function withinTheStack<T>(task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw error instanceof RangeError && error.message.includes("call stack") ? pastLimit("nesting") : error;
  }
}
