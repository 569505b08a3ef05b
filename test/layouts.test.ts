import { describe, expect, test } from "vitest";
import { type Options, orchestrate, render, renderBriefs } from "../src/index.ts";
import { sandbox } from "./support/sandbox.ts";

type Files = Record<string, string>;

/** `files` are named from `folder`; `path` is the one that is given, or nothing for the folder itself. */
function read(folder: string, files: Files, path = "", options: Options = {}) {
  const all = Object.entries(files).map(([name, text]) => ({
    path: name.startsWith("../") ? folder.replace(/[^/]+$/, name.slice(3)) : `${folder}/${name}`,
    text,
  }));
  return orchestrate(files[path] ?? "", { path: path ? `${folder}/${path}` : folder, files: all, ...options });
}
const finishing = (file: string, step: string) => [
  { hash: "a".repeat(40), message: `Work\n\nPlan-File: ${file}\nPlan-Step: ${step}` },
];

describe("a tasks file with companions", () => {
  const loans = {
    "tasks.md":
      "# Tasks\n\n- [ ] 1. Store loans\n  - _Requirements: 1.1-1.3_\n\n- [ ] 2. Remind readers\n  - [ ] 2.1 Send the notice\n    - _Requirements: 2.2_\n\n- [ ] 3. List loans\n  - _Requirements: 2_\n\n- [ ] 4. Print labels\n  - _Requirements: 9.9_\n",
    "requirements.md":
      "# Loans\n\n### Requirement 1: Loans\n\n#### Acceptance Criteria\n\n1. WHEN a book is lent THEN it SHALL get a date\n2. WHEN it returns THEN the loan SHALL close\n3. WHEN it is lost THEN a fee SHALL be due\n4. WHEN it is torn THEN it SHALL be mended\n\n### Requirement 2\n\n1. WHEN a loan is new THEN no notice SHALL go\n2. WHEN a loan is late THEN one notice SHALL go\n",
    "design.md":
      "# Design\n\n## Non-Goals\n\n- Fees by card\n\n## Constraints\n\n- Never store a birth date\n- Keep this shape:\n\n  ```\n  { id }\n  ```\n\n## Parts\n\n### Mailer\n\nConstraints: one letter a second\n",
  };
  const folder = ".kiro/specs/loans";

  test("the folder and its tasks file give one result", () => {
    expect(read(folder, loans)).toEqual(read(folder, loans, "tasks.md"));
  });

  test("a step gets what it or its tasks cite, with the lines", () => {
    const [store, remind, list, print] = read(folder, loans).steps;
    expect(store?.command).toContain("Criteria in requirements.md, lines 7-9;");
    expect(store?.acceptance.join()).toMatch(/get a date.*SHALL close.*a fee/);
    expect(remind?.acceptance).toEqual(["WHEN a loan is late THEN one notice SHALL go"]);
    expect(list?.acceptance).toHaveLength(2);
    expect(print?.acceptanceSource).toBe("derived");
  });

  test("a criterion too long to quote is pointed to in its own file", () => {
    const long = loans["requirements.md"].replace("one notice", `one notice ${"and a longer letter ".repeat(14)}`);
    const { acceptance } = read(folder, { ...loans, "requirements.md": long }).steps[1] ?? {};
    expect(acceptance).toEqual(["the checks at requirements.md, line 15 hold"]);
  });

  test("plan-wide limits reach the result and the briefs, and point into their own file", () => {
    const result = read(folder, loans, "", { briefs: "out" });
    expect(result.plan.nonGoals).toEqual(["Fees by card"]);
    expect(result.plan.constraints.join()).not.toMatch(/one letter|(?<!design\.md, )lines? \d/);
    expect(renderBriefs(result)[0]?.content).toMatch(/Never store a birth date.*Fees by card/s);
  });

  test("the command line reads plan-wide limits for JSON and for briefs", () => {
    const box = sandbox(Object.fromEntries(Object.entries(loans).map(([name, text]) => [`${folder}/${name}`, text])));
    expect(JSON.parse(box.run([folder, "--format=json"]).stdout).plan.nonGoals).toEqual(["Fees by card"]);
    box.run([folder, "--briefs=out"]);
    expect(box.read("out/01-store-loans.md")).toContain("Fees by card");
  });

  const shelves = {
    "tasks.md":
      "# Tasks\n\n## Phase 1: Shelves\n\n**Independent Test**: a shelf opens\n\n- [ ] T001 [US2] Add the shelf page\n\n## Phase 2: Polish\n\n- [ ] T002 Limit names (FR-002) after US1\n",
    "spec.md":
      "# Spec\n\n### User Story 1 - Scan\n\n1. **Given** a code, **When** it is scanned, **Then** a book shows\n\n### User Story 2 - Shelve\n\n**Acceptance Scenarios**:\n\n- **Given** a full shelf\n- **When** a book is added\n- **Then** it is refused\n\n## Requirements\n\n- **FR-001**: Codes MUST be unique\n- **FR-002**: Names MUST fit the label\n",
    "plan.md": "# Plan\n\n## Technical Context\n\n**Constraints**: works offline\n",
  };

  test("a story's scenario is one criterion, beside the step's own", () => {
    const [first, second] = read("specs/002-shelves", shelves).steps;
    expect(first?.acceptance).toEqual([
      "a shelf opens",
      "Given a full shelf, When a book is added, Then it is refused",
    ]);
    expect(second?.acceptance).toEqual(["FR-002: Names MUST fit the label"]);
  });

  test("a companion leads to the tasks, or says that there are none yet", () => {
    const result = read("specs/002-shelves", shelves, "plan.md");
    expect(result.plan.path).toBe("specs/002-shelves/tasks.md");
    expect(render(result)).toContain("plan.md only accompanies the tasks");
    const { "tasks.md": _, ...early } = shelves;
    expect(() => read("specs/002-shelves", early, "plan.md")).toThrow(/not there yet/);
  });

  test("a plan.md that merely lies beside a tasks.md is read itself", () => {
    const files = { "plan.md": "## Step 1: Add a bell\n\n## Step 2: Add a lamp\n", "tasks.md": "- [ ] Sweep\n" };
    expect(read("notes", files, "plan.md").steps).toHaveLength(2);
  });

  test("an archived change is finished", () => {
    const { steps } = read("openspec/changes/archive/old", {
      "tasks.md": "- [ ] 1.1 Add a bell\n- [ ] 1.2 Add a lamp\n",
    });
    expect(steps.map(({ done }) => done)).toEqual([true, true]);
  });
});

