// A line quotes the plan, in the plan's order, and composes nothing.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { criteriaOf, first, primero, record, said, stepsOf, workOf } from "./support/lines.ts";
import { read } from "./support/plans.ts";

const npm = { checks: [{ folder: ".", command: "npm test" }] };

describe("any step", () => {
  const FIXED =
    /^\[Plan: [^\]]+\] Stock the orchard \(lines? [\d-]+\)|see plan lines? [\d-]+|See the plan for (?:the rest of this step|more details(?: and the other criteria)?|the other criteria)|Follow the conventions[^.;]*|If the step leaves[^.;]*|Report what changed[^.;]*|Acceptance|npm test succeeds/g;
  const verb = fc.constantFrom("Add", "Write a test for", "Remove", "Never touch", "Update");
  const item = fc.record({
    verb,
    size: fc.nat(14),
    list: fc.array(fc.nat(12), { maxLength: 5 }),
    hasColon: fc.boolean(),
  });
  const step = fc.record({
    items: fc.array(item, { minLength: 1, maxLength: 8 }),
    criteria: fc.array(fc.nat(12), { maxLength: 6 }),
  });

  function write({ items, criteria }) {
    let count = 0;
    const sentence = (opening, size) => `${opening} tree${++count}${" by the wall".repeat(size)}`;
    const tasks = items.map(({ verb, size, list, hasColon }) => ({
      text: sentence(verb, size),
      colon: hasColon && list.length > 0 ? ":" : "",
      list: list.map((length) => sentence("a ripe", length)),
    }));
    const checks = criteria.map((size) => sentence("Pickers reach", size));
    const lines = tasks.flatMap(({ text, colon, list }) => [`- ${text}${colon}`, ...list.map((one) => `  - ${one}`)]);
    const body = [...lines, ...(checks.length > 0 ? ["", "Acceptance:", ...checks.map((one) => `- ${one}`)] : [])];
    const all = [...tasks.flatMap(({ text, list }) => [text, ...list]), ...checks];
    return { tasks, all, line: said(first("Stock the orchard", body.join("\n"), npm)) };
  }
  const holds = (check) =>
    fc.assert(
      fc.property(step, (value) => void check(write(value))),
      { seed: 18, numRuns: 150 },
    );
  const has = (line, text) => new RegExp(`${text}(?! by|\\d)`, "i").test(line);

  test("is whole sentences and fixed phrases, and nothing else", () =>
    holds(({ all, line }) => {
      const rest = all.reduce((text, one) => text.replace(new RegExp(`${one}(?! by|\\d)`, "i"), ""), line);
      expect(rest.replace(FIXED, "")).toMatch(/^[ .;:,—]*$/);
    }));

  test("keeps the plan's order", () =>
    holds(({ line }) => {
      const numbers = (line.match(/(?<=tree)\d+/g) ?? []).map(Number);
      expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
    }));

  test("says a list whole or not at all", () =>
    holds(({ tasks, line }) => {
      for (const { text, list } of tasks)
        expect(has(line, text) ? [0, list.length] : [0]).toContain(list.filter((one) => has(line, one)).length);
    }));

  test("says when it leaves something out, and only then", () =>
    holds(({ all, line }) => expect(line.includes("See the plan for")).toBe(!all.every((one) => has(line, one)))));
});

test("tests that come first in the plan come first in the line", () => {
  expect(
    workOf(first("Late fees", "1. Write tests for the fee cap\n2. Implement the cap\n3. Update the price list")),
  ).toMatch(/Write tests for the fee cap\. Implement the cap\. Update the price list/);
});

test.each([
  ["a label without content", "Add the scale.\n\n**Interfaces:**\n- Consumes: Step 2", /Interfaces/],
  ["a lone word", "Changes.\n\nAdd the scale.", /Changes/],
  [
    "a label whose list does not fit",
    `Add the scale.\n\nWiring:\n${"- a cable from the tray to the board\n".repeat(20)}`,
    /Wiring/,
  ],
  ["a chain of colons", "- Add the scale:\n  - tray: steel\n  - board: oak", /scale: tray:/],
  ["what code defines, beside an order", "Add the scale.\n\n```py\ndef weigh_crate():\n    pass\n```", /weigh_crate/],
])("a line has no debris: %s", (_, body, debris) => {
  const work = workOf(first("Weigh the crates", body));
  expect(work).toContain("Add the scale");
  expect(work).not.toMatch(debris);
});

describe("only open work counts", () => {
  test.each([
    "- [x] Encrypt the passwords in `src/vault.py`\n- [ ] Add the crate counter",
    "- ✅ Encrypt the passwords in `src/vault.py`\n- Add the crate counter",
    "Already done:\n- Encrypt the passwords in `src/vault.py`\n\nAdd the crate counter.",
    "### Completed\n\n- Encrypt the passwords in `src/vault.py`\n\n### Remaining\n\n- Add the crate counter",
    "- [ ] Add the crate counter. [DONE: passwords encrypted in `src/vault.py`]",
    "- [ ] Add the crate counter. DONE: passwords encrypted in `src/vault.py`",
    "Add the crate counter.\n\nImplemented: passwords encrypted in `src/vault.py`.",
    "- [ ] Add the crate counter\n\nAcceptance:\n- [x] Passwords in `src/vault.py` are encrypted\n- [ ] The counter shows",
  ])("%j", (body) => {
    const step = first("Count the crates", body, npm);
    expect(step).toMatchObject({ tags: ["impl"], files: [] });
    expect(said(step)).toContain("Add the crate counter");
    expect(said(step)).not.toMatch(/password/i);
  });

  test("of a record's subtasks", () => {
    const subtasks = [
      { id: 1, title: "Encrypt the passwords", status: "done" },
      { id: 2, title: "Add the crate counter", status: "pending" },
    ];
    expect(said(record({ title: "Count the crates", subtasks }))).not.toContain("password");
  });

  test("but a finished step keeps all its work", () => {
    const body = "Tidy the vault.\n\n**Files:**\n- Modify: `src/vault.py`\n\n- [x] Encrypt the passwords";
    expect(first("Count the crates", body)).toMatchObject({ done: true, tags: ["impl", "security"] });
  });
});

