#!/usr/bin/env node
// The entry point. It runs the bundled program from saved bytecode, which spares the compiling.
import { loadBundle } from "./commands/load.js";
import type * as Program from "./commands/main.js";
import { tuneForOneRun } from "./commands/optimiser.js";

tuneForOneRun();
const { main } = loadBundle(__dirname, "program.cjs") as typeof Program;
main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
  // All output is written by now, but to a Windows console, so V8's background work need not be waited for.
  if (process.platform !== "win32") process.exit();
});
