import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ROOT, sandbox } from "../support/sandbox.ts";

/** A copy of the build, which a test may damage. */
function installed() {
  const box = sandbox({ "plan.md": readFileSync(join(ROOT, "docs", "plan.md")) });
  const folder = join(box.base, "dist");
  cpSync(join(ROOT, "dist"), folder, { recursive: true });
  const saved = () => readdirSync(folder).filter((name) => name.includes(".cache"));
  const cache = join(
    folder,
    saved().find((name) => name.includes(`${process.version}-`)),
  );
  return {
    cache,
    saved,
    bundle: join(folder, "program.cjs"),
    expected: { status: 0, stdout: box.run(["plan.md"]).stdout },
    run: (args = "plan.md") => box.shell(`"$NODE" ../dist/cli.js ${args}`),
    // Saving replaces the file.
    identity: () => statSync(cache, { bigint: true }).ctimeNs,
  };
}

const edit = (change) => (file) => writeFileSync(file, change(readFileSync(file)));

function flipBit(bytes, at) {
  bytes[at] ^= 4;
  return bytes;
}

test("a run accepts the bytecode that the build saved", () => {
  const copy = installed();
  const before = copy.identity();
  expect(copy.run()).toMatchObject(copy.expected);
  expect(copy.identity()).toBe(before);
});

test.each([
  ["missing", rmSync],
  ["empty", edit(() => "")],
  ["cut short", edit((bytes) => bytes.subarray(0, -1000))],
  ["cut in half", edit((bytes) => bytes.subarray(0, bytes.length / 2))],
  ["zeroed near its start", edit((bytes) => bytes.fill(0, 4096, 8192))],
  ["zeroed in the middle", edit((bytes) => bytes.fill(0, 500_000, 504_096))],
  ["wrong by one bit", edit((bytes) => flipBit(bytes, 300_001))],
  // V8's version follows its magic number.
  ["whole, but refused by V8", edit((bytes) => gzipSync(flipBit(gunzipSync(bytes), 4)))],
])("with bytecode that is %s, it runs and saves some that the next run accepts", (_, damage) => {
  const copy = installed();
  damage(copy.cache);
  const damaged = statSync(copy.cache, { bigint: true, throwIfNoEntry: false })?.ctimeNs;
  expect(copy.run()).toMatchObject(copy.expected);
  const healed = copy.identity();
  expect(healed).not.toBe(damaged);
  expect(copy.run()).toMatchObject(copy.expected);
  expect(copy.identity()).toBe(healed);
});

test("even a run that calls little saves every function", () => {
  const copy = installed();
  rmSync(copy.cache);
  expect(copy.run("--version").status).toBe(0);
  // With the source, that is over three times the bundle; with the top level alone, it is less than twice.
  expect(statSync(copy.cache).size / statSync(copy.bundle).size).toBeGreaterThan(3);
});

test("where bytecode cannot be saved, it runs and leaves nothing behind", () => {
  const copy = installed();
  const before = copy.saved();
  rmSync(copy.cache);
  mkdirSync(copy.cache);
  expect(copy.run()).toMatchObject(copy.expected);
  expect(copy.saved()).toEqual(before);
});

test("an edit that keeps the bundle's length is what runs", () => {
  const copy = installed();
  edit((bytes) => `${bytes}`.replaceAll("plan-orquestar: ", "PLAN-ORQUESTAR: "))(copy.bundle);
  expect(copy.run("absent.md").stderr).toMatch(/^PLAN-ORQUESTAR: /);
});

test("the program holds only the small zod, and so none of the build's schemas", () => {
  const program = readFileSync(join(ROOT, "dist", "program.cjs"), "utf8");
  expect(program.match(/"Zod(?:Mini)?Object"/g)).toEqual(['"ZodMiniObject"']);
});
