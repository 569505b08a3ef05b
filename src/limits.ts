import { Script } from "node:vm";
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
  steps: 10_000,
  dependencies: 500_000,
  seconds: 8,
};

export type Limit = keyof typeof LIMITS;

export function pastLimit(limit: Limit, line: number | null = null): PlanError {
  return new PlanError("past-limit", { limit, most: LIMITS[limit], line });
}

const TASK = Symbol.for("plan-orquestar.task");

/** A budget of time shared by the stages of one run. Only a `vm` timeout can interrupt synchronous code. */
export function startDeadline(seconds = LIMITS.seconds): <T>(task: () => T) => T {
  let left = seconds * 1000;
  const script = new Script(`globalThis[Symbol.for("${TASK.description}")]()`);
  return (task) => {
    const started = Date.now();
    Reflect.set(globalThis, TASK, task);
    try {
      return script.runInThisContext({ timeout: Math.max(1, Math.round(left)), displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw pastLimit("seconds");
      if (error instanceof RangeError && error.message.includes("call stack")) throw pastLimit("nesting");
      throw error;
    } finally {
      Reflect.deleteProperty(globalThis, TASK);
      left -= Date.now() - started;
    }
  };
}
