import { describe, expect, test } from "vitest";
import { codes, planOf, read } from "./support/plans.ts";

const BODY = "Status: open\n\nEstimate: 2 days\n\n- [ ] 1.1 Sort the crossings\n\n```ts\nconst tide = 2;\n```";
const [FERRY, MAP, NIGHT] = [`Tidy the ferry times\n\n${BODY}`, "Add the harbour map", "Add the night service"];
const PLAN = planOf(FERRY, MAP, NIGHT);
const TASK = "Sort the crossings by their hour of departure, so that the first boat of each day comes first";

/** The corrections of some steps, by id, as they are stored for this text of the plan. */
function savedFor(plan, byId, options = {}) {
  const { steps, view } = read(plan, { ...options, review: true }).review;
  const stored = ([id, fields]) => ({ key: steps[id - 1].key, seen: steps[id - 1].seen, view, ...fields });
  return JSON.parse(JSON.stringify({ version: 2, steps: Object.entries(byId).map(stored) }));
}
const tagged = ({ steps }) =>
  steps.map(({ corrected, tags }) => (corrected.includes("tags") ? tags[0] : "-")).join(" ");
const warnings = (result) => codes(result).filter((code) => code.startsWith("correction-"));

describe("a correction stays with its step", () => {
  const [sea, land] = ["Add tests\n\nCover the sea routes.", "Add tests\n\nCover the bus routes."];

  test.each([
    ["the steps are reordered", [FERRY, MAP], [MAP, FERRY], "db docs"],
    ["a step is inserted", [FERRY, MAP], [NIGHT, FERRY, MAP], "- docs db"],
    ["its text grows a little", [FERRY, MAP], [`${FERRY}\n\nKeep the hours.`, MAP], "docs db"],
    ["namesakes change places", [sea, land], [land, sea], "db docs"],
    ["a namesake is inserted before it", [sea, MAP], [land, sea, MAP], "- docs db"],
    ["it has an exact twin", [sea, sea], [sea, sea], "docs db"],
  ])("when %s", (_, before, after, expected) => {
    const corrections = savedFor(planOf(...before), { 1: { tags: ["docs"] }, 2: { tags: ["db"] } });
    for (const steps of [corrections.steps, corrections.steps.toReversed()]) {
      const result = read(planOf(...after), { corrections: { ...corrections, steps } });
      expect([tagged(result), warnings(result)]).toEqual([expected, []]);
    }
  });

  test("and does not pass to a namesake that is left", () => {
    const corrections = savedFor(planOf(sea, land), { 1: { status: "done" }, 2: { tags: ["db"] } });
    const result = read(planOf(land, MAP), { corrections });
    expect([tagged(result), result.batch, warnings(result)]).toEqual(["db -", [1, 2], ["correction-stray"]]);
  });

  test("and is named when the step is gone", () => {
    const corrections = savedFor(PLAN, { 2: { status: "done" } });
    const result = read(planOf(FERRY, NIGHT), { corrections, review: true });
    expect([result.batch, warnings(result)]).toEqual([[1, 2], ["correction-stray"]]);
    expect(result.review.strays).toEqual(corrections.steps);
  });
});

