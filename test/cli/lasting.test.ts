import { chmodSync, existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, diagnostic, planOf } from "../support/plans.ts";
import { repository } from "../support/repository.ts";

const [HIVE, HONEY, SWARM] = ["Register the hives", "Weigh the honey", "Report a swarm"];
const BODIES = ["Store each number with its site.", "Sum the frames for every season.", "Send the keeper an alert."];
const ROWS = [HIVE, HONEY, SWARM].map((title, i) => ({ id: i + 1, title, description: BODIES[i] }));
const lines = (print) => `${ROWS.map(print).join("\n")}\n`;
const PLAN = `# Apiary\n\n${planOf(...ROWS.map((row) => `${row.title}\n\n${row.description}`))}`;
const FORMS = {
  "plan.md": PLAN,
  "list.md": `# Apiary\n\n${lines((row) => `- [ ] **${row.title}**: ${row.description}`)}`,
  "table.md": `| # | Task | Description |\n|---|---|---|\n${lines((row) => `| ${Object.values(row).join(" | ")} |`)}`,
  "plan.csv": `ID,Task,Description\n${lines((row) => Object.values(row).join())}`,
  "plan.json": JSON.stringify({ tasks: ROWS }, null, 2),
  "plan.yaml": `tasks:\n${lines((row) => `  - id: ${row.id}\n    title: ${row.title}\n    description: ${row.description}`)}`,
  "es.md": `# Colmenar\n\n${lines((row) => `## Paso ${row.id}: ${row.title}\n\n${row.description}\n`)}`,
};

/** Both ways to finish a step must fare alike. */
function eachWay(name, cases) {
  describe.each(["a commit", "set"])(`${name}, finished by %s`, (way) => {
    test.each(cases)("%s", async (_, files, id, script, expected, path = undefined) => {
      const box = repository(files);
      const step = (await box.result()).steps[id - 1];
      if (way === "set") await box.set(`${id}`, "--status=done");
      box.sh(`${way === "set" ? "save" : `finish '${id} ${step.title}' '${step.source}'`}; ${script}`);
      expect(await box.statuses(path)).toBe(expected);
    });
  });
}

eachWay(
  "a step in any form",
  Object.entries(FORMS).flatMap(([path, text]) => [
    [`${path}: reworded`, { [path]: text }, 2, 'edit "the honey" "the fresh honey"', "open done open"],
    [
      `${path}: other work under its title`,
      { [path]: text },
      2,
      `edit "${BODIES[1]}" "Add barcode scanning to incoming jars."; save`,
      "open open open",
    ],
  ]),
);

const apiary = { "plan.md": PLAN };
const boxes = { "plan.md": planOf(`${HIVE}\n\n- [ ] Add the table\n- [ ] Add the form`, HONEY) };
const bare = (...titles) => titles.map((title) => (title[0] === "#" ? `\n${title}\n\n` : `- [ ] ${title}\n`)).join("");
const write = (text, path = "plan.md") => `printf %s '${text}' > ${path}`;

