import { describe, expect, test } from "vitest";
import { type Options, orchestrate } from "../src/index.ts";
import { codes, planOf, read } from "./support/plans.ts";
import { sandbox } from "./support/sandbox.ts";

const toFiles = (files: Record<string, string>) => Object.entries(files).map(([path, text]) => ({ path, text }));
const link = (type: string, ...ids: string[]) => ids.map((id) => ({ depends_on_id: `bus-${id}`, type }));
const issue = (id: string, more = {}) => ({ id: `bus-${id}`, title: `Add stop ${id}`, status: "open", ...more });
const toLines = (records: object[]) => records.map((one) => JSON.stringify(one)).join("\n");
const readIssues = (records: object[], options: Options = {}) =>
  orchestrate(toLines(records), { path: ".beads/issues.jsonl", ...options });

describe("priority", () => {
  const readTasks = (tasks: object[], options: Options = {}) =>
    orchestrate(
      JSON.stringify({ master: { tasks: tasks.map((more, i) => ({ id: i + 1, title: `Add stop ${i}`, ...more })) } }),
      { path: ".taskmaster/tasks/tasks.json", ...options },
    );

  test.each([
    ["the most urgent", [{ priority: "low" }, { priority: "critical" }, { priority: "high" }], 2],
    ["one without a priority before a low one", [{ priority: "low" }, {}], 2],
    ["none that waits", [{ priority: "low" }, { priority: "high", dependencies: [1] }], 1],
    ["begun work", [{ priority: "high" }, { priority: "low", status: "in-progress" }], 2],
    ["the one with fewer dependencies", [{ status: "done" }, { dependencies: [1] }, { dependencies: [] }], 3],
  ])("takes %s", (_, tasks, next) => expect(readTasks(tasks).next).toBe(next));

  test("of a task is that of its subtasks", () => {
    const subtasks = [{ id: 1, title: "Draw the sign" }];
    const tasks = ["low", "high"].map((priority) => ({ priority, subtasks }));
    expect(readTasks(tasks, { split: "fine" }).next).toBe(2);
  });

  test("as a number is most urgent at 0", () => {
    expect(readIssues([issue("a", { priority: 3 }), issue("b"), issue("c", { priority: 0 })]).next).toBe(3);
    expect(readIssues([issue("a", { priority: 3 }), issue("b")]).next).toBe(2);
  });

  test.each([
    ["", ["", "low"], 2],
    ["", ["medium", "High", "high"], 2],
    ["priorities: [Now, High, Some day]", ["some day", "high", "now"], 3],
  ])("on a board with the settings %j orders %j", (settings, priorities, next) => {
    const tasks = priorities.map((priority, i) => [
      `backlog/tasks/task-${i + 1} - Stop.md`,
      `---\nid: task-${i + 1}\ntitle: Add stop ${i}\nstatus: To Do\ndependencies: []\npriority: ${priority}\n---\n`,
    ]);
    const files = toFiles({ ...Object.fromEntries(tasks), "backlog/config.yml": `project_name: bus\n${settings}\n` });
    expect(orchestrate("", { path: "backlog/tasks", files }).next).toBe(next);
  });

  test("of a plan in a phase is its wave", () => {
    const plan = (wave: number) =>
      `---\nwave: ${wave}\ndepends_on: []\n---\n<task>\n<name>Add a stop</name>\n</task>\n`;
    const path = ".planning/phases/01-stops";
    const files = toFiles({
      [`${path}/01-01-PLAN.md`]: plan(1),
      [`${path}/01-01-SUMMARY.md`]: "",
      [`${path}/01-02-PLAN.md`]: plan(2).replace("[]", "[01-01]"),
      [`${path}/01-03-PLAN.md`]: plan(1),
    });
    expect(orchestrate("", { path, files }).next).toBe(3);
  });

  test.each([
    planOf("Add the stops\n\nPriority: low", "Add the map\n\nPriority: high"),
    "| # | Task | Priority |\n|---|---|---|\n| 1 | Add the stops | low |\n| 2 | Add the map | high |\n",
    '{"steps":[{"title":"Add the stops","priority":"low"},{"title":"Add the map","priority":"high"}]}',
  ])("does not reorder an ordinary plan: %j", (plan) => expect(read(plan).next).toBe(1));
});

describe("a child", () => {
  const family = (parent: object) => [
    issue("a", parent),
    issue("b", { dependencies: link("parent-child", "a") }),
    issue("c", { dependencies: link("parent-child", "b") }),
    issue("d"),
  ];

  test("waits for what any of its parents needs", () => {
    const { steps, batch, next } = readIssues(family({ dependencies: link("blocks", "d") }));
    expect([steps[2].dependsOn, batch, next]).toEqual([[4], [4, 3, 2, 1], 4]);
  });

  test.each([{ status: "blocked" }, { status: "deferred" }, { defer_until: "2031-05-01" }])(
    "is held with its parent: %j",
    (hold) => {
      const result = readIssues(family(hold));
      expect([result.batch, result.next]).toEqual([[4], 4]);
      expect(codes(result)).toContain("waiting-left-out");
    },
  );

  test("does not wait for a sibling that its parent names", () => {
    const children = ["b", "c"].map((id) => issue(id, { dependencies: link("parent-child", "a") }));
    const result = readIssues([issue("a", { dependencies: link("blocks", "b", "c") }), ...children]);
    expect(result.steps.map(({ dependsOn }) => dependsOn)).toEqual([[2, 3], [], []]);
  });

  test("that is its own ancestor is a cycle", () => {
    const records = ["ab", "ba"].map(([id, other]) => issue(id, { dependencies: link("parent-child", other) }));
    expect(codes(readIssues(records))).toContain("dependency-cycle");
  });
});

