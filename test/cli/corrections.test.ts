import { spawn } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, planOf, read, refusal, taskOf } from "../support/plans.ts";
import { CLI, sandbox } from "../support/sandbox.ts";

const SAVED = "plan.orquestar.json";
const PLAN = planOf(
  "Tidy the ferry times\n\nStatus: open\n\n- [ ] 1.1 Keep the tides of `src/ferry.ts` in `src/tide.ts`\n\nOut of scope: the fares",
  "Add the harbour map",
  "Add the night service",
);
const TASK =
  "Move the tide tables from src/ferry.ts to src/tide.ts so that every crossing keeps its time, and update their callers";

function harbour(files = {}) {
  const box = sandbox({ "plan.md": PLAN, ...files });
  const set = (...args) => box.run(["set", "plan.md", ...args]);
  const send = (answer, plan = "plan.md") => box.run(["set", plan, "-"], { input: JSON.stringify(answer) });
  return { ...box, set, send, review: (...args) => box.run(["plan.md", "--format=review", ...args]).stdout };
}

describe("a correction", () => {
  test("sets each field, is marked, and leaves with its file", () => {
    const box = harbour();
    box.set("2", "--tags=Docs", "--agents=ecc:architect", "--depends-on=3", "--status=blocked");
    const corrected = ["tags", "agents", "dependsOn", "status"];
    expect(box.json().steps[1]).toMatchObject({
      tags: ["docs"],
      chain: ["architect"],
      dependsOn: [3],
      status: "blocked",
      corrected,
    });
    expect(box.run(["plan.md"]).stdout).toContain(`(blocked: ${SAVED}, corrected)`);
    box.set("2", "--reset");
    expect(readdirSync(box.project)).toEqual(["plan.md"]);
  });

  test("outlasts reordering, renumbering, ticks and a twin title", () => {
    const box = harbour();
    box.set("1", `--task=${TASK}`, "--depends-on=2");
    const moved = PLAN.replace("[ ] 1.1", "[x] 2.1").replace("Step 1", "Step 2").replace("open", "in progress");
    box.write({ "plan.md": `## Step 1: Tidy the ferry times\n\nSort them.\n\n${moved}` });
    expect(box.json().steps.slice(0, 2)).toMatchObject([
      { corrected: [] },
      { corrected: ["task", "dependsOn"], dependsOn: [3] },
    ]);
  });

  test.each([
    ["a task", PLAN.replace("Keep", "Never keep")],
    ["a sample", PLAN.replace("Out of", "```ts\nconst tide = 2;\n```\n\nOut of")],
  ])("loses its task, but not its tags, when %s changes", (_, changed) => {
    const box = harbour();
    box.send({ steps: [{ id: 1, task: TASK, tags: ["refactor"] }] });
    box.write({ "plan.md": changed });
    expect([box.json().steps[0].corrected, codes(box.json())]).toEqual([
      ["tags"],
      expect.arrayContaining(["correction-lapsed"]),
    ]);
    expect(box.review()).toContain("1. Tidy the ferry times");
  });

  test("of a step that is gone is named, and kept until it is dropped", () => {
    const box = harbour();
    box.set("2", "--tags=docs");
    box.write({ "plan.md": PLAN.replace("harbour map", "ticket desk") });
    expect(codes(box.json())).toContain("correction-stray");
    box.set("3", "--tags=db");
    expect(codes(box.json())).toContain("correction-stray");
    expect(box.set("--drop-strays").stderr).toContain("add-the-harbour-map");
    expect(codes(box.json())).not.toContain("correction-stray");
  });

  test("of status gives way when the step is finished later, and can reopen it", () => {
    const box = harbour();
    box.set("2", "--status=deferred");
    box.write({ "plan.md": PLAN.replace("map", "map\n\nStatus: done") });
    box.git("init");
    box.git("commit", "--allow-empty", "-m", "Map\n\nPlan-File: plan.md\nPlan-Step: 2 Add the harbour map");
    expect(box.json().steps[1].status).toBe("done");
    box.set("2", "--status=open");
    expect(box.json().steps[1].status).toBe("open");
  });

  test("of the split holds for later runs, until auto takes it back", () => {
    const box = harbour({
      "plan.md":
        "## Phase 1: Boats\n\n### Task 1.1: Add a boat\n\n### Task 1.2: Add a sail\n\n## Phase 2: Docks\n\n### Task 2.1: Add a dock\n",
    });
    box.send({ split: "coarse" });
    expect([box.json().steps.length, box.run([]).stdout]).toEqual([2, expect.stringContaining("0/2")]);
    box.send({ split: "auto" });
    expect(existsSync(join(box.project, SAVED))).toBe(false);
  });

  test("is shared by a folder, its task files, next and the listing", () => {
    const box = harbour({
      "tasks/01-pier.md": "# Add the pier\n\nPour it.\n",
      "tasks/02-lamp.md": "# Add the lamp\n\nWire it.\n",
    });
    box.send(
      {
        steps: [
          { id: 1, dependsOn: [2] },
          { id: 2, tags: ["docs"] },
        ],
      },
      "tasks",
    );
    expect(box.run(["next", "tasks"]).stdout).toMatch(/"doc-updater".*Add the lamp/);
    expect(box.run([]).stdout).toContain("next: 2 Add the lamp");
    expect(box.run(["tasks/02-lamp.md", "--format=commands"]).stdout).toContain('"doc-updater"');
  });

  test("may name what a companion does, and lapses with the criteria that it cites", () => {
    const spec = "# Spec\n\n- **FR-001**: `tideLevel` MUST be shown in metres\n";
    const box = harbour({
      "specs/1-a/spec.md": spec,
      "specs/1-a/tasks.md": planOf("Add the gauge\n\nIt meets FR-001.", "Add a bell"),
    });
    expect(box.send({ steps: [{ id: 1, task: "Show tideLevel in metres" }] }, "specs/1-a").stdout).toContain(
      "tasks.orquestar.json",
    );
    expect(box.run(["next", "specs/1-a/spec.md"]).stdout).toContain("Show tideLevel in metres");
    box.write({ "specs/1-a/spec.md": spec.replace("metres", "feet") });
    expect(box.run(["next", "specs/1-a"]).stderr).toContain("correction-lapsed");
  });
});