eachWay("an edited step", [
  ["a typo", apiary, 2, "edit Weigh Wiegh", "open done open"],
  ["a plural", apiary, 1, "edit hives hive", "done open open"],
  ["another verb", apiary, 1, "edit Register Record", "done open open"],
  ["title and body", apiary, 2, 'edit "the honey" "all the honey"; edit every each', "open done open"],
  ["a negation", apiary, 2, 'edit Weigh "Do not weigh"', "open unclear open"],
  ["a second object", apiary, 2, 'edit honey "honey and wax"', "open unclear open"],
  ["a new title", apiary, 2, `edit "${HONEY}" "Total the harvest"`, "open unclear open"],
  [
    "a new title and body",
    apiary,
    2,
    `edit "${HONEY}" "Sell wax"; edit "${BODIES[1]}" "Add a shop."`,
    "open open open",
  ],
  [
    "a body that is replaced by notes",
    apiary,
    2,
    `edit "${BODIES[1]}" "Barcodes, labels, prices."`,
    "open unclear open",
  ],
  ["a remark", apiary, 2, 'edit season. "season. This went well."', "open done open"],
  ["a new order", apiary, 2, 'edit season. "season. Add a chart."', "open open open"],
  [
    "reworded, with a new neighbour",
    { "plan.md": bare(HIVE, HONEY) },
    1,
    write(bare("Register the new hives", SWARM, HONEY)),
    "done open open",
  ],
  ["a box ticked late", boxes, 1, 'edit "[ ]" "[x]"', "done open"],
  ["a box reworded", boxes, 1, 'edit "the form" "the entry form"', "done open"],
  ["a box replaced", boxes, 1, 'edit "Add the form" "Print queen labels"', "open open"],
  [
    "old boxes ticked, and one added",
    boxes,
    1,
    `edit "[ ]" "[x]"; edit "[ ] Add the form" $'[x] Add the form\\n- [ ] Add the map'`,
    "in-progress open",
  ],
  ["a later hold", apiary, 1, `edit site. $'site.\\n\\nStatus: blocked'`, "blocked open open"],
  [
    "deleted beside a longer title",
    { "plan.md": bare(HIVE, "Register the hives online", HONEY) },
    1,
    write(bare("Register the hives online", HONEY)),
    "open open",
  ],
]);

const TESTS = "Run the checks";
const phases = (...all) => bare(...all.flatMap(([name, ...titles], i) => [`## Phase ${i + 1}: ${name}`, ...titles]));
const [SITES, YIELD, ALERTS] = [
  ["Sites", HIVE, TESTS],
  ["Yield", HONEY, TESTS],
  ["Alerts", SWARM, TESTS],
];
const fine = (text) => ({ "plan.md": text, "plan.orquestar.json": { version: 1, split: "fine", steps: [] } });

eachWay("a twin", [
  [
    "deleted far from one with the same neighbour",
    { "plan.md": bare(TESTS, "Commit", HIVE, HONEY, TESTS, "Commit") },
    1,
    write(bare("Commit", HIVE, HONEY, TESTS, "Commit")),
    "open open open open open",
  ],
  ["the second of two", fine(phases(SITES, YIELD)), 4, ":", "open open open done"],
  [
    "with one inserted before it",
    fine(phases(SITES, YIELD)),
    2,
    write(phases(ALERTS, SITES, YIELD)),
    "open open open done open open",
  ],
  ["that had none", fine(phases(SITES, ["Yield", HONEY])), 2, write(phases(ALERTS, SITES)), "open open open done"],
  ["whose phases change places", fine(phases(SITES, YIELD)), 2, write(phases(YIELD, SITES)), "open open open done"],
  ["whose phase is renamed", fine(phases(SITES, YIELD)), 2, "edit Sites Places", "open done open open"],
  ["that is deleted", fine(phases(SITES, YIELD)), 2, write(phases(["Sites", HIVE], YIELD)), "open open open"],
  [
    "in one list",
    { "plan.md": bare(HIVE, TESTS, HONEY, TESTS) },
    2,
    write(bare(SWARM, TESTS, HIVE, TESTS, HONEY, TESTS)),
    "open open open done open open",
  ],
  [
    "deleted from one list",
    { "plan.md": bare(HIVE, TESTS, HONEY, TESTS) },
    2,
    write(bare(HIVE, HONEY, TESTS)),
    "open open open",
  ],
]);

const template = (name, thing) =>
  `# ${name}\n\n${planOf("Write the tests\n\nCover every branch.", `Add the ${thing}`, "Commit\n\nUse one commit.")}`;

