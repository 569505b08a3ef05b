import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, writeFiles } from "../support/sandbox.ts";

const plan = (name: string) => `## Step 1: Add the ${name} table\n\n## Step 2: Add the ${name} form\n`;
const TASKS = "- [ ] 1. Store loans\n  - _Requirements: 1.1_\n- [ ] 2. List loans\n";

function project(files: Record<string, string | Buffer>) {
  const box = sandbox(files);
  rmSync(join(box.project, "plan.md"));
  box.git("init");
  const commit = (message: string) => {
    box.git("add", ".");
    box.git("commit", "--allow-empty", "-m", message);
  };
  commit("Start");
  const listed = (...args: string[]) => JSON.parse(box.run(["--format=json", ...args]).stdout).plans;
  /** Commits the trailers that the installed command would copy from a line. */
  const finish = (line: string) => {
    const [, path, id, title] = /\[Plan: (.+?)#step-(\d+)\] (.+?) \(line/.exec(line) ?? [];
    commit(`Work\n\nPlan-File: ${path}\nPlan-Step: ${id} ${title}`);
    return `${path}#${id}`;
  };
  return { ...box, commit, listed, finish };
}

test("without plans, the listing shows how to start", () => {
  const box = project({ "README.md": plan("shop"), "docs/plans/README.md": plan("shop") });
  expect(box.run([])).toMatchObject({ status: 0, stdout: expect.stringContaining("To start") });
  expect(box.run(["next"])).toMatchObject({ status: 2, stdout: "" });
});

test("the listing has the ten latest plans: by their times, and after a checkout by the history", () => {
  const box = project(Object.fromEntries([..."abcdefghijk"].map((name) => [`docs/plans/${name}.md`, plan(name)])));
  box.write({ "docs/plans/c.md": plan("other") });
  box.commit("Rename");
  const time = Date.now() / 1000;
  for (const name of "abcdefghijk")
    utimesSync(join(box.project, `docs/plans/${name}.md`), time, time + (name === "h" ? 60 : 0));
  expect(box.listed().slice(0, 2)).toMatchObject([{ path: "docs/plans/h.md" }, { path: "docs/plans/c.md" }]);
  expect([box.listed().length, box.listed("--all").length]).toEqual([10, 11]);
});

test("a plan that cannot be read does not break the listing", () => {
  const box = project({
    "plans/bad.md": Buffer.from([255, 0]),
    "plans/huge.md": "x\n".repeat(2 ** 20),
    "plans/ok.md": plan("shop"),
  });
  const { status, stdout } = box.run([]);
  expect(status).toBe(0);
  for (const row of [/bad\.md +\? .*UTF-8/, /huge\.md +\? .*limit/, /ok\.md +0\/2 +next: 1 Add the shop table/])
    expect(stdout).toMatch(row);
});

test("next walks a folder of equal task files to its end", () => {
  const task = (id: number) =>
    `---\nid: T-${id}\ntitle: Update the schema\nstatus: To Do\ndependencies: []\n---\n\nAdd a column.\n`;
  const box = project({
    "backlog/tasks/t-1 - A.md": task(1),
    "backlog/tasks/t-2 - B.md": task(2),
    "plans/other.md": plan("shop"),
  });
  const first = box.run(["next", "backlog"]);
  expect(first.stdout).toMatch(/^\/orchestrate custom [^\n]+\n$/);
  expect(box.finish(first.stdout)).toBe("backlog/tasks/t-1 - A.md#1");
  const second = box.run(["next"]);
  expect(second.stderr).toMatch(/latest trailer\)\n1 of 2 done/);
  expect(box.finish(second.stdout)).toBe("backlog/tasks/t-2 - B.md#2");
  expect(box.run(["next", "backlog/tasks"])).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("Every step is finished"),
  });
  expect(box.run(["next"]).stderr).toContain("plans/other.md (the only unfinished one)");
});

test("next takes a tool's active plan, and otherwise lists the candidates", () => {
  const box = project({ "specs/001-a/tasks.md": TASKS, "specs/002-b/tasks.md": TASKS });
  expect(box.run(["next"])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("specs/002-b") });
  box.write({ ".specify/feature.json": '{ "feature_directory": "specs/001-a" }' });
  expect(box.run(["next"]).stdout).toContain("specs/001-a/tasks.md#step-1");
});

test("next says why a held plan has no line", () => {
  const { run } = project({
    "plans/a.md": "## Step 1: Add a bell\n\nStatus: blocked\n\n## Step 2: Ring it\n\nDepends on: 1\n",
  });
  expect(run(["next"])).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("blocked: step 1") });
});

test("no link or trailer leads out of the project", () => {
  const box = project({ ".kiro/specs/a/tasks.md": TASKS, "plans/.keep": "" });
  writeFiles(box.home, { "private.md": `### Requirement 1\n\n1. The private word SHALL show\n\n${plan("private")}` });
  for (const link of [".kiro/specs/a/requirements.md", "plans/b.md"])
    symlinkSync(join(box.home, "private.md"), join(box.project, link));
  box.commit("Work\n\nPlan-File: ~/private.md\nPlan-Step: 1 Add the private table");
  const { stdout, stderr } = box.run(["next"]);
  expect(stdout).toContain(".kiro/specs/a/tasks.md#step-1");
  expect(stdout + JSON.stringify(box.listed())).not.toMatch(/private|b\.md/);
  expect(stderr).toContain("[file-skipped]");
});

test("a warning names its own file, from the current folder", () => {
  const box = project({
    "docs/work/1-a.md": "# Add a bell\n\nAcceptance: it rings\n",
    "docs/work/2-b.md": `# Shop\n\n${plan("shop")}`,
  });
  expect(box.run(["work"], { cwd: join(box.project, "docs") }).stderr).toMatch(
    /^work\/2-b\.md:3: .*steps 2, 3|^work\/2-b\.md:3: .*steps 2-3/m,
  );
});

test("a report of one step prints its line once", () => {
  expect(
    sandbox()
      .run(["plan.md", "--scope=next"])
      .stdout.match(/orchestrate custom/g),
  ).toHaveLength(1);
});
