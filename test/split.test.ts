import { describe, expect, test } from "vitest";
import { codes, diagnostic, fixture, fixtureNames, planOf, read, refusal, titles } from "./support/plans.ts";

const SPLITS = {
  "bold-bullets.md": ["list", 3, 4],
  "bold-lines.md": ["lines", 3, 6],
  "coded-tasks.md": ["headings", 3, 7, 14, 18],
  "design-document.md": ["list", 19, 20],
  "details.md": ["headings", 5, 12],
  "elements.md": ["elements", 10, 26],
  "es.md": ["headings", 7, 13, 25],
  "grouped-checkboxes.md": ["headings", 1, 6, 11],
  "last-task.md": ["list", 5, 6],
  "numbered-checkboxes.md": ["list", 5, 8, 14],
  "odd-checkboxes.md": ["list", 3, 4, 6, 7, 9, 10, 11],
  "odd-numbers.md": ["headings", 1, 2, 3, 4],
  "phase-rows.md": ["table", 3, 4],
  "phases-with-sections.md": ["headings", 7, 29],
  "phases.yaml": ["data", 5, 7, 9],
  "plain.txt": ["lines", 3, 6],
  "prose.md": ["whole", 1],
  "quoted-tasks.md": ["list", 3, 30],
  "rule-blocks.md": ["blocks", 5, 10],
  "sections.md": ["sections", 7, 11],
  "stories.json": ["data", 4, 10],
  "story.md": ["list", 10, 12],
  "table.md": ["table", 7, 8, 9],
  "task-headings.md": ["headings", 7, 39, 57],
  "tasks.json": ["data", 4, 16],
  "todos.md": ["data", 4, 7],
};

test.each(fixtureNames)("%s splits where a reader would, and leaves nothing out", (name) => {
  const result = read(fixture(name));
  expect([result.plan.structure, ...result.steps.map(({ line }) => line)]).toEqual(SPLITS[name]);
  expect(codes(result)).not.toContain("left-out");
});

describe("labels", () => {
  test("are the plan's own, while ids count from 1", () => {
    const { steps } = read(fixture("odd-numbers.md"));
    expect(steps.map(({ id, label }) => [id, label])).toEqual([
      [1, "Phase 0"],
      [2, "Phase 1.10"],
      [3, "Phase 2.5"],
      [4, "Phase 6b"],
    ]);
  });

  test("show in the heading and the command only where they differ from the id", () => {
    const [zero, two] = read("## Phase 0: Add a\n## Phase 2: Add b\n").steps;
    expect([zero.heading, two.heading]).toEqual(["Phase 0: Add a", "Add b"]);
    expect(zero.command).toContain("#step-1] Phase 0: Add a (line 1)");
  });

  test.each([
    ["Paso 1: Uno", "Paso 2: Dos"],
    ["Fase 1 — Uno", "Fase 2 — Dos"],
    ["Tarefa 1 - Uno", "Tarefa 2 - Dos"],
    ["Étape 1 : Uno", "Étape 2 : Dos"],
    ["Schritt 1: Uno", "Schritt 2: Dos"],
    ["Этап 1. Uno", "Этап 2. Dos"],
    ["第一阶段：Uno", "第二阶段：Dos"],
    ["步骤 1：Uno", "步骤 2：Dos"],
    ["ステップ1: Uno", "ステップ2: Dos"],
    ["Phase One: Uno", "Phase Two: Dos"],
    ["Phase A: Uno", "Phase B: Dos"],
    ["🚀 **1. Uno**", "🚀 **2. Dos**"],
    ["Fix 1: Uno", "Track 2: Dos"],
  ])("are read in %s", (first, second) => {
    expect(titles(`# Plan\n\n## ${first}\n\nx\n\n## ${second}\n\nx\n\n## FAQ\n`)).toEqual(["Uno", "Dos"]);
  });

  test("are not taken from a title that starts with a number or a product name", () => {
    expect(titles("- [ ] 3 new icons\n- [ ] S3 uploads\n- [ ] Add tests\n")).toEqual([
      "3 new icons",
      "S3 uploads",
      "Add tests",
    ]);
  });
});

