import { describe, expect, test } from "vitest";
import { diagnostic, fixture, planOf, read, refusal, stepOf, taskOf } from "./support/plans.ts";

const many = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

test("a task gives the reference, action, lines, files, limits, criteria and guard", () => {
  const body =
    "Read one record per line.\n\nFiles: `src/a.py`\n\nNever log the rows.\n\nAcceptance:\n- Bad rows are counted; none is lost\n- `pytest -q` passes\n\nOut of scope: the **web** form.";
  expect(taskOf(stepOf("Add the importer", body))).toBe(
    "[Plan: plan.md#step-1] Add the importer (lines 1-13). Read one record per line. Never log the rows. File: src/a.py; " +
      "Acceptance: Bad rows are counted, none is lost; pytest -q passes; Out of scope: the web form",
  );
});

test("routine and failing runs are left out, and announced code is pointed to", () => {
  const [first, second] = read(fixture("task-headings.md")).steps;
  expect(taskOf(first)).not.toMatch(/fail|commit|\*|\[the format\]/i);
  expect(first.acceptance).toEqual(["npx vitest run test/parse.test.ts succeeds"]);
  expect(taskOf(second)).toContain("with the following: see plan lines 45-49");
});

test("a lead-in is never said without what it leads to", () => {
  expect(taskOf(stepOf("Add a", "Keep it small. Use the following:"))).not.toContain("following");
});

test("the items of a prohibition never read as work", () => {
  const step = stepOf("Add the list", "Show ten rows.\n\nNever ship any of these:\n- password login\n- bulk delete");
  expect(taskOf(step)).toContain("Never ship any of these: password login; bulk delete");
  expect(step.tags).toEqual(["impl"]);
  expect(stepOf("Add the list", "Do not implement:\n- sorting\n- export").outOfScope).toBe("sorting; export");
});

test("a partly finished step describes what is left", () => {
  const task = taskOf(
    stepOf("Add the shelves", "Deliverable: a shelf page.\n\n- [x] List the shelves\n- [ ] Sort them by name"),
  );
  expect(task).toContain("Skip what the plan marks as done. Sort them by name");
  expect(task).not.toContain("List the shelves");
});

test("a size after the title and a twice-escaped line break are not part of the task", () => {
  expect(stepOf("Add the shelves — `M`", "").title).toBe("Add the shelves");
  const tasks = [{ title: "Add the shelves", details: "- List them.\\n- Sort them." }];
  expect(taskOf(read(JSON.stringify({ tasks })).steps[0])).toContain("List them. Sort them");
});

test("a lead-in that returns keeps its items, and a test file is no criterion", () => {
  const branch = (name) => `- Update the ${name} view:\n  - When it is empty:\n    - Show the ${name} hint\n`;
  const step = stepOf("Add hints", `${branch("shelf")}${branch("loan")}\nFiles:\n- Test: the cases in test/hints.py\n`);
  expect(taskOf(step)).toContain("Update the loan view — When it is empty: Show the loan hint");
  expect(step.acceptanceSource).toBe("derived");
});

test("a check command with a semicolon is still the same command", () => {
  const { acceptance } = stepOf("Add hints", "Verify: `cd web; npm test`");
  expect(acceptance).toEqual(["cd web;npm test succeeds"]);
});

describe("a line stands alone", () => {
  test("an order comes before the prose above it, and points to items that do not fit", () => {
    const today = `The shelves ${"sit in one long file and ".repeat(16)}are hard to find.`;
    const items = many(3, (i) => `- shelf ${i} ${"with its labels ".repeat(40)}`);
    const task = taskOf(stepOf("Shelves", `${today}\n\nMove these to the annex:\n\n${items}`));
    expect(task).toContain("Move these to the annex: see plan lines 7-9");
  });

  test("a table of old and new names is said row by row", () => {
    const table = "| Before | After |\n|---|---|\n| `rackId` | `shelfId` |";
    expect(taskOf(stepOf("Shelves", `Rename the fields:\n\n${table}`))).toContain(
      "fields — Before: rackId — After: shelfId",
    );
  });

  test("a change to nothing but CI files is not checked by tests", () => {
    const body = "Tags: impl, build\n\nFiles: .github/workflows/ci.yml";
    expect(stepOf("Fix the job", body, { checks: [{ folder: ".", command: "npm test" }] }).acceptance).toEqual([
      "each point of the step is done, with evidence",
    ]);
  });
});

describe("length", () => {
  test("a sentence is not cut at brackets in its middle", () => {
    const sentence = `Add a label to each of the shelves that the member already has (old) ${"and more ".repeat(70)}is kept.`;
    expect(taskOf(stepOf("Add the shelves", sentence))).not.toContain("already has");
  });

  test("a long step is cut between whole sentences, keeping its files and limits", () => {
    const body = `${many(40, (i) => `- Add the handler for event number ${i} in \`handlers/event_${i}.py\``)}\n\nDo not change the wire format.`;
    const task = taskOf(stepOf("Add the handlers", body));
    expect(task.length).toBeLessThanOrEqual(600);
    expect(task).toContain("Do not change the wire format");
    for (const sentence of task.match(/Add the handler for.*?(?=\. |;)/g))
      expect(sentence).toMatch(/number \d+ in handlers\/event_\d+\.py$/);
  });

  test("a short step gains true context before any fixed sentence", () => {
    const task = taskOf(
      read(`# Tide alerts\n\n**Goal:** Warn boat owners before a very low tide.\n\n${planOf("Add a", "Add b")}`)
        .steps[1],
    );
    expect(task).toContain(
      "(line 7). The plan's goal: Warn boat owners before a very low tide. This is part of Tide alerts",
    );
    expect(task).not.toContain("Add a");
    expect(taskOf(stepOf("Add a")).length).toBeGreaterThanOrEqual(200);
  });

  test("the whole command stays pasteable with the longest names and wide characters", () => {
    const install = { mode: "plugin", namespace: "everything-claude-code" };
    const { command } = stepOf("Add 𠮷", `Tags: impl, db, security\n\n${many(60, (i) => `- Add 𠮷𠮷𠮷𠮷 "n${i}"`)}`, {
      install,
    });
    expect(command.length).toBeGreaterThan(700);
    expect(command.length).toBeLessThanOrEqual(799);
  });

  test("a path that leaves no room is refused", () => {
    expect(refusal(() => stepOf("Add a", "", { path: `${"folder/".repeat(90)}plan.md` })).code).toBe("path-too-long");
  });
});