eachWay("a plan that moves or is replaced", [
  ["moved down", apiary, 1, "mkdir docs; git mv plan.md docs/bees.md; save", "done open open", "docs/bees.md"],
  ["moved, unknown to git", apiary, 1, "mkdir -p a/b/c; mv plan.md a/b/c", "done open open", "a/b/c/plan.md"],
  ["moved and reworded", apiary, 1, 'edit "the hives" "all the hives"; git mv plan.md b.md', "done open open", "b.md"],
  [
    "moved for good and reworded",
    apiary,
    1,
    'git mv plan.md b.md; save; edit hives "new hives" b.md',
    "done open open",
    "b.md",
  ],
  ["given a new heading", apiary, 1, 'edit Apiary "Bee yard"', "done open open"],
  ["copied", apiary, 1, "cp plan.md wasps.md", "open open open", "wasps.md"],
  [
    "overwritten from its template",
    { "plan.md": template("Hives", "hives") },
    1,
    write(template("Wax", "wax")),
    "unclear open open",
  ],
  ["reused for the next season", { "plan.md": template("Season 3", "hives") }, 1, "edit 3 4", "unclear open open"],
  ["overwritten", apiary, 1, write(`# Wasps\n\n${planOf(`${HIVE}\n\nMap the nests.`, "Set traps")}`), "open open"],
  ["overwritten by a bare list", { "plan.md": bare(TESTS, HIVE) }, 1, write(bare(TESTS, "Set traps")), "open open"],
]);

const folder = {
  "tasks/01-hives.md": `# ${HIVE}\n\n${BODIES[0]}\n`,
  "tasks/02-honey.md": `# ${HONEY}\n\n${BODIES[1]}\n`,
};

eachWay("a task file", [
  ["renumbered", folder, 1, "git mv tasks/01-hives.md tasks/03-hives.md; save", "open done"],
  ["reworded", folder, 1, "edit 'the hives' 'the new hives' tasks/01-hives.md", "done open"],
  ["given more work", folder, 1, "echo '- [ ] Add a map' >> tasks/01-hives.md", "open open"],
  ["moved with its folder", folder, 1, "git mv tasks work", "done open", "work"],
]);

const json = (more) => JSON.stringify({ tasks: [{ ...ROWS[0], ...more }, ROWS[1]] });

eachWay("a record", [
  [
    "given a subtask",
    { "a.json": json({}) },
    1,
    write(json({ subtasks: [{ id: 1, title: "Queen labels" }] }), "a.json"),
    "open open",
  ],
  ["given a priority", { "a.json": json({}) }, 1, write(json({ priority: "high" }), "a.json"), "done open"],
  ["started again", { "a.json": json({}) }, 1, write(json({ status: "in-progress" }), "a.json"), "in-progress open"],
]);

test("a namesake in a new plan that git ignores is held, where the old plan's later trailers match nothing", async () => {
  const closings = ROWS.map(({ id, title }) => `finish '${id} ${title}'`).join("; ");
  const script = `git rm -q --cached plan.md; echo plan.md > .gitignore; ${closings}; ${write(planOf(HIVE, "Set traps"))}`;
  const box = repository(apiary, script);
  expect(await box.statuses()).toBe("unclear open");
  box.sh(`finish '1 ${HIVE}'`);
  expect(await box.statuses()).toBe("done open");
});

const FIRST = `"1 ${HIVE}"`;
const TICK = `edit "[ ] **${HIVE}" "[x] **${HIVE}"`;
const TREE = "git worktree add -q -b side ../side";

