#!/usr/bin/env node
// The entry point. It runs the bundled program from the bytecode that the build saved, which spares most of the
// compiling. V8 sets that aside by itself if it was made by another version of Node.
import { loadProgram } from "./commands/load.js";

loadProgram(__dirname)
  .main(process.argv.slice(2))
  .then((code) => {
    process.exitCode = code;
    // All output is written by now, but to a Windows console, so V8's background work need not be waited for.
    if (process.platform !== "win32") process.exit();
  });
