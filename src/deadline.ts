import { Script } from "node:vm";
import { LIMITS, pastLimit } from "./limits.js";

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
