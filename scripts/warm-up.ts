// Run by the build: exercises the bundled program, then saves what V8 compiled.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { loadProgram } from "../src/commands/load.js";

async function warmUp(root: string): Promise<void> {
  const { main, keepBytecode } = loadProgram(join(root, "dist"));
  const sample = join(root, "docs", "plan.md");
  const fixtures = join(root, "fixtures", "plans");
  // The current folder is a scratch one, and gets a plan with a companion, a check and an agent to find.
  mkdirSync("specs/001-sample", { recursive: true });
  writeFileSync("specs/001-sample/tasks.md", "## Phase 1: Lists\n\n- [ ] T001 [US1] Add the list for FR-001\n");
  writeFileSync(
    "specs/001-sample/spec.md",
    "### User Story 1\n\n1. Given a list, then it opens\n\n## Rules\n\n- FR-001: It must sort\n",
  );
  writeFileSync("package.json", '{ "scripts": { "test": "vitest run" } }');
  mkdirSync(".claude/agents", { recursive: true });
  writeFileSync(".claude/agents/planner.md", "---\nname: planner\n---\n");
  const shapes = readdirSync(fixtures)
    .filter((name) => /\.(?:md|json)$/.test(name))
    .map((name) => [join(fixtures, name)]);
  // V8 would mark each function that these runs made hot, and a real run would compile them all to machine code at once.
  setFlagsFromString("--sparkplug-filter=~");
  for (const argv of [
    ...shapes,
    [sample, "--scope=next"],
    [sample, "--format=json"],
    [sample, "--dry-run"],
    ["next", sample],
    ["next", "specs/001-sample"],
    [],
    ["--help"],
  ]) {
    if ((await main(argv)) !== 0) process.exit(1);
  }
  setFlagsFromString("--sparkplug-filter=*");
  keepBytecode();
}

warmUp(process.argv[2] ?? ".");
