import { describe, expect, test } from "vitest";
import { withTimeout } from "../src/commands/shared/plan.ts";
import { gatherSignals } from "../src/compose/signals.ts";
import { orchestrate } from "../src/index.ts";
import { readPlan } from "../src/pipeline.ts";
import { fixture, fixtureNames, planOf, read, refusal, titles } from "./support/plans.ts";

const SAVED_AS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a BOM": (text) => `\ufeff${text}`,
  NFD: (text) => text.normalize("NFD"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "no final line break": (text) => text.trimEnd(),
};

test.each(Object.keys(SAVED_AS))("%s changes nothing in any fixture", (way) => {
  for (const name of fixtureNames) expect(read(SAVED_AS[way](fixture(name))), name).toEqual(read(fixture(name)));
});

test("a Spanish plan reads the same without its accents", () => {
  const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
  const essence = (text) =>
    read(text).steps.map(({ tags, done, dependsOn, acceptanceSource, outOfScope }) =>
      bare(JSON.stringify([tags, done, dependsOn, acceptanceSource, outOfScope])),
    );
  expect(essence(bare(fixture("es.md")))).toEqual(essence(fixture("es.md")));
  expect(read(bare(fixture("es.md"))).locale).toBe("es");
});

test.each([
  ["typed bullets", "• Add a\n• Add b\n"],
  ["boxes without a space", "-[ ] Add a\n-[] Add b\n"],
  ["boxes without a bullet", "[ ] Add a\n[x] Add b\n"],
  ["box signs", "☐ Add a\n☑ Add b\n"],
  ["numbers without a space", "1.Add a\n2.Add b\n"],
  ["headings without a space", "##Step 1: Add a\n##Step 2: Add b\n"],
  ["underlined headings", "Step 1: Add a\n-------------\n\nStep 2: Add b\n-------------\n"],
  ["tabs", "\t1.\tAdd a\n\t2.\tAdd b\n"],
  ["a rule on the first line", "---\n## Step 1: Add a\n---\n## Step 2: Add b\n"],
])("%s are read as what they mean", (_, text) => {
  expect(titles(text)).toEqual(["Add a", "Add b"]);
});

test.each([
  ["json", "tasks.json"],
  ["", "tasks.json"],
  ["yaml", "phases.yaml"],
  ["markdown", "task-headings.md"],
])("a whole plan in a %j fence is read as that plan", (language, name) => {
  expect(titles(`\`\`\`${language}\n${fixture(name)}\`\`\`\n`)).toEqual(titles(fixture(name)));
});

test.each([
  ['// mine\n{"steps": ["a"]}', "malformed"],
  ["", "empty"],
  [" \n\n", "empty"],
  ["<!-- nothing -->", "empty"],
  ["a\0b", "binary"],
  ['{"steps": [', "malformed"],
  ["steps:\n  - title: [a\n", "malformed"],
  ['{"name": "x"}', "no-steps"],
  ['{"steps": []}', "no-steps"],
])("%j is refused as %s", (text, code) => {
  expect(refusal(() => read(text))).toMatchObject({ code, exitCode: 2 });
});

test("malformed JSON is refused with its line", () => {
  expect(refusal(() => read('{\n"steps": [\n"a",\n]}')).message).toContain("line 4");
});

describe("limits", () => {
  const wide = (cell) => `${cell.repeat(500)}\n`;

  test.each([
    ["markdownBytes", "some more words\n\n".repeat(70_000)],
    ["jsonBytes", `{"a":"${"x".repeat(9 * 2 ** 20)}"}`],
    ["lines", "\n".repeat(100_001).concat("a")],
    ["marks", `${"*a* ".repeat(100)}\n\n`.repeat(700)],
    ["nesting", `${"- ".repeat(8000)}x`],
    ["nesting", `${">".repeat(4000)} x`],
    ["nesting", `{"steps":${"[".repeat(5000)}`],
    ["nesting", `steps: ${"[\n ".repeat(5000)}`],
    ["nesting", "steps: &a\n  - title: x\n    steps: *a\n"],
    ["blockCharacters", "a ".repeat(40_000)],
    ["blockCharacters", JSON.stringify({ steps: ["a ".repeat(40_000)] })],
    ["cells", wide("|a") + wide("|-") + "|b\n".repeat(300)],
    ["values", `{"steps":[${"1,".repeat(400_000)}1]}`],
    ["steps", JSON.stringify({ steps: Array(10_001).fill("Add a") })],
    ["dependencies", planOf(...Array(1100).fill("Add a\nDepends on: all previous steps"))],
  ])("past %s, a plan is refused with that limit (%#)", (limit, text) => {
    const error = refusal(() => read(text));
    expect(error).toMatchObject({ code: "past-limit", args: { limit } });
    expect(error.message).toContain("at most");
  });

  test("work that does not end is interrupted", () => {
    const spin = () => {
      for (;;) Math.random();
    };
    expect(refusal(() => withTimeout(spin, 0.02)).args.limit).toBe("seconds");
  });
});

test("minified JSON gives the same signals", () => {
  const task = {
    title: "Restrict the map",
    description: "Guests see a grid.",
    details: "Check the permission in src/map.ts.",
  };
  const signals = (indent) => {
    const plan = readPlan(JSON.stringify({ tasks: [task] }, null, indent), { path: "plan.json" });
    return [...gatherSignals(plan)[0].byTag].map(([tag, own]) => [tag, own.map(({ name }) => name)]);
  };
  expect(signals(0)).toEqual(signals(2));
});

describe("CSV without a file name", () => {
  const rows = "ID;Task;Status\n1;Add the tide table;done\n2;Add the export;open\n";

  test.each(["", "sep=;\n", "Harbour backlog;;\nExported 2026-03-01;;\n;;\n"])("is read below %j", (above) => {
    expect(orchestrate(above + rows).steps).toMatchObject([
      { title: "Add the tide table", done: true },
      { title: "Add the export", done: false },
    ]);
  });

  test.each(["## ", ""])("is only a sample below a step (%j)", (mark) => {
    const { steps } = orchestrate(`${mark}Step 1: Import the backlog\n\n${rows}\n${mark}Step 2: Show it\n`);
    expect(steps.map(({ title }) => title)).toEqual(["Import the backlog", "Show it"]);
  });
});