test.each([
  ["a commit after set", `mark 1 --status=blocked; work ${FIRST}`, "done"],
  ["set after a commit", `work ${FIRST}; mark 1 --status=open`, "open"],
  ["a second commit after that", `work ${FIRST}; mark 1 --status=open; finish ${FIRST}`, "done"],
  ["a rebase after that", `git switch -qc b; work ${FIRST}; mark 1 --status=open; save; git rebase -qf main`, "open"],
  [
    "a squash after that",
    `git switch -qc b; work ${FIRST}; mark 1 --status=open; save; git switch -q main; git merge --squash b; git commit -q --no-edit`,
    "open",
  ],
  ["a revert after set", `work ${FIRST}; mark 1 --status=done; undo HEAD`, "open"],
  ["set after a revert", `work ${FIRST}; undo HEAD; mark 1 --status=done`, "done"],
  ["a revert undone after set", `work ${FIRST}; undo HEAD; mark 1 --status=blocked; undo HEAD`, "done"],
  ["a revert after a tick", `work ${FIRST}; ${TICK}; save; undo HEAD~`, "unclear"],
  ["a tick after a revert", `work ${FIRST}; undo HEAD; ${TICK}`, "done"],
  ["a tick taken back", `${TICK}; work ${FIRST}; edit "[x]" "[ ]"`, "open"],
  ["a tick after set", `mark 1 --status=deferred; ${TICK}`, "done"],
  ["a tick in another worktree", `${TREE}; cd ../side; ${TICK}`, "unclear"],
  ["a commit in another worktree", `${TREE}; cd ../side; work ${FIRST}`, "unclear"],
  ["that commit, merged", `${TREE}; (cd ../side; work ${FIRST}); git merge -q side`, "done"],
  ["that commit, overruled", `${TREE}; (cd ../side; work ${FIRST}); mark 1 --status=open`, "open"],
  ["an old tick in another worktree", `${TICK}; save; ${TREE}; edit "[x]" "[ ]"`, "open"],
])("the later word wins: %s", async (_, script, status) => {
  expect(await repository({ "list.md": FORMS["list.md"] }, script).statuses()).toBe(`${status} open open`);
});

describe("Task Master's tags", () => {
  const [TASKS, STATE] = [".taskmaster/tasks/tasks.json", ".taskmaster/state.json"];
  const tags = (...names) =>
    JSON.stringify(Object.fromEntries(names.map((name) => [name, { tasks: ROWS.slice(0, 2) }])));
  const use = (tag) => `echo '{"currentTag":"${tag}"}' > ${STATE}`;
  const IGNORE = `echo ${STATE} > .gitignore`;

  test.each([
    ["a committed state", tags("master", "wasps"), `${use("wasps")}; finish ${FIRST}`, "open open", "done open"],
    [
      "an ignored state",
      tags("master", "wasps"),
      `${IGNORE}; ${use("wasps")}; finish ${FIRST}`,
      "open open",
      "open open",
    ],
    [
      "a tag copied later",
      tags("master"),
      `${IGNORE}; finish ${FIRST}; ${write(tags("master", "wasps"), TASKS)}`,
      "done open",
      "open open",
    ],
    ["set", tags("master", "wasps"), `${use("wasps")}; mark 1 --status=done`, "open open", "done open"],
  ])("keep their own progress with %s", async (_, text, script, ...expected) => {
    const box = repository({ [TASKS]: text }, script);
    for (const [i, tag] of ["master", "wasps"].entries()) {
      box.sh(use(tag));
      expect(await box.statuses(), tag).toBe(expected[i]);
      expect(await box.statuses(TASKS, "--section=master"), tag).toBe(expected[0]);
    }
  });
});

describe("two branches' corrections", () => {
  const both = (base, ours, theirs, join = "git merge -q side || :") =>
    repository(
      apiary,
      `${base}; save; git switch -qc side; ${theirs}; save; git switch -q main; ${ours}; save; ${join}`,
    );
  const summarize = async (box) =>
    (await box.result()).steps.map((step) => `${step.status}:${step.corrected}`).join(" ");

  test.each([
    ["of two steps", ":", "mark 1 --status=done", "mark 2 --tags=db", "done:status open:tags open:"],
    ["of one step", ":", "mark 1 --status=done", "mark 1 --tags=db", "done:tags,status open: open:"],
    [
      "that disagree",
      ":",
      "mark 1 --status=blocked; mark 1 --status=done",
      "mark 1 --status=open",
      "unclear:status open: open:",
    ],
    [
      "of which one is changed",
      "mark 1,2 --status=done",
      "mark 1 --status=open",
      "mark 2 --status=blocked",
      "open:status blocked:status open:",
    ],
    [
      "of which one is reset",
      "mark 1,3 --status=done",
      "mark 1 --reset",
      "mark 3 --status=open",
      "open: open: open:status",
    ],
    [
      "under two titles",
      ":",
      "mark 2 --status=done",
      "edit 'the honey' 'all the honey'; mark 2 --tags=db",
      "open: done:tags,status open:",
    ],
  ])("%s", async (_, base, ours, theirs, expected) => {
    const box = both(base, ours, theirs);
    expect(await summarize(box)).toBe(expected);
    await box.set("--merge");
    expect([await summarize(box), box.read("plan.orquestar.json").includes("<<<")]).toEqual([expected, false]);
  });

  test("of one field are both kept, and named until set settles it", async () => {
    const box = both(":", "mark 1 --tags=docs", "mark 1 --tags=db", "git rebase side || :");
    await box.set("--merge");
    expect(box.read("plan.orquestar.json")).toMatch(/"db"[\s\S]*"docs"/);
    expect(codes(await box.result())).toContain("correction-disputed");
    await box.set("1", "--tags=db");
    expect(codes(await box.result())).not.toContain("correction-disputed");
  });
});