describe("a written task", () => {
  const corrections = savedFor(PLAN, { 1: { task: TASK, tags: ["refactor"] } });
  const outcome = (plan, saved = corrections) => {
    const result = read(plan, { corrections: saved });
    return [result.steps[0].corrected, result.steps[0].command.includes(TASK), warnings(result)];
  };

  test.each([
    ["Status: open", "Status: open"],
    ["2 days", "3 days"],
    ["1.1 Sort", "4.2 Sort"],
    ["Step 1:", "Step 7:"],
    ["Sort the crossings", "Sort the\n  crossings"],
    [MAP, "Add the ticket desk"],
  ])("holds when %j becomes %j", (before, after) => {
    expect(outcome(PLAN.replace(before, after))).toEqual([["tags", "task"], true, []]);
  });

  test.each([
    ["Sort the crossings", "Never sort the crossings"],
    ["Sort the crossings", "Sort the crossings\n- [ ] 1.2 Print them"],
    ["Sort the crossings", "~~Sort the crossings~~"],
    ["tide = 2", "tide = 3"],
    [NIGHT, `${NIGHT}\n\n## Acceptance criteria\n\n- Step 1: no crossing is listed twice`],
  ])("lapses, and the tags stay, when %j becomes %j", (before, after) => {
    expect(outcome(PLAN.replace(before, after))).toEqual([["tags"], false, ["correction-lapsed"]]);
  });

  test.each([
    ["- [ ] 2.5 GB at most", "2.5", "4.5"],
    ["Follow [the survey](old.md).", "old.md", "new.md"],
    ["- [ ] Caulk the hull\n- [x] Tar the deck", "[x]", "[ ]"],
    ["- Caulk the hull\n- Tar the deck", "hull", "hull ✅"],
    ["- [ ] Caulk the hull\n- [x] Tar the deck", "[ ] Caulk the hull\n- [x]", "[x] Caulk the hull\n- [ ]"],
  ])("over %j lapses when %j becomes %j", (body, before, after) => {
    const plan = planOf(`Mend the ferry\n\n${body}`, MAP);
    const saved = savedFor(plan, { 1: { task: TASK } });
    expect(outcome(plan.replace(before, after), saved)).toEqual([[], false, ["correction-lapsed"]]);
  });

  test("that does not fit gives way to the plan's words", () => {
    const long = savedFor(PLAN, { 1: { task: `${TASK} `.repeat(20), acceptance: ["times hold"], tags: ["docs"] } });
    expect(outcome(PLAN, long)).toEqual([["tags"], false, ["correction-unfit"]]);
  });

  test("may be criteria alone, which lapse too", () => {
    const saved = savedFor(PLAN, { 1: { acceptance: ["times hold"] } });
    expect(read(PLAN, { corrections: saved }).steps[0]).toMatchObject({
      acceptance: ["times hold"],
      acceptanceSource: "corrected",
      corrected: ["acceptance"],
    });
    expect(outcome(PLAN.replace("Sort", "Print"), saved)).toEqual([[], false, ["correction-lapsed"]]);
  });
});

describe("a corrected status", () => {
  const hash = "a".repeat(40);
  const commits = [{ hash, message: `Map\n\nPlan-File: plan.md\nPlan-Step: 2 ${MAP}` }];
  const finished = planOf(FERRY, `${MAP}\n\nStatus: done`, NIGHT);

  test.each(["done", "blocked", "cancelled", "in-progress"])("%s is the step's, and names its file", (status) => {
    const { steps, batch } = read(PLAN, { corrections: savedFor(PLAN, { 2: { status } }) });
    expect(steps[1]).toMatchObject({ status, done: status === "done", statusSource: "plan.orquestar.json" });
    expect(batch).toEqual(status === "in-progress" ? [1, 2, 3] : [1, 3]);
  });

  test.each([
    ["the plan", finished, [], undefined, true],
    ["the plan", finished, [], ["plan"], false],
    ["a commit", PLAN, commits, [hash], false],
    ["a commit", PLAN, commits, ["b".repeat(40)], true],
  ])(
    "of version 1 reopens what %s finished only if it was set against that (%#)",
    (_, plan, history, overrules, done) => {
      const corrections = { version: 1, steps: [{ key: "add-the-harbour-map", status: "open", overrules }] };
      expect(read(plan, { corrections, commits: history }).steps[1].done).toBe(done);
    },
  );

  test("is not implied by a correction of another field", () => {
    const corrections = savedFor(PLAN, { 2: { tags: ["docs"] } });
    expect(read(PLAN, { corrections, commits }).steps[1].done).toBe(true);
    const blocked = planOf(FERRY, `${MAP}\n\nStatus: blocked`);
    expect(read(blocked, { corrections }).steps[1].status).toBe("blocked");
  });
});

