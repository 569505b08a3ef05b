import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { main } from "./main.js";

/** Loads the bundle in `folder`, which is one function of what CommonJS provides, with its saved bytecode. */
export function loadProgram(folder: string): { main: typeof main; script: Script } {
  const filename = join(folder, "program.js");
  const cachedData = readFileSync(join(folder, "program.cache"));
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  const module = { exports: {} as { main: typeof main } };
  script.runInThisContext()(require, module, filename);
  return { main: module.exports.main, script };
}
