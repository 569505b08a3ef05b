import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_BYTECODE, OWN_BYTECODE } from "../../src/commands/load.ts";
import { ROOT, sandbox } from "../support/sandbox.ts";

/** A copy of the build, which a test may damage. */
function installed() {
  const box = sandbox({ "plan.md": readFileSync(join(ROOT, "docs", "plan.md")) });
  const folder = join(box.base, "dist");
  cpSync(join(ROOT, "dist"), folder, { recursive: true });
  const file = (name) => join(folder, name);
  return {
    file,
    expected: box.run(["plan.md"]).stdout,
    run: (args = "plan.md") => box.shell(`"$NODE" ../dist/cli.js ${args}`),
    edit: (name, change) => writeFileSync(file(name), change(readFileSync(file(name), "latin1")), "latin1"),
    caches: () => readdirSync(folder).filter((name) => name.includes(".cache")),
  };
}

/** V8's version follows its magic number, and the bytecode follows the source. */
function fromAnotherNode({ edit, file }) {
  const at = readFileSync(file("program.js")).length + 4;
  edit(BUILT_BYTECODE, (text) => `${text.slice(0, at)}????${text.slice(at + 4)}`);
}

test("a fresh process accepts the bytecode that the build saved, and so saves none", () => {
  const copy = installed();
  expect(copy.run()).toMatchObject({ status: 0, stdout: copy.expected });
  expect(copy.caches()).toEqual([BUILT_BYTECODE]);
});

test.each([
  ["missing", ({ file }) => rmSync(file(BUILT_BYTECODE))],
  ["empty", ({ edit }) => edit(BUILT_BYTECODE, () => "")],
  ["cut short", ({ edit }) => edit(BUILT_BYTECODE, (text) => text.slice(0, -1000))],
  ["from another Node", fromAnotherNode],
])("with bytecode that is %s, it runs and saves some that the next run accepts", (_, damage) => {
  const copy = installed();
  damage(copy);
  expect(copy.run()).toMatchObject({ status: 0, stdout: copy.expected });
  // In the build's place, rejected bytecode would show by being saved again.
  renameSync(copy.file(OWN_BYTECODE), copy.file(BUILT_BYTECODE));
  expect(copy.run()).toMatchObject({ status: 0, stdout: copy.expected });
  expect(copy.caches()).toEqual([BUILT_BYTECODE]);
});

test("a run that compiles little does not save it", () => {
  const copy = installed();
  fromAnotherNode(copy);
  expect(copy.run("--help").status).toBe(0);
  expect(copy.caches()).toEqual([BUILT_BYTECODE]);
});

test("where bytecode cannot be saved, it runs and leaves nothing behind", () => {
  const copy = installed();
  fromAnotherNode(copy);
  mkdirSync(copy.file(OWN_BYTECODE));
  expect(copy.run()).toMatchObject({ status: 0, stdout: copy.expected });
  expect(copy.caches().sort()).toEqual([OWN_BYTECODE, BUILT_BYTECODE]);
});

test("an edit that keeps the bundle's length is what runs", () => {
  const copy = installed();
  copy.edit("program.js", (text) => text.replaceAll("plan-orquestar: ", "PLAN-ORQUESTAR: "));
  expect(copy.run("absent.md").stderr).toMatch(/^PLAN-ORQUESTAR: /);
});
