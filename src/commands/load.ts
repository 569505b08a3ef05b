import { accessSync, constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { main } from "./main.js";

export interface Program {
  main: typeof main;
  /** Saves what V8 has compiled so far, unless the program came from bytecode. */
  keepBytecode(): void;
}

export const BUILT_BYTECODE = "program.cache";
export const OWN_BYTECODE = `program-${process.version}-${process.arch}.cache`;

/** A run that compiled less than this share of what the build saved, as `--help` does, leaves saving to a fuller one. */
const LEAST_SHARE = 0.6;

/**
 * Loads the bundle in `folder`, which is one function of what CommonJS provides. V8 takes bytecode only from its own
 * version, so each Node gets a file of its own. That lies beside the bundle, where whoever can change it can change the
 * program anyway. Node's compile cache is no substitute: it lacks the functions that are compiled when first called.
 */
export function loadProgram(folder: string): Program {
  const filename = join(folder, "program.js");
  const source = readFileSync(filename);
  const built = join(folder, BUILT_BYTECODE);
  const own = join(folder, OWN_BYTECODE);
  const cachedData = bytecodeIn(own, source) ?? bytecodeIn(built, source);
  const script = new Script(source.toString("latin1"), { filename, cachedData });
  const module = { exports: {} as { main: typeof main } };
  script.runInThisContext()(require, module, filename);

  function keepBytecode(): void {
    if (cachedData && !script.cachedDataRejected) return;
    const draft = `${own}.${process.pid}`;
    try {
      accessSync(folder, constants.W_OK);
      const content = Buffer.concat([source, script.createCachedData()]);
      if (content.length - source.length < (sizeOf(built) - source.length) * LEAST_SHARE) return;
      try {
        writeFileSync(draft, content, { flag: "wx", mode: statSync(filename).mode, flush: true });
        renameSync(draft, own);
      } finally {
        rmSync(draft, { force: true });
      }
    } catch {
      // A folder that is read-only or full costs only time.
    }
  }

  return { main: module.exports.main, keepBytecode };
}

/** V8 compares only the length of the source, so a file starts with the very source that its bytecode was made from. */
function bytecodeIn(file: string, source: Buffer): Buffer | undefined {
  try {
    if (sizeOf(file) <= source.length) return undefined;
    const content = readFileSync(file);
    return source.equals(content.subarray(0, source.length)) ? content.subarray(source.length) : undefined;
  } catch {
    return undefined;
  }
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
