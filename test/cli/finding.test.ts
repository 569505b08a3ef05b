import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandbox } from "../support/sandbox.ts";

const plan = (name: string) => `## Task 1: Store the ${name}\n\n## Task 2: Print the ${name}\n`;
const boxes = (name: string, mark = " ") => `- [${mark}] Store the ${name}\n- [${mark}] Print the ${name}\n`;
const phase = (name: string) =>
  `<task type="auto">\n<name>Store the ${name}</name>\n<action>Do it.</action>\n</task>\n`;
const feature = (folder: string) => ({ [`${folder}/spec.md`]: "# Spec\n", [`${folder}/tasks.md`]: boxes("fines") });
const each = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, plan("loans")]));

function project(files: Record<string, string | object>) {
  const box = sandbox(files);
  rmSync(join(box.project, "plan.md"));
  box.git("init");
  const commit = (...args: string[]) => {
    box.git("add", ".");
    box.git("commit", "--allow-empty", ...args);
  };
  commit("-m", "Start");
  const listing = () => JSON.parse(box.run(["--all", "--format=json"]).stdout);
  return {
    ...box,
    commit,
    listing,
    paths: () =>
      listing()
        .plans.map(({ path }) => path)
        .sort(),
    next: (folder = ".", ...args: string[]) => box.run(["next", ...args], { cwd: join(box.project, folder) }),
    finish: (path: string) => commit("-m", `Work\n\nPlan-File: ${path}\nPlan-Step: 1 Store the loans`),
  };
}

describe("what is listed", () => {
  test("any usual name, in any folder", () => {
    const paths = [
      ...[
        "PLANO_MIGRACAO.md",
        "doc/feuille-de-route.md",
        "docs/Umsetzungsplan.md",
        "docs/開発計画.md",
        "план-работ.md",
      ],
      ...["services/mail/TODO.md", ".claude/plan/fines.md", ".claude/PRPs/plans/a.plan.md", "libs/x/docs/plans/y.md"],
      ...["docs/plans/active/2027-01-02-fines.md", "docs/plans/active/2027-01-03-loans.md"],
    ];
    expect(project(each(paths)).paths()).toEqual(paths.sort());
  });

  test("no template, dependency, installed file, archive or other kind of document", () => {
    const box = project({
      ...each(["node_modules/x/PLAN.md", "deps/x/PLAN.md", ".specify/templates/tasks.md", ".claude/commands/plan.md"]),
      ...each(["docs/plans/done/a.md", "docs/test-plan.md", "docs/planets.md", "test/fixtures/plan.md"]),
      ...each([".cursor/plans/kept.md"]),
      ".gitignore": "deps\n.cursor\n",
      "ROADMAP.md": "# Roadmap\n\n## Why\n\nPeople asked.\n\n## Who\n\nThe library.\n\n## When\n\nIt is open.\n",
      "docs/plans/empty.md": "",
      "src/backlog/view.ts": "",
    });
    box.run([".cursor/plans/kept.md", "--briefs=docs/plans"]);
    box.run([".cursor/plans/kept.md", "--briefs=work/tasks"]);
    expect(box.listing()).toMatchObject({
      plans: [{ path: ".cursor/plans/kept.md" }],
      notes: [expect.stringContaining(".specify")],
    });
  });

  test("plansDirectory is the user's, unless the project has its own", () => {
    const box = project(each(["drafts/red-fox.md", "ideas/blue-owl.md"]));
    box.writeConfig({ "settings.json": { plansDirectory: "drafts" } });
    expect(box.paths()).toEqual(["drafts/red-fox.md"]);
    box.write({ ".claude/settings.local.json": { plansDirectory: "ideas/" } });
    expect(box.paths()).toEqual(["ideas/blue-owl.md"]);
  });

  test("a tool's plans in groups, parts, workstreams and a moved folder", () => {
    const task = (id: number) => `---\nid: LIB-${id}\ntitle: Store loan ${id}\ndependencies: []\n---\n`;
    const { plans } = project({
      "openspec/changes/desk/fines/tasks.md": boxes("fines"),
      "openspec/changes/loans/proposal.md": "# Why\n",
      "openspec/changes/loans/app/tasks.md": boxes("loans"),
      ".planning/workstreams/van/phases/01-stops/01-PLAN-01-map.md": phase("stops"),
      "ops/board/tasks/lib-2 - B.md": task(2),
      "ops/board/completed/lib-1 - A.md": task(1),
      "_bmad-output/implementation-artifacts/spec-holds.md": `---\ntitle: Holds\nstatus: done\n---\n\n${boxes("holds")}`,
    }).listing();
    expect(Object.fromEntries(plans.map(({ path, done, steps }) => [path, `${done}/${steps}`]))).toEqual({
      "openspec/changes/desk/fines": "0/2",
      "openspec/changes/loans/app": "0/2",
      ".planning/workstreams/van/phases/01-stops": "0/1",
      "ops/board/tasks": "1/2",
      "_bmad-output/implementation-artifacts": "1/1",
    });
  });
});

