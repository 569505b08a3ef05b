import { describe, expect, test } from "vitest";
import { orchestrate } from "../src/index.ts";
import { first, stepsOf } from "./support/lines.ts";
import { planOf } from "./support/plans.ts";

const statuses = (steps) => steps.map(({ status }) => status).join(" ");
const inPlan = (plan) => statuses(stepsOf(plan, { split: "fine" }));

describe("a step's own status", () => {
  test.each([
    ["- [x] Draw it\n- [x] Test it", "done"],
    ["- [x] Draw it\n- [ ] Test it", "in-progress"],
    ["- [ ] Draw it\n- [-] Colour it", "in-progress"],
    ["- [ ] Draw it\n\nAcceptance:\n- [x] The old page still loads", "open"],
    ["- [x] Draw it\n\nAcceptance:\n- [ ] The map loads", "in-progress"],
    ["- Draw it ✅\n- Print it (cancelled)", "done"],
    ["- [x] Draw it\n  - [ ] Pick the colours", "done"],
    ["- [ ] Draw it\n  - [x] Pick the colours", "in-progress"],
    ["- Draw it\n  - [ ] Pick the colours\n- [x] Add the key", "in-progress"],
    ["- [x] Draw it\n\nOut of scope:\n- [ ] Print it", "done"],
    ["- [x] Draw it\n\nAdd a key to the map.", "in-progress"],
    ["Add a key to the map.\n\n- [x] Draw it", "done"],
    ["- [x] Draw it\n- [x] Colour it\n\nAdd a key to the map.\n\n- [x] Test it", "done"],
    ["- [x] Draw it\n\nThis was easy.", "done"],
    ["Status: pending\n\n- [x] Draw it", "unclear"],
    ["Status: done\n\n- [ ] Draw it", "done"],
    ["Status: in review\n\n- [x] Draw it", "review"],
    ["Status: with the printer\n\n- [x] Draw it", "unclear"],
    ["Status: 404 for an unknown stop", "open"],
    ["State: zoom and centre", "open"],
    ["Progress: 100%", "done"],
    ["Progress: 40 %", "in-progress"],
    ["- [x] Draw it\n\nDo not print it.", "done"],
    ["- Draw it ✅\n- Colour it ✅", "done"],
    ["- Draw it ✅\n- Colour it", "in-progress"],
    ["- Draw it\n- Colour it ✅", "in-progress"],
    ["Add a key to the map.\n\n- Draw it ✅\n\n```js\ndraw();\n```", "done"],
    ["Status: done\n\nBlocked: the vendor has not answered", "unclear"],
    ["Status: done\n\nStatus: open", "unclear"],
    ["On hold\n\nDraw it.", "blocked"],
    ["Done.", "done"],
    ["Done\n\n- Draw it\n\nColour it.", "open"],
    ["Blocked: none", "open"],
    ["Stuck: buttons are a known fault", "open"],
    ["- [ ] Blocked: show a red card", "open"],
    ["Draw it.\n\n### Old survey\n\nStatus: done", "open"],
  ])("under %j is %s", (body, status) => expect(first("Add the map", body).status).toBe(status));

  test.each([
    ["Done on 3 March", "done"],
    ["Done and merged", "done"],
    ["Complete 2026-03-04", "done"],
    ["All tasks complete", "done"],
    ["All 12 tasks complete", "done"],
    ["✅", "done"],
    ["✅ 4/4", "done"],
    ["✅ 3/4", "open"],
    ["[x ]", "done"],
    ["🚧", "in-progress"],
    ["⏸", "deferred"],
    ["⬜", "open"],
    ["Not ✅", "open"],
    ["Not blocked", "open"],
    ["Done, review pending", "open"],
    ["Done with no faults", "done"],
    ["Done (the owner saw it on the big screen of the depot, and will tell the others)", "done"],
    ["Done, no faults", "done"],
    ["The vendor wrote on Monday that its side is ✅", "open"],
  ])("with the value %j is %s", (value, status) => {
    expect(first("Add the map", `Status: ${value}`).status).toBe(status);
  });

  test.each([
    ["Add the map ✅", "Status: blocked", "unclear"],
    ["Add the map ✅", "Status: in progress", "unclear"],
    ["~~Add the map~~", "", "done"],
    ["Add the map [x]", "", "done"],
    ["~~Add the map~~ (deferred)", "", "deferred"],
    ["~~Add the map~~ (cancelled)", "", "cancelled"],
  ])("of the title %j over %j is %s", (title, body, status) => expect(first(title, body).status).toBe(status));

  test.each([
    ["- [ ] ~~Add the map~~", "cancelled"],
    ["- [x] ~~Add the map~~", "done"],
    ["- [ ] Add the map ✅", "open"],
    ["- [x] Add the map\n  - Status: open", "done"],
    ["- [ ] Add the map\n  - [x] Draw it\n  - [x] Test it", "in-progress"],
  ])("of the item %j is %s", (item, status) => {
    expect(stepsOf(`${item}\n- [ ] Add the pins\n`, { split: "coarse" })[0].status).toBe(status);
  });

  test.each([
    ["Done", "yes", "done"],
    ["Done", "✅", "done"],
    ["Done", "no", "open"],
    ["Done", "", "open"],
    ["Done", "~~yes~~", "open"],
    ["Done", "fixed fares", "open"],
    ["Avance", "100%", "done"],
    ["Progress", "100", "done"],
    ["% Complete", "100", "done"],
    ["% Complete", "30%", "in-progress"],
    ["Status", "N/A", "unclear"],
    ["Blocked", "yes", "blocked"],
    ["Blocked", "no", "open"],
    ["", "✅", "done"],
    ["", "[x]", "done"],
    ["", "passed", "open"],
  ])("of a row whose column %j holds %j is %s", (name, cell, status) => {
    const table = `| # | Task | ${name} |\n|---|---|---|\n| 1 | Add the map | ${cell} |\n| 2 | Add the pins | |\n`;
    expect(inPlan(table)).toBe(`${status} open`);
  });
});

