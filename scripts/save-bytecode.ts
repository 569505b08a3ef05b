// Run by the build, from dist/ and in a process of its own: saves each bundle's bytecode under the command line's flags.
import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { builtBytecode, loadBundle, ownBytecode } from "../src/commands/load.js";
import { tuneForOneRun } from "../src/commands/optimiser.js";

tuneForOneRun();
for (const name of readdirSync(__dirname).filter((file) => file.endsWith(".cjs"))) {
  loadBundle(__dirname, name);
  renameSync(ownBytecode(join(__dirname, name)), builtBytecode(join(__dirname, name)));
}