describe("no more is claimed than was read", () => {
  test("a folder with task files that were not understood is not finished", () => {
    const box = project({
      ".planning/phases/03-fines/03-01-PLAN.md": phase("fines"),
      ".planning/phases/03-fines/03-01-SUMMARY.md": "Stored.\n",
      ".planning/phases/03-fines/03-UAT.md": boxes("checks"),
      ".planning/phases/03-fines/second-wave.md": phase("reminders"),
    });
    expect(box.run([]).stdout).toMatch(/1\/1 +not read: \S+second-wave\.md\n/);
    expect(box.next().stderr).toMatch(/second-wave\.md.*\[files-unread\]/);
  });

  test.each([
    [{ ".beads/config.yaml": "" }, "bd export"],
    [{ ".beads/issues.jsonl": "" }, "bd export"],
    [
      { ".specify/feature.json": { feature_directory: "specs/2-b" }, "specs/2-b/tasks.md": "# Tasks\n\nNone.\n" },
      "speckit.tasks",
    ],
    [{ "openspec/changes/archive/2027-01-01-a/tasks.md": boxes("a", "x") }, "only archived"],
    [{ ".specify/feature.json": { feature_directory: "work/holds" }, "work/holds/spec.md": "# Spec\n" }, "work/holds"],
    [{ ".planning/STATE.md": "Phase: 4 of 5\n", ".planning/phases/03-a/03-01-PLAN.md": phase("a") }, "phases/4"],
  ])("%j gives advice, and no other plan's line", (files, advice) => {
    const box = project({ ...files, "plans/other.md": plan("loans") });
    expect(box.next()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(advice) });
  });

  test("a change without tasks is a note, and keeps the project from being finished", () => {
    const box = project({ "openspec/changes/holds/proposal.md": "# Why\n", "TODO.md": boxes("loans", "x") });
    expect(box.listing()).toMatchObject({ total: 1, notes: [expect.stringContaining("openspec/changes/holds")] });
    expect(box.next().status).toBe(2);
  });
});

