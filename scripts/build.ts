// Builds dist/: the command line as one bundle with its bytecode, and the library with its types.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { BUILT_BYTECODE, OWN_BYTECODE } from "../src/commands/load.js";
import { writeNotices } from "./notices.js";
import { compiledCatalog, deferredImports, inAscii } from "./plugins.js";

const stemmers = ["french", "german", "italian", "portuguese", "russian", "spanish"];
const deferred = {
  ...Object.fromEntries(stemmers.map((language) => [`@orama/stemmers/${language}`, ["stemmer"]])),
  "./catalog-schema.js": ["checkShape"],
  yaml: ["isAlias", "isMap", "isNode", "isScalar", "isSeq", "LineCounter", "parseDocument"],
  "csv-parse/sync": ["parse"],
  "jsonc-parser": ["printParseErrorCode", "visit"],
  "fastest-levenshtein": ["closest", "distance"],
  "write-file-atomic": ["sync"],
  entities: ["decodeHTMLStrict"],
  picocolors: ["createColors"],
  "node:child_process": ["spawn"],
  "node:crypto": ["createHash"],
  "node:readline": ["createInterface"],
  "node:tty": ["isatty"],
  "node:v8": ["setFlagsFromString"],
};
// The large libraries stay out of the bundles, so that a run that does not need them does not even read them.
const APART = {
  yaml: "yaml",
  csv: "csv-parse/sync",
  entities: "entities",
  "catalog-schema": "./catalog-schema.js",
};
const apartIn = (folder: string) =>
  Object.fromEntries(Object.entries(APART).map(([name, path]) => [path, `${folder}/${name}.cjs`]));

const common = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  minify: true,
  metafile: true,
  legalComments: "none",
  logLevel: "warning",
} satisfies BuildOptions;

rmSync("dist", { recursive: true, force: true });
const catalogIn = await compiledCatalog("dist/data");
const bundles = await Promise.all([
  build({
    ...common,
    plugins: [catalogIn("./data"), deferredImports(deferred, apartIn("."))],
    entryPoints: ["src/commands/main.ts"],
    outfile: "dist/program.js",
    format: "cjs",
    banner: { js: '(function (require, module, __filename) { "use strict";' },
    footer: { js: "})" },
  }),
  build({
    ...common,
    plugins: [catalogIn("../data"), deferredImports(deferred, apartIn(".."))],
    entryPoints: ["src/index.ts"],
    outfile: "dist/lib/index.js",
    format: "esm",
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  }),
  build({
    ...common,
    entryPoints: { ...APART, "catalog-schema": "./src/catalog/catalog-schema.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    format: "cjs",
  }),
  build({ ...common, entryPoints: ["src/cli.ts"], outfile: "dist/cli.js", format: "cjs", minify: false }),
]);

// The loader reads the bundle as Latin-1, which needs no decoding; esbuild leaves regular expressions unescaped.
writeFileSync("dist/program.js", inAscii(readFileSync("dist/program.js", "utf8")));
// Node starts a CommonJS file sooner than an ES module.
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/lib/package.json", '{ "type": "module" }\n');
chmodSync("dist/cli.js", 0o755);
writeNotices(
  bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  "dist/THIRD-PARTY-NOTICES.txt",
);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
await saveBytecode();

/** Runs the program on sample plans in a scratch home, so that the bytecode covers what a real run compiles. */
async function saveBytecode(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "plan-orquestar-"));
  const warmUp = resolve("dist/warm-up.js");
  await build({ ...common, entryPoints: ["scripts/warm-up.ts"], outfile: warmUp, format: "cjs" });
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  execFileSync(process.execPath, [warmUp, resolve(".")], { cwd: home, env, stdio: ["ignore", "ignore", "pipe"] });
  renameSync(join("dist", OWN_BYTECODE), join("dist", BUILT_BYTECODE));
  for (const path of [home, warmUp]) rmSync(path, { recursive: true });
}
