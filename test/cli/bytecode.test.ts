import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtBytecode } from "../../src/commands/load.ts";
import { ROOT, sandbox } from "../support/sandbox.ts";

const BUILT = builtBytecode("program.cjs");

/** A copy of the build, which a test may damage. */
function installed() {
  const box = sandbox({
    "plan.md": readFileSync(join(ROOT, "docs", "plan.md")),
    "plan.yaml": "tasks:\n  - title: Add the export\n  - title: Document the export\n",
  });
  const folder = join(box.base, "dist");
  cpSync(join(ROOT, "dist"), folder, { recursive: true });
  const file = (name) => join(folder, name);
  return {
    file,
    expected: (plan = "plan.md") => ({ status: 0, stdout: box.run([plan]).stdout }),
    run: (args = "plan.md") => box.shell(`"$NODE" ../dist/cli.js ${args}`),
    edit: (name, change) => writeFileSync(file(name), change(readFileSync(file(name), "latin1")), "latin1"),
    saved: () => readdirSync(folder).filter((name) => /\.cjs\.\d+\.cache/.test(name)),
  };
}

/** V8's version follows its magic number. */
function fromAnotherNode({ edit }, name = BUILT) {
  edit(name, (text) => `${text.slice(0, 4)}????${text.slice(8)}`);
}

test.each(["plan.md", "plan.yaml"])(
  "a run on %s accepts the bytecode that the build saved, and so saves none",
  (plan) => {
    const copy = installed();
    expect(copy.run(plan)).toMatchObject(copy.expected(plan));
    expect(copy.saved()).toEqual([]);
  },
);

test.each([
  ["missing", ({ file }) => rmSync(file(BUILT))],
  ["empty", ({ edit }) => edit(BUILT, () => "")],
  ["cut short", ({ edit }) => edit(BUILT, (text) => text.slice(0, -1000))],
  ["from another Node", fromAnotherNode],
])("with bytecode that is %s, it runs and saves some that the next run accepts", (_, damage) => {
  const copy = installed();
  damage(copy);
  expect(copy.run()).toMatchObject(copy.expected());
  // In the build's place, rejected bytecode would show by being saved again.
  renameSync(copy.file(copy.saved()[0]), copy.file(BUILT));
  expect(copy.run()).toMatchObject(copy.expected());
  expect(copy.saved()).toEqual([]);
});

test("even a run that calls little saves every function", () => {
  const copy = installed();
  fromAnotherNode(copy);
  expect(copy.run("--version").status).toBe(0);
  expect(statSync(copy.file(copy.saved()[0])).size / statSync(copy.file(BUILT)).size).toBeCloseTo(1, 1);
});

test("a library's bytecode is saved when a plan first needs it", () => {
  const copy = installed();
  fromAnotherNode(copy, builtBytecode("yaml.cjs"));
  copy.run();
  expect(copy.saved()).toEqual([]);
  expect(copy.run("plan.yaml")).toMatchObject(copy.expected("plan.yaml"));
  expect(copy.saved()).toEqual([expect.stringMatching(/^yaml/)]);
});

test("where bytecode cannot be saved, it runs and leaves nothing behind", () => {
  const copy = installed();
  fromAnotherNode(copy);
  copy.run();
  const [own] = copy.saved();
  rmSync(copy.file(own));
  mkdirSync(copy.file(own));
  expect(copy.run()).toMatchObject(copy.expected());
  expect(copy.saved()).toEqual([own]);
});

test("an edit that keeps the bundle's length is what runs", () => {
  const copy = installed();
  copy.edit("program.cjs", (text) => text.replaceAll("plan-orquestar: ", "PLAN-ORQUESTAR: "));
  expect(copy.run("absent.md").stderr).toMatch(/^PLAN-ORQUESTAR: /);
});
