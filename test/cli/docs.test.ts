import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { problems } from "../../src/messages/en/problems.ts";
import { planOf } from "../support/plans.ts";
import { ROOT, sandbox } from "../support/sandbox.ts";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^(\`{3,})${language}\\n([^]*?)^\\1$`, "gm"))].map((match) => match[2]);
const undocumented = (names, page) => names.filter((name) => !read(page).includes(`\`${name}\``));

function withSample() {
  const box = sandbox({ "package.json": {}, "docs/plan.md": read("docs/plan.md") });
  rmSync(join(box.project, "plan.md"));
  box.installPlugin();
  box.run(["setup"]);
  return box;
}

test("the README shows the sample's real line", () => {
  const [command, line] = blocks("README.md", "console")[0].trim().split("\n");
  expect(withSample().run(command.split(" ").slice(2)).stdout).toBe(`${line}\n`);
});

test("the manual shows a real row of the review", () => {
  const row = blocks("docs/loop.md", "text").at(-1).trim();
  expect(withSample().run(["docs/plan.md", "--format=review"]).stdout).toContain(row);
});

test("every plan-orquestar command in the README succeeds", () => {
  const box = withSample();
  const commands = [
    ...blocks("README.md", "sh")
      .join("")
      .matchAll(/^plan-orquestar ([^#\n]+)/gm),
  ];
  expect(commands.length).toBeGreaterThan(5);
  for (const [line, args] of commands) expect(box.run(args.split(" ").filter(Boolean)).status, line).toBe(0);
});

test("the manual's catalogue does what the manual says", () => {
  const box = sandbox({
    "plan-orquestar.json": blocks("docs/catalogues.md", "json")[0],
    "plan.md": planOf("Add a total to the ledger", "Add labels for screen readers"),
  });
  const [ledger, labels] = box.json(["--mode=plugin"]).steps;
  expect(ledger.agents).toContain("ecc:security-reviewer");
  expect(labels.agents).toEqual(["ecc:tdd-guide", "a11y-auditor", "ecc:code-reviewer"]);
});

test("the manual's library example prints what its comment says", () => {
  const [example] = blocks("docs/library.md", "js");
  const box = sandbox({ "use.mjs": example });
  mkdirSync(join(box.project, "node_modules"));
  symlinkSync(ROOT, join(box.project, "node_modules/plan-orquestar"), "junction");
  const [chain, command] = box.shell('"$NODE" use.mjs').stdout.split("\n");
  expect(chain).toBe(/\/\/ (.*)/.exec(example)[1]);
  expect(command).toMatch(/^\/ecc:orchestrate custom /);
});

test("the manual names every flag, warning code and JSON field", () => {
  const box = sandbox();
  const flags = box.run(["--help"]).stdout.match(/--(?!help|version)[a-z-]+/g);
  const result = box.json();
  const fields = [result, result.plan, result.steps[0]].flatMap(Object.keys);
  expect(undocumented([...flags, ...Object.keys(problems)], "docs/commands.md")).toEqual([]);
  expect(undocumented(fields, "docs/library.md")).toEqual([]);
});

test("every link between the pages leads to a file", () => {
  const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) => join(ROOT, dirname(page), path)),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