describe("the plan in hand", () => {
  test("is the current package's, from any folder of it", () => {
    const box = project({ ...each(["apps/van/docs/plans/a.md", "apps/desk/PLAN.md"]), "apps/van/src/a.ts": "" });
    box.finish("apps/desk/PLAN.md");
    expect(box.next("apps/van/src").stdout).toContain("apps/van/docs/plans/a.md#step-1");
    expect(box.next().stdout).toContain("apps/desk/PLAN.md#step-2");
  });

  test("is the tool's, wherever it is, before the trailer's", () => {
    const pointer = { ".specify/feature.json": { feature_directory: "work/holds" } };
    const box = project({ ...feature("work/holds"), ...each(["plans/a.md"]), ...pointer, ".gitignore": "work\n" });
    box.finish("plans/a.md");
    expect(box.next().stdout).toContain("work/holds/tasks.md#step-1");
  });

  test("follows a workstream to its phase, whatever stands before the number", () => {
    const { next } = project({
      ".planning/STATE.md": "Phase: 1\n",
      ".planning/phases/01-desk/01-01-PLAN.md": phase("desk"),
      ".planning/active-workstream": "van\n",
      ".planning/workstreams/van/STATE.md": "**Current Phase:** 02.1\n",
      ".planning/workstreams/van/phases/LIB-02-stops/02-01-PLAN.md": phase("stops"),
      ".planning/workstreams/van/phases/LIB-02.1-fuel/02.1-01-PLAN.md": phase("fuel"),
    });
    expect(next().stdout).toContain("Store the fuel");
  });

  test("is the one that a work tree's branch is named after", () => {
    const box = project(each(["docs/plans/2027-01-02-late-fees-plan.md", "docs/plans/holds.md"]));
    box.git("worktree", "add", "-b", "feat/late-fees", "side");
    expect(box.next("side").stdout).toContain("late-fees-plan.md#step-1");
    expect(box.paths()).toHaveLength(2);
  });

  test.each([true, false])("is unclear once a plan is newer than the last trailer (committed: %s)", (isCommitted) => {
    const box = project(each(["plans/a.md", "plans/b.md"]));
    box.finish("plans/a.md");
    expect(box.next().stdout).toContain("plans/a.md#step-2");
    box.write({ "plans/c.md": plan("leak") });
    const later = Date.now() / 1000 + 2;
    if (isCommitted) box.commit("-m", "Plan the leak");
    else utimesSync(join(box.project, "plans/c.md"), later, later);
    expect(box.next()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/c\.md.*\n.*a\.md/) });
  });

  test("is one that was changed long after the others", () => {
    const box = project(each(["plans/a.md", "plans/b.md"]));
    expect(box.next().status).toBe(2);
    const old = Date.now() / 1000 - 3 * 24 * 3600;
    utimesSync(join(box.project, "plans/a.md"), old, old);
    expect(box.next().stdout).toContain("plans/b.md#step-1");
  });

  test("after a clone, the commits say which plan that is", () => {
    const box = project({ "a.txt": "" });
    box.write(each(["plans/b.md"]));
    box.git("add", ".");
    box.shell(
      "GIT_COMMITTER_DATE=2020-01-01T00:00:00Z git -c user.name=t -c user.email=t@example.invalid commit -m Old",
    );
    box.write(each(["plans/a.md"]));
    box.commit("-m", "New");
    expect(box.next().stderr).toContain("plans/a.md (by far the latest)");
  });

  test("a roadmap and its phases are one body of work", () => {
    const box = project({
      ".planning/ROADMAP.md": "## Phase 1: Loans\n\n## Phase 2: Fines\n\n## Phase 3: Holds\n\n## Phase 4: Vans\n",
      ".planning/phases/01-loans/01-01-PLAN.md": phase("loans"),
      ".planning/phases/01-loans/01-01-SUMMARY.md": "Stored.\n",
      ".planning/phases/02-fines/02-01-PLAN.md": phase("fines"),
      ".planning/phases/03-holds/03-01-PLAN.md": phase("holds"),
    });
    expect(box.next().stdout).toContain("Store the fines");
    expect(box.next(".", ".planning/ROADMAP.md").stdout).toContain("#step-2] Fines");
    box.write({
      ".planning/phases/02-fines/02-01-SUMMARY.md": "Ok.\n",
      ".planning/phases/03-holds/03-01-SUMMARY.md": "Ok.\n",
    });
    expect(box.next()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("plan-phase") });
  });

  test("so are epics and their stories", () => {
    const { next } = project({
      "_bmad-output/planning-artifacts/epics.md": "### Story 1.1: Loans\n\n### Story 1.2: Fines\n",
      "_bmad-output/implementation-artifacts/1-1-loans.md": `# Story 1.1: Loans\n\n${boxes("loans")}`,
    });
    expect(next().stdout).toContain("1-1-loans.md#step-1");
  });

  test.each(["--scope=step:2", "--format=commands", "--dry-run", "--briefs=out"])("%s takes it", (flag) => {
    const { status, stdout, stderr } = project(each(["plans/a.md"])).run([flag]);
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining("Print the loans"),
      expect.stringContaining("Plan: plans/a.md"),
    ]);
  });
});

test.each([
  [{ "TODO.md": boxes("a", "x") }, [], 0, undefined],
  [{ "TODO.md": boxes("a", "x"), "plans/b.md": boxes("b", "x") }, [], 0, "all-finished"],
  [each(["plans/a.md", "plans/b.md"]), [], 2, "which-plan"],
  [{ "a.txt": "" }, [], 2, "no-plan"],
  [{ "a.txt": "" }, ["gone.md"], 2, "not-found"],
])("next prints JSON for %j %j", (files, args, exit, code) => {
  const { status, stdout } = project(files).next(".", ...args, "--format=json");
  const { next, error } = JSON.parse(stdout);
  expect([status, next, error?.code]).toEqual([exit, null, code]);
});
