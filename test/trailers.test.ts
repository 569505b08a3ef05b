import { describe, expect, test } from "vitest";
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
    ["a cut title that says too little", planOf("Warm the kiln", LONG), "2 Teach the kiln…"],
    ["a first clause that says too little", planOf("Warm the kiln", `Log it, and ${LONG}`), "2 Log it"],
    ["the first sentence of a short title", planOf("Warm the kiln", "Log the cone. Add a chart"), "2 Log the cone."],
    ["another sign of the same length", planOf("Add the Go client", "Add the F# client"), "2 Add the F+ client"],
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
  ["cut earlier than the line cuts it", planOf("Add the shelf", LONG), "2 Teach the kiln controller to hold..."],
  ["that also opens a longer one", planOf(`Log the cone. ${LONG}`, "Log the cone"), "2 Log the cone"],
  ["cut at a clause", planOf("Add the shelf", `Log the cone of each firing; ${LONG}`), "2 Log the cone of each firing"],
  ["that is the first sentence", planOf("Add the shelf", `Log the cone. ${LONG}`), "2 Log the cone."],
  ["after a phase", "## Phase 0: Add the shelf\n## Phase 1: Add the kiln\n", "2 Phase 1: Add the kiln"],
  [
    "after a renumbered code",
    "- [ ] T001 Add the shelf\n- [ ] T002 Add the kiln\n- [ ] T003 Add a",
    "1 T007: Add the kiln",
  ],
  ["after a bare number", "## 1.1 Add the shelf\n## 1.2 Add the kiln\n", "2 Step 1.2: Add the kiln"],
  [
    "after its id in a record",
    '[{"id":"shelf","title":"Add the shelf"},{"id":"kiln","title":"Add the kiln"}]',
    "2 kiln: Add the kiln",
  ],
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

  const hashOf = (place) => `${place}`.repeat(40);
  const revert = (hash, subject = "Take it back") => `${subject}\n\nThis reverts commit ${hash}.`;
  const quoted = (hash, message) =>
    `commit ${hash}\nAuthor: test\nDate:   Monday\n\n${message.replace(/^/gm, "    ")}\n`;
  const squashed = (...quotes) => `Squashed commit of the following:\n\n${quotes.join("\n")}`;
  const [a, b] = [hashOf("a"), hashOf("b")];

  test.each([
    ["a revert by hash", [shelf, kiln, revert(hashOf(1))], [2]],
    ["a revert by short hash", [shelf, kiln, revert("2222222")], [1]],
    ["a revert of a hash that only starts alike", [shelf, revert("11111110")], [1]],
    ["a revert of a revert", [shelf, revert(hashOf(1)), revert(hashOf(2))], [1]],
    ["three reverts in a row", [shelf, revert(hashOf(1)), revert(hashOf(2)), revert(hashOf(3))], []],
    ["a revert and a reapply by subject", [shelf, 'Revert "Shelf"', 'Reapply "Shelf"'], [1]],
    ["work that is done again", [shelf, revert(hashOf(1)), shelf], [1]],
    ["a revert of one of two copies", [shelf, shelf, revert(hashOf(2))], []],
    ["a revert by a subject that two commits have", [shelf, kiln.replace("Kiln", "Shelf"), 'Revert "Shelf"'], [1]],
    ["a revert whose hash and subject differ", [shelf, kiln, revert(hashOf(1), 'Revert "Kiln"')], [2]],
    [
      "a revert of a short hash by the whole one",
      [`${shelf}\n(cherry picked from commit abcdef1)`, revert(`abcdef1${"0".repeat(33)}`)],
      [],
    ],
    ["a revert of what was cherry-picked", [`${shelf}\n(cherry picked from commit ${a})`, kiln, revert(a)], [2]],
    ["git's own squash", [squashed(quoted(b, kiln), quoted(a, shelf))], [1, 2]],
    ["a revert inside git's squash", [squashed(quoted(b, revert(a)), quoted(a, shelf)), kiln], [2]],
    ["a revert of git's squash", [squashed(quoted(b, kiln), quoted(a, shelf)), revert(hashOf(1))], []],
    ["trailers in place of a subject", [closing("1 Add the shelf")], []],
    ["the plan named after the step", ["Work\n\nPlan-Step: 1 Add the shelf\nPlan-File: plan.md"], [1]],
    ["a step that is partly done", [`${shelf}\nEstado: parcial`], []],
    ["a step that is opened again", [shelf, kiln, `${shelf}\nEstado: parcial`], [2]],
    ["a revert of opening it again", [shelf, `${shelf}\nEstado: parcial`, revert(hashOf(2))], [1]],
    ["a phase without a state", ["Work\n\nPlan-File: plan.md\nFase: 1"], []],
    ["a phase without a state, after it is done", [shelf, "Work\n\nPlan-File: plan.md\nFase: 1"], [1]],
    ["a phase by its label", ["Work\n\nPlan-File: plan.md\nFase: Step 2\nEstado: completada"], [2]],
    ["a phase that the plan lacks", ["Work\n\nPlan-File: plan.md\nFase: F9\nEstado: completada"], []],
    ["a step without a title", [`Work\n\n${closing("1")}`], []],
    ["another trailer with a step's number", ["Work\n\nPlan-File: plan.md\nRefs: 1\nEstado: completada"], []],
  ])("show %s", (_, messages, ids) => expect(doneAfter(...messages)).toEqual(ids));

  test.each([
    ["old.md", { "old.md": "plan.md" }, [1]],
    ["plan.md", { "plan.md": null }, []],
  ])("count for the plan that %s is today: %j", (file, paths, ids) => {
    const commits = [{ hash: a, message: `Shelf\n\n${closing("1 Add the shelf", file)}`, paths }];
    expect(done(read(plan, { commits }))).toEqual(ids);
  });

  test.each([
    [[hashOf(1), hashOf(2)], []],
    [[b], [1, 2]],
  ])("lose only what a reverted merge brought in: %j", (brought, ids) => {
    const [newest, ...older] = history(shelf, kiln, revert(a, 'Revert "Kiln"'));
    expect(done(read(plan, { commits: [{ ...newest, reverted: { [a]: brought } }, ...older] }))).toEqual(ids);
  });

  test("warn of no trailer that was reverted", () => {
    const commits = history(`Work\n\n${closing("3 Add the wheel")}`, revert(hashOf(1)));
    expect(codes(read(plan, { commits }))).not.toContain("unmatched-trailer");
  });

  test("give each plan the commit that finished each of its steps", () => {
    const commits = history(shelf, `Other\n\n${closing("2 Add the kiln", "b.md")}`, kiln);
    const finishers = (path) => read(plan, { path, commits }).steps.map(({ statusCommit }) => statusCommit);
    expect(finishers("plan.md")).toEqual([hashOf(1), hashOf(3)]);
    expect(finishers("b.md")).toEqual([null, hashOf(2)]);
  });
});
