import { describe, expect, test } from "vitest";
import { codes, planOf, read } from "./support/plans.ts";

const step = (needs, status = "open", title = "Add a stop") => `${title}\n\nStatus: ${status}\n\nDepends on: ${needs}`;
const free = (status?, title?) => step("none", status, title);
const needing = (id, status?) => step(`Step ${id}`, status);
const plain = "Add a stop";
const gate = "Checkpoint: wait for a green build";
const on = (...files) => `${free()}\n\nFiles: ${files.map((file) => `\`src/${file}.py\``).join(", ")}`;

test.each([
  ["steps in plan order", [plain, plain, plain], 1, [1]],
  ["independent steps", [free(), free(), free()], 1, [1, 2, 3]],
  ["one step that is not shown to be independent", [free(), plain, free()], 1, [1, 3]],
  ["steps on one file", [on("a"), on("b"), on("b")], 1, [1, 2]],
  ["a later step that is begun", [plain, "Add a stop (in progress)"], 2, [1, 2]],
  ["an optional step that is begun", [free("in progress", "Add a quiz (optional)"), free()], 2, [1, 2]],
  ["an optional step before a plain one", ["Add a quiz (optional)", plain], 2, [1, 2]],
  ["only optional steps", ["Add a quiz (optional)", "Add a theme (optional)"], 1, [1, 2]],
  ["a step that waits, before a plain one", [free("blocked"), needing(1), plain], 3, [3]],
  ["a checkpoint ahead", [free(), free(), gate, free()], 1, [1, 2]],
  ["a checkpoint that states no dependency", [free(), free("open", gate), free()], 1, [1]],
  ["a checkpoint that is due", [free("done"), gate, free()], 2, [2]],
  ["a checkpoint that is passed", [free("done"), free("done", gate), free(), free()], 3, [3, 4]],
])("what can start, with %s", (_, steps, next, ready) => {
  const result = read(planOf(...steps), { scope: "ready" });
  expect([result.next, result.batch]).toEqual([next, ready]);
});

describe("the batch", () => {
  const NOTES = /-left-out$|^all-|^too-early$|^not-open$|^cancelled-dependency$/;
  const outcome = (steps, scope) => {
    const result = read(planOf(...steps), { scope });
    return [result.batch, codes(result).filter((code) => NOTES.test(code))];
  };

  test.each(["blocked", "deferred", "in review"])("leaves out all that waits for a step which is %s", (status) => {
    const steps = [free(status), needing(1), needing(2), free()];
    for (const scope of ["all", "pending"])
      expect(outcome(steps, scope)).toEqual([[4], ["status-left-out", "waiting-left-out"]]);
    expect(read(planOf(...steps)).rounds).toEqual([[4]]);
  });

  test.each([
    ["all", [free("done"), free()], [2], ["finished-left-out"]],
    ["all", [free("done"), free("done")], [], ["all-finished"]],
    ["all", [free("done"), free("cancelled")], [], ["finished-left-out", "status-left-out"]],
    ["all", [free("open", "Rotate the key (manual)"), needing(1)], [2], ["manual-left-out"]],
    ["pending", [free("open", "Rotate the key (manual)"), needing(1)], [2], ["manual-left-out"]],
    ["pending", [free("done"), free("blocked")], [], ["status-left-out"]],
    ["range:1-2", [free("blocked"), needing(1)], [2], ["status-left-out", "too-early"]],
    ["range:1-2", [free(), needing(1)], [1, 2], []],
    ["step:1", [free("done"), free("done")], [1], ["not-open"]],
    ["next", [free(), free("blocked")], [1], []],
    ["next", [free("done"), free("blocked"), free()], [3], ["status-left-out"]],
    ["next", [free("done"), free("blocked")], [], ["status-left-out"]],
    ["next", [free("blocked"), needing(1)], [], ["all-blocked", "status-left-out"]],
    ["ready", [free("blocked"), needing(1)], [], ["all-blocked", "status-left-out"]],
    ["ready", [free(), needing(1)], [1], []],
    ["step:2", [free("blocked"), free(), free()], [2], []],
  ])("of %s for %j is %j, with the notes %j", (scope, steps, batch, notes) => {
    expect(outcome(steps, scope)).toEqual([batch, notes]);
  });

  test("of a phase leaves out its steps that are on hold", () => {
    const plan =
      "## Phase 1: Maps\n\n### Task 1.1: Add a map (blocked)\n\n### Task 1.2: Add pins\n\n## Phase 2: Fares\n\n### Task 2.1: Add zones\n";
    expect(read(plan, { scope: "label:Phase 1", split: "fine" }).batch).toEqual([2]);
  });
});

test.each([
  ["one step of it is on its file", [on("a"), on("b"), on("b")], 4, [[1, 2], [3]]],
  ["one of several files is shared", [on("a", "b"), on("b", "c")], 4, [[1], [2]]],
  ["it is full", [on("a"), on("a"), needing(2), needing(2), needing(2)], 2, [[1], [2], [3, 4], [5]]],
])("a step stays out of a round if %s", (_, steps, maxParallel, rounds) => {
  expect(read(planOf(...steps), { maxParallel }).rounds).toEqual(rounds);
});
