// Run by the build: exercises the bundled program, then saves what V8 compiled.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadProgram } from "../src/commands/load.js";

async function warmUp(root) {
  const { main, script } = loadProgram(join(root, "dist"));
  const sample = join(root, "docs", "plan.md");
  const fixtures = join(root, "fixtures", "plans");
  const shapes = readdirSync(fixtures)
    .filter((name) => name.endsWith(".md"))
    .map((name) => [join(fixtures, name)]);
  for (const argv of [
    ...shapes,
    [sample, "--scope=next"],
    [sample, "--format=json"],
    [sample, "--dry-run"],
    ["--help"],
  ]) {
    if ((await main(argv)) !== 0) process.exit(1);
  }
  writeFileSync(join(root, "dist", "program.cache"), script.createCachedData());
}

warmUp(process.argv[2]);
