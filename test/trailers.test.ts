import { describe, expect, test } from "vitest";
import { decompose } from "../src/decompose/index.ts";
import { readMarks } from "../src/history/marks.ts";
import { parse } from "../src/parse/index.ts";
import { finishedByCommits } from "../src/schedule/progress.ts";
import { codes, diagnostic, planOf, read } from "./support/plans.ts";

const closing = (step, file = "plan.md") => `Plan-File: ${file}\nPlan-Step: ${step}`;
/** The oldest message first. The first commit's hash is all 1s, the second's all 2s. */
const history = (...messages) => messages.map((message, i) => ({ hash: `${i + 1}`.repeat(40), message })).reverse();
const readAfter = (plan, step, options = {}) =>
  read(plan, { commits: history(`Work\n\n${closing(step)}`), ...options });
const done = (result) => result.steps.filter((step) => step.done).map(({ id }) => id);

const LONG = "Teach the kiln controller to hold each firing at the temperature that the glaze recipe names";
const CUT = "Teach the kiln controller to hold each firing at the temperature that the glaze…";

describe("a mark never moves to another step", () => {
  test.each([
    ["equal titles", planOf("Add tests", "Add the kiln", "Add tests"), "3 Add tests"],
    ["equal titles after labels", "## Phase 0: Add tests\n## Phase 1: Add tests\n", "1 Phase 0: Add tests"],
    ["titles that are equal once cut", planOf(`${LONG} first`, `${LONG} last`), `2 ${CUT}`],
  ])("%s", (_, plan, step) => {
    const result = readAfter(plan, step);
    expect(done(result)).toEqual([]);
    expect(diagnostic(result, "ambiguous-trailer").message).toContain("1111111");
  });

  test.each([
    ["a first word that was edited", planOf("Studio: add tests", "Add tests"), "1 Shop: add tests"],
    ["a first word that looks like a code", planOf("Disk: add tests", "Add tests"), "1 S3: add tests"],
    ["the start of a longer title", planOf("Warm the kiln", LONG), "1 Teach the kiln controller to hold"],
    ["a cut title that a short one equals", planOf("Warm the kiln", CUT.slice(0, -1)), `1 ${CUT}`],
    ["another sign", planOf("Add the Go client", "Add the C# client"), "1 Add the C++ client"],
  ])("%s", (_, plan, step) => {
    const result = readAfter(plan, step);
    expect(done(result)).toEqual([]);
    expect(codes(result)).toContain("unmatched-trailer");
  });

  test("marking the twin in the plan ends the warning", () => {
    const result = readAfter(planOf("Add tests\n\nStatus: done", "Add tests"), "1 Add tests");
    expect([done(result), codes(result).includes("ambiguous-trailer")]).toEqual([[1], false]);
  });
});

test.each([
  ["cut with an ellipsis", planOf("Add the shelf", LONG), `2 ${CUT}`],
  ["cut at a clause", planOf("Add the shelf", `Log the cone of each firing; ${LONG}`), "2 Log the cone of each firing"],
  ["that is the first sentence", planOf("Add the shelf", `Log the cone. ${LONG}`), "2 Log the cone."],
  ["after a phase", "## Phase 0: Add the shelf\n## Phase 1: Add the kiln\n", "2 Phase 1: Add the kiln"],
  [
    "after a renumbered code",
    "- [ ] T001 Add the shelf\n- [ ] T002 Add the kiln\n- [ ] T003 Add a",
    "1 T007: Add the kiln",
  ],
  ["after a bare number", "## 1.1 Add the shelf\n## 1.2 Add the kiln\n", "2 Step 1.2: Add the kiln"],
  ["with a colon of its own", planOf("Add the shelf", "Kiln: add tests"), "2 Kiln: add tests"],
])("a title %s finishes its step", (_, plan, step) => {
  expect(done(readAfter(plan, step))).toEqual([2]);
});

test.each(["./plan.md", "docs\\plan.md", "docs/./plan.md", "~/plan.md"])(
  "the library reads what it wrote for %s",
  (path) => {
    const plan = planOf("Add the shelf", LONG);
    const messages = read(plan, { path }).steps.map(({ trailers }) => `Work\n\n${trailers.join("\n")}`);
    expect(done(read(plan, { path, commits: history(...messages) }))).toEqual([1, 2]);
  },
);

describe("messages alone", () => {
  const plan = planOf("Add the shelf", "Add the kiln");
  const [shelf, kiln] = [`Shelf\n\n${closing("1 Add the shelf")}`, `Kiln\n\n${closing("2 Add the kiln")}`];
  const doneAfter = (...messages) => done(read(plan, { commits: history(...messages) }));

  test("show a forge's squash, a revert inside it, and a revert of it", () => {
    const squash = `Studio (#4)\n\n* ${shelf}\n\n* ${kiln}\n\n---------\n\nSigned-off-by: test`;
    expect(doneAfter(squash)).toEqual([1, 2]);
    expect(doneAfter(`${squash}\n\n* Revert "Kiln"\n\nThis reverts commit abcdef12.`)).toEqual([1]);
    expect(doneAfter(squash, 'Revert "Studio" (#5)')).toEqual([]);
  });

  test("give one read for many plans, with the commit that finished each step", () => {
    const marksOf = readMarks(history(shelf, `Other\n\n${closing("2 Add the kiln", "b.md")}`, kiln));
    const { heads, index } = decompose(parse(plan, "plan.md"), { triggers: {} });
    const titled = heads.map(({ id, title, label }) => ({ id, title, label, shownTitle: title, saidTitle: title }));
    const finished = (path) => Object.fromEntries(finishedByCommits(titled, index, marksOf(path), []));
    expect(finished("plan.md")).toEqual({ 1: "1".repeat(40), 2: "3".repeat(40) });
    expect(finished("b.md")).toEqual({ 2: "2".repeat(40) });
  });
});
