import { expect, test } from "vitest";
import { planOf } from "../support/plans.ts";
import { sandbox } from "../support/sandbox.ts";

const [SEA, BUS] = ["Add tests\n\nCover the sea routes.", "Add tests\n\nCover the bus routes."];

function harbour(files = {}) {
  const box = sandbox({ "plan.md": planOf(SEA, "Add the harbour map", "Add the night service"), ...files });
  return {
    ...box,
    set: (...args) => box.run(["set", "plan.md", ...args]),
    send: (steps, plan = "plan.md") => box.run(["set", plan, "-"], { input: JSON.stringify({ steps }) }),
    corrected: (...args) => box.json(args).steps.map(({ corrected }) => corrected.join()),
  };
}

test("set keeps the step's other fields and the other steps, and reset clears only its own step", () => {
  const box = harbour();
  box.send([
    { id: 1, tags: ["docs"], dependsOn: [3] },
    { id: 2, status: "blocked" },
  ]);
  box.set("1", "--agents=architect");
  expect(box.corrected()).toEqual(["tags,agents,dependsOn", "status", ""]);
  box.set("1", "--reset", "--status=deferred");
  expect(box.corrected()).toEqual(["status", "status", ""]);
});

test("set keeps a correction whose namesake has taken its key", () => {
  const box = harbour();
  box.set("1", "--status=done");
  box.write({ "plan.md": planOf(BUS, SEA) });
  box.set("1", "--tags=docs");
  const stored = JSON.parse(box.read("plan.orquestar.json")).steps;
  expect(new Set(stored.map(({ key }) => key)).size).toBe(2);
  expect(stored).toMatchObject([{ tags: ["docs"] }, { status: "done" }]);
});

test("set keeps what was corrected in another split", () => {
  const box = harbour({
    "plan.md":
      "## Phase 1: Boats\n\n### Task 1.1: Add a boat\n\n### Task 1.2: Add a sail\n\n## Phase 2: Docks\n\n### Task 2.1: Add a dock\n",
  });
  box.set("1", "--split=coarse", "--tags=docs");
  box.set("2", "--split=fine", "--status=blocked");
  expect([box.corrected("--split=coarse"), box.corrected("--split=fine")]).toEqual([
    ["tags", ""],
    ["", "status", ""],
  ]);
});

test("set on a folder gives no file the corrections of another", () => {
  const box = harbour({ "work/1-sea.md": planOf("Add a boat", SEA), "work/2-bus.md": planOf("Add a bus", BUS) });
  box.send([{ id: 2, status: "done" }], "work");
  box.send([{ id: 3, dependsOn: [1] }], "work");
  expect(JSON.parse(box.run(["work", "--format=json"]).stdout).steps).toMatchObject([
    { corrected: [] },
    { done: true },
    { dependsOn: [1] },
    { done: false, corrected: [] },
  ]);
});

test("a step counts as read when it is answered or named alone, and not when a flag sets one field", () => {
  const box = harbour();
  box.send([{ id: 1, tags: ["docs"] }]);
  box.set("2", "--tags=docs");
  box.set("3");
  const stored = JSON.parse(box.read("plan.orquestar.json")).steps;
  expect(stored.map(({ key, reviewed }) => [key, reviewed])).toEqual([
    ["add-tests", true],
    ["add-the-harbour-map", undefined],
    ["add-the-night-service", true],
  ]);
});
