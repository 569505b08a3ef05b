import { Script } from "node:vm";
import { LIMITS, pastLimit } from "../limits.js";

const TASK = Symbol.for("plan-orquestar.task");

/** Ends a reading that a fault of ours made endless. Only a `vm` timeout can interrupt synchronous code. */
export function withBackstop<T>(task: () => T, seconds = LIMITS.seconds): T {
  Reflect.set(globalThis, TASK, task);
  try {
    const script = new Script(`globalThis[Symbol.for("${TASK.description}")]()`);
    return script.runInThisContext({ timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? pastLimit("seconds") : error;
  } finally {
    Reflect.deleteProperty(globalThis, TASK);
  }
}