describe("a step", () => {
  test("ends at the next heading of equal or higher rank", () => {
    const { steps } = read(fixture("task-headings.md"));
    expect(steps.map(({ endLine }) => endLine)).toEqual([37, 51, 60]);
  });

  test.each(["last-task.md", "bold-lines.md", "plain.txt"])(
    "that is last in %s does not swallow what follows",
    (name) => {
      const last = read(fixture(name)).steps.at(-1);
      expect(last.endLine - last.line).toBeLessThan(2);
      expect(last.tags).toEqual(["impl"]);
    },
  );

  test("has a title of at most 80 characters, cut between words", () => {
    const [title] = titles(planOf(`Add ${"extraordinarily ".repeat(9)}long names`));
    expect(title).toBe(`Add ${"extraordinarily ".repeat(3)}extraordinarily…`);
  });

  test("has an intent of at most three sentences", () => {
    const [step] = read(planOf("Add x\n\nAdd one. Add two. Add three. Add four.")).steps;
    expect(step.intent).toBe("Add one. Add two. Add three.");
  });

  test("with only a number is named by what it says first", () => {
    expect(titles("## Step 1\n\nAdd the map. Then rest.\n\n## Step 2\n\nAdd the key.\n")).toEqual([
      "Add the map",
      "Add the key",
    ]);
  });

  test("keeps what stands unindented between its number and the next", () => {
    const { steps } = read("1) Add the map\n- Draw it in map.py\n\n2) Add the key\n- Draw it in key.py\n");
    expect(steps.map(({ files }) => files)).toEqual([["map.py"], ["key.py"]]);
  });

  test("may start right under a list, and so may its criteria", () => {
    const { steps } = read(
      "Step 1: Add the map\n- Draw it\nStep 2: Add the key\n- Draw it\nAcceptance:\n- It is legible\n",
    );
    expect(steps).toMatchObject([{ endLine: 2 }, { line: 3, acceptance: ["It is legible"] }]);
  });

  test("keeps names and paths that look like Markdown", () => {
    const [step] = read(planOf("Edit pkg/__init__.py, src/*.ts and lib/*.ts, C:\\app\\.env and Vec<T>")).steps;
    expect(step.title).toBe("Edit pkg/__init__.py, src/*.ts and lib/*.ts, C:\\app\\.env and Vec<T>");
  });
});

describe("the order of structures", () => {
  const list = "1. Add the list one\n2. Add the list two\n";
  const table = "| Step | What |\n|---|---|\n| 1 | Add row one |\n| 2 | Add row two |\n";

  test("numbered headings come before a list", () => {
    expect(titles(`${list}\n${planOf("Add a", "Add b")}`)).toEqual(["Add a", "Add b"]);
  });

  test("a table comes before plain sections", () => {
    expect(titles(`## Shop\n\n${table}\n## Stock\n\nSome words.\n`)).toEqual(["Add row one", "Add row two"]);
  });

  test("numbered goals do not outrank plain sections", () => {
    expect(titles(`## Goals\n\n${list}\n## Add search\n\nx\n\n## Add filters\n\nx\n`)).toEqual([
      "Add search",
      "Add filters",
    ]);
  });

  test("lists inside action sections only detail them", () => {
    expect(titles(`## Add search\n\n${list}\n## Add filters\n\n${list}`)).toEqual(["Add search", "Add filters"]);
  });

  test("a summary that repeats the steps adds none", () => {
    const plan =
      "## Work\n### Phase 1: Add a\nx\n### Phase 2: Add b\nx\n## Timeline\n### Phase 1: Add a\n### Phase 2: Add b\n";
    expect(titles(plan)).toEqual(["Add a", "Add b"]);
  });

  test("without any, the whole plan is one step with its dominant tags", () => {
    expect(read(fixture("prose.md")).steps).toMatchObject([{ title: "Whole-plan analysis", tags: ["impl"] }]);
    expect(titles("Hay que cifrar los datos de los clientes.")).toEqual(["Análisis completo del plan"]);
  });
});

test.each(["steps", "phases", "milestones", "tasks", "userStories"])("JSON is searched for %s", (key) => {
  expect(titles(JSON.stringify({ plan: { [key]: [{ name: "Add a" }, "Add b"] } }))).toEqual(["Add a", "Add b"]);
});

test("a heading above checkboxes that carry its number is a step, whatever its name", () => {
  const section = (name, i) => `## ${i + 1}. ${name}\n- [ ] ${i + 1}.1 Add a\n- [ ] ${i + 1}.2 Add b\n`;
  const names = ["Prerequisites", "Structure", "Implementation", "Validation", "Success criteria"];
  expect(titles(names.map(section).join("\n"))).toEqual(names);
});

test("the first line of a plain-text plan is its title, unless it is a sentence", () => {
  expect(read("Garden shed rota\n\n1. Add a\n2. Add b\n").plan.title).toBe("Garden shed rota");
  expect(read("We need two things.\n\n1. Add a\n2. Add b\n").plan.title).toBe("");
});

