import { chmodSync, existsSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandbox, writeFiles } from "../support/sandbox.ts";

const TIDES = "Create `src/tides.ts` with `readTideTable()` and `TideRow`.";
const BERTHS = "Create `src/berths.ts` with `assignBerth()`, using `readTideTable()` and `TideRow` of `src/tides.ts`.";
const planWith = (...bodies) =>
  `# Harbour\n\n${bodies.map((body, i) => `## Step ${i + 1}: Part ${"ABCD"[i]} of the harbour\n\n${body}\n`).join("\n")}`;
const PLAN = planWith(TIDES, BERTHS);
const HELPERS = `set -e
  export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
  day=0
  save() { day=$((day + 1)); git add -A; GIT_COMMITTER_DATE="2020-01-$((10 + day))T00:00:00Z" git commit -q --allow-empty -m "\${1:-Save}"; }
  plan() { cp ../draft.md "\${1:-plan.md}"; }
  tides() { echo 'export type TideRow = {}; export function readTideTable() {}' > "\${1:-src/tides.ts}"; }
  berths() { echo 'export function assignBerth() {}' > src/berths.ts; }
  rm plan.md; git init -qb main`;

/** A repository after `script`, in which `plan` writes the plan. */
function repository(script, plan = PLAN, start = "save;") {
  const box = sandbox({ "src/main.ts": "export {};\n", "../draft.md": plan });
  const { status, stderr } = box.shell(`${HELPERS}; ${start} ${script}`);
  expect(status, stderr).toBe(0);
  const result = (path = "plan.md", options = {}) => JSON.parse(box.run([path, "--format=json"], options).stdout);
  const built = (path, options) =>
    result(path, options).steps.flatMap(({ id, status }) => (status === "unclear" ? [id] : []));
  return { ...box, result, built };
}

const MENTIONS = planWith("In `src/tides.ts`, make `readTideTable()` sort each `TideRow`.", BERTHS);
const COMMITS = planWith('Tidy the quay.\n\n```sh\ngit commit -m "chore: tidy the quay"\n```', BERTHS);
const marked = (mark) => `sed -i.old 's/^Create .src.tides/${mark}\\n\\n&/' plan.md; rm plan.md.old`;

describe("a step looks built", () => {
  test.each([
    ["once its names are committed", "plan; save; tides; save", PLAN, [1]],
    ["with the steps after it", "plan; save; tides; berths; save", PLAN, [1, 2]],
    ["after one that is open", "plan; save; berths; save", PLAN, [2]],
    ["when its code came in the plan's own commit", "plan; tides; save", PLAN, [1]],
    ["when its code has another file name", "plan; save; tides src/sea.ts; save", PLAN, [1]],
    ["after the plan is renamed", "plan old.md; save; tides; save; git mv old.md plan.md; save", PLAN, [1]],
    ["after its title is reworded", "plan; save; tides; save; sed 's/Part A/Start/' ../draft.md > plan.md", PLAN, [1]],
    ["in a plan with CRLF", "plan; save; tides; save", PLAN.replaceAll("\n", "\r\n"), [1]],
    [
      "by what its sample defines",
      "plan; save; tides; save",
      planWith("```ts\nfunction readTideTable() {\n  return [];\n}\n```", "Rest."),
      [1],
    ],
    ["by the one name that it mentions", "plan; save; tides; save", planWith("Add a TideRow type.", "Rest."), [1]],
    ["by the commit that it prescribes", "plan; save; save 'chore: tidy the quay'", COMMITS, [1]],
    ["under a mark that is older than the code", `plan; ${marked("Status: todo")}; save; tides; save`, PLAN, [1]],
    [
      "whatever git is set to print",
      "git config color.ui always; git config grep.lineNumber true; git config grep.column true; plan; save; tides src/sea.ts; save",
      PLAN,
      [1],
    ],
  ])("%s", (_, script, plan, ids) => {
    expect(repository(script, plan).built()).toEqual(ids);
  });
});

describe("no step looks built", () => {
  test.each([
    ["without code", "plan; save", PLAN],
    ["by names from before the plan", "tides; save; plan; save", MENTIONS],
    ["by names from before the step", "echo '# Harbour' > plan.md; save; tides; save; plan; save", MENTIONS],
    ["by names from before an uncommitted plan", "tides; save; plan", MENTIONS],
    ["by an earlier step's names", "plan; save; tides; save", planWith(`Status: done\n\n${TIDES}`, BERTHS)],
    [
      "by its ticked part",
      "plan; save; tides; save",
      planWith(`- [x] ${TIDES}\n- [ ] Test \`readTideTable()\` on each \`TideRow\``, "Rest."),
    ],
    ["by a few of its names", "plan; save; echo 'type TideRow = {}' > src/sea.ts; save", PLAN],
    [
      "by a mention after a step that is not built",
      "plan; save; tides; save",
      planWith("Create `src/quay.ts`.", "Sort each `TideRow`."),
    ],
    ["by what it forbids", "plan; save; tides; save", planWith("Do not add `readTideTable()` or `TideRow`.", "Rest.")],
    [
      "by documents that quote it",
      "plan; save; plan notes.md; plan launch.txt; plan plan.orquestar.old.json; save",
      PLAN,
    ],
    ["by code that is gone again", "plan; save; tides; save; git rm -q src/tides.ts; save", PLAN],
    ["by a reverted commit", `plan; save; save 'chore: tidy the quay'; save 'Revert "chore: tidy the quay"'`, COMMITS],
    ["by a commit from before the plan", "save 'chore: tidy the quay'; plan; save", COMMITS],
    ["under a later mark", `plan; save; tides; save; ${marked("Status: in progress")}; save`, PLAN],
    ["under a later mark that is not committed", `plan; save; tides; save; ${marked("Status: todo")}`, PLAN],
  ])("%s", (_, script, plan) => {
    const { steps, next } = repository(script, plan).result();
    expect(steps.map(({ status }) => status)).not.toContain("unclear");
    expect(next).not.toBeNull();
  });
});

