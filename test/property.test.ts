import fc from "fast-check";
import { expect, test } from "vitest";
import { builtinCatalog, orchestrate, PlanError, render, renderBriefs } from "../src/index.ts";
import { fixture, fixtureNames, taskOf } from "./support/plans.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 500);
const SEED = Number(process.env.FUZZ_SEED ?? 2027);

const PIECES = [
  ...[
    "\n",
    "\n\n",
    "\n## Step 1: ",
    "\n### Task 2.1 ",
    "\n- [ ] ",
    "\n- [x] ",
    "\n1. ",
    "\n  - ",
    "\n```\n",
    "\n| a | b |\n|-|-|\n| 1 | ",
  ],
  ...[
    "\nAcceptance: ",
    "\nOut of scope: ",
    "\nDepends on: ",
    "\nAgents: ",
    "\nTags: ",
    "\nFiles: ",
    "\nRun: ",
    "\nExpected: ",
    "\nDeliverable: ",
  ],
  ...[
    "; Acceptance: ",
    "; Out of scope: ",
    "Aceptación:",
    "; ",
    ";",
    ": ",
    ". ",
    " ",
    '"',
    "\\",
    "`",
    "``",
    "@",
    " @a",
    "$",
    "$(",
    "${",
    "(",
    ")",
    "!",
  ],
  ...[
    "ultra",
    "think",
    "**",
    "~~",
    "|",
    "<b>",
    "<task>",
    "</task>",
    "<!--",
    "&#10;",
    "&#96;",
    "\u200b",
    "\u0301",
    "\u001b[",
    "\ud83d",
    "😀",
    "✅",
    "。",
    "实现",
  ],
  ...[
    "Add the login page",
    "tdd-guide",
    "security",
    "src/a.py",
    "Step 2",
    "None",
    "constructor",
    "__proto__",
    "word ".repeat(40),
    "x".repeat(300),
  ],
];
const piece = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 8 }) },
);
const pieces = (maxLength) => fc.array(piece, { maxLength, size: "max" }).map((parts) => parts.join(""));

const mutated = fc
  .tuple(fc.constantFrom(...fixtureNames), fc.array(fc.tuple(fc.nat(), fc.nat(30), pieces(3)), { maxLength: 8 }))
  .map(([name, edits]) =>
    edits.reduce(
      (text, [at, cut, put]) =>
        text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
      fixture(name),
    ),
  );

const record = fc.dictionary(
  fc.constantFrom(
    "id",
    "title",
    "details",
    "acceptance",
    "outOfScope",
    "dependsOn",
    "files",
    "status",
    "agents",
    "subtasks",
  ),
  fc.oneof(pieces(6), fc.array(pieces(3)), fc.jsonValue({ maxDepth: 2 })),
);

const options = fc.record({
  path: fc.constantFrom(
    undefined,
    "plan.md",
    'a "b" @c/$(d).md',
    "a  c; Acceptance: d.md",
    "a`b.md",
    `${"long/".repeat(50)}plan.md`,
  ),
  install: fc.constantFrom(undefined, { mode: "plugin", namespace: "everything-claude-code" }),
  catalog: fc.constantFrom(undefined, undefined, builtinCatalog("swl")),
  locale: fc.constantFrom(undefined, "es"),
  split: fc.constantFrom(undefined, "fine", "coarse"),
  briefs: fc.constantFrom(undefined, undefined, "briefs"),
});

function givesCommandsOrRefuses(text, given) {
  let result;
  try {
    result = orchestrate(text, given);
  } catch (error) {
    if (error instanceof PlanError && error.exitCode === 2) return;
    throw error;
  }
  expect(result.steps.length).toBeGreaterThan(0);
  for (const step of result.steps) {
    expect(taskOf(step)).not.toMatch(/[\s。]@|`|\$[({]|[\p{Cc}\p{Cf}]/u);
    expect(step.title).toMatch(/^.{1,80}$/u);
  }
  const printed = [
    ...["markdown", "mermaid", "prompt"].map((format) => render(result, format)),
    ...renderBriefs(result).map(({ content }) => content),
  ];
  expect(printed.join("").replace(/[\n\t]/g, "")).not.toMatch(/\p{Cc}/u);
}

test.each([
  "; Out of scope: 。",
  "## Step 1: \nOut of scope: `",
  "## Step 1: &#96;。",
  "### Task 2.1\n``: ",
  `## Step 1: Add a\n\nFiles: ${"x".repeat(250)}.py`,
])("%j, which fuzzing found, gives good commands", (text) => {
  givesCommandsOrRefuses(text, { path: "a; Acceptance: b.md" });
});

test.each([
  ["Markdown pieces", pieces(60)],
  ["one step of pieces", pieces(25).map((text) => `## Step 1: ${text}`)],
  ["mutated plans", mutated],
  ["JSON", fc.array(record, { maxLength: 4 }).map((steps) => JSON.stringify({ steps }))],
  ["any text", fc.string({ unit: "binary", maxLength: 200 })],
])("%s give commands that pass the self-check, or a clear refusal", (_, texts) => {
  fc.assert(fc.property(texts, options, givesCommandsOrRefuses), { seed: SEED, numRuns: RUNS });
});