describe("a folder of task files", () => {
  const task = (id: number, title: string, more = "dependencies: []") =>
    `---\nid: task-${id}\ntitle: ${title}\nstatus: To Do\n${more}\n---\n\n## Acceptance Criteria\n\n- [ ] #1 Result ${id} is shown\n- [ ] #2 Nothing else moves\n\n## Implementation Notes\n\n- Tried a queue\n`;
  const backlog = {
    "task-2 - api-design.md": task(2, "Add the index", "dependencies:\n  - task-10\n  - task-1"),
    "task-10 - Index.md": task(10, "Add the index", "dependencies: [task-77]"),
    "../completed/task-1 - Table.md": task(1, "Add the table"),
  };

  test("one task file is one step", () => {
    const [step, other] = orchestrate(task(4, ">-\n  Add the\n  index")).steps;
    expect([step?.title, step?.acceptance[0], other]).toEqual(["Add the index", "Result 4 is shown", undefined]);
    expect(step?.command).not.toContain("queue");
  });

  test("order, status and warnings hold across files", () => {
    const result = read("backlog/tasks", backlog);
    expect([result.batch, result.steps[1]?.dependsOn]).toEqual([
      [3, 2],
      [1, 3],
    ]);
    expect(render(result)).toContain("(✓ done: completed/)");
    const warning = { code: "unknown-dependency", source: "backlog/tasks/task-10 - Index.md", line: 5 };
    expect(result.diagnostics.at(-1)).toMatchObject(warning);
  });

  test("a trailer finishes the step of its own file, whatever other files call theirs", () => {
    const commits = finishing("backlog/tasks/task-10 - Index.md", "1 task-10: Add the index");
    const { steps, next } = read("backlog/tasks", backlog, "", { commits });
    expect([steps.map(({ done }) => done), next]).toEqual([[true, false, true], 2]);
    expect(steps[1]?.trailers[0]).toBe("Plan-File: backlog/tasks/task-2 - api-design.md");
  });

  test("a summary finishes its plan, and a plan's every step waits for what it needs", () => {
    const plan = (needs: string) =>
      `---\ndepends_on: [${needs}]\n---\n<tasks>\n${["Draw", "Test"].map((verb) => `<task>\n<name>${verb} the map</name>\n<action>Do it.</action>\n</task>\n`).join("")}</tasks>\n`;
    const files = { "02-01-PLAN.md": plan('"01-04"'), "02-02-PLAN.md": plan('"02-03"'), "02-03-PLAN.md": plan("01") };
    const result = read(".planning/phases/02-map", { ...files, "02-map-01-SUMMARY.md": "" });
    expect([result.batch, result.next]).toEqual([[5, 6, 3, 4], 5]);
    expect(result.steps[0]?.statusSource).toBe(".planning/phases/02-map/02-map-01-SUMMARY.md");
    expect(result.diagnostics.map(({ code }) => code)).not.toContain("unknown-dependency");
  });

  test("numbered plans keep their own steps, rules and lines", () => {
    const files = {
      "README.md": "- [ ] Read me\n",
      "10-wire.md": "# Wire the bell\n\nDepends on: 2-parts.md\n\n## Acceptance criteria\n\n- It rings\n",
      "2-parts.md":
        "# Parts\n\n## Constraints\n\n- Never use glue\n\n## Step 1: Cut a board\n\n## Step 2: Add a hook\n",
    };
    const { steps, diagnostics } = read("work", files, "", { briefs: "out" });
    expect(steps.map(({ title }) => title)).toEqual(["Cut a board", "Add a hook", "Wire the bell"]);
    expect(steps.map(({ brief }) => brief?.constraints.length)).toEqual([1, 1, 0]);
    expect(steps[2]?.dependsOn).toEqual([1, 2]);
    expect(diagnostics.map(({ source, line }) => `${source}:${line}`)).toEqual([
      "work/2-parts.md:7",
      "work/2-parts.md:9",
    ]);
  });

  test("a sprint's list gives stories their status, in their own files and in the epics", () => {
    const list =
      "development_status:\n  epic-1: in-progress\n  1-1-scan: done\n  1-2-lend: review\n  1-3-fine: backlog\n";
    const story = (number: string) =>
      `# Story ${number}: Handle case ${number}\n\n- [ ] Add a form\n- [ ] Add a route\n`;
    const numbers = ["1.1", "1.2", "1.3"];
    const stories = Object.fromEntries(numbers.map((number) => [`${number.replace(".", "-")}-x.md`, story(number)]));
    const epics = `# Epics\n\n## Epic 1: Loans\n\n${numbers.map((number) => `##${story(number)}\n`).join("")}`;
    const results = [
      read("_bmad-output/implementation-artifacts", { ...stories, "sprint-status.yaml": list }),
      read("_bmad-output/planning-artifacts", {
        "epics.md": epics,
        "../implementation-artifacts/sprint-status.yaml": list,
      }),
    ];
    for (const result of results) {
      expect(result.steps.map(({ status }) => status)).toEqual(["done", "review", "open"]);
      expect(render(result)).toContain("done: sprint-status.yaml, line 3");
    }
  });

  test("a story's own section of status counts, whatever its boxes say", () => {
    const story = "# Story 1.1: Lend books\n\n## Status\n\nDone\n\n## Tasks\n\n- [ ] Add a form\n- [ ] Add a route\n";
    for (const path of ["", "1.1.story.md"])
      expect(read("docs/stories", { "1.1.story.md": story }, path).next).toBeNull();
  });

  test("an error names the file that has it", () => {
    expect(() => read("work", { "1-a.md": "Add a bell", "2-b.md": "\0" })).toThrow(/^work\/2-b\.md: /);
  });
});

