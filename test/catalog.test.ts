import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { toJSONSchema } from "zod";
import { templates } from "../src/catalog/builtin.ts";
import { standardAgents } from "../src/catalog/catalog.ts";
import { catalogFileSchema } from "../src/catalog/catalog-schema.ts";
import { correctionsSchema } from "../src/corrections/schema.ts";
import { builtinCatalog, parseCatalog } from "../src/index.ts";
import { refusal, stepOf } from "./support/plans.ts";
import { ROOT } from "./support/sandbox.ts";

describe("SWL", () => {
  const options = { catalog: builtinCatalog("swl"), install: { mode: "plugin" } };

  test.each([
    ["design", "planificador,arquitecto"],
    ["plan", "planificador"],
    ["impl", "implementador,revisor-codigo"],
    ["refactor", "arquitecto,implementador,revisor-codigo"],
    ["test", "tdd-qa"],
    ["impl, db", "migrador,implementador,revisor-codigo"],
    ["impl, security", "implementador,revisor-codigo,revisor-seguridad"],
    ["build", "devops-ci"],
    ["docs", "documentador"],
    ["lookup", "investigador"],
    ["review", "revisor-codigo"],
    ["loop", "implementador"],
  ])("%s gives %s, with no prefix", (tags, agents) => {
    expect(stepOf("Anything", `Tags: ${tags}`, options).command).toContain(
      `/orchestrate custom "${agents.replace(/(?=,)|$/g, "-swl")}" `,
    );
  });

  test.each(["migrador", "devops-ci", "datos", "cloud-infra", "release-manager", "auto-evolucion"])(
    "%s always gets a checkpoint",
    (agent) => {
      expect(stepOf("Write the docs", `Agents: ${agent}-swl`, options).checkpoint).toBe(`runs ${agent}-swl`);
    },
  );

  test("an agent on request does not", () => {
    expect(stepOf("Write the docs", "Agents: depurador-swl", options)).toMatchObject({
      chain: ["depurador-swl"],
      critical: false,
    });
  });
});

describe("a catalogue that extends a built-in one", () => {
  const catalog = parseCatalog({
    extends: "ecc",
    agents: ["a11y-checker"],
    chains: { a11y: ["a11y-checker"], docs: ["documenter", "reviewer"] },
    triggers: { a11y: ["screen reader"], security: ["ledger"] },
  });

  test("adds triggers, in any inflection and not when negated", () => {
    expect(stepOf("Add totals to the Ledgers", "", { catalog }).tags).toEqual(["impl", "security"]);
    expect(stepOf("Add totals", "There is no ledger here.", { catalog }).tags).toEqual(["impl"]);
  });

  test("adds tags and agents, which work before the reviewer and take no plugin prefix", () => {
    const step = stepOf("Add labels for screen readers", "", { catalog, install: { mode: "plugin" } });
    expect(step.agents).toEqual(["ecc:tdd-guide", "a11y-checker", "ecc:python-reviewer"]);
  });

  test("replaces chains", () => {
    expect(stepOf("Update the README", "", { catalog }).chain).toEqual(["doc-updater", "python-reviewer"]);
  });
});

test.each([
  [[], "(root)"],
  [{ extends: "ecc", trigers: {} }, "trigers"],
  [{ extends: "nope" }, "extends"],
  [{ extends: "ecc", version: 2 }, "version"],
  [{ extends: "ecc", agents: ['a" "b'] }, "agents.0"],
  [{ extends: "ecc", triggers: { db: "sql" } }, "triggers.db"],
  [{ extends: "ecc", triggers: { nope: ["x"] } }, "triggers.nope"],
  [{ extends: "ecc", chains: { docs: ["documenter", "nobody"] } }, "chains.docs.1"],
  [{ agents: ["a"] }, "roles.reviewer"],
  [{ agents: ["a"], checks: {} }, "roles.reviewer"],
  ...["", "a\nb", "a\tb", "echo `id`", "a\u001b[2Jb", "a\u202eb", "x".repeat(201), 3].map((command) => [
    { checks: { api: command } },
    "checks.api",
  ]),
  ...["..", "a/../../b", "/srv", "C:\\app", "~/app", "apps/*", "a`b"].map((folder) => [
    { checks: { [folder]: "make" } },
    `checks.${folder}`,
  ]),
  [{ checks: { api: "make", "./api/": "just" } }, "checks../api/"],
])("%j is refused, naming %s", (content, field) => {
  expect(refusal(() => parseCatalog(content, "mine.json")).message).toContain(`mine.json: ${field}: `);
});

test("a file with only checks keeps ECC, and its folders are normalised", () => {
  expect(parseCatalog({ checks: { "./": " make ci ", "apps\\web/": "pnpm test", "./a/../api": "just ci" } })).toEqual({
    ...builtinCatalog("ecc"),
    agents: expect.arrayContaining(builtinCatalog("ecc").agents),
    checks: [
      { folder: ".", command: "make ci" },
      { folder: "apps/web", command: "pnpm test" },
      { folder: "api", command: "just ci" },
    ],
  });
});

test.each([
  ["catalog", catalogFileSchema],
  ["corrections", correctionsSchema],
])("the published JSON Schema of the %s is the one that is checked", (name, schema) => {
  expect(JSON.parse(readFileSync(join(ROOT, `catalog/${name}.schema.json`), "utf8"))).toEqual(toJSONSchema(schema));
});

test("no agent is named in the source", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(join(ROOT, "src", file), "utf8")).join("\n");
  const names = ["ecc", "swl"]
    .flatMap((name) => standardAgents(builtinCatalog(name)))
    .filter((agent) => agent.includes("-"));
  expect(names.filter((agent) => source.includes(agent))).toEqual([]);
});

test.each(Object.entries(templates))("the %s file takes its arguments once, and only from the user", (_, text) => {
  expect(text.match(/\$(?:ARGUMENTS|\d)/g)).toEqual(["$ARGUMENTS"]);
  expect(text).toMatch(/^---\n(?:.+\n)*disable-model-invocation: true\n---\n/);
  expect(text).not.toMatch(/!`|\s@\w/);
});
