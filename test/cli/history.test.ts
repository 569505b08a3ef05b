import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, planOf } from "../support/plans.ts";
import { sandbox, writeFiles } from "../support/sandbox.ts";

const step = (title) => `${title}\n\n${title}, and show it in the studio's list.\n\n- [ ] Test this: ${title}\n`;
const PLAN = planOf(...["Add the shelf", "Add the kiln", "Add the glaze"].map(step));
const NEXT_PLAN = planOf(...["Add the shelf", "Price the mugs", "Print the labels"].map(step));
const HELPERS = `set -e
  export GIT_EDITOR=true GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
  save() { git add -A; git commit -q --allow-empty -m "\${1:-Save}"; }
  close() { echo "$1" >> "$1.txt"; git add -A; git commit -qm "\${3:-Build the $1}" -m "Plan-File: \${2:-plan.md}
Plan-Step: 1 Add the $1"; }
  undo() { git revert --no-edit "$@"; }
  squash() { git checkout -q "$2"; git merge -q --squash "$1"; git commit -q --no-edit; }
  next_plan() { printf %s "$NEXT" > "$1"; }`;
const ON_SIDE = "git checkout -qb side; close shelf; close kiln";
const MERGED = `${ON_SIDE}; git checkout -q main; close glaze; git merge -q --no-ff side`;

/** A repository with a committed plan.md, after `script`. */
function repository(script) {
  const box = sandbox({ "plan.md": PLAN });
  const { status, stderr } = box.shell(`NEXT="${NEXT_PLAN}"; ${HELPERS}; git init -qb main; save; ${script}`);
  expect(status, stderr).toBe(0);
  const result = (path = "plan.md", options = {}) => JSON.parse(box.run([path, "--format=json"], options).stdout);
  const done = (path, options) => result(path, options).steps.flatMap(({ id, done: is }) => (is ? [id] : []));
  return { ...box, result, done };
}

test.each([
  ["a squash", `${ON_SIDE}; squash side main`, [1, 2]],
  ["a squash of a squash", `git branch mid; ${ON_SIDE}; squash side mid; close glaze; squash mid main`, [1, 2, 3]],
  ["a squash that holds a revert", `${ON_SIDE}; undo HEAD; squash side main`, [1]],
  ["cherry-pick -x", `${ON_SIDE}; git checkout -q main; git cherry-pick -x side`, [2]],
  [
    "a picked commit and its picked revert",
    `${ON_SIDE}; undo HEAD; git checkout -q main; git cherry-pick -x main..side`,
    [1],
  ],
  ["a revert", "close shelf; close kiln; undo HEAD~", [2]],
  ["a revert by a short hash", "close shelf; close kiln; undo --reference HEAD~", [2]],
  ["a revert of a revert", "close shelf; undo HEAD; undo HEAD", [1]],
  ["three reverts", "close shelf; undo HEAD; undo HEAD; undo HEAD", []],
  ["a revert, and the work done again", "close shelf; undo HEAD; close shelf", [1]],
  ["a revert of a step's second commit", "close shelf; close shelf; undo HEAD", []],
  ["a revert of another commit with that subject", "close shelf plan.md Work; touch a; save Work; undo HEAD", [1]],
  ["a rebased revert", `${ON_SIDE}; undo HEAD; git checkout -q main; close glaze; git rebase -q main side`, [1, 3]],
  ["a reverted squash", `${ON_SIDE}; squash side main; undo HEAD`, []],
  ["a squash reverted twice", `${ON_SIDE}; squash side main; undo HEAD; undo HEAD`, [1, 2]],
  ["a revert of one commit of a squash", `${ON_SIDE}; squash side main; undo side`, [1]],
  ["a reverted merge", `${MERGED}; undo -m 1 HEAD`, [3]],
  ["a merge reverted twice", `${MERGED}; undo -m 1 HEAD; undo HEAD`, [1, 2, 3]],
  [
    "a reverted merge of a revert",
    "close shelf; git checkout -qb side; undo HEAD; git checkout -q main; git merge -q --no-ff side; undo -m 1 HEAD",
    [1],
  ],
])("progress after %s", (_, script, ids) => {
  expect(repository(script).done()).toEqual(ids);
});