describe("other files", () => {
  const titles = ({ steps }: { steps: { title: string }[] }) => steps.map(({ title }) => title);

  test("each tag is a plan of its own", () => {
    const tag = (title: string, status: string) => ({ tasks: [{ id: 1, title, status }] });
    const text = JSON.stringify({ "late-fees": tag("Add fees", "pending"), master: tag("Add loans", "done") });
    const files = { "tasks.json": text, "../state.json": '{"currentTag":"late-fees"}' };
    expect(titles(orchestrate(text))).toEqual(["Add loans"]);
    expect(read(".taskmaster/tasks", files).steps).toMatchObject([{ title: "Add fees", done: false }]);
    expect(titles(read(".taskmaster/tasks", files, "", { section: "master" }))).toEqual(["Add loans"]);
    expect(() => orchestrate(text, { section: "other" })).toThrow(/late-fees, master/);
  });

  test("in JSON lines, only blocking links order, and a parent waits for its children", () => {
    const issue = (id: string, type?: string, other?: string) =>
      JSON.stringify({
        id,
        title: `Add part ${id}`,
        dependencies: type ? [{ depends_on_id: other, type }] : undefined,
      });
    const lines = [
      issue("x-a"),
      issue("x-a.1", "parent-child", "x-a"),
      issue("x-b", "blocks", "x-a.1"),
      issue("x-c", "related", "x-b"),
    ];
    expect(orchestrate(lines.join("\n")).steps.map(({ dependsOn }) => dependsOn)).toEqual([[2], [], [2], []]);
    expect(() => orchestrate(`${lines.join("\n")}\n{"id":`)).toThrow(/line 5/);
  });

  test.each([",", ";", "\t"])("a table divided by %j, below a title", (by) => {
    const text =
      'Spring work||\r\nID|Task|Status|Depends on\r\n1|"Add shelves,\r\nwith hooks"|Done|\r\n|||\r\n2|Add lamps|Open|1\r\n';
    expect(orchestrate(text.replaceAll("|", by), { path: "work.csv" }).steps).toMatchObject([
      { done: true, line: 3, endLine: 4 },
      { title: "Add lamps", dependsOn: [1], line: 6 },
    ]);
  });

  test("ids that were saved as decimals are whole numbers", () => {
    const { steps } = orchestrate("ID,Task,Depends on\n1.0,Add shelves,\n2.0,Add lamps,1\n");
    expect(steps[1]?.dependsOn).toEqual([1]);
  });

  test("an exported document loses its anchors and images", () => {
    const image = `![](data:image/png;base64,${"Q".repeat(2 ** 20)})`;
    const result = orchestrate(`## 1\\. Add a bell {#h.a1}\n\n${image}\n\n## 2\\. Add a lamp {#h.b2}\n`);
    expect(titles(result)).toEqual(["Add a bell", "Add a lamp"]);
  });

  test.each([
    ["my plan.adoc", "Text", "pandoc -f asciidoc -t gfm 'my plan.adoc'"],
    ["plan.txt", "<!DOCTYPE html>\n<p>Text", "HTML"],
    ["plan.docx", "PK\0", "Word"],
    ["plan.pdf", "%PDF-1.7", "pdftotext"],
  ])("%s is refused by name", (path, text, message) => {
    expect(() => orchestrate(text, { path })).toThrow(message);
  });
});
