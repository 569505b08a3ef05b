#!/usr/bin/env node
// The entry point. It runs the bundled program from saved bytecode, which spares a fifth of a run. Node's compile cache is
// no substitute: it lacks the functions that are compiled when first called.
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { gunzipSync, gzipSync } from "node:zlib";

const bundle = join(__dirname, "program.cjs");
const source = readFileSync(bundle);
const code = `(function (require, module) {"use strict";${source}\n})`;
/** Each build of Node gets its own. It lies beside the bundle, where whoever can change it can change the program anyway. */
const cache = `${bundle}.${process.version}-${statSync(process.execPath).size}.cache`;

/**
 * V8 crashes on damaged bytecode, and compares only the length of its source. So the file is a gzip, for the checksum, of the
 * bytecode and the very source that it was made from.
 */
function readBytecode(): Buffer | undefined {
  const stored = readFileSync(cache);
  const content = gunzipSync(stored, { chunkSize: stored.length });
  return source.equals(content.subarray(-source.length)) ? content.subarray(0, -source.length) : undefined;
}

function saveBytecode(): void {
  const draft = `${cache}.${process.pid}`;
  // Made first, so that a read-only folder costs no second compiling.
  writeFileSync(draft, "", { flag: "wx", mode: statSync(bundle).mode });
  try {
    setFlagsFromString("--no-lazy");
    // Under the bundle's name, V8 would give back what it has just compiled lazily.
    const whole = new Script(code);
    setFlagsFromString("--lazy");
    writeFileSync(draft, gzipSync(Buffer.concat([whole.createCachedData(), source]), { level: 0 }));
    renameSync(draft, cache);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A cache that cannot be read or written costs only time. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const cachedData = attempt(readBytecode);
const script = new Script(code, { filename: bundle, cachedData });
if (!cachedData || script.cachedDataRejected) attempt(saveBytecode);
const program = { exports: {} as { main(argv: string[]): Promise<number> } };
// Node's own modules lose their bytecode once a V8 flag changes, so the largest that the program needs is loaded first.
require("node:child_process");
// V8 would use the wait for git to start a collection that a short run never needs, and that costs it a tenth. None has
// started yet, so it is safe to switch that off.
setFlagsFromString("--no-incremental-marking");
// V8 would compile each regular expression twice: for its first use, and then for the others. Only new ones are affected.
setFlagsFromString("--regexp-tier-up-ticks=0");
script.runInThisContext()(require, program);
program.exports.main(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
