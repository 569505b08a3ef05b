import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { isatty } from "node:tty";
import { PlanError } from "../../messages/index.js";
import { labelConcepts } from "../../vocabulary/index.js";

const [STDIN, STDOUT, STDERR] = [0, 1, 2];

export const print = (text: string) => write(STDOUT, text);
export const warn = (text: string) => write(STDERR, `${text}\n`);

/** Synchronous, so that a warning never lands within a line where both streams share a pipe. A closed one is no error. */
function write(descriptor: number, text: string): void {
  // The Windows console needs Node's stream to show anything beyond ASCII.
  if (process.platform === "win32" && isatty(descriptor))
    return void (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "EOF" || code === "ECONNRESET") return;
      if (code !== "EAGAIN" && descriptor === STDERR) return;
      if (code !== "EAGAIN") throw new PlanError("unwritable", { path: "stdout", cause: `${code}` });
      // The calling program made the pipe non-blocking, and it is full.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

export function canAsk(): boolean {
  return isatty(STDIN) && isatty(STDERR);
}

export function usesColour(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb" && isatty(STDOUT);
}

/** True only for a typed yes. */
export async function confirm(question: string): Promise<boolean> {
  write(STDERR, `${question} `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^\S+$/.test(value.trim()) && labelConcepts(value.trim(), "particles").includes("yes");
}
