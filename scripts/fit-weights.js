// Fits catalog/weights.yaml: node scripts/fit-weights.js <folder of labelled plans>...
// Each plan has a NAME.labels.json beside it: { "file": "NAME.md", "steps": [{ "line": 3, "tags": [], "okTags": [] }] }.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { taggedSteps } from "../test/support/tagged-steps.js";
import { compiledCatalog } from "./plugins.js";

/** How much an example counts. A tag that is only defensible is mildly unwanted; a missed `security` or `impl` costs more. */
const COST = { fixture: 12, defensible: 0.06, missed: { security: 3, impl: 1.5 } };
/** How strongly each tag's weights are drawn to those that all tags share. */
const SHRINK = 0.8;
const ROUNDS = 1500;
/** Facts about the whole step may count against a tag. Words for a tag never do. */
const SIGNED = /^(?:bias|titleIs|says|has|isLast)/;

const source = await loadSource();
const tags = Object.keys(source.weights);
const examples = [
  ...process.argv.slice(2).flatMap(labelledPlans),
  ...taggedSteps().flatMap(({ plan, tags }) => examplesOf(plan, [{ line: 1, tags, okTags: [] }], COST.fixture)),
];
const rows = Object.entries(regress(examples)).map(([tag, row]) => {
  const kept = Object.entries(row).filter(([, weight]) => Math.abs(weight) >= 0.05);
  return `${tag}: { ${kept.map(([name, weight]) => `${name}: ${weight.toFixed(1)}`).join(", ")} }\n`;
});
const header = "# What each signal is worth to each tag; a tag is given above 0. Written by scripts/fit-weights.js.\n";
writeFileSync("catalog/weights.yaml", header + rows.join(""));

async function loadSource() {
  const outfile = resolve("node_modules/.cache/plan-orquestar/fit.mjs");
  const modules = ["catalog/builtin", "decompose/index", "compose/passages", "compose/signals", "compose/tags"];
  const stdin = { contents: modules.map((name) => `export * from "./src/${name}.ts";`).join("\n"), resolveDir: "." };
  const plugins = [await compiledCatalog()];
  await build({ stdin, outfile, plugins, bundle: true, packages: "external", platform: "node", format: "esm" });
  return import(pathToFileURL(outfile).href);
}

function labelledPlans(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const labels = readdirSync(folder)
    .filter((name) => name.endsWith(".labels.json"))
    .sort()
    .map((name) => JSON.parse(read(name)));
  // The steps of one long plan are alike, so together they count as fifteen at most.
  return labels.flatMap(({ file, steps }) => examplesOf(read(file), steps, Math.min(1, 15 / steps.length)));
}

function examplesOf(text, labels, cost) {
  const plan = source.decompose(text, { triggers: {} });
  const signals = source.signalsOf(
    plan,
    plan.steps.map((step) => source.passagesOf(step, plan.reader)),
  );
  return plan.steps.flatMap((step, i) => {
    const label = labels.find(({ line }) => line === (plan.document.format === "markdown" ? step.line : step.id));
    return tags.flatMap((tag) => {
      const features = label && source.featuresOf(tag, signals[i]);
      if (!features) return [];
      const wanted = label.tags.includes(tag);
      const factor = wanted ? (COST.missed[tag] ?? 1) : label.okTags.includes(tag) ? COST.defensible : 1;
      return [{ tag, features: features.map(({ name, strength }) => [name, strength]), wanted, cost: cost * factor }];
    });
  });
}

/** Logistic regression by gradient descent with AdaGrad steps. */
function regress(examples) {
  const names = [...new Set(examples.flatMap(({ features }) => features.map(([name]) => name)))].sort();
  const table = () => Object.fromEntries(tags.map((tag) => [tag, Object.fromEntries(names.map((name) => [name, 0]))]));
  const [weights, squares] = [table(), table()];
  for (let round = 0; round < ROUNDS; round++) {
    const gradients = table();
    for (const { tag, features, wanted, cost } of examples) {
      const score = features.reduce((sum, [name, strength]) => sum + strength * weights[tag][name], 0);
      const error = cost * (1 / (1 + Math.exp(-score)) - Number(wanted));
      for (const [name, strength] of features) gradients[tag][name] += error * strength;
    }
    for (const name of names) {
      const shared = tags.reduce((sum, tag) => sum + weights[tag][name], 0) / (tags.length + 0.2);
      for (const tag of tags) {
        const gradient =
          gradients[tag][name] +
          SHRINK * (name === "bias" ? 0.2 : name.startsWith("says") ? 2 : 1) * (weights[tag][name] - shared);
        squares[tag][name] += gradient ** 2;
        const weight = weights[tag][name] - gradient / Math.sqrt(squares[tag][name] + 1e-9);
        weights[tag][name] = SIGNED.test(name) ? weight : Math.max(0, weight);
      }
    }
  }
  return weights;
}
