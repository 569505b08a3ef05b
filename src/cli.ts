#!/usr/bin/env node
// The entry point. It runs the bundled program from saved bytecode, which spares most of the compiling.
import { loadProgram } from "./commands/load.js";

const { main, keepBytecode } = loadProgram(__dirname);
main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
  if (code === 0) keepBytecode();
  // All output is written by now, but to a Windows console, so V8's background work need not be waited for.
  if (process.platform !== "win32") process.exit();
});
