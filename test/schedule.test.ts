import { describe, expect, test } from "vitest";
import { codes, diagnostic, fixture, planOf, read, refusal, stepOf } from "./support/plans.ts";

const needs = (text, options) => read(text, options).steps.map(({ dependsOn }) => dependsOn.join());
const rounds = (text, options) =>
  read(text, options)
    .rounds.map((round) => round.join("+"))
    .join(" ");
const inScope = (text, scope) =>
  read(text, { scope })
    .steps.filter((step) => step.inScope)
    .map(({ id }) => id);
const four = planOf("Add a", "Add b", "Add c", "Add d");

describe("dependencies", () => {
  test.each([
    ["Depends on: Steps 1–3", "1,2,3"],
    ["**Dependencies**: 1, 3", "1,3"],
    ["Dependencias: Tareas 1 a 3", "1,2,3"],
    ["Blocked by: steps 1-2", "1,2"],
    ["Requires: Add b", "2"],
    ["Depends on: the previous step", "3"],
    ["This needs Step 2.", "2"],
    ["Depends on: None (can run beside Step 1)", ""],
    ["Dependencies: Node 20, 3 workers", ""],
    ["It does not depend on Step 1.", ""],
    ["Copy the style of Step 1.", ""],
  ])("%j in a step gives %j", (line, ids) => {
    expect(needs(`${four}\n${line}\n`)).toEqual(["", "", "", ids]);
  });

  test.each([
    ["- Step 4 depends on Steps 1 and 2", ["", "", "", "1,2"]],
    ["- Step 1 must finish before Step 3", ["", "", "1", ""]],
    ["Step 2 must be finished before any other.", ["", "", "2", "2"]],
    ["1 → 2, 3 → 4", ["", "1", "1", "2,3"]],
    ["```mermaid\ngraph TD\nA[Step 1] --> B[Step 2]\nA --> C[Step 3]\n```", ["", "1", "1", ""]],
    ["```\nStep 1\n├─ Step 2\n│  └─ Step 4\n└─ Step 3\n```", ["", "1", "1", "2"]],
    ["| Step | Depends on |\n|---|---|\n| 3 | 1 |", ["", "", "1", ""]],
  ])("%j in a section of its own", (text, ids) => {
    expect(needs(`${four}\n## Dependencies\n\n${text}\n`)).toEqual(ids);
  });

  test("come from table columns, data fields and step names", () => {
    expect(needs(fixture("table.md"))).toEqual(["", "1", "1,2"]);
    expect(needs(fixture("tasks.json"))).toEqual(["", "1"]);
    expect(needs(fixture("todos.md"))).toEqual(["", "1"]);
    expect(needs(fixture("coded-tasks.md"))).toEqual(["", "1", "1", "2,3"]);
  });

  test("use the plan's own labels, and a phase stands for its steps", () => {
    expect(needs("## Phase 0: Add a\n## Phase 1: Add b\n## Phase 2: Add c\nDepends on: Phase 1\n")).toEqual([
      "",
      "",
      "2",
    ]);
    expect(needs("## Phase 1\n### 1.1 Add a\n### 1.2 Add b\n## Phase 2\n### 2.1 Add c\nDepends on: Phase 1\n")).toEqual(
      ["", "", "1,2"],
    );
  });

  test("an unknown reference and a cycle are reported with their lines", () => {
    const result = read(planOf("Add a\nDepends on: Step 2", "Add b\nDepends on: Step 1, Step 9"));
    expect(diagnostic(result, "unknown-dependency")).toMatchObject({
      line: 5,
      message: expect.stringContaining('"Step 9"'),
    });
    expect(diagnostic(result, "dependency-cycle").message).toContain("1 → 2 → 1 form a dependency cycle (lines 2, 5)");
    expect(result.batch).toHaveLength(2);
  });

  test("the coded rows of one phase can depend on those of another", () => {
    const phase = (n, needs) =>
      `## Phase ${n}: Add part ${n}\n\n| ID | Task | Depends on |\n|---|---|---|\n| API-${n}1 | Add a | ${needs} |\n`;
    expect(needs([phase(1, "-"), phase(2, "API-11"), phase(3, "API-11")].join("\n"))).toEqual(["", "1", "1"]);
  });

  test("the batch never puts a step before one that it depends on", () => {
    expect(read(planOf("Add a\nDepends on: Step 3", "Add b", "Add c")).batch).toEqual([3, 1, 2]);
  });
});

