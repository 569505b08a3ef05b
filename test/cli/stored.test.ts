import { cpSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, sandbox } from "../support/sandbox.ts";

/** A project as the release that had version 1 of each format left it. */
function stored() {
  const box = sandbox();
  cpSync(join(ROOT, "fixtures/stored/v1"), box.project, { recursive: true });
  renameSync(join(box.project, "claude"), join(box.project, ".claude"));
  box.git("init");
  return box;
}

describe("what was stored in version 1", () => {
  test("a catalogue file still gives its chain", () => {
    expect(stored().json().steps[0].chain).toContain("timetable-auditor");
  });

  test("trailers still finish their step", () => {
    const box = stored();
    box.git("commit", "--allow-empty", "--file=commit-message.txt");
    expect(box.json().steps.map(({ done }) => done)).toEqual([true, false]);
  });

  test("installed files are known as ours, and replaced without --force", () => {
    const box = stored();
    const paths = [".claude/commands/orchestrate.md", ".claude/skills/plan-orquestar/SKILL.md"];
    const before = paths.map(box.read);
    expect(box.run(["setup", "--project", "--mode=legacy"]).status).toBe(0);
    expect(box.read(paths[0])).not.toBe(before[0]);
    expect(box.read(paths[1])).not.toBe(before[1]);
  });

  test("briefs are replaced by their own plan, and left by another", () => {
    const box = stored();
    const brief = box.read("briefs/02-write-the-guide.md");
    box.write({ "other.md": box.read("plan.md").replace("Describe", "Explain") });
    expect(box.run(["other.md", "--briefs=briefs"]).status).toBe(0);
    expect(box.read("briefs/02-write-the-guide.md")).toBe(brief);
    box.write({ "plan.md": box.read("plan.md").replace("Write the guide", "Write the help") });
    expect(box.run(["plan.md", "--briefs=briefs"]).status).toBe(0);
    expect(readdirSync(join(box.project, "briefs")).filter((name) => name.endsWith(".md"))).toEqual([
      "01-add-the-sailing-list.md",
      "02-write-the-help.md",
    ]);
  });
});