describe("a date of deferral", () => {
  const dated = (more = {}) => issue("a", { defer_until: "2031-05-01T09:00:00+02:00", ...more });

  test.each([
    [undefined, "deferred"],
    ["2031-04-30", "deferred"],
    ["2031-05-01T06:59:00Z", "deferred"],
    ["2031-05-01T07:00:00Z", "open"],
    ["2031-05-02", "open"],
  ])("on %s leaves a step %s", (today, status) => {
    expect(readIssues([dated()], { today }).steps[0].status).toBe(status);
  });

  test("does not hold finished work", () => expect(readIssues([dated({ status: "closed" })]).steps[0].done).toBe(true));

  test("is read from a task file", () => {
    const text = "---\nid: task-1\ntitle: Add a stop\ndependencies: []\nnot_before: '2031-05-01'\n---\n";
    expect(read(text, { today: "2031-01-01" }).steps[0]).toMatchObject({ status: "deferred", statusLine: 5 });
  });

  test("needs a real date for today", () => {
    expect(() => readIssues([dated()], { today: "May 1" })).toThrow(/today.*2027-01-31/);
  });

  test("is compared with the clock by the command line", () => {
    const records = [issue("a", { defer_until: "2999-01-01" }), issue("b", { defer_until: "2001-01-01" })];
    const box = sandbox({ ".beads/issues.jsonl": toLines(records) });
    expect(JSON.parse(box.run(["next", ".beads", "--format=json"]).stdout).next).toBe(2);
    expect(box.run([]).stdout).toContain("Add stop b");
  });
});

describe("a record that is no work", () => {
  test.each([{ _type: "memory" }, { status: "pinned" }, { issue_type: "message" }, { is_template: true }])(
    "is no step: %j",
    (more) => {
      const result = readIssues([issue("a", more), issue("b", { _type: "issue", status: "closed" })]);
      expect([result.steps.map(({ line }) => line), codes(result)]).toEqual([
        [2],
        expect.arrayContaining(["all-finished"]),
      ]);
    },
  );

  test.each([
    ["open", [3]],
    ["closed", [2, 3]],
  ])("holds what waits for it, as a gate that is %s", (status, batch) => {
    const records = [issue("a", { issue_type: "gate", status }), issue("b", { dependencies: link("blocks", "a") })];
    expect(readIssues([...records, issue("c", { pinned: false })]).batch).toEqual(batch);
  });
});

describe("a tool's log", () => {
  const path = "docs/plans/2031-05-01-bus+tram.md";
  const own = ".superpowers/sdd/2031-05-01-bus+tram/progress.md";
  const task = (n: number) =>
    `### Task ${n}: Add line ${n}\n\n- [ ] **Step 1: Add the route**\n- [ ] **Step 2: Add the sign**\n`;
  const plan = `# Lines\n\n${[1, 2, 3].map(task).join("\n")}`;
  const listStatuses = (log: string, at = own, text = plan, options: Options = {}) =>
    orchestrate(text, { path, files: toFiles({ [at]: log }), ...options })
      .steps.map(({ status }) => status)
      .join(" ");

  test.each([
    ["Task 1: complete (commits a1..b2, review clean)\nTask 1: minor (deferred): a name", "done open open"],
    ["- **Task 2**: complete\r\n- Task 3 complete: the sign is up\r\n", "open done done"],
    ["Tasks 1-2: complete", "done done open"],
    [
      "Task 1: complete except the sign\nTask 2: implemented, review pending\nTask 3: parked — a name",
      "open open open",
    ],
    ["Task 1: BLOCKED — no map\nTask 2: blocked\nTask 2: complete", "blocked done open"],
    ["Task 1: complete\nTask 1: reopened", "open open open"],
  ])("with %j gives %s", (log, statuses) => expect(listStatuses(log)).toBe(statuses));

  test.each([
    [`# Log — plan: ${path}`, ".superpowers/sdd/progress.md", "done"],
    [`# Log\n\n**Plan:** \`/home/ana/bus/${path}\``, ".superpowers/sdd/progress.md", "done"],
    ["# Log", ".superpowers/sdd/progress.md", "open"],
    ["# Log — plan: old/2031-05-01-bus+tram.md", own, "open"],
    ["# Log", ".superpowers/sdd/ferry/progress.md", "open"],
  ])("that starts with %j in %s leaves the task %s", (opening, at, status) => {
    expect(listStatuses(`${opening}\nTask 1: complete\n`, at)).toBe(`${status} open open`);
  });

  test("finishes a task's own steps, and no phase that holds the task or has its number", () => {
    const parts = [1, 2].map(
      (n) => `## Task ${n}: Line ${n}\n\n### Task ${n}.1: Add the route\n\n### Task ${n}.2: Add the sign\n`,
    );
    expect(listStatuses("Task 2: complete", own, parts.join("\n"), { split: "fine" })).toBe("open open done done");
    const phases = `## Phase 1: Buses\n\n${task(1)}\n${task(2)}\n## Phase 2: Trams\n\n${task(3)}`;
    expect(listStatuses("Task 2: complete", own, phases, { split: "coarse" })).toBe("open open");
  });

  test("is read from disk though git ignores it, and is named as the source", () => {
    const box = sandbox({ [path]: plan, [own]: "# Log\nTask 1: complete\n", ".superpowers/.gitignore": "*\n" });
    box.git("init");
    const { steps, next } = JSON.parse(box.run(["next", path, "--format=json"]).stdout);
    expect([steps[0].statusSource, steps[0].statusLine, next]).toEqual([own, 2, 2]);
  });
});