describe("a status from around the step", () => {
  const two = planOf("Add the map", "Add the pins");

  test.each([
    ["Status: Completed", "done done"],
    ["Status: Superseded", "cancelled cancelled"],
    ["Status: Superseded in part", "open open"],
    ["## Status\n\n- ✅ Counted the stops", "open open"],
    ["✅ Order is checked:\n\n- Step 1: Add the map\n- Step 2: Add the pins", "open open"],
    ["Status: Completed\n\n- [x] Step 1: Add the map\n- [ ] Step 2: Add the pins", "done unclear"],
    ["Status: Archived", "cancelled cancelled"],
    ["Estado: Sustituido por otro plan", "cancelled cancelled"],
    ["Status: On hold", "blocked blocked"],
    ["Status: Approved", "open open"],
    ["Status: Draft", "open open"],
    ["Status: In review", "open open"],
    ["Completed", "open open"],
    ["Goal: Done", "open open"],
    ["Status: Step 2 complete", "open done"],
    ["Status: Step 1 and Step 2 are complete", "done done"],
    ["Status: Step 1 before Step 2 is complete", "open open"],
    ["Status: Nothing of Step 1 and Step 2 is complete", "open open"],
    ["- [-] Step 1: Add the map\n- [ ] Step 2: Add the pins", "in-progress open"],
    ["## Prerequisites\n\n- [x] Step 1: a budget is agreed", "open open"],
    ["Status: After Step 1 is complete", "open open"],
    ["Status: Step 1 cancelled orders", "open open"],
    ["Status: Step 1 fixed fares", "open open"],
    ["## Status\n\nStep 1 is complete.", "done open"],
    ["- [ ] Status: Step 1 is complete", "open open"],
    ["## Acceptance criteria\n\n- [x] Step 1: a budget is agreed", "open open"],
  ])("%j at the top gives %s", (note, expected) => expect(inPlan(`# Trams\n\n${note}\n\n${two}`)).toBe(expected));

  test.each([
    ['{"status":"completed","tasks":[{"title":"Add the map"},{"title":"Add the pins"}]}'],
    ['{"tasks":[{"title":"Add the map"},{"title":"Add the pins"}],\n"status":"completed"}'],
  ])("the status at the top level of %s is the plan's", (plan) => expect(inPlan(plan)).toBe("done done"));

  test("a status after the first step is not the plan's", () => {
    expect(inPlan("# Trams\n\n- [ ] Add the map\n- [ ] Add the pins\n\nStatus: Completed\n")).toBe("open open");
  });

  test("a status below the steps is not the plan's", () => {
    expect(inPlan(`# Trams\n\n${two}\n## Survey\n\nStatus: Completed\n`)).toBe("open open");
  });

  test.each([
    ["Done", "", "done"],
    ["Completed tasks", "", "done"],
    ["Phase 1: Maps ✅", "", "done"],
    ["Phase 1: Maps ✅", "Status: open", "unclear"],
    ["Phase 1: Maps (in progress)", "", "open"],
    ["Phase 1: Maps ✅", "- [ ] Draw it", "unclear"],
    ["✅ Checklist", "- [ ] Draw it", "open"],
    ["Completed trips", "", "open"],
    ["Phase 999.1: Maps", "", "deferred"],
    ["Code review", "", "open"],
    ["~~Phase 1: Maps~~", "", "cancelled"],
    ["Phase 999: Maps", "", "deferred"],
    ["Blocked", "", "blocked"],
    ["Blocked", "Status: open", "blocked"],
    ["Blocked", "Status: done", "done"],
    ["Blocked", "- [x] Draw it", "done"],
    ["Blocked", "Status: cancelled", "cancelled"],
  ])("the section %j gives a step with %j the status %s", (section, body, status) => {
    const plan = `# Trams\n\n## ${section}\n\n### Task 1: Add the map\n\n${body}\n\n## Fares\n\n### Task 2: Add zones\n\n### Task 3: Add caps\n`;
    expect(inPlan(plan)).toBe(`${status} open open`);
  });

  test("an item that is put off takes the tasks under it along", () => {
    const plan =
      "- [ ] 1. Fax (deferred)\n  - [ ] 1.1 Send a fax\n  - [ ] 1.2 Read a fax\n- [ ] 2. Maps\n  - [ ] 2.1 Add the map\n";
    expect(inPlan(plan)).toBe("deferred deferred open");
  });
});

