import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { codes } from "../support/plans.ts";
import { repository } from "../support/repository.ts";
import { ROOT } from "../support/sandbox.ts";

const TASKS = ".taskmaster/tasks/tasks.json";
const WRITTEN = {
  command: expect.stringContaining("Do it as the keeper wrote"),
  acceptance: ["the keeper agrees"],
};
const [PLAIN, DONE] = [{ corrected: [], status: "open" }, { status: "done" }];
const FIELDS = { ...WRITTEN, tags: ["docs"], chain: ["architect"], dependsOn: [4], status: "blocked" };

/** The files that the release with version 1 wrote. One status overrules this very commit, so its hash must be the same. */
function stored() {
  const box = repository({ "fields.md": "" });
  cpSync(join(ROOT, "fixtures/stored/corrections-v1"), box.project, { recursive: true });
  box.sh(`export GIT_{AUTHOR,COMMITTER}_DATE=2020-01-01T00:00:00Z; rm -rf .git; git init -q
    git commit -q --allow-empty -m Stack -m $'Plan-File: fields.md\\nPlan-Step: 3 Stack the frames'`);
  return box;
}

test.each([
  ["fields.md", [FIELDS, { status: "open" }, { status: "in-progress" }, PLAIN]],
  ["split.md", [{ title: "Read the wind vane" }, DONE, WRITTEN, PLAIN]],
  ["twins.md", [PLAIN, DONE, PLAIN, { ...WRITTEN, tags: ["docs"], dependsOn: [2], status: "open" }]],
  ["table.md", [WRITTEN, { status: "deferred" }]],
  ["remarks.md", [WRITTEN, WRITTEN, WRITTEN]],
  ["tasks", [{ ...WRITTEN, dependsOn: [2] }, { status: "cancelled" }]],
  [TASKS, [DONE, WRITTEN]],
  [TASKS, [PLAIN, { tags: ["docs"] }], "comets"],
])(
  "the corrections that version 1 stored for %s all apply, also once set has rewritten them",
  async (path, steps, tag = "") => {
    const box = stored();
    if (tag) box.write({ ".taskmaster/state.json": { currentTag: tag } });
    const expectWhole = async (expected) => {
      const result = await box.result(path, `--scope=range:1-${steps.length}`);
      expect(result.steps).toMatchObject(expected);
      expect(codes(result).filter((code) => code.startsWith("correction"))).toEqual([]);
    };
    await expectWhole(steps);
    for (const id of steps.keys()) {
      await box.command(["set", path, `${id + 1}`, "--note=Mind the dew"]);
      await expectWhole(
        steps.map((step, i) => (i > id ? step : { ...step, corrected: expect.arrayContaining(["note"]) })),
      );
    }
    expect(box.sh(`cat ${path.replace(/\.\w+$/, "").replace(/^tasks$/, "tasks/01-camera")}.orquestar.json`)).toContain(
      '"version": 2',
    );
  },
);

test("a step that version 1 marked as read is not reviewed again, until it changes", async () => {
  const box = stored();
  const review = async () => (await box.command(["fields.md", "--format=review"])).stdout;
  await box.set("4", "--note=Mind the dew");
  expect(await review()).toMatch(/^Nothing to review/);
  box.sh("edit 'one chart' 'two charts'");
  expect(await review()).toContain("Print the atlas");
});
