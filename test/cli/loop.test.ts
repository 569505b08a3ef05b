import { describe, expect, test } from "vitest";
import { first } from "../support/lines.ts";
import { planOf, read } from "../support/plans.ts";
import { sandbox } from "../support/sandbox.ts";

const PLAN = planOf(
  'Add the tide table\n\nRun `pytest -k "tides"`.\n\nOut of scope: the fares',
  "Add the pier map\n\nTags: dokcs",
  "Hang the sign",
);

function harbour(plan = PLAN, more = {}) {
  const box = sandbox({ "plan.md": plan, ...more });
  const send = (answer) => box.run(["set", "-"], { input: JSON.stringify(answer) });
  return { ...box, send, review: (...args) => box.run([...args, "--format=review"]).stdout };
}

describe("next", () => {
  test("asks for one step's second reading, and then gives its line", () => {
    const box = harbour();
    expect(box.review("next").match(/^\d\. .*?\(/gm)).toEqual(["1. Add the tide table ("]);
    box.send({ steps: [{ id: 1, task: "List each tide by its hour" }] });
    expect(box.review("next")).toMatch(/^\/orchestrate custom .*List each tide by its hour/);
    expect(box.run(["next"]).stderr).toContain("plan.orquestar.json");
  });

  test("keeps to the warnings about its own step", () => {
    const box = harbour();
    expect(box.run(["next"]).stderr).not.toMatch(/no-criteria|unknown-tag/);
    box.run(["set", "1", "--status=done"]);
    expect(box.run(["next"]).stderr).toMatch(/unknown-tag/);
    expect(box.run(["next", "--format=json"]).stdout).toContain("no-criteria");
  });

  test("gives what the last attempt left, until the note is taken back", () => {
    const box = harbour();
    box.run(["set", "1", "--note=Spring tides are an hour off"]);
    const { stdout, stderr } = box.run(["next"]);
    for (const text of [stdout, stderr, box.review("next")]) expect(text).toContain("Spring tides are an hour off");
    box.run(["set", "1", "--note=none"]);
    expect(box.run(["next"]).stdout).not.toContain("Spring");
  });

  test("as a prompt has the trailers", () => {
    expect(harbour().run(["next", "--format=prompt"]).stdout).toContain(
      '"Plan-File: plan.md" and "Plan-Step: 1 Add the tide table"',
    );
  });
});

describe("the review", () => {
  test("names the other splits and the headings that no step covers, and leaves out finished steps", () => {
    const tasks = (box, ...titles) => titles.map((title) => `- [${box}] ${title}\n`).join("");
    const text = harbour(
      `# Port\n\n## Phase 1: Boats\n\n${tasks("x", "Add a hull", "Add a sail")}\n## Phase 2: Docks\n\n${tasks(" ", "Add a dock", "Add a crane")}\n## Open questions\n\nWho pays?\n`,
    ).review("plan.md");
    expect(text).toContain("split: fine → 4");
    expect(text).toContain("No step covers: Open questions.");
    expect(text.match(/^\d\. \w+/gm)).toEqual(["2. Docks"]);
  });

  test("names a companion by its lines", () => {
    const box = harbour(PLAN, {
      "specs/1-a/spec.md": "# Spec\n\nTides matter.\n\n- **FR-001**: The level MUST be shown in metres\n",
      "specs/1-a/tasks.md": "- [ ] T001 Show the level (FR-001)\n- [ ] T002 Add the map\n",
    });
    expect(box.review("specs/1-a")).toContain("cites: specs/1-a/spec.md, line 5");
  });
});

describe("a reader", () => {
  test.each([
    [{ id: 3, manual: true }, { manual: true }],
    [{ id: 3, critical: true }, { checkpoint: "is marked critical" }],
    [{ id: 3, tags: ["impl", "security"] }, { checkpoint: "is marked security" }],
    [{ id: 1, outOfScope: null }, { outOfScope: null }],
    [{ id: 3, outOfScope: "the pier" }, { command: expect.stringMatching(/; Out of scope: the pier"$/) }],
    [{ id: 1, acceptance: ["`pytest -k tides` passes"] }, { acceptanceSource: "corrected" }],
  ])("can send %j", (change, expected) => {
    const box = harbour();
    expect(box.send({ steps: [change] }).status).toBe(0);
    expect(box.json().steps[change.id - 1]).toMatchObject(expected);
  });

  test("can take a mark back", () => {
    const box = harbour(planOf("Wipe the production database", "Add the sign (manual)"));
    const marks = () => box.json().steps.map(({ critical, manual }) => critical || manual);
    expect(marks()).toEqual([true, true]);
    box.send({
      steps: [
        { id: 1, critical: false },
        { id: 2, manual: false },
      ],
    });
    expect(marks()).toEqual([false, false]);
  });

  test("can retire the plan, and what is finished stays so", () => {
    const box = harbour(planOf("Add the pier\n\nStatus: done", "Add the sign"));
    box.send({ status: "cancelled" });
    expect(box.json().steps.map(({ status }) => status)).toEqual(["done", "cancelled"]);
  });

  test("is shown the nearest command", () => {
    const { stderr } = harbour().send({ steps: [{ id: 1, acceptance: ["`pytest -k times` passes"] }] });
    expect(stderr).toContain('The nearest is "pytest -k "tides""');
  });
});

test.each([
  ["Reset the stack", "Run `docker compose -f dev.yml down --volumes`.", true],
  ["Start afresh", "```sh\nnpx prisma migrate reset\n```", true],
  ["Tidy up", "Run `rm -rf uploads/`.", true],
  ["Tidy up", "Run `rm -rf node_modules`.", false],
  ["Restart the stack", "Never run `docker compose down -v`.", false],
  ["Clear the old logs", "Purge the logs of last year.", true],
  ["Add the gauge", "Stop the timer when Angular calls destroy.", false],
  ["Add the gauge", "Draw it in SVG, since the billing page may want it one day.", false],
  ["Add the till", "Send each payment to the bank.", true],
])("%s: %j has a checkpoint: %s", (title, body, expected) => expect(first(title, body).critical).toBe(expected));

test("a corrected tag takes its checkpoint along", () => {
  const plan = planOf("Add the login form", "Add the map");
  const corrections = { version: 1, steps: [{ key: "add-the-login-form", tags: ["impl"] }] };
  expect([read(plan).steps[0].critical, read(plan, { corrections }).steps[0].critical]).toEqual([true, false]);
});

test("a compound word is founded by its name alone", () => {
  const box = harbour(planOf("Add the map\n\nUse TypeScript.", "Add the sign"));
  const send = (task) => box.send({ steps: [{ id: 1, task }] }).status;
  expect([send("Lege ein TypeScript-Interface an"), send("Lege ein CoffeeScript-Interface an")]).toEqual([0, 2]);
});

test("an arrow that leads to a remark is no dependency", () => {
  const plan = `${planOf("Add the pier", "Add the map")}\n## Dependencies\n\n- Step 2 → can start after Step 1\n`;
  expect(read(plan).steps.map(({ dependsOn }) => dependsOn)).toEqual([[], [1]]);
});

test("where the plan is behind its code, the report asks, and the review leaves that step out", () => {
  const box = harbour(planOf("Add the tides\n\nCreate `src/tides.ts`.", "Add the sign"));
  const commit = () => ["add -A", "commit -qm work"].map((command) => box.git(...command.split(" ")));
  box.git("init");
  commit();
  box.write({ "src/tides.ts": "" });
  commit();
  expect(box.run(["plan.md", "--scope=next"]).stderr).toContain("plan-orquestar set plan.md 1 --status=open");
  expect(box.review("plan.md").match(/^\d\. \w+ \w+ \w+/gm)).toEqual(["2. Add the sign"]);
});

test("a plan that a switch of branch has just written is not taken for the latest", () => {
  const box = sandbox({ "docs/plans/old.md": PLAN });
  box.shell("rm plan.md; git init -q; git add -A");
  box.git("commit", "-qm", "Old");
  box.write({ "docs/plans/new.md": PLAN });
  box.git("add", "-A");
  box.git("commit", "-qm", "New");
  box.shell("touch -d '3 days ago' docs/plans/new.md");
  expect(box.run(["next"])).toMatchObject({ status: 2, stdout: "" });
});

test.each(["TODO", "TASK"])("%s-001 names the step with that label", (noun) => {
  const plan = `## ${noun}-001: Add the pier\n\n## ${noun}-002: Add the map\n\nDepends on: ${noun}-001\n`;
  expect(read(plan).steps[1].dependsOn).toEqual([1]);
});

test("the report of the next step has no line where that step is a person's", () => {
  const { stdout } = harbour(planOf("Hang the sign (manual)", "Add the map")).run(["plan.md", "--scope=next"]);
  expect([stdout.includes("Left out as manual"), stdout.includes("/orchestrate custom")]).toEqual([true, false]);
});

test("a table or a text file with a plan's plain name is listed", () => {
  const box = sandbox({
    "docs/plan.csv": "ID,Task\n1,Add the map\n2,Add the pier\n",
    "TODO.txt": "1. Add the map\n2. Add the pier\n",
  });
  const { plans } = JSON.parse(box.run(["--format=json"]).stdout);
  expect(plans.map(({ path }) => path).sort()).toEqual(["TODO.txt", "docs/plan.csv", "plan.md"]);
});

test("charging a card is a step for the security reviewer, under a checkpoint", () => {
  const { chain, risks } = first("Charge the card", "Call the gateway, and keep only a hash of the card number.");
  expect([chain.includes("security-reviewer"), risks]).toEqual([true, ["payments"]]);
});