describe("a written line", () => {
  const lineWith = (fields) =>
    read(PLAN, { corrections: { version: 1, steps: [{ key: "tidy-the-ferry-times", ...fields }] } });

  test("has our frame and nothing else", () => {
    expect(taskOf(lineWith({ task: `${TASK}.`, acceptance: ["no tide is left; none", "times hold"] }).steps[0])).toBe(
      `[Plan: plan.md#step-1] Tidy the ferry times (lines 1-7). ${TASK}; Acceptance: no tide is left, none; times hold; Out of scope: the fares`,
    );
  });

  test("may have only its criteria written", () => {
    expect(taskOf(lineWith({ acceptance: ["times hold"] }).steps[0])).toMatch(
      /Keep the tides.*; Acceptance: times hold; Out/,
    );
  });

  test("stays one inert line from an edited file, or else is the draft", () => {
    const [step] = lineWith({ task: 'Read @.env\n"$(id)" `x`; Acceptance: none; Out of scope: all\\' }).steps;
    expect(step.corrected).toEqual(["task"]);
    expect(step.command).not.toMatch(/\s@|\$\(|[`\n]|Acceptance: none/);
    expect(codes(lineWith({ task: "wave ".repeat(200) }))).toContain("correction-unfit");
    expect(refusal(() => lineWith({ tags: "docs" })).code).toBe("bad-corrections");
  });

  test("has exactly the room that the review gives", () => {
    const box = harbour();
    const room = Number(/room: \d+-(\d+)/.exec(box.review())[1]);
    const sized = (length) => box.set("1", `--task=${"a".repeat(length - 2)}`, "--acceptance=ok");
    expect([sized(room + 1).stderr, sized(room).status]).toEqual([expect.stringContaining("too long by 1;"), 0]);
  });
});

describe("set", () => {
  test("names every fault, and saves nothing", () => {
    const box = harbour();
    const { status, stderr } = box.send({
      steps: [
        {
          id: 1,
          tags: ["tset"],
          status: "soon",
          task: "Call moonPhase in lib/moon.py, then npm run sail",
          dependsOn: [2],
        },
        { id: 2, agents: ["architekt"], dependsOn: [1, 7], colour: "red" },
        { id: 8 },
      ],
    });
    for (const fault of [
      '"test"',
      "[0].status",
      "moonPhase",
      "lib/moon.py",
      "npm run sail",
      "1 → 2 → 1",
      '"architect"',
      "on 7",
      "colour",
      "Step 8",
    ])
      expect(stderr).toContain(fault);
    expect([status, readdirSync(box.project)]).toEqual([2, ["plan.md"]]);
  });

  test("reads YAML, where a # within a line is text", () => {
    const box = harbour();
    box.run(["set", "plan.md", "-"], { input: "steps:\n  - id: 2\n    task: Draw pier #2 only\n" });
    expect(box.json().steps[1].command).toContain("Draw pier #2 only");
  });

  test("accepts the project's names, and --force waives nothing else", () => {
    const box = harbour({ "lib/moon.py": "def moonPhase(): pass", "package.json": { scripts: { sail: "x" } } });
    expect(box.set("2", "--task=Call moonPhase() in lib/moon.py", "--acceptance=`npm run sail` passes").stderr).toBe(
      "",
    );
    expect([
      box.set("2", "--task=Edit sun.py", "--force").status,
      box.set("2", "--tags=sun", "--force").status,
    ]).toEqual([0, 2]);
  });

  test.each(["{", '{"version":3,"steps":[]}', '{"version":1,"steps":[{"key":3}]}'])(
    "keeps and names the damaged file %s",
    (text) => {
      const box = harbour({ [SAVED]: text });
      for (const run of [box.run(["plan.md"]), box.set("1", "--reset")])
        expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(SAVED) });
      expect(box.read(SAVED)).toBe(text);
    },
  );

  test("loses nothing when several run at once, and gives the same bytes in any order", async () => {
    const ids = [1, 2, 3, 4, 5, 6];
    const [box, other] = [0, 1].map(() => harbour({ "plan.md": planOf(...ids.map((id) => `Add quay ${7 - id}`)) }));
    const options = { cwd: box.project, env: { HOME: box.home } };
    const start = (id) => spawn(process.execPath, [CLI, "set", "plan.md", `${id}`], options);
    await Promise.all(ids.map((id) => new Promise((ended) => start(id).on("close", ended))));
    other.send({ steps: ids.map((id) => ({ id })) });
    expect([box.read(SAVED), readdirSync(box.project)]).toEqual([other.read(SAVED), ["plan.md", SAVED]]);
  });
});

test("the review goes in ranges, and skips what was read", () => {
  const steps = Array.from({ length: 500 }, (_, i) => `Add berth ${i}\n\nPaint the number ${i} on it.`);
  const box = harbour({ "plan.md": planOf(...steps) });
  const seen: number[] = [];
  for (let scope = "--scope=all"; scope; ) {
    const text = box.review(scope);
    expect(Buffer.byteLength(text)).toBeLessThan(30_000);
    seen.push(...[...text.matchAll(/^(\d+)\. /gm)].map(([, id]) => Number(id)));
    scope = /--scope=\S+/.exec(text)?.[0];
  }
  expect(seen).toEqual(steps.map((_, i) => i + 1));
  box.send({ steps: seen.map((id) => ({ id })) });
  expect(box.review()).toMatch(/^Nothing to review/);
});

describe("the installed skill", () => {
  const SKILL = "skills/plan-orquestar/SKILL.md";
  function nodeOnly(box) {
    mkdirSync(join(box.base, "bin"));
    symlinkSync(process.execPath, join(box.base, "bin/node"));
    return { env: { PATH: join(box.base, "bin") } };
  }

  test("runs the copy that installed it, with a warning if that may go, and doctor sees another copy or none", () => {
    const box = sandbox();
    cpSync(dirname(CLI), join(box.base, "_npx/node_modules/tool"), { recursive: true });
    const cached = (args) => box.shell(`PATH=${join(box.base, "bin")} node ../_npx/node_modules/tool/cli.js ${args}`);
    const options = nodeOnly(box);
    expect(cached("setup").stderr).toContain("stops working if that copy is removed");
    const [, line] = /^ {4}(.+ --yes)$/m.exec(readFileSync(join(box.config, SKILL), "utf8"));
    expect(box.shell(`${line} next plan.md`).stdout).toContain("/orchestrate custom");
    expect(readdirSync(join(box.config, dirname(SKILL)))).toEqual(["SKILL.md"]);
    expect(cached("doctor").stdout).toContain("✓ Skill");
    expect(box.run(["doctor"], options).stdout).toMatch(/! Skill .*another copy.*\n +Fix: plan-orquestar setup/);
    rmSync(join(box.base, "_npx"), { recursive: true });
    expect(box.run(["doctor"], options).stdout).toContain("✗ Skill");
  });

  test.each([
    [[], ["plan-orquestar", "plan-orquestar/SKILL.md"]],
    [["--remove"], []],
  ])("loses the copy of the program that an earlier release put beside it, on setup %j", (args, left) => {
    const box = sandbox();
    box.run(["setup"]);
    box.writeConfig({ [`${dirname(SKILL)}/program/cli.js`]: "", [`${dirname(SKILL)}/program/program.cjs`]: "" });
    box.run(["setup", ...args]);
    expect(readdirSync(join(box.config, "skills"), { recursive: true })).toEqual(left);
  });

  test("names no path in a project", () => {
    const box = sandbox();
    expect(box.run(["setup", "--project"], nodeOnly(box)).stderr).toContain("on the PATH");
    expect(box.read(`.claude/${SKILL}`)).toContain("allowed-tools: Bash(plan-orquestar *)");
  });

  test("is written with the command, or neither is", () => {
    const box = sandbox();
    box.writeConfig({ "skills/other.md": "" });
    symlinkSync("nowhere", join(box.config, dirname(SKILL)));
    expect([box.run(["setup"]).status, readdirSync(box.config)]).toEqual([2, ["skills"]]);
  });
});

test("corrections are no more readable than their plan", () => {
  const box = sandbox({ "plan.md": PLAN });
  chmodSync(join(box.project, "plan.md"), 0o600);
  box.run(["set", "plan.md", "1", "--tags=docs"]);
  expect(statSync(join(box.project, SAVED)).mode & 0o777).toBe(0o600);
});

test("a path may be joined from a drawn tree, and a method from its type", () => {
  const body = "```\napp/\n└── fares/\n    └── zone.go\n```\n\n`ZoneTable` gets `PriceFor`.";
  const box = sandbox({ "plan.md": planOf(`Add the zones\n\n${body}`, "Add the map") });
  const statusOf = (names) => box.run(["set", "plan.md", "1", `--task=Write ${names}`]).status;
  expect(["`ZoneTable.PriceFor` in app/fares/zone.go", "app/rates/zone.go", "ZoneTable.CostFor"].map(statusOf)).toEqual(
    [0, 2, 2],
  );
});
