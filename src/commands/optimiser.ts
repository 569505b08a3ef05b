import { setFlagsFromString } from "node:v8";

/** Optimised code pays back what it costs only on plans of a few hundred KB. */
const WORTH_OPTIMISING = 256 * 1024;

/**
 * V8 is tuned for programs that run long. A small plan is finished before optimised code is ready or a full collection
 * has freed anything, and a large one before inlining has paid. Each of these flags spares at least a tenth of the CPU
 * time. Filters that match no function stop the two optimisers, because only a filter can be undone on every Node.
 */
const FLAGS = {
  small: {
    pause: "--turbo-filter=~ --maglev-filter=~ --no-incremental-marking",
    resume: "--turbo-filter=* --maglev-filter=* --incremental-marking",
  },
  large: { pause: "--no-turbo-inlining", resume: "--turbo-inlining" },
};

/** The caller resumes, because saved bytecode, Node's own included, is accepted only under the flags that it was made with. */
export function pauseOptimiser(planLength: number): () => void {
  const { pause, resume } = planLength < WORTH_OPTIMISING ? FLAGS.small : FLAGS.large;
  setFlagsFromString(pause);
  return () => setFlagsFromString(resume);
}
