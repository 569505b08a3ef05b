import { describe, expect, test } from "vitest";
import { taggedSteps } from "../scripts/tagged-steps.ts";
import { diagnostic, planOf, read, stepOf } from "./support/plans.ts";

test.each(taggedSteps())("$title: $tags", ({ plan, tags }) => {
  const [step] = read(plan, { locale: "en" }).steps;
  if (tags.length > 0) expect(step.tags).toEqual(tags);
  else
    expect(step).toMatchObject({
      tags: ["review"],
      chain: ["code-reviewer"],
      rationale: "no tag matched; default review-only chain",
    });
});

test("a title with no known word is code among steps that write code", () => {
  const { steps } = read(planOf("Add the map", "Add the key", "Tide gauge"));
  expect(steps[2].tags).toEqual(["impl"]);
});

test("the evidence gives the words and line of each tag, and of near misses", () => {
  const { evidence, rationale } = stepOf(
    "Add the export",
    "Stream the rows.\n\nEncrypt the file.\n\nName it after the table.",
  );
  expect(evidence).toContainEqual({ tag: "security", given: true, clues: [{ words: "Encrypt", line: 5 }] });
  expect(evidence).toContainEqual({ tag: "db", given: false, clues: [{ words: "table", line: 7 }] });
  expect(rationale).toBe('impl from "Add", "Stream"; security from "Encrypt"; security-reviewer closes the chain');
});

describe("a step's own Tags and Agents", () => {
  test("tags replace the inferred ones, in table order", () => {
    expect(stepOf("Write the docs", "Tags: security, IMPL")).toMatchObject({
      tags: ["impl", "security"],
      chain: ["tdd-guide", "python-reviewer", "security-reviewer"],
    });
    expect(stepOf("Add a", "**Etiquetas:** docs").tags).toEqual(["docs"]);
  });

  test("an unknown name is dropped with a suggestion, and inference takes over if none is left", () => {
    const result = read(planOf("Add a\n\nTags: secruity\nAgents: tdd-guid"));
    expect(result.steps[0].chain).toEqual(["tdd-guide", "python-reviewer"]);
    expect(diagnostic(result, "unknown-tag")).toMatchObject({
      line: 3,
      message: expect.stringContaining('Did you mean "security"?'),
    });
    expect(diagnostic(result, "unknown-agent").message).toContain('Did you mean "tdd-guide"?');
  });

  test.each([
    ["Add a", "tdd-guide, planner, tdd-guide", "tdd-guide,planner,python-reviewer"],
    ["Add a", "architect → tdd-guide → code-reviewer", "architect,tdd-guide,code-reviewer"],
    ["Add a", "python-reviewer, tdd-guide", "tdd-guide,python-reviewer"],
    ["Add a", "planner, architect, tdd-guide, doc-updater, e2e-runner", "planner,architect,tdd-guide,python-reviewer"],
    ["Add tests", "tdd-guide", "tdd-guide,e2e-runner"],
    ["Fix the build", "planner", "planner,build-error-resolver"],
    ["Write the docs", "`harness-optimizer`, chief-of-staff", "harness-optimizer,chief-of-staff"],
  ])("%s with Agents: %s", (title, agents, chain) => {
    expect(stepOf(title, `Agents: ${agents}`).chain.join()).toBe(chain);
  });

  test("names lose their prefix on the way in", () => {
    const step = stepOf("Add a", "Agentes: ecc:tdd-guide, everything-claude-code:go-reviewer", {
      install: { mode: "plugin" },
    });
    expect(step.command).toContain('/ecc:orchestrate custom "ecc:tdd-guide,ecc:go-reviewer" ');
  });
});

describe("the reviewer of a step", () => {
  const plan = planOf(
    "Add a\n\nEdit api/a.go and README.md.",
    "Add b\n\nEdit api/b.go and web/b.ts.",
    "Add c\n\nEdit lib/c.rb.",
  );
  const reviewers = (options) => read(plan, options).steps.map(({ chain }) => chain.at(-1));

  test("follows its source files when they are in one language, and says so", () => {
    const options = { lang: undefined, projectLang: "typescript" };
    expect(reviewers(options)).toEqual(["go-reviewer", "typescript-reviewer", "code-reviewer"]);
    expect(read(plan, options).steps[0].rationale).toContain("this step's files are all go");
  });

  test("is fixed by an explicit language", () => {
    expect(new Set(reviewers({ lang: "rust" }))).toEqual(new Set(["rust-reviewer"]));
  });
});
