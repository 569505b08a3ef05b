import { accessSync, constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag, setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** The bytecode that the build saved, and that for the V8 and flags of this process. */
export const builtBytecode = (bundle: string) => `${bundle}.cache`;
export const ownBytecode = (bundle: string) => `${bundle}.${cachedDataVersionTag()}.cache`;

const loaded = new Map<string, unknown>();

/**
 * Runs a CommonJS bundle, and the bundles that it requires, from saved bytecode. V8 takes only its own, so each Node gets a
 * file of its own. That lies beside the bundle, where whoever can change it can change the program anyway. Node's compile
 * cache is no substitute: it lacks the functions that are compiled when first called.
 */
export function loadBundle(folder: string, name: string): unknown {
  const filename = join(folder, name);
  const source = readFileSync(filename);
  const code = `(function (require, module, exports) {"use strict";${source.toString("latin1")}\n})`;
  const cachedData = bytecodeIn(ownBytecode(filename), source) ?? bytecodeIn(builtBytecode(filename), source);
  const script = new Script(code, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) saveBytecode(code, source, filename);

  const module = { exports: {} };
  const requireBundle = (path: string) => {
    if (!loaded.has(path)) loaded.set(path, path.endsWith(".cjs") ? loadBundle(folder, path) : require(path));
    return loaded.get(path);
  };
  script.runInThisContext()(requireBundle, module, module.exports);
  return module.exports;
}

/**
 * V8 compares only the length of the source, so a file ends with the very source that its bytecode was made from. The bytecode
 * comes first, because V8 copies any that is not aligned.
 */
function bytecodeIn(file: string, source: Buffer): Buffer | undefined {
  try {
    if (!statSync(file, { throwIfNoEntry: false })) return undefined;
    const content = readFileSync(file);
    return source.equals(content.subarray(-source.length)) ? content.subarray(0, -source.length) : undefined;
  } catch {
    return undefined;
  }
}

function saveBytecode(code: string, source: Buffer, bundle: string): void {
  const file = ownBytecode(bundle);
  const draft = `${file}.${process.pid}`;
  try {
    accessSync(dirname(bundle), constants.W_OK);
    const content = Buffer.concat([compiledWhole(code, basename(bundle)).createCachedData(), source]);
    try {
      writeFileSync(draft, content, { flag: "wx", mode: statSync(bundle).mode, flush: true });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // A folder that is read-only or full costs only time.
  }
}

/** Under the bundle's whole path, V8 would give back what it has just compiled lazily. */
function compiledWhole(code: string, filename: string): Script {
  setFlagsFromString("--no-lazy");
  const script = new Script(code, { filename });
  setFlagsFromString("--lazy");
  return script;
}
