import { setFlagsFromString } from "node:v8";

/** Optimised code pays back what it costs only on plans of a few hundred KB. */
const WORTH_OPTIMISING = 256 * 1024;

/**
 * V8 is tuned for programs that run long. A small plan is finished before optimised code is ready, and a large one before
 * inlining has paid. Each pattern is compiled once, not first to bytecode, and each function learns its types from its first
 * call. Switching `--regexp-tier-up` itself crashes V8, and only some Nodes have Maglev, so a filter stops that.
 */
const FLAGS = {
  small:
    "--no-turbofan --maglev-filter=~ --no-incremental-marking --regexp-tier-up-ticks=0 --no-lazy-feedback-allocation",
  large:
    "--turbofan --maglev-filter=* --no-turbo-inlining --no-turbo-inline-array-builtins --lazy-feedback-allocation --no-allocation-site-pretenuring",
};
const NODE_MODULES = ["child_process", "os", "tty"];

/** Bytecode is accepted only under the flags that it was made with, so Node's own is loaded before this, and ours after. */
export function tuneForOneRun(): void {
  for (const name of NODE_MODULES) process.getBuiltinModule(name);
  setFlagsFromString(FLAGS.small);
}

export function tuneFor(files: readonly { text: string }[]): void {
  if (files.reduce((sum, { text }) => sum + text.length, 0) >= WORTH_OPTIMISING) setFlagsFromString(FLAGS.large);
}
