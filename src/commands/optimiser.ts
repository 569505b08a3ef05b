import { setFlagsFromString } from "node:v8";

/** Optimised code pays back what it costs only on plans of a few hundred KB. */
const WORTH_OPTIMISING = 128 * 1024;

/**
 * A small plan is finished before V8's optimised code is ready, so making it only takes a core away. The caller resumes
 * it afterwards, because saved bytecode, Node's own included, is accepted only under the flags that it was made with.
 */
export function pauseOptimiser(planLength: number): () => void {
  if (planLength >= WORTH_OPTIMISING) return () => {};
  setFlagsFromString("--no-turbofan");
  return () => setFlagsFromString("--turbofan");
}