describe("a printed set command works as pasted in a subfolder", () => {
  const SECTIONS = `# Apiary\n${bare("## Sites", HIVE, TESTS, "## Yield", HONEY, SWARM)}`;
  const BUILT = "mkdir src; echo 'export function addHive() {}' > src/hive.ts; save";

  test.each([
    ["status-unclear", PLAN.replace("Store", "Status: with the vet\n\nStore"), ":"],
    ["correction-stray", PLAN, `mark 2 --tags=db; edit "${HONEY}" "Sell wax"; edit "${BODIES[1]}" "Add a shop."`],
    ["correction-stray", PLAN, `mark 1 --depends-on=2; edit "${HONEY}" "Sell wax"; edit "${BODIES[1]}" "Add a shop."`],
    ["outside-section", SECTIONS, "mark --section=Sites"],
    ["looks-built", PLAN.replace("Store", "Create `src/hive.ts` with `addHive()`. Store"), BUILT],
    [
      "corrections-conflict",
      PLAN,
      "git switch -qc b; mark 1 --tags=db; save; git switch -q main; mark 2 --tags=db; save; git merge b || :",
    ],
  ])("%s", async (code, text, script) => {
    const box = repository({ "docs/bee plan.md": text, "plan.md": planOf("Set traps"), "app/main.py": "" }, script);
    expect(codes(await box.result())).toContain(code);
    const { stderr } = await box.command(["next", "../docs/bee plan.md"], "app");
    box.sh(`cd app; ${/plan-orquestar set .*? --[a-z=-]+/.exec(stderr)[0]}`);
    expect(codes(await box.result())).not.toContain(code);
  });
});

describe("what set saved", () => {
  test("keeps its file's mode, also when the plan has moved", async () => {
    const box = repository(apiary);
    await box.set("1", "--status=done");
    chmodSync(join(box.project, "plan.orquestar.json"), 0o664);
    await box.set("2", "--tags=db");
    box.sh("mkdir docs; mv plan.md docs/bees.md");
    await box.command(["set", "docs/bees.md", "3", "--status=blocked"]);
    expect(await box.statuses("docs/bees.md")).toBe("done open blocked");
    expect(statSync(join(box.project, "docs/bees.orquestar.json")).mode & 0o777).toBe(0o664);
    expect(existsSync(join(box.project, "plan.orquestar.json"))).toBe(false);
  });

  test("keeps a dependency on a step that is reworded", async () => {
    const box = repository(apiary, 'mark 1 --depends-on=2; edit "the honey" "all the honey"');
    expect((await box.result()).steps[0].dependsOn).toEqual([2]);
  });

  test("for a phase reaches its tasks, but not one that came later", async () => {
    const box = repository({ "plan.md": phases(SITES, YIELD) }, "mark 1 --split=coarse --status=done");
    box.sh(`edit "${HIVE}" $'${HIVE}\\n- [ ] Register the queens'`);
    expect(await box.statuses("plan.md", "--split=fine")).toBe("done open done open open");
  });

  test("names a tick and the revert that came after it", async () => {
    const box = repository({ "list.md": FORMS["list.md"] }, `work ${FIRST}; ${TICK}; save; undo HEAD~`);
    expect(diagnostic(await box.result(), "status-unclear").message).toMatch(/line 3, but open by commit \w{7}/);
  });
});
