import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { planOf } from "../support/plans.ts";
import { ROOT, writeFiles } from "../support/sandbox.ts";

const CONSUMER = `import { orchestrate, parseCatalog, render, type Result } from "plan-orquestar";
const result: Result = orchestrate("steps:\\n  - title: Add a", { lang: "go", catalog: parseCatalog({ extends: "ecc" }) });
// @ts-expect-error: not a format
const wrong = () => render(result, "html");
console.log(render(result, "commands"), typeof wrong);
`;

let scratch;
let url;
let tarball;

const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, CLAUDE_CONFIG_DIR: join(cwd, "config") },
  });

function project(name) {
  const folder = join(scratch, name);
  writeFiles(folder, { "package.json": { type: "module" }, "plan.md": planOf("Add a"), "use.ts": CONSUMER });
  return folder;
}

function expectToWork(folder, ...program) {
  expect(run(folder, ...program, "plan.md", "--format=commands")).toMatch(/^\/orchestrate custom "tdd-guide,/);
  run(folder, ...program, "setup");
  expect(existsSync(join(folder, "config/commands/orchestrate.md"))).toBe(true);
}

// The checkout's files go into a repository of their own, so that changes that are not yet committed are tested too.
beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "plan-orquestar-install-"));
  const source = join(scratch, "source");
  for (const file of run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")) {
    mkdirSync(dirname(join(source, file)), { recursive: true });
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
  }
  for (const args of [
    ["init"],
    ["add", "."],
    ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "All"],
  ]) {
    run(source, "git", ...args);
  }
  url = `git+${pathToFileURL(source)}`;
  tarball = join(scratch, run(scratch, "npm", "pack", "--silent", url).trim().split("\n").at(-1));
  return () => rmSync(scratch, { recursive: true });
});

test.each(["tarball", "url"])("installed from the %s, the program, setup and the typed library work", (from) => {
  const folder = project(from);
  run(folder, "npm", "install", from === "url" ? url : tarball);
  expectToWork(folder, join(folder, "node_modules/.bin/plan-orquestar"));
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "use.ts"];
  // The compiler prints its errors on standard output, which a thrown error would not show.
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  expect(status, stdout).toBe(0);
  expect(run(folder, process.execPath, "use.js")).toMatch(/^\/orchestrate custom "tdd-guide,go-reviewer"/);
});

test("the tarball installs globally", () => {
  const folder = project("global");
  run(folder, "npm", "install", "--global", "--prefix", join(folder, "prefix"), tarball);
  expectToWork(folder, join(folder, "prefix/bin/plan-orquestar"));
});

test("npx runs it from the url", () => {
  expectToWork(project("npx"), "npx", "--yes", url);
});
