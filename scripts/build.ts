// Builds dist/: the command line as a bundle with its bytecode, and the library with its types.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { writeNotices } from "./notices.js";
import { compiledCatalog, deferredImports } from "./plugins.js";

const stemmers = Object.fromEntries(
  ["french", "german", "italian", "portuguese", "russian", "spanish"].map((name) => [name, `@orama/stemmers/${name}`]),
);
const deferred = {
  ...Object.fromEntries(Object.values(stemmers).map((path) => [path, ["stemmer"]])),
  "./catalog-schema.js": ["checkShape"],
  "./check-options.js": ["checkOptions"],
  "./schema.js": ["parseCorrections"],
  "../../corrections/schema.js": ["readAnswer"],
  yaml: ["isAlias", "isMap", "isNode", "isScalar", "isSeq", "LineCounter", "parseDocument"],
  "csv-parse/sync": ["parse"],
  "jsonc-parser": ["printParseErrorCode", "visit"],
  "fastest-levenshtein": ["closest", "distance"],
  "decode-named-character-reference": ["decodeNamedCharacterReference"],
  picocolors: ["createColors"],
  "node:crypto": ["createHash"],
  "node:readline": ["createInterface"],
  "node:tty": ["isatty"],
  "node:v8": ["setFlagsFromString"],
};
// The large libraries stay out of the bundles, so that a run that does not need them does not even read them.
const APART = {
  ...stemmers,
  yaml: "yaml",
  jsonc: "jsonc-parser",
  csv: "csv-parse/sync",
  entities: "decode-named-character-reference",
};
const apartIn = (folder: string) =>
  Object.fromEntries(Object.entries(APART).map(([name, path]) => [path, `${folder}/${name}.cjs`]));

const common = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  // With these alone, micromark has neither its "development" assertions nor the "browser" way to decode entities.
  conditions: ["module", "production"],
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
    outfile: "dist/program.cjs",
    format: "cjs",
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
    entryPoints: APART,
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    format: "cjs",
  }),
  build({ ...common, entryPoints: ["src/cli.ts"], outfile: "dist/cli.js", format: "cjs", minify: false }),
]);

// Node starts a CommonJS file sooner than an ES module.
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/lib/package.json", '{ "type": "module" }\n');
chmodSync("dist/cli.js", 0o755);
writeNotices(
  bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  "dist/THIRD-PARTY-NOTICES.txt",
);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
// A first run saves the bytecode.
execFileSync(process.execPath, ["dist/cli.js", "--version"], { env: {} });