test.each([
  "Confirm the width of the old lane",
  "Verify that the gate still opens",
  "Add the gate and verify that it opens",
])("an open task stays whole in the work: %s", (task) => {
  for (const title of ["Survey", "Verify the lanes"])
    expect(workOf(first(title, `- [ ] ${task}\n- [ ] Decide where the lanes go`))).toContain(task);
});

test("an open task stays in the work in Spanish", () => {
  expect(
    workOf(primero("Revisión", "- [ ] Confirmar las rutas de la tienda antigua\n- [ ] Decidir el orden")),
  ).toContain("Confirmar las rutas");
});

test.each(["No API change: the old tests still pass.", "No code changes: only the wording moves."])(
  "a rule that looks like a label keeps it: %s",
  (rule) => expect(said(first("Split the picker", `Halve \`picker.py\`. ${rule}`, npm))).toContain(rule.slice(0, -1)),
);

test.each(["status: blocked", "priority: high", "owner: the picker", "tags: ripe"])(
  "%j under a lead-in is its content",
  (item) => {
    const step = first("Close a crate", `Write these to the label:\n\n- ${item}\n- weight: full`);
    expect(workOf(step)).toContain(`${item}; weight: full`);
    expect(step.status).toBe("open");
  },
);

test.each(["Choose one:", "Do either of the following:", "Options:", "Elige una de estas:"])(
  "alternatives keep %j",
  (lead) => {
    const spanish = lead.startsWith("Elige");
    const items = spanish
      ? ["Borrar la tabla de las cajas", "Renombrar la tabla de las cajas"]
      : ["Drop the crates table", "Rename the crates table"];
    const { steps } = read(`# Plan\n\n${lead}\n\n1. ${items[0]}\n2. ${items[1]}\n`);
    for (const step of steps) expect(said(step)).toContain(lead.slice(0, -1));
  },
);

test.each([
  ["Sort each answer as right, out of scope, or wrong", false],
  ["Show the out of scope banner", false],
  ["Labels: ripe, bruised and out-of-scope", false],
  ["Printing is out of scope", true],
  ["If it needs a new table, that is out of scope", true],
])("%j is a scope guard: %s", (item, isGuard) => {
  expect(first("Grade the fruit", `- ${item}\n- Count each grade`).outOfScope !== null).toBe(isGuard);
});

test.each(["-- expected: all pass", "— expected: passing", "- result: done"])("a command keeps %j", (result) => {
  expect(criteriaOf(first("Add the scale", `Add it.\n\nVerification:\n\n- \`cargo test\` ${result}`))).toContain(
    result,
  );
});

test("more than three short criteria are all said, in order", () => {
  const [step] = stepsOf(
    "## Step 1: Add the scale\n\nAcceptance:\n- It tares\n- It weighs\n- It prints\n- It sleeps\n",
  );
  expect(step.acceptance).toEqual(["It tares", "It weighs", "It prints. It sleeps"]);
});

test("a step that only describes a fault quotes that, and its reasons are not dropped silently", () => {
  expect(workOf(first("Mend the scale", "The tray currently reads 2 kg when empty."))).toContain(
    "reads 2 kg when empty",
  );
  expect(workOf(first("Mend the scale", "Tare it at dawn.\n\nWhy: dew settles on it."))).toMatch(
    /See the plan for more details$/,
  );
});

test.each(["- SKIPPED", "(cancelled)", "[deferred]"])("an open box marked %s is not ordered", (mark) => {
  const work = workOf(first("Ship it", `- [ ] Deploy the demo ${mark}\n- [ ] Write the notes`));
  expect(work).toContain("Write the notes");
  expect(work).not.toContain("Deploy");
});

test.each(["cancelled", "blocked", "deferred"])("the line of a %s step says so", (status) => {
  expect(workOf(first("Ship it", `Status: ${status}\n\nDeploy the demo.`))).toContain(`marked as ${status}, so ask`);
});

test.each(["Do not run the tests yet.", "Don't run the build until Step 2."])(
  "the project's check is not asked for against %j",
  (rule) => {
    expect(criteriaOf(first("Split the picker", `Halve \`picker.ts\`. ${rule}`, npm))).not.toContain("npm test");
  },
);

test("the end of a path with spaces is not listed as a file", () => {
  expect(workOf(first("Tidy", "Files:\n- Modify: `/srv/My Orchard/app/pick.ts`\n\nHalve the picker."))).not.toContain(
    "Orchard/app",
  );
});

test.each([
  ["a pipe in a row's code", "| Name | Pattern |\n|---|---|\n| Pickers | `^(ann|bo)$` |", /Pattern: \^\(ann\|bo\)\$/],
  ["a label that goes on in its value", "- Add the store\n- Actions for: pick, weigh", /Actions for: pick, weigh/],
  ["no commit message", "- Add the store\n- `feat(store): add the crate store`", /^(?!.*feat).*Add the store/],
])("a line has %s", (_, body, wanted) => expect(workOf(first("Keep the crates", body))).toMatch(wanted));