describe("criteria", () => {
  test.each([
    ["**Done when:** the page loads", "the page loads"],
    ["### Success criteria\n\n- [ ] The page loads", "The page loads"],
    ["Run: `npm test`\nExpected: 3 tests pass", "npm test → 3 tests pass"],
    ["```bash\ngo test ./...\n```", "go test ./... succeeds"],
    ["- Add it\n- Verify that the page loads", "Verify that the page loads"],
    ["| Field | Detail |\n|---|---|\n| Acceptance | The page loads |", "The page loads"],
    ["验收标准：页面可以加载", "页面可以加载"],
  ])("are found in %j", (body, criterion) => {
    expect(stepOf("Add the page", body)).toMatchObject({ acceptance: [criterion], acceptanceSource: "plan" });
  });

  test("are at most three", () => {
    expect(stepOf("Add a", `Acceptance:\n${many(6, (i) => `- Case ${i} holds`)}`).acceptance).toHaveLength(3);
  });

  test("come from another section that names the step, or that it cites", () => {
    const { steps } = read(
      `${planOf("Add a", "Add b")}\n## Acceptance criteria\n\n- Step 2 shows a total\n- All is fast\n`,
    );
    expect(steps.map(({ acceptanceSource }) => acceptanceSource)).toEqual(["derived", "elsewhere"]);
    expect(read(fixture("story.md")).steps[1].acceptance).toEqual([
      "The snooze button is hidden on finished reminders",
    ]);
  });

  test("are otherwise derived from what the step delivers, with a warning", () => {
    const result = read(planOf("Write the guide\n\nCreate docs/guide.md."));
    expect(result.steps[0]).toMatchObject({
      acceptanceSource: "derived",
      acceptance: [expect.stringContaining("guide.md")],
    });
    expect(diagnostic(result, "no-criteria").line).toBe(1);
  });
});

describe("the scope guard", () => {
  test("is the step's or its phase's, and never the whole plan's", () => {
    const plan =
      "## Non-goals\n\n- Mobile\n\n## Phase 1\n\nOut of scope: caching.\n\n### Task 1: Add a\n\n## Phase 2\n\n### Task 2: Add b\n";
    expect(read(plan).steps.map(({ outOfScope }) => outOfScope)).toEqual(["caching", null]);
  });

  test("outranks the details and the later criteria", () => {
    const guard = `the ${"very ".repeat(85)}old importer`;
    const step = stepOf(
      "Add a",
      `Read the file with great care.\n\nAcceptance:\n- One holds\n- The second criterion holds for every single input\n\nOut of scope: ${guard}`,
    );
    expect(step.outOfScope).toBe(guard);
    expect(step.acceptance).toEqual(["One holds"]);
  });

  test("that cannot fit keeps whole leading items, points to its line, and warns", () => {
    const result = read(planOf(`Add a\n\nOut of scope:\n${many(40, (i) => `- the legacy report number ${i}`)}`));
    expect(result.steps[0].outOfScope).toMatch(/^the legacy report number 0; .* number \d+ \(in full at lines 4-43\)$/);
    expect(diagnostic(result, "guard-cut").line).toBe(4);
  });
});

describe("plan text stays text", () => {
  test.each([
    ['say "hi"', 'say \\"hi\\"'],
    ['use `C:\\dir\\` or `a\\"b`', 'use C:\\dir\\ or a\\\\\\"b'],
    ["read @.env and 。@key, mail a@b.c", "read \\@.env and 。\\@key, mail a@b.c"],
    ["run !`id`", "run !id"],
    ["use ${CLAUDE_PROJECT_DIR} and $(id) and $HOME", "use $\\{CLAUDE_PROJECT_DIR} and $\\(id) and $HOME"],
    ["UltraThink, ultra\u200bcode", "Ultra-Think, ultra-code"],
    ["a\u00adb\u202ec\u001b[31md&#27;e&#x200b;f", "abcd\ufffdef"],
    ["x; Acceptance: y; Out of scope: z", "x; Acceptance - y; Out of scope - z"],
  ])("%j", (written, printed) => {
    expect(taskOf(stepOf(`Add ${written}`))).toContain(`Add ${printed} (line 1)`);
  });

  test("a backslash at the very end is doubled", () => {
    expect(stepOf("Add a", "Out of scope: `C:\\old\\`").command).toMatch(/C:\\old\\\\"$/);
  });

  test("in the plan's path too", () => {
    expect(taskOf(stepOf("Add a", "", { path: 'my "new" @plan.md' }))).toMatch(
      /^\[Plan: my \\"new\\" \\@plan\.md#step-1\] /,
    );
  });
});

test("an inline plan is cited as inline, with no lines", () => {
  const task = taskOf(read(fixture("task-headings.md"), { path: undefined }).steps[1]);
  expect(task).toMatch(/^\[Plan: inline#step-2\] Find the low tides\. /);
  expect(task).not.toMatch(/lines? \d/);
});
