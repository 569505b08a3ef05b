import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { planOf } from "../support/plans.ts";
import { ROOT, sandbox } from "../support/sandbox.ts";

const sample = readFileSync(join(ROOT, "docs/plan.md"), "utf8");
const listing = (box) => readdirSync(join(box.project, "out"));

test("a brief holds all that its step needs", () => {
  const box = sandbox({ "plan.md": sample.replace("- [ ] Never", "- [ ] Follow the signed-links skill\n- [ ] Never") });
  box.writeConfig({ "skills/signed-links/SKILL.md": "", "skills/member/SKILL.md": "" });
  expect(box.run(["plan.md", "--briefs=out", "--scope=step:2"]).status).toBe(0);
  expect(listing(box)).toEqual(["02-invite-members-by-signed-link.md", "launch.txt"]);
  const brief = box.read("out/02-invite-members-by-signed-link.md");
  for (const part of [
    "The plan's goal: Let the members of a household",
    "- [ ] Sign each invitation with an HMAC",
    "## Plan-wide constraints\n\n- Keep the /api/v1 responses backward compatible.",
    "## Plan-wide non-goals\n\n- Offline editing.",
    "## Files\n\n- `app/invites.py`",
    "## Acceptance\n\n- pytest tests/test_invites.py passes\n- An expired or altered link gets a 403",
    "## Depends on\n\n- Step 1 — Add the list_members table",
    "`tdd-guide` → `python-reviewer` → `security-reviewer`",
    "**Size**: M\n- **Model hint**: sonnet",
    `- \`signed-links\`: \`~/.claude/skills/signed-links/SKILL.md\`\n\n`,
    "Plan-File: plan.md\nPlan-Step: 2 Invite members by signed link",
  ]) {
    expect(brief).toContain(part);
  }
  expect(brief).toMatch(/\*\*Plan\*\*: `plan.md`, lines \d+-\d+\n/);
  expect(brief).not.toContain("skills/member");
});

test("launch.txt has the commands by round, each pointing at its brief", () => {
  const box = sandbox({ "plan.md": sample });
  box.run(["plan.md", "--briefs=out"]);
  const lines = box.read("out/launch.txt").split("\n");
  const outline = lines.flatMap((line) => /^# Round \d|^# Checkpoint|(?<=brief first: )out\/\d\d/.exec(line) ?? []);
  expect(outline).toEqual([
    "# Round 1",
    "# Checkpoint",
    "out/01",
    "# Round 2",
    "out/02",
    "out/03",
    "# Round 3",
    "out/04",
  ]);
});

test("titles cannot lead out of the folder, and fences cannot end the step's text", () => {
  const box = sandbox({ "plan.md": planOf("Add ../../etc/passwd\n\n```\ncode\n```", "!!!") });
  box.run(["plan.md", "--briefs=out"]);
  expect(listing(box)).toEqual(["01-add-etc-passwd.md", "02.md", "launch.txt"]);
  expect(box.read("out/01-add-etc-passwd.md")).toContain("````text\n## Step 1");
});

test("our own files are replaced", () => {
  const box = sandbox({ "plan.md": planOf("Add a\n\nFirst text.") });
  box.run(["plan.md", "--briefs=out"]);
  box.write({ "plan.md": planOf("Add a\n\nSecond text.") });
  expect(box.run(["plan.md", "--briefs=out"]).status).toBe(0);
  expect([box.read("out/01-add-a.md").includes("Second text"), listing(box)]).toEqual([
    true,
    ["01-add-a.md", "launch.txt"],
  ]);
});

test("someone else's file or a link stops all writing", () => {
  const box = sandbox({ "out/launch.txt": "Mine.\n", "linked/keep": "" });
  expect(box.run(["plan.md", "--briefs=out"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("launch.txt"),
  });
  expect([listing(box), box.read("out/launch.txt")]).toEqual([["launch.txt"], "Mine.\n"]);
  symlinkSync("../escaped.txt", join(box.project, "linked/launch.txt"));
  expect(box.run(["plan.md", "--briefs=linked"]).status).toBe(2);
  expect(readdirSync(box.project)).not.toContain("escaped.txt");
});

test("a file in the folder's place is a clear error", () => {
  expect(sandbox().run(["plan.md", "--briefs=plan.md"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot write"),
  });
});

describe("several plans in one folder", () => {
  const about = (what) => planOf(`Write the tests\n\nCover the ${what}.`, `Add the ${what} page`);
  const briefOf = (box, ...args) =>
    JSON.parse(box.run([...args, "--briefs=out", "--format=json"]).stdout).steps[0].brief.path;

  test.each([
    ["two files", ["a.md"], ["b.md"]],
    ["two files of one name", ["one/tasks.md"], ["two/tasks.md"]],
    ["two inline plans", [about("ferry")], [about("tram")]],
    ["two sections", ["both.md", "--section=Ferry"], ["both.md", "--section=Tram"]],
  ])("%s keep their own briefs, run after run", (_, first, second) => {
    const [ferry, tram] = [about("ferry"), about("tram")];
    const both = `# Ferry\n\n${ferry}\n# Tram\n\n${tram}`;
    const box = sandbox({ "a.md": ferry, "b.md": tram, "one/tasks.md": ferry, "two/tasks.md": tram, "both.md": both });
    const paths = [briefOf(box, ...first), briefOf(box, ...second)];
    expect([briefOf(box, ...first), briefOf(box, ...second)]).toEqual(paths);
    expect(paths.map((path) => /Cover the (\w+)/.exec(box.read(path))[1])).toEqual(["ferry", "tram"]);
  });
});

test("the brief of a step that is gone is removed, unless it was edited; a narrow scope removes none", () => {
  const box = sandbox({ "plan.md": planOf("Add a", "Add b", "Add c", "Add d") });
  box.run(["plan.md", "--briefs=out"]);
  box.write({ "plan.md": planOf("Add a", "Add b"), "out/04-add-d.md": `Mine.\n${box.read("out/04-add-d.md")}` });
  box.run(["plan.md", "--briefs=out", "--scope=step:1"]);
  expect(listing(box)).toEqual(["01-add-a.md", "02-add-b.md", "04-add-d.md", "launch.txt"]);
});

test("briefs are no more readable than their plan, also once it is made private", () => {
  const box = sandbox();
  box.run(["plan.md", "--briefs=out"]);
  chmodSync(join(box.project, "plan.md"), 0o600);
  box.run(["plan.md", "--briefs=out"]);
  expect(listing(box).map((name) => statSync(join(box.project, "out", name)).mode & 0o777)).toEqual([
    0o600, 0o600, 0o600,
  ]);
});

test.runIf(process.platform === "linux")("a full disk is named as such", () => {
  expect(sandbox().shell('"$NODE" "$CLI" plan.md >/dev/full')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("The disk is full"),
  });
});
