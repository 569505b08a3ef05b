import { expect, test } from "vitest";
import { codes, planOf } from "../support/plans.ts";
import { sandbox } from "../support/sandbox.ts";

const commit = (box, trailers) =>
  box.git("commit", "--allow-empty", "-m", "Work", "-m", trailers.join("\n"), "-m", "Signed-off-by: test");

test("--scope=next walks a repository through a whole plan, with a step inserted halfway", () => {
  const titles = ["Add the reader", "Add the writer", "Add the viewer", "Update the README"];
  const box = sandbox({ "plan.md": planOf(...titles) });
  box.git("init");
  expect(codes(box.json())).not.toContain("git-failed");
  const walked = [];
  for (
    let result = box.json(["--scope=next"]);
    result.next !== null && walked.length < 9;
    result = box.json(["--scope=next"])
  ) {
    const step = result.steps[result.next - 1];
    expect(result.batch).toEqual([step.id]);
    walked.push(`${step.id} ${step.title}`);
    commit(box, step.trailers);
    if (walked.length === 2) box.write({ "plan.md": planOf("Add the settings", ...titles) });
  }
  expect(walked).toEqual([
    "1 Add the reader",
    "2 Add the writer",
    "1 Add the settings",
    "4 Add the viewer",
    "5 Update the README",
  ]);
  expect(box.run(["plan.md", "--scope=next"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Every step is finished"),
  });
  expect(box.git("status", "--short").toString()).toBe("?? plan.md\n");
});

test("only commits reachable from HEAD count", () => {
  const box = sandbox();
  box.git("init");
  commit(box, ["Other: thing"]);
  box.git("checkout", "-b", "side");
  commit(box, box.json().steps[0].trailers);
  expect(box.json().next).toBe(2);
  box.git("checkout", "-");
  expect(box.json().next).toBe(1);
});

test("without git, a run goes on and says that commits were not read", () => {
  const box = sandbox();
  box.git("init");
  expect(codes(box.json([], { env: { PATH: box.home } }))).toContain("git-failed");
});
