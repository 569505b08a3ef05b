// Fits catalog/weights.yaml to the plans that labels/ points to, and scores it. labels/README.md says how to run it.
import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { weights } from "../src/catalog/builtin.js";
import { gatherSignals } from "../src/compose/signals.js";
import { listFeatures } from "../src/compose/tags.js";
import { orchestrate, type Step } from "../src/index.js";
import { readPlan } from "../src/pipeline.js";
import { accuracy, placeOf, type StepLabel } from "./accuracy.js";
import { type LabelledPlan, labelledPlans } from "./labelled-plans.js";
import { type Example, regress } from "./regression.js";
import { taggedSteps } from "./tagged-steps.js";

/** How much an example counts. A tag that is only defensible is mildly unwanted. */
const COST = { fixture: 2, defensible: 0.03 };
/** A step without its audit or its writer is worse than one with a spare agent. */
const MISSED: Record<string, number> = { security: 3.2, impl: 1.5, refactor: 1.7, migration: 1.7, db: 1.8 };
/** The steps of one long plan are alike, so together they count as this many at most. */
const MOST_STEPS = 15;
const FOLDS = 5;
const FITTED = ["first", "second", "third"];
const HEADER = "# What each signal is worth to each tag; a tag is given above 0. Written by `npm run fit`.\n";

const program = new Command("npm run fit --")
  .argument("<clones>", "the folder that holds each repository as <owner>/<name>")
  .option("--score", "score the committed weights, and fit nothing")
  .option("--cross", "score each plan by weights fitted without its repository, and write nothing")
  .option("--held-out", "score the held-out plans too")
  .option("--misses", "list the misses, except those of held-out plans")
  .parse();
const flags = program.opts<Partial<Record<"score" | "cross" | "heldOut" | "misses", true>>>();
const tags = Object.keys(weights);
const sets = FITTED.map((name) => ({ name, plans: plansOf(name) }));
const results = new Map<LabelledPlan, Step[]>();

if (!flags.score) refit(sets.flatMap(({ plans }) => plans));
for (const { name, plans } of sets) report(name, plans, flags.misses);
if (flags.heldOut) report("held-out", plansOf("held-out"));

function plansOf(name: string): LabelledPlan[] {
  const [clones = ""] = program.args;
  const { plans, missing } = labelledPlans(new URL(`../labels/${name}.jsonl`, import.meta.url), clones);
  for (const pointer of missing) console.error(`Not found: ${pointer}`);
  if (plans.length === 0) program.error(`${clones} has none of the plans of labels/${name}.jsonl.`);
  return plans;
}

/** Leaves the fitted weights in use, so that what is scored next is what was written. */
function refit(plans: readonly LabelledPlan[]): void {
  const fixtures = taggedSteps().flatMap(({ plan, tags }) =>
    examplesOf(plan, "plan.md", [{ line: 1, tags, okTags: [] }], COST.fixture),
  );
  const repos = [...new Set(plans.map(({ repo }) => repo))];
  const all = plans.map((plan) => ({
    plan,
    fold: repos.indexOf(plan.repo) % FOLDS,
    examples: examplesOf(plan.text, plan.file, plan.steps, Math.min(1, MOST_STEPS / plan.steps.length)),
  }));
  const fitWithout = (left?: number) => {
    const examples = all.flatMap(({ fold, examples }) => (fold === left ? [] : examples));
    Object.assign(weights, regress([...examples, ...fixtures], tags));
  };
  for (let left = 0; flags.cross && left < FOLDS; left++) {
    fitWithout(left);
    for (const { plan, fold } of all) if (fold === left) results.set(plan, stepsOf(plan));
  }
  fitWithout();
  const rows = Object.entries(weights).map(([tag, row]) => {
    const cells = Object.entries(row).map(([name, weight]) => `${name}: ${weight.toFixed(1)}`);
    return `${tag}: { ${cells.join(", ")} }\n`;
  });
  if (!flags.cross) writeFileSync(new URL("../catalog/weights.yaml", import.meta.url), HEADER + rows.join(""));
}

function examplesOf(
  text: string,
  file: string,
  labels: readonly Pick<StepLabel, "line" | "tags" | "okTags">[],
  cost: number,
): Example[] {
  const plan = readPlan(text, { path: file });
  const signals = gatherSignals(plan);
  return plan.steps.flatMap((step, i) => {
    const label = labels.find(({ line }) => line === placeOf(file, step));
    return tags.flatMap((tag) => {
      const features = signals[i] && listFeatures(tag, signals[i]);
      if (!label || !features) return [];
      const wanted = label.tags.includes(tag);
      const factor = wanted ? (MISSED[tag] ?? 1) : label.okTags.includes(tag) ? COST.defensible : 1;
      return [{ tag, features, wanted, cost: cost * factor }];
    });
  });
}

function stepsOf(plan: LabelledPlan): Step[] {
  return results.get(plan) ?? orchestrate(plan.text, { path: plan.file, lang: "typescript" }).steps;
}

function report(name: string, plans: readonly LabelledPlan[], showsMisses = false): void {
  console.log(`${name}: ${plans.length} plans`);
  for (const [figure, { hits, of, misses }] of Object.entries(accuracy(plans, stepsOf))) {
    console.log(`  ${figure.padEnd(17)}${((100 * hits) / (of || 1)).toFixed(1).padStart(5)}%  ${hits}/${of}`);
    if (showsMisses) for (const miss of misses) console.log(`    ${miss}`);
  }
}
