import { PlanError } from "./messages/diagnostics.js";

const KIB = 1024;

/** Far above real plans, and below where the Markdown parser becomes slow or runs out of memory. */
export const LIMITS = {
  markdownBytes: KIB * KIB,
  jsonBytes: 8 * KIB * KIB,
  lines: 100_000,
  nesting: 32,
  cells: 100_000,
  blockCharacters: 64 * KIB,
  blockLines: 2000,
  values: 400_000,
  folderBytes: 8 * KIB * KIB,
  files: 2000,
  steps: 10_000,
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
