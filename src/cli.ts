#!/usr/bin/env node
// The entry point. It runs the bundled program from the bytecode that the build saved, which spares most of the
// compiling. V8 sets that aside by itself if it was made by another version of Node.
import { loadProgram } from "./commands/load.js";

loadProgram(__dirname)
  .main(process.argv.slice(2))
  .then((code) => {
    process.exitCode = code;
  });