describe("a plan that moves", () => {
  test.each([
    ["renamed", "close shelf; git mv plan.md b.md; save", "b.md", [1]],
    [
      "renamed twice",
      "close shelf; mv plan.md a.md; save; close kiln a.md; mv a.md b.md; save; close glaze b.md",
      "b.md",
      [1, 2, 3],
    ],
    ["renamed in the closing commit", "mv plan.md b.md; close shelf", "b.md", [1]],
    ["renamed, and closed by its old name", "mv plan.md b.md; save; close shelf", "b.md", [1]],
    [
      "renamed beside a branch",
      `${ON_SIDE}; git checkout -q main; mv plan.md b.md; save; git merge -q side`,
      "b.md",
      [1, 2],
    ],
    ["renamed, and then replaced", "close shelf; mv plan.md b.md; save; next_plan b.md; save", "b.md", []],
    [
      "moved with its folder",
      "mkdir a; mv plan.md a; save; close shelf a/plan.md; mv a 'b [é]'; save",
      "b [é]/plan.md",
      [1],
    ],
    ["moved and staged", "close shelf; git mv plan.md b.md", "b.md", [1]],
    [
      "moved and ticked, unknown to git",
      "close shelf; sed 's/\\[ \\] Test this: Add the kiln/[x] Test this: Add the kiln/' plan.md > b.md; rm plan.md",
      "b.md",
      [1, 2],
    ],
    ["renamed, and moved again without a commit", "close shelf; mv plan.md a.md; save; mv a.md b.md", "b.md", [1]],
    ["renamed, with a revert after", "close shelf; close kiln; mv plan.md b.md; save; undo HEAD~", "b.md", [1]],
    ["copied", "close shelf; cp plan.md b.md; save", "b.md", []],
    ["copied without a commit", "close shelf; cp plan.md b.md", "b.md", []],
    [
      "deleted, and followed by one like it",
      "close shelf; cp plan.md ..; rm plan.md; save; cp ../plan.md b.md; save",
      "b.md",
      [],
    ],
    ["deleted without a commit, beside a new one", "close shelf; rm plan.md; next_plan b.md", "b.md", []],
  ])("%s", (_, script, path, ids) => {
    expect(repository(script).done(path)).toEqual(ids);
  });

  test("takes its marks along, and leaves none to the next plan at its path", () => {
    const box = repository("close shelf; close kiln; mv plan.md old.md; save; next_plan plan.md; save");
    expect([box.done("old.md"), box.done()]).toEqual([[1, 2], []]);
    expect(codes(box.result())).not.toContain("unmatched-trailer");
  });

  test("is followed when another takes its path in the same commit", () => {
    const box = repository(
      "seq 200 >> plan.md; close shelf; mv plan.md old.md; next_plan plan.md; seq 500 700 >> plan.md; save",
    );
    expect(box.done("old.md")).toEqual([1]);
  });
});

test("a plan in another repository has the marks of both", () => {
  const box = repository(
    'close shelf; mkdir ../app; cd ../app; git init -q; close kiln "$OLDPWD/plan.md"; close glaze',
  );
  expect(box.done("../project/plan.md", { cwd: join(box.base, "app") })).toEqual([1, 2]);
  expect(box.done("project/plan.md", { cwd: box.base })).toEqual([1]);
});

test("a shallow history gets a warning, also in a linked work tree", () => {
  const box = repository(
    'close shelf; save; git clone -q --depth 1 "file://$PWD" ../cut; git -C ../cut worktree add -q ../tree',
  );
  const warns = (path) => codes(box.result(path)).includes("shallow-history");
  expect(["plan.md", "../cut/plan.md", "../tree/plan.md"].map(warns)).toEqual([false, true, true]);
});

test("the home folder is written and read as ~, and trailers that spell it out still count", () => {
  const box = repository('mv plan.md ~; close shelf "$HOME/plan.md"; close kiln "~/plan.md"');
  for (const path of ["~/plan.md", "@~/plan.md", join(box.home, "plan.md")]) {
    const { stdout } = box.run([path, "--format=json", "--briefs=~/briefs"]);
    expect(stdout).not.toContain(box.home);
    expect(JSON.parse(stdout).steps[2].trailers[0]).toBe("Plan-File: ~/plan.md");
    expect(box.done(path)).toEqual([1, 2]);
  }
  expect([existsSync(join(box.home, "briefs/launch.txt")), existsSync(join(box.project, "~"))]).toEqual([true, false]);
});

test("trailers as 0.1.0 wrote them still count", () => {
  const long = "Teach the kiln controller to hold each firing at the temperature that the glaze recipe names";
  const box = repository(":");
  writeFiles(box.base, {
    "plan.md": `## Phase 0: Add the shelf\n## Phase 1: ${long}\n## Phase 2: Add the glaze\n## Phase 3: Sell\n`,
  });
  for (const trailers of [
    "Plan-Step: 1 Phase 0: Add the shelf",
    "Plan-Step: 2 Teach the kiln controller to hold each firing at the temperature that the glaze…",
    "Fase: F2\nEstado: completada",
    "Fase: F3\nEstado: parcial",
  ])
    box.git("commit", "--allow-empty", "-m", "Work", "-m", `Plan-File: ${join(box.base, "plan.md")}\n${trailers}`);
  expect(box.done("../plan.md")).toEqual([1, 2, 3]);
});

test("a common run starts git twice, whatever other plans the history names", () => {
  const box = repository("close shelf; close kiln; undo HEAD; close wheel gone.md");
  const real = box.shell("command -v git").stdout.trim();
  writeFiles(box.base, { "bin/git": `#!/bin/sh\necho started >> "${box.base}/calls"\nexec "${real}" "$@"\n` });
  chmodSync(join(box.base, "bin/git"), 0o755);
  expect(box.done("plan.md", { env: { PATH: join(box.base, "bin") } })).toEqual([1]);
  expect(readFileSync(join(box.base, "calls"), "utf8")).toBe("started\nstarted\n");
});