describe("rounds", () => {
  const free = (title) => `${title}\nDepends on: None`;

  test("are plan order in doubt", () => {
    expect(rounds(four)).toBe("1 2 3 4");
    expect(rounds(planOf("Add a", "Add b\nDepends on: the vendor's answer"))).toBe("1 2");
  });

  test("are shared where the plan shows independence", () => {
    expect(rounds(planOf("Add a", "Add b\nDepends on: 1", "Add c\nDepends on: 1", "Add d"))).toBe("1 2+3 4");
    expect(rounds(`${four}\n## Order\n\nSteps 2 and 3 can run in parallel.\n`)).toBe("1 2+3 4");
    expect(rounds(fixture("coded-tasks.md"), { split: "fine" })).toContain("2+3");
  });

  test("are not shared by steps that name one file", () => {
    expect(rounds(planOf(free("Edit src/a.py"), free("Fix a.py"), free("Edit src/b.py")))).toBe("1+3 2");
  });

  test.each([
    ["src/a.py", "a.py", "1 2"],
    ["src/fares/", "src/fares/zone.py", "1 2"],
    ["src/fares/*.py", "src/fares/zone.py", "1 2"],
    ["fares/", "src/fares/zone.py", "1 2"],
    ["src\\fares\\zone.py", "src/fares/zone.py", "1 2"],
    ["src/fares/", "src/fares_old/zone.py", "1+2"],
    ["src/fares/*.py", "src/maps/zone.py", "1+2"],
    ["zone.py", "src/timezone.py", "1+2"],
  ])("of steps on %s and %s are %s, whichever comes first", (a, b, expected) => {
    const on = (...files) => rounds(planOf(...files.map((file) => free(`Tidy the code\nFiles: \`${file}\``))));
    expect([on(a, b), on(b, a)]).toEqual([expected, expected]);
  });

  test("hold at most four, or maxParallel", () => {
    const plan = planOf(...Array(5).fill(free("Add a")));
    expect(rounds(plan)).toBe("1+2+3+4 5");
    expect(rounds(plan, { maxParallel: 2 })).toBe("1+2 3+4 5");
  });

  test("leave a critical step alone, and finished steps out", () => {
    expect(rounds(planOf(free("Add a"), free("Add the login form"), free("Add c"), free("Add d ✅")))).toBe("1 2 3");
  });
});

describe("risk and size", () => {
  test.each([
    ["Add the login form", "authentication"],
    ["Add refunds through Stripe", "payments"],
    ["Add a column to the orders table", "schema"],
    ["Deploy to production", "production"],
    ["Delete the old user data", "destructive"],
    ["Desplegar en producción", "production"],
  ])("%s is critical: %s", (title, risk) => {
    const step = stepOf(title, "Edit a.py.");
    expect(step).toMatchObject({ critical: true, risks: expect.arrayContaining([risk]), model: "sonnet" });
    expect(step.checkpoint).toMatch(/\(".+"\)/);
  });

  test.each([
    "Document the login flow",
    "Add tests for refunds",
    "Add a footer",
    "Remove dead code",
    "Make the code production-ready",
  ])("%s is not", (title) => {
    expect(stepOf(title, "Do not touch production.").critical).toBe(false);
  });

  test.each([
    ["Copy the files to staging, not to production.", "Copy the files to production."],
    ["Add a footer without Stripe.", "Add a footer with Stripe."],
  ])("%j has no risk, though %j has", (negated, plain) => {
    const risks = (body) => stepOf("Add the gallery", body).risks;
    expect([risks(negated), risks(plain).length]).toEqual([[], 1]);
  });

  test.each([
    "The file `db/schema.sql`, which the depot team shares with the ticket office and the kiosk, must not be changed.",
    "For as long as the depot team shares it with the ticket office, `db/schema.sql` is off limits.",
    "The script that the depot team shares with the ticket office and the kiosk must not charge a card through Stripe.",
  ])("a long prohibition gives no risk, file or tag: %j", (prohibition) => {
    const { risks, files, tags } = stepOf("Add the gallery", `Edit \`src/gallery.py\`.\n\n${prohibition}`);
    expect([risks, files, tags]).toEqual([[], ["src/gallery.py"], ["impl"]]);
  });

  test("the size gives the model hint, and neither is in the command", () => {
    const small = stepOf("Add a", "Edit a.py.");
    const large = stepOf("Add a", Array.from({ length: 9 }, (_, i) => `- Edit a${i}.py`).join("\n"));
    expect([small.size, small.model, large.size, large.model]).toEqual(["S", "haiku", "L", "opus"]);
    expect(small.command + large.command).not.toMatch(/haiku|opus/);
  });

  test("manual and optional steps are marked, and the batch says that it leaves manual ones out", () => {
    const plan = planOf(
      "Rotate the key (manual)",
      "Add themes (optional)",
      "Manual testing on a phone",
      "Write the user manual",
    );
    const result = read(plan);
    expect(result.steps.map(({ manual, optional }) => [manual, optional])).toEqual([
      [true, false],
      [false, true],
      [true, false],
      [false, false],
    ]);
    expect(result.batch).toEqual([2, 4]);
    expect(diagnostic(result, "manual-left-out").message).toContain("steps 1, 3");
    expect(read(plan, { scope: "step:1" }).batch).toEqual([1]);
  });
});