describe("a status that a tool keeps", () => {
  const inFiles = (path, files) =>
    statuses(
      orchestrate(files[path] ?? "", {
        path,
        files: Object.entries<string>(files).map(([name, text]) => ({ path: name, text })),
      }).steps,
    );

  test.each([
    ["1-1-scan: done", "", "done open"],
    ["1-1-scan: in-progress", "", "in-progress open"],
    ["1-1-scan: backlog", "Status: blocked", "blocked open"],
    ["1-1-scan: backlog", "Status: done", "unclear open"],
    ["1-1-scan: done", "Status: cancelled", "cancelled open"],
    ["1-1-scan: review", "- [x] Add a form", "review open"],
    ["1-1-scan: [done]", "", "open open"],
    ["epic-1: done", "", "done done"],
    ["epic-1: blocked", "", "blocked blocked"],
    ["epic-1: in-progress", "", "open open"],
    ["epic-1: done\n  1-1-scan: in-progress", "", "unclear done"],
    ["epic-1-retrospective: done", "", "open open"],
  ])("the sprint's entry %j over %j gives %s", (entry, body, expected) => {
    const files = {
      "docs/epics.md": `# Epics\n\n## Epic 1: Loans\n\n### Story 1.1: Scan a book\n\n${body}\n\n### Story 1.2: Lend a book\n`,
      "docs/sprint-status.yaml": `development_status:\n  ${entry}\n`,
    };
    expect(inFiles("docs/epics.md", files)).toBe(expected);
  });

  test.each([
    ["done", "done done"],
    ["blocked", "blocked blocked"],
    ["in progress", "open open"],
  ])("a file of a folder whose front matter says %s gives its steps %s", (status, expected) => {
    const files = {
      "work/1-parts.md": `---\nstatus: ${status}\n---\n\n${planOf("Cut a board", "Add a hook")}`,
      "work/2-wire.md": planOf("Wire the bell", "Add a lamp"),
    };
    expect(inFiles("work", files)).toBe(`${expected} open open`);
  });

  test("one step's section of status is not its file's", () => {
    const files = {
      "work/1-parts.md": `# Parts\n\n${planOf("Cut a board\n\n### Status\n\nBlocked", "Add a hook")}`,
      "work/2-wire.md": planOf("Wire the bell", "Add a lamp"),
    };
    expect(inFiles("work", files)).toMatch(/ open open open$/);
  });

  test("a folder of ideas is deferred", () => {
    const folder = ".planning/phases/999.1-quiz";
    expect(inFiles(folder, { [`${folder}/999.1-01-PLAN.md`]: planOf("Add a quiz", "Add a score") })).toBe(
      "deferred deferred",
    );
  });
});
