import { setFlagsFromString } from "node:v8";

/** Optimised code pays back what it costs only on plans of a few hundred KB. */
const WORTH_OPTIMISING = 256 * 1024;

/**
 * V8 is tuned for programs that run long. A small plan is finished before optimised code is ready or a full collection
 * has freed anything, and a large one before inlining has paid; and each pattern is compiled once, not first to bytecode.
 * Only flags that can be undone belong here: filters that match no function stop the two optimisers, and switching
 * `--regexp-tier-up` itself crashes V8.
 */
const FLAGS = {
  small: "--turbo-filter=~ --maglev-filter=~ --no-incremental-marking --regexp-tier-up-ticks=0",
  large:
    "--turbo-filter=* --maglev-filter=* --incremental-marking --no-turbo-inlining --no-turbo-inline-array-builtins",
  usual:
    "--turbo-filter=* --maglev-filter=* --incremental-marking --turbo-inlining --turbo-inline-array-builtins --regexp-tier-up-ticks=1",
};
const NODE_MODULES = ["child_process", "os", "tty"];

/** Saved bytecode is accepted only under the flags that it was made with, so Node's own is loaded first, and they are put back. */
export async function tunedForOneRun<T>(run: () => Promise<T>): Promise<T> {
  for (const name of NODE_MODULES) process.getBuiltinModule(name);
  setFlagsFromString(FLAGS.small);
  try {
    return await run();
  } finally {
    setFlagsFromString(FLAGS.usual);
  }
}

export function tuneFor(files: readonly { text: string }[]): void {
  if (files.reduce((sum, { text }) => sum + text.length, 0) >= WORTH_OPTIMISING) setFlagsFromString(FLAGS.large);
}
