import { expect, test } from "vitest";
import { standardAgents } from "../src/catalog/catalog.ts";
import { composeChain } from "../src/compose/chain.ts";
import { builtinCatalog } from "../src/index.ts";
import { stepOf } from "./support/plans.ts";

const catalog = builtinCatalog("ecc");
const TAGS = "design plan impl test refactor migration db security build docs lookup review loop".split(" ");
const LANGUAGES = "python typescript go rust cpp java kotlin flutter unknown pytorch".split(" ");
const ALL_SETS = Array.from({ length: 2 ** TAGS.length }, (_, bits) => TAGS.filter((_, i) => bits & (1 << i)));

/** The chain rules written out once more, by agent name, as the oracle. */
function expectedChain(tags, language) {
  const reviewer = { unknown: "code-reviewer", pytorch: "python-reviewer" }[language] ?? `${language}-reviewer`;
  const resolver = /cpp|go|java|kotlin|rust|pytorch/.test(language)
    ? `${language}-build-resolver`
    : "build-error-resolver";
  const chains = {
    design: ["planner", "architect"],
    plan: ["planner"],
    impl: ["tdd-guide", reviewer],
    test: ["tdd-guide", "e2e-runner"],
    refactor: ["architect", "refactor-cleaner", reviewer],
    migration: ["architect", "tdd-guide", reviewer],
    db: ["database-reviewer", reviewer],
    security: ["security-reviewer", reviewer],
    build: [resolver],
    docs: ["doc-updater"],
    lookup: ["docs-lookup"],
    review: [reviewer, "code-reviewer"],
    loop: ["loop-operator"],
  };
  const second = reviewer === "code-reviewer" ? [] : ["code-reviewer"];
  const writers = ["refactor-cleaner", "tdd-guide", resolver, "loop-operator", "e2e-runner", "doc-updater"];
  const order = [
    "docs-lookup",
    "planner",
    "architect",
    ...writers,
    ...second,
    "database-reviewer",
    reviewer,
    "security-reviewer",
  ];
  const trim = [
    "docs-lookup",
    "doc-updater",
    "loop-operator",
    ...second,
    "planner",
    resolver,
    "e2e-runner",
    "architect",
    "refactor-cleaner",
    reviewer,
  ];
  const isCode = tags.some((tag) => ["impl", "refactor", "migration"].includes(tag));
  let chain = [...new Set(tags.flatMap((tag) => chains[tag]))];
  const without = (agent) => chain.filter((other) => other !== agent);
  if (chain.includes("architect") && (isCode || !tags.includes("design"))) chain = without("planner");
  if (tags.length > 1) chain = order.filter((agent) => chain.includes(agent));
  const closer = isCode ? chain.at(-1) : { test: "e2e-runner", build: resolver }[tags[0]];
  if (closer) chain = [...without(closer), closer];
  for (const agent of trim) {
    const isLastWriter = writers.includes(agent) && !without(agent).some((other) => writers.includes(other));
    if (chain.length > 4 && agent !== closer && !isLastWriter) chain = without(agent);
  }
  return chain;
}

const chainOf = (tags, cast) => composeChain(tags, cast).members.map(({ agent }) => agent);

test.each(LANGUAGES)("all 8,192 tag sets keep the chain rules for %s", (name) => {
  const cast = { catalog, language: name === "pytorch" ? "python" : name, pytorch: name === "pytorch" };
  const wrong = ALL_SETS.filter(
    (tags) => chainOf(tags, cast).join() !== expectedChain(tags, name).join() || chainOf(tags, cast).length > 4,
  );
  expect(ALL_SETS).toHaveLength(8192);
  expect(wrong).toEqual([]);
});

test("all tag sets give SWL chains of at most four, and code is written and then reviewed", () => {
  const cast = { catalog: builtinCatalog("swl"), language: "go" };
  const wrong = ALL_SETS.filter((tags) => {
    const { members } = composeChain(tags, cast);
    const isCode = tags.some((tag) => ["impl", "refactor", "migration"].includes(tag));
    return (
      members.length > 4 ||
      (isCode && !(members.at(-1).does === "review" && members.some(({ role }) => role === "implementer")))
    );
  });
  expect(wrong).toEqual([]);
});

test.each([
  ["impl, security", "tdd-guide, python-reviewer, security-reviewer"],
  ["impl, db", "tdd-guide, database-reviewer, python-reviewer"],
  ["impl, db, security", "tdd-guide, database-reviewer, python-reviewer, security-reviewer"],
  ["impl, test, docs", "tdd-guide, e2e-runner, doc-updater, python-reviewer"],
  ["security, build", "build-error-resolver, python-reviewer, security-reviewer"],
  ["design, security, docs", "architect, doc-updater, python-reviewer, security-reviewer"],
  ["design, impl", "architect, tdd-guide, python-reviewer"],
  ["impl, refactor, db, security", "tdd-guide, database-reviewer, python-reviewer, security-reviewer"],
])("%s gives %s", (tags, chain) => {
  expect(stepOf("Anything", `Tags: ${tags}`).chain.join(", ")).toBe(chain);
});

test("the rationale says what was dropped and why", () => {
  const { rationale } = stepOf("Anything", "Tags: design, impl, db, security");
  expect(rationale).toContain("planner dropped: the architecture role covers its part");
  expect(rationale).toContain("architect dropped to keep to 4 agents");
});

test("the catalogue has 28 agents", () => {
  expect(standardAgents(catalog)).toHaveLength(28);
});