test.each([
  [["add-the-night-service"], [3], [[1, 3], [2]], []],
  [[], [], [[1, 2, 3]], []],
  [["add-the-ticket-desk"], [], [[1, 2, 3]], ["correction-stray"]],
  [["other.md#add-a-lamp"], [], [[1, 2, 3]], []],
])("the corrected dependencies %j replace the plan's with %j", (dependsOn, ids, rounds, warned) => {
  const plan = planOf(FERRY, `${MAP}\n\nDepends on: Step 1`, `${NIGHT}\n\nDepends on: none`);
  const result = read(plan, { corrections: savedFor(plan, { 2: { dependsOn } }) });
  expect([result.steps[1].dependsOn, result.rounds, warnings(result)]).toEqual([ids, rounds, warned]);
});

describe("another view of the plan", () => {
  const plan =
    "# Port\n\n## Phase 1: Boats\n\n### Task 1.1: Add a boat\n\n### Task 1.2: Add a sail\n\n## Phase 2: Docks\n\n### Task 2.1: Add a dock\n\n### Task 2.2: Add a crane\n";

  test.each([
    [{ split: "coarse" }, { split: "fine" }],
    [{}, { split: "coarse" }],
    [{}, { section: "Phase 2" }],
    [{ section: "Phase 1" }, { section: "Phase 2" }],
  ])("a correction made in %j is no stray in %j", (made, shown) => {
    const corrections = savedFor(plan, { 1: { tags: ["docs"] } }, made);
    expect(warnings(read(plan, { corrections, ...shown }))).toEqual([]);
    expect(
      warnings(read(plan.replace("Boats", "Hulls").replace("a boat", "a hull"), { corrections, ...made })),
    ).toEqual(["correction-stray"]);
  });

  test.each([
    [{ split: "coarse" }, {}, "Boats"],
    [{ split: "coarse" }, { split: "fine" }, "Add a boat"],
    [{ section: "Phase 2" }, {}, "Add a dock"],
    [{ section: "Phase 2" }, { section: "Phase 1" }, "Add a boat"],
  ])("saved as %j and asked for as %j starts with %s", (saved, asked, title) => {
    expect(read(plan, { corrections: { version: 1, steps: [], ...saved }, ...asked }).steps[0].title).toBe(title);
  });

  test("auto is the usual split, and a file alone is another view than its folder", () => {
    const gone = { version: 1, steps: [{ key: "add-a-bell", tags: ["docs"] }] };
    expect(warnings(read(plan, { corrections: gone, split: "auto" }))).toEqual(["correction-stray"]);
    const files = [
      { path: "work/1-port.md", text: plan, corrections: gone },
      { path: "work/2-lamp.md", text: planOf("Wire the lamp") },
    ];
    expect(warnings(read("", { path: "work", files }))).toEqual([]);
  });

  test("a correction of another tag's step is no stray", () => {
    const tag = (title) => ({ tasks: [{ id: 1, title }] });
    const text = JSON.stringify({ master: tag("Add loans"), fees: tag("Add fees") });
    const corrections = { version: 1, steps: [{ key: "add-fees", status: "done" }] };
    const result = read(text, { path: "tasks.json", corrections });
    expect([result.batch, warnings(result)]).toEqual([[1], []]);
  });
});

test("in a folder, each file's corrections reach only its own steps, and may name those of another", () => {
  const fields = { key: "add-tests", tags: ["docs"], dependsOn: ["2-lamp.md#add-tests", "3-gone.md#add-a-bell"] };
  const files = [
    {
      path: "work/1-pier.md",
      text: planOf("Pour the pier", "Add tests"),
      corrections: { version: 1, steps: [fields] },
    },
    { path: "work/2-lamp.md", text: planOf("Wire the lamp", "Add tests") },
  ];
  const result = read("", { path: "work", files });
  expect([tagged(result), result.steps[1].dependsOn, warnings(result)]).toEqual([
    "- docs - -",
    [4],
    ["correction-stray"],
  ]);
});

test("in a folder, a later file has its corrections too", () => {
  const corrections = { version: 1, steps: [{ key: "add-tests", status: "done" }] };
  const files = [
    { path: "work/1-pier.md", text: planOf("Pour the pier", "Add tests") },
    { path: "work/2-lamp.md", text: planOf("Wire the lamp", "Add tests"), corrections },
  ];
  expect(read("", { path: "work", files }).batch).toEqual([1, 2, 3]);
});