describe("finished steps", () => {
  const done = (text) => read(text).steps.map((step) => step.done);

  test("an unknown mark is not done", () => {
    expect(done(fixture("odd-checkboxes.md"))).toEqual([true, false, false, true, false, false, false]);
  });

  test("by a mark, a status line, a strike or all their boxes", () => {
    const plan = planOf("Add a ✅", "Add b (done)", "Add c\n\n**Status:** Complete", "Add d\n\n- [x] one\n- [x] two");
    expect(done(plan)).toEqual([true, true, true, true]);
    expect(done("1. Add a\n   - **Status:** done.\n2. Add b\n   - Status: pending\n")).toEqual([true, false]);
    expect(done("| Status | Task |\n|---|---|\n| `[x]` | Add a |\n| `[ ]` | Add b |\n")).toEqual([true, false]);
    expect(done("1. ~~Add a~~\n2. Add b\n")).toEqual([true, false]);
    expect(done("## Step 1: ~~Add a~~\n## Step 2: ~~Add b~~ Add c\n")).toEqual([true, false]);
  });

  test("not by one box of two, a negated status or a word of the title", () => {
    const plan = planOf(
      "Add a\n\n- [x] one\n- [ ] two",
      "Add b\n\nStatus: not done",
      "Mark orders as done",
      "Complete the form",
    );
    expect(done(plan)).toEqual([false, false, false, false]);
    expect(done(planOf("Add a ✅ Ready to start", "Add b"))).toEqual([false, false]);
  });

  test("by a progress list, or by their phase", () => {
    expect(
      done(`## Progress\n\n- [x] Step 1: Add a\n- [ ] Step 2: Add b\n\n${planOf("Add a\n\nx", "Add b\n\nx")}`),
    ).toEqual([true, false]);
    expect(done("## Phase 1 ✅\n### Task 1: Add a\n## Phase 2\n### Task 2: Add b\n")).toEqual([true, false]);
  });

  test("not by a tick that is one picture among others", () => {
    expect(done("## 📦 Phase 1: Add a\n## ✅ Phase 2: Add b\n## 🚀 Phase 3: Add c\n")).toEqual([false, false, false]);
  });
});

describe("steering", () => {
  test("split=coarse gives the phases", () => {
    expect(titles(fixture("task-headings.md"), { split: "coarse" })).toEqual(["Forecast", "Alerts"]);
    expect(titles(fixture("numbered-checkboxes.md"), { split: "coarse" })).toEqual(["Storage", "Interface"]);
    expect(titles(fixture("phases.yaml"), { split: "coarse" })).toEqual(["Ordering", "Write the staff guide"]);
  });

  test("split=fine gives their tasks, and never a task's small moves", () => {
    const labels = (name) => read(fixture(name), { split: "fine" }).steps.map(({ label }) => label);
    expect(labels("grouped-checkboxes.md")).toEqual(["1.1", "1.2", "2.1", "2.2", "3.1"]);
    expect(labels("coded-tasks.md")).toEqual(["T001", "T002", "T003", "T004", "T005"]);
    expect(labels("task-headings.md")).toEqual(["Task 1", "Task 2", "Task 3"]);
  });

  test("section reads one section, and keeps the file's line numbers", () => {
    expect(read(fixture("task-headings.md"), { section: "alerts" }).steps).toMatchObject([
      { id: 1, label: "Task 3", line: 57 },
    ]);
    expect(titles(fixture("design-document.md"), { section: "Goals" })).toHaveLength(3);
  });

  test("an unknown or ambiguous section is refused by name", () => {
    expect(refusal(() => read(fixture("sections.md"), { section: "Boat bokings" })).message).toContain(
      'Did you mean "Boat bookings"',
    );
    expect(refusal(() => read(fixture("task-headings.md"), { section: "Phase" })).code).toBe("ambiguous-section");
  });
});

describe("warnings", () => {
  test("name the line of a fence that is never closed", () => {
    const result = read(planOf("Add a\n\n```js\nlet a;", "Add b"));
    expect(result.steps).toHaveLength(1);
    expect(diagnostic(result, "unclosed-fence").line).toBe(3);
  });

  test("name step-like text that was left out", () => {
    const result = read(`${planOf("Add a", "Add b")}\n## Later\n\n- [ ] Add c\n`);
    expect(diagnostic(result, "left-out").line).toBe(7);
  });

  test("say how to split a step that is too broad", () => {
    const tasks = Array.from({ length: 20 }, (_, i) => `- [ ] Add thing ${i}`).join("\n");
    expect(diagnostic(read(planOf(`Everything\n\n${tasks}`, "Add b")), "too-broad").message).toContain("--split=fine");
  });
});