describe("scope", () => {
  const odd = fixture("odd-numbers.md");

  test("step and range take ids, and label the plan's own number", () => {
    expect(inScope(odd, "step:2")).toEqual([2]);
    expect(inScope(odd, "range:2-4")).toEqual([2, 3, 4]);
    expect(["0", "Phase 0", "1.10", "6B"].map((label) => inScope(odd, `label:${label}`))).toEqual([[1], [1], [2], [4]]);
    expect(inScope(fixture("task-headings.md"), "label:Phase 1")).toEqual([1, 2]);
  });

  test("changes no id, and gives commands only in scope", () => {
    expect(read(four, { scope: "step:3" }).steps.map(({ id, command }) => [id, command !== null])).toEqual([
      [1, false],
      [2, false],
      [3, true],
      [4, false],
    ]);
  });

  test("names both steps when the plan calls another by that number", () => {
    const { message } = diagnostic(
      read("## Phase 0: Add a\n## Phase 1: Add b\n", { scope: "step:1" }),
      "label-differs",
    );
    expect(message).toMatch(/Phase 0: Add a.*Phase 1: Add b.*label:1/);
    expect(codes(read(four, { scope: "step:1" }))).not.toContain("label-differs");
  });

  test.each([
    ["step:0", "scope-outside"],
    ["range:3-5", "scope-outside"],
    ["range:3-1", "bad-scope"],
    ["label:9", "unknown-label"],
    ["some", "bad-scope"],
  ])("%s is refused", (scope, code) => {
    expect(refusal(() => read(four, { scope })).code).toBe(code);
  });

  test("pending gives the unfinished steps, and next the first that can start", () => {
    const plan = planOf("Add a ✅", "Add b\nDepends on: 3", "Add c");
    expect([inScope(plan, "pending"), inScope(plan, "next")]).toEqual([[2, 3], [3]]);
  });

  test("next says when all are finished or blocked", () => {
    expect(codes(read(planOf("Add a ✅"), { scope: "next" }))).toContain("all-finished");
    expect(codes(read(planOf("Add a\nDepends on: 2", "Add b\nDepends on: 1"), { scope: "next" }))).toContain(
      "all-blocked",
    );
  });
});

describe("commit trailers", () => {
  const commits = (...trailers) => trailers.map((lines) => ({ hash: "abc1234def", message: `Work\n\n${lines}\n` }));
  const readAfter = (plan, ...trailers) => read(plan, { commits: commits(...trailers) });
  const done = (plan, ...trailers) =>
    readAfter(plan, ...trailers)
      .steps.filter((step) => step.doneBy === "commit")
      .map(({ id }) => id);

  test("match on the title, whatever the id", () => {
    expect(done(four, "Plan-File: plan.md\nPlan-Step: 1 Add c\nPlan-Step: 9 add B.")).toEqual([2, 3]);
  });

  test("may be copied from a command, label and escapes included", () => {
    expect(
      done(
        '## Phase 0: Add "a" to @b\n## Phase 1: Add c\n',
        'Plan-File: plan.md\nPlan-Step: 1 Phase 0: Add \\"a\\" to \\@b',
      ),
    ).toEqual([1]);
  });

  test("that match no step finish nothing and get a warning", () => {
    const result = readAfter(four, "Plan-File: plan.md\nPlan-Step: 1 Add");
    expect(result.steps.some((step) => step.done)).toBe(false);
    expect(diagnostic(result, "unmatched-trailer").message).toContain("abc1234");
  });

  test("of another plan never count, nor does prose that mentions them", () => {
    expect(done(four, "Plan-File: docs/plan.md\nPlan-Step: 1 Add a", "Plan-Step: 1 Add a")).toEqual([]);
    expect(done(four, "Plan-File: other.md\nPlan-Step: 1 Add a\nPlan-File: plan.md\nPlan-Step: 2 Add b")).toEqual([2]);
    expect(done(four, "Next time use\nPlan-File: plan.md\nPlan-Step: 1 Add a")).toEqual([]);
  });

  test("with Fase and Estado go by the plan's own number", () => {
    const plan = "## Fase 0: Crear a\n## Fase 1: Crear b\n## Fase 2: Crear c\n";
    expect(
      done(plan, "Plan-File: plan.md\nFase: F2\nEstado: completada", "Plan-File: plan.md\nFase: F1\nEstado: parcial"),
    ).toEqual([3]);
    expect(done(fixture("task-headings.md"), "Plan-File: plan.md\nFase: F1\nEstado: completada")).toEqual([1, 2]);
  });
});
