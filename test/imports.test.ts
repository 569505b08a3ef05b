import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each may import from its own level and those before it. */
const LEVELS = [
  ["result.ts", "collections.ts", "text"],
  ["messages", "limits.ts"],
  ["catalog", "vocabulary", "options.ts"],
  ["layout"],
  ["parse"],
  ["decompose"],
  ["annotate"],
  ["corrections"],
  ["progress"],
  ["compose"],
  ["schedule"],
  ["compress"],
  ["assemble"],
  ["verify.ts", "check-options.ts"],
  ["pipeline.ts", "render"],
  ["index.ts", "detect"],
  ["commands"],
  ["cli.ts"],
];

const root = new URL("../src/", import.meta.url);
const files = readdirSync(root, { recursive: true })
  .map((file) => String(file).replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));
const specifiers = (file) =>
  [...readFileSync(new URL(file, root), "utf8").matchAll(/^(?:import|export|\}) [^;]*?from "([^"]+)"/gm)].map(
    ([, path]) => path,
  );
const imports = new Map(
  files.map((file) => [
    file,
    specifiers(file).flatMap((path) =>
      /^\..*\.js$/.test(path) ? posix.join(posix.dirname(file), path.replace(/js$/, "ts")) : [],
    ),
  ]),
);
const levelOf = (file) => LEVELS.findIndex((level) => level.includes(file.split("/")[0]));

test("every file has a level, and imports from no later one", () => {
  expect(files.filter((file) => levelOf(file) < 0)).toEqual([]);
  const backwards = [...imports].flatMap(([file, used]) =>
    used.filter((other) => levelOf(other) > levelOf(file)).map((other) => `${file} → ${other}`),
  );
  expect(backwards).toEqual([]);
});

test("no files form a cycle, even through types", () => {
  const [cycles, finished] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) {
      for (const other of imports.get(file)) visit(other, [...path, file]);
      finished.add(file);
    }
  }
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});

test("the self-check shares no code with the packer", () => {
  expect(imports.get("verify.ts").filter((file) => /^(?:compress|assemble)\//.test(file))).toEqual([]);
});

test("only the command line and detection use Node's modules, but for paths and hashes", () => {
  const pure = files.filter((file) => !/^(?:cli\.ts|commands|detect|catalog\/builtin\.ts)/.test(file));
  expect(pure.filter((file) => specifiers(file).some((path) => /^node:(?!path|crypto)/.test(path)))).toEqual([]);
});