test("a first commit counts only for a step that creates something, and the start of a shallow clone for none", () => {
  expect(repository("plan; tides; save", MENTIONS, "").built()).toEqual([]);
  const box = repository("plan; tides; save; save; git clone -q --depth 1 file://$PWD ../clone", PLAN, "");
  expect(box.built()).toEqual([1]);
  utimesSync(join(box.base, "draft.md"), 0, 0);
  for (const plan of ["plan.md", "../draft.md"]) expect(box.built(plan, { cwd: join(box.base, "clone") })).toEqual([]);
});

test("a plan outside the repository is dated by when it was saved", () => {
  const box = repository("tides; save");
  const savedOn = (date) => {
    utimesSync(join(box.base, "draft.md"), new Date(date), new Date(date));
    return box.built("../draft.md");
  };
  expect(savedOn("2020-01-11T12:00:00Z")).toEqual([1]);
  expect(savedOn("2020-01-12T12:00:00Z")).toEqual([]);
});

describe("next", () => {
  test("gives no line for a plan that is behind, even where another step could start", () => {
    const box = repository("plan; save; berths; save");
    const { stdout, stderr, status } = box.run(["next"]);
    expect([stdout, status, box.result().next]).toEqual(["", 0, null]);
    expect(stderr).toContain("src/berths.ts, assignBerth");
    expect(box.git("status", "--short").toString()).toBe("");
  });

  test.each([
    ["done", "#step-2]"],
    ["open", "#step-1]"],
  ])("gives a command that can be pasted to say %s", (status, anchor) => {
    const box = repository(`plan "the quay's plan.md"; save; tides; save`);
    const inSource = (line) => box.shell(`plan-orquestar() { "$NODE" "$CLI" "$@"; }; cd src; ${line}`);
    const ask = () => inSource(`plan-orquestar next "../the quay's plan.md"`);
    const [command] = new RegExp(`plan-orquestar set .* 1 --status=${status}$`, "m").exec(ask().stderr);
    expect(inSource(command).status).toBe(0);
    expect(ask().stdout).toContain(anchor);
  });

  test("names a run of steps as a range, in the split that was read", () => {
    const { stderr } = repository("plan; save; tides; berths; save").run(["next", "--split=coarse"]);
    expect(stderr).toContain("plan-orquestar set plan.md 1-2 --split=coarse --status=done");
  });

  test.each([
    ["a new file", "tides", "src/tides.ts, readTideTable, TideRow"],
    ["a staged file", "tides; git add -A", "src/tides.ts, readTideTable, TideRow"],
    ["a changed file", "tides src/main.ts", ": readTideTable, TideRow"],
  ])("gives the line for work that is begun in %s, and names it", (_, script, names) => {
    const { stdout, stderr } = repository(`plan; save; ${script}`).run(["next"]);
    expect(stdout).toContain("#step-1]");
    expect(stderr).toContain(names);
  });
});

test.each([
  ["en", "behind its code: step 1", "unclear: looks built in the code"],
  ["es", "va por detrás del código: paso 1", "dudoso: parece hecho en el código"],
])("the listing and the overview say so in %s", (locale, listed, reported) => {
  const box = repository("plan; save; tides; save");
  expect(box.run([`--locale=${locale}`]).stdout).toContain(listed);
  expect(box.run(["plan.md", `--locale=${locale}`]).stdout.split("\n---\n")[0]).toContain(reported);
});

test("in a large project, only the files that the steps name are searched", () => {
  const many = "mkdir many; (cd many; touch {1..3001}.ts)";
  expect(repository(`${many}; plan; save; tides; save`).built()).toEqual([1]);
  expect(repository(`${many}; plan; save; tides src/sea.ts; save`).built()).toEqual([]);
});

test.each([
  ["no names", planWith("Paint it.", "Rest."), false],
  ["no open step", planWith(`Status: done\n\n${TIDES}`, "Status: done"), false],
  ["names", PLAN, true],
])("git is asked about the code only where it is of use: %s", (_, plan, isAsked) => {
  const box = repository("plan; save", plan);
  const trace = join(box.base, "trace");
  box.run(["next", "plan.md"], { env: { GIT_TRACE: trace } });
  expect(/git (?:blame|grep|ls-tree)/.test(readFileSync(trace, "utf8"))).toBe(isAsked);
});

test("no program of the repository's configuration is run", () => {
  const box = repository("plan; save; tides; save; echo '* diff=x filter=x' > .git/info/attributes; touch plan.md");
  writeFiles(box.base, { "mark.sh": `#!/bin/sh\ntouch '${box.base}/ran'; cat "$@"\n` });
  chmodSync(join(box.base, "mark.sh"), 0o755);
  for (const key of ["diff.x.textconv", "filter.x.clean"]) box.git("config", key, join(box.base, "mark.sh"));
  expect(box.built()).toEqual([1]);
  expect(existsSync(join(box.base, "ran"))).toBe(false);
});
