import { describe, expect, test } from "vitest";
import { render } from "../src/index.ts";
import { first, record, stepsOf } from "./support/lines.ts";
import { codes, diagnostic, planOf, read } from "./support/plans.ts";

const fine = { split: "fine" };
const next = (plan, options) => {
  const result = read(plan, options);
  return result.steps[result.next - 1]?.title ?? null;
};
const named = (steps, name) => steps.find(({ title }) => title.includes(name));
const data = (...tasks) => JSON.stringify({ master: { tasks: tasks.map((task, i) => ({ id: i + 1, ...task })) } });

describe("a status", () => {
  const WORDS = {
    open: ["Status: not started", "Estado: pendiente", "Status: TODO"],
    done: [
      "Status: done",
      "**Status:** ✅ Completed (2026-03-04)",
      "Estado: hecho",
      "Statut : terminé",
      "状态：已完成",
    ],
    "in-progress": [
      "Status: in progress",
      "**Status**: 🚧 WIP",
      "Estado: en curso",
      "Status: in Arbeit",
      "Status: em andamento",
    ],
    review: ["Status: in review", "Status: awaiting review", "Estado: en revisión", "Stato: in revisione"],
    blocked: [
      "Status: blocked",
      "Status: waiting on the vendor",
      "Estado: bloqueada por legal",
      "Статус: заблокировано",
    ],
    deferred: ["Status: deferred", "Status: postponed to Q3", "Estado: aplazado", "Statut : reporté"],
    cancelled: [
      "Status: won't do",
      "Status: ❌ Canceled",
      "Status: superseded by Step 2",
      "Status: no longer needed",
      "Estado: descartada",
    ],
  };
  test.each(Object.entries(WORDS).flatMap(([status, lines]) => lines.map((line) => [line, status])))(
    "%j is %s",
    (line, status) => {
      const result = read(planOf(`Add the map\n\n${line}`, "Add the pins"));
      expect(result.steps[0].status).toBe(status);
      expect(result.batch.includes(1)).toBe(status === "open" || status === "in-progress");
    },
  );

  test.each(["done", "in progress", "review", "blocked", "deferred", "cancelled"])(
    "%s is in the overview with its line",
    (status) => {
      const result = read(planOf(`Add the map\n\n\n\n\n\nStatus: ${status}`, "Add the pins"));
      expect(result.steps[0].statusLine).toBe(7);
      expect(
        render(result, "markdown")
          .split("\n")
          .find((row) => row.startsWith("| 1 ")),
      ).toMatch(new RegExp(`(${status}|finished).*\\b7\\b`, "i"));
    },
  );

  test.each(["review", "blocked", "deferred", "cancelled"])(
    "%s gets a note, and a warning when asked for",
    (status) => {
      const plan = planOf("Add the pins", `Add the map\n\nStatus: ${status}`);
      expect(
        read(plan)
          .diagnostics.map(({ message }) => message)
          .join("\n"),
      ).toMatch(new RegExp(`2.*${status}|${status}.*2`, "i"));
      for (const scope of ["step:2", "label:2"]) {
        const result = read(plan, { scope });
        expect(result.steps[1].command).toContain("Add the map");
        expect(diagnostic(result, "not-open")?.severity).toBe("warning");
      }
    },
  );

  test.each([
    "Before you start:\n- [x] Budget agreed\n\nDraw the map.",
    "Requisitos previos:\n- [x] Diseño aprobado\n\nDibuja el mapa.",
    "Status: Spec finished, code not begun",
    "Status: ~~Complete~~ back in the queue",
    "Status: Done by Monday",
    "Status: will be done in March",
    "Status: 90% complete",
    "Status: done except for the tests",
    "Status: not done",
    "Status: Done?",
    "Status: Done (backend only)",
    "Status: Todo | Doing | Done",
    "Estado: prácticamente hecho",
    "Estado: terminado, falta probar",
    "Status: fast fertig",
    "Done: the map shows every stop",
    "Acceptance:\n- ✅ The map loads\n- ✅ It zooms",
  ])("%j does not finish a step", (body) => expect(first("Add the map", body).done).toBe(false));

  test.each([
    "Put a ✅ beside paid fares",
    "Mark a trip as done",
    "List blocked cards",
    "Refund cancelled trips",
    "Add deferred loading",
    "Complete the signup form",
    "Mostrar los viajes cancelados",
    "Añadir el estado «hecho»",
    "Add the backlog view",
  ])("is not read from the title %j", (title) => {
    expect(first(title).status).toBe("open");
  });

  test.each([
    ["iOS | Android", "✅ | ❌"],
    ["Owner | Urgent", "ops | X"],
    ["Design | Code", "Done | "],
    ["Diseño aprobado | Notas", "✅ | "],
    ["Needs tests | Status", "✅ | todo"],
  ])("is not read from the columns %s", (head, cells) => {
    expect(
      stepsOf(
        `| # | Task | ${head} |\n|---|---|---|---|\n| 1 | Add the map | ${cells} |\n| 2 | Add the pins | | |\n`,
      )[0].done,
    ).toBe(false);
  });

  test.each([
    ["## Phases\n\n- [x] **Phase 1: Stops** - shipped\n- [ ] **Phase 2: Fares**", [true, false]],
    [
      "## Progress\n\n| Phase | Status |\n|---|---|\n| 1. Stops | Complete |\n| 2. Fares | Not started |",
      [true, false],
    ],
    ["## Overview\n\n- ✅ Phase 1: Stops\n- ⬜ Phase 2: Fares", [true, false]],
    [
      "## Resumen\n\n| Fase | Nombre | Estado |\n|---|---|---|\n| 1 | Stops | Completada |\n| 2 | Fares | Pendiente |",
      [true, false],
    ],
    ["## Reviews\n\n- [x] Phase 1 design reviewed\n- [ ] Phase 2 design reviewed", [false, false]],
  ])("comes from a summary that ticks the phase: %j", (summary, done) => {
    const details =
      "## Details\n\n### Phase 1: Stops\n**Goal**: Each stop has a name.\n\n- [ ] Name the stops\n\n### Phase 2: Fares\n**Goal**: A rider sees the price.\n";
    expect(stepsOf(`# Roadmap\n\n${summary}\n\n${details}`).map((step) => step.done)).toEqual(done);
  });

  test.each([
    ["x", "Complete", true],
    ["x", "Not started", false],
    ["x", "In progress", false],
    [" ", "Complete", false],
  ])("of a phase that one summary marks [%s] and another calls %j is done: %s", (box, cell, done) => {
    const list = `## Phases\n\n- [${box}] **Phase 1: Stops**\n- [ ] **Phase 2: Fares**`;
    const details = "## Details\n\n### Phase 1: Stops\nName the stops.\n\n### Phase 2: Fares\nShow the price.";
    const table = `## Progress\n\n| Phase | Status |\n|---|---|\n| 1. Stops | ${cell} |\n| 2. Fares | Not started |`;
    const { steps, batch } = read(`# Roadmap\n\n${list}\n\n${details}\n\n${table}\n`);
    expect([steps[0].done, batch]).toEqual([done, [2]]);
  });

  test("of a backlog is deferred only beside other steps", () => {
    const backlog = "## Backlog\n\n### Task 2: Add a quiz\n\n### Task 3: Add a theme\n";
    const statuses = (plan) => stepsOf(`# Trams\n\n${plan}`, fine).map(({ status }) => status);
    expect(statuses(`## Now\n\n### Task 1: Add the map\n\n${backlog}`)).toEqual(["open", "deferred", "deferred"]);
    expect(statuses(backlog)).toEqual(["open", "open"]);
  });

  test.each([
    ["[ x]", true],
    ["[x ]", true],
    ["[X]", true],
    ["[ X ]", true],
    ["[]", false],
    ["[-]", false],
    ["[?]", false],
  ])("of the box %s is done: %s", (box, done) => {
    expect(
      stepsOf(`## 1. Start\n\n- ${box} 1.1 Add the map\n- [ ] 1.2 Add the pins\n`, fine).map((step) => step.done),
    ).toEqual([done, false]);
  });

  test.each(["cancelled", "deferred", "blocked", "review", "wontfix"])(
    "of a record that is %s keeps it from being next",
    (status) => {
      expect(
        next(data({ title: "Add the fax", status }, { title: "Add the map", status: "pending", dependencies: [] })),
      ).toBe("Add the map");
    },
  );
});

describe("next", () => {
  const tasks = (n, a, b) => `### Task ${n}.1: ${a}\nBuild it.\n\n### Task ${n}.2: ${b}\nBuild it.\n\n`;
  test.each([
    "- [~] 1. Add the fax\n  - _Blocked: no account yet_\n- [ ] 2. Add the map\n",
    "- [ ] Add the fax (blocked: waiting for keys)\n- [ ] Add the map\n",
    "- [ ] **BLOCKED** Add the fax\n- [ ] Add the map\n",
    "- [ ] Add the fax — won't do\n- [ ] Add the map\n",
    "- [ ] [CANCELADA] Añadir el fax\n- [ ] Add the map\n",
    "- [x] 1. Add the stops\n- [ ]* 2. Test the fax\n- [ ] 3. Add the map\n",
    "- [ ] Add the fax (optional)\n- [ ] Add the map\n",
    "- [ ] Opcional: añadir el fax\n- [ ] Add the map\n",
    "## Nice to have\n- [ ] Add the fax\n- [ ] Add a theme\n\n## Required\n- [x] Add the stops\n- [ ] Add the map\n",
    "- [ ] 1. Add the fax\n- [-] 2. Add the map\n",
    planOf("Add the fax", "Add the map (in progress)"),
    planOf("Añadir el fax", "Add the map\n\nEstado: en curso"),
    data({ title: "Add the fax", status: "pending" }, { title: "Add the map", status: "in_progress" }),
    ...["(DEFERRED)", "— on hold", "(aplazada)", "\n\n**Status:** Cancelled"].map(
      (mark) =>
        `## Phase 1: Fax ${mark}\n\n${tasks(1, "Send a fax", "Read a fax")}## Phase 2: Maps\n\n${tasks(2, "Add the map", "Add pins")}`,
    ),
    "- [ ] 1. Add the fax (depends on 2)\n- [ ] 2. Add the map\n- [ ] 3. Add pins (depends on 1)\n",
  ])("is the step that should start: %j", (plan) => expect(next(plan, fine)).toBe("Add the map"));

  test.each(["Backlog", "Future work", "Icebox", "Parking lot", "Deferred to v2"])(
    "is nothing from the section %s",
    (name) => {
      const result = read(
        `# Roadmap\n\n## Phases\n\n### Phase 1: Stops\nStatus: Complete\n\n### Phase 2: Fares\nStatus: Complete\n\n## ${name}\n\n### Phase 3: Add a quiz\nAn idea.\n`,
      );
      expect([result.next, result.batch]).toEqual([null, []]);
    },
  );

  test.each(["Optional", "Nice-to-haves", "Stretch goals", "Opcional"])(
    "does not treat the section %s as required",
    (name) => {
      const { steps, batch } = read(
        `# Fixes\n\n## Must have\n- [x] Add stops\n- [ ] Add the map\n\n## ${name}\n- [ ] Add a quiz\n- [ ] Add a theme\n`,
        fine,
      );
      expect(steps.filter(({ id, optional }) => !optional && batch.includes(id)).map(({ title }) => title)).toEqual([
        "Add the map",
      ]);
    },
  );

  test.each([
    ["User Manual Verification 'Maps'", true],
    ["Manually check the map on a real phone", true],
    ["Decide with the owner which map vendor to use", true],
    ["Get sign-off from legal", true],
    ["Write the user manual", false],
    ["Add a manual refresh button", false],
  ])("knows whether %j is a person's", (title, manual) => {
    expect(stepsOf(`- [ ] Task: Add the map\n- [ ] Task: ${title}\n`)[1].manual).toBe(manual);
  });

  test("leaves a manual check to a person in Spanish", () => {
    expect(
      stepsOf("# Plan de la tienda\n\n- [ ] Añadir el mapa de la tienda\n- [ ] Verificación manual del mapa\n")[1]
        .manual,
    ).toBe(true);
  });

  test.each([["Trabajo futuro"], ["Para más adelante"], ["Si da tiempo"]])(
    "does not treat the Spanish section %s as required",
    (name) => {
      const { steps, batch } = read(
        `# Plan de la tienda\n\n## Imprescindible\n- [x] Añadir las paradas\n- [ ] Añadir el mapa\n\n## ${name}\n- [ ] Añadir un concurso\n- [ ] Añadir el tema oscuro\n`,
        fine,
      );
      expect(steps.filter(({ id, optional }) => !optional && batch.includes(id)).map(({ title }) => title)).toEqual([
        "Añadir el mapa",
      ]);
    },
  );

  test.each(["decision", "human-verify", "human-action"])("leaves a checkpoint:%s to a person", (type) => {
    expect(
      stepsOf(
        `<task type="auto">\n<name>Add the map</name>\n<action>Draw it.</action>\n</task>\n<task type="checkpoint:${type}">\n<decision>Which tiles</decision>\n</task>\n`,
      )[1].manual,
    ).toBe(true);
  });
});

describe("order", () => {
  const third = (line) => stepsOf(planOf("Add stops", "Add fares", `Add the map\n\n${line}`, "Add pins"));
  test.each([
    ["Depends on: PR #2", []],
    ["Depends on: issue 2 upstream", []],
    ["Requires Python 2 and 4 GB of memory.", []],
    ["Depends on: Step 1, 2 sample files from the depot", [1]],
    ["**Depends on**: Step 1 (needs API v2)", [1]],
    ["Expected: the warning stays until after Step 4.", []],
    ["Step 4 depends on this.", []],
    ["Does not depend on Step 2.", []],
    ["Depends on: ~~Step 2~~ Step 1", [1]],
    ["Don't begin until Step 4 has landed.", [4]],
    ["- Consumes: `Fare` (Step 2)", [2]],
    ["Blocked by Step 2.", [2]],
    ["Depends on: Steps 1-2", [1, 2]],
    ["Wait for Step 2 to finish first.", [2]],
    ["Dépend de : étape 2", [2]],
  ])("reads %j as the dependencies %j", (line, ids) => expect(third(line)[2].dependsOn).toEqual(ids));

  const spanish = (line) =>
    `# Plan de la tienda\n\n## Paso 1: Añadir el mapa\n\n## Paso 2: Añadir la ayuda\n\n## Paso 3: Añadir las marcas\n\n${line}\n`;
  test.each([
    ["No empezar hasta que termine el paso 2.", [2]],
    ["Depende de: Paso 1 y 2 claves de prueba", [1]],
    ["Depende de: PR #2", []],
  ])("reads %j in Spanish as %j", (line, ids) => {
    expect(stepsOf(spanish(line))[2].dependsOn).toEqual(ids);
  });

  test.each([
    "Cannot run in parallel with Step 2.",
    "Never at the same time as Step 2.",
    "Parallel: no",
    "Not parallelizable with Step 2.",
    "No puede ir en paralelo con el paso 2.",
  ])("keeps steps apart on %j", (line) => {
    const steps = third(line);
    expect(steps[2].round).not.toBe(steps[1].round);
  });

  test.each([
    "Tasks marked [P] can run in parallel",
    "All Setup tasks with [P] may be done at the same time",
    "Las tareas con [P] pueden ir en paralelo",
  ])("keeps unmarked tasks in order under %j", (note) => {
    const [a, b] = stepsOf(
      `## Phase 1: Setup\n\n- [ ] T001 Make the folders\n- [ ] T002 Write go.mod\n- [ ] T003 [P] Add the linter\n\n## Phase 2: Core\n\n- [ ] T004 Add stops\n\n## Dependencies\n\n- **Setup (Phase 1)**: No dependencies\n- ${note}\n`,
      fine,
    );
    expect(a.round).toBeLessThan(b.round);
  });

  test.each([
    "Checkpoint: wait for a green build",
    "Checkpoint - Ensure all tests pass",
    "Punto de control: todo en verde",
  ])("makes %j a barrier", (title) => {
    expect(
      read(
        `| # | Task | Depends on |\n|---|---|---|\n| 1 | Add stops | none |\n| 2 | ${title} | |\n| 3 | Add fares | 1 |\n| 4 | Add pins | none |\n`,
      ).rounds.slice(0, 2),
    ).toEqual([[1], [2]]);
  });

  test.each([
    [1, "Add zones"],
    ["1", "Add zones"],
    ["2.1", "Add zones"],
    ["1.1", "Add stops"],
  ])("reads %j in a subtask as %s", (id, title) => {
    const subtasks = (a, b, dependencies) => [
      { id: 1, title: a, dependencies: [] },
      { id: 2, title: b, dependencies },
    ];
    const steps = stepsOf(
      data(
        { title: "Build maps", subtasks: subtasks("Add stops", "Add pins", [1]) },
        { title: "Build fares", subtasks: subtasks("Add zones", "Add caps", [id]) },
      ),
      fine,
    );
    expect(named(steps, "Add caps").dependsOn).toEqual([named(steps, title).id]);
  });

  test("follows a closing block of waves", () => {
    const waves = JSON.stringify(
      { waves: [["1.1", "2.1"], ["2.2"], ["1.2"]].map((tasks, id) => ({ id, tasks })) },
      null,
      2,
    );
    const plan = `## Tasks\n\n- [ ] 1. Maps\n  - [ ] 1.1 Add stops\n  - [ ] 1.2 Add pins\n- [ ] 2. Fares\n  - [ ] 2.1 Add zones\n  - [ ] 2.2 Add caps\n\n## Task Dependency Graph\n\n\`\`\`json\n${waves}\n\`\`\`\n`;
    expect(read(plan, fine).rounds).toEqual([[1, 3], [4], [2]]);
  });

  test.each([
    ["done", [2, 3]],
    ["cancelled", [2, 3]],
    ["open", [1]],
    ["in progress", [1]],
    ["blocked", []],
    ["in review", []],
  ])("with a first step that is %s, %j are ready", (status, batch) => {
    const needs = (n) => `\n\nDepends on: Step ${n}`;
    const plan = planOf(
      `Add stops\n\nStatus: ${status}`,
      `Add fares${needs(1)}`,
      `Add the map${needs(1)}`,
      `Add pins${needs(3)}`,
    );
    expect(read(plan, { scope: "ready" }).batch).toEqual(batch);
    expect(codes(read(plan, { scope: "step:2" })).includes("too-early")).toBe(!batch.includes(2));
    expect(codes(read(plan)).includes("cancelled-dependency")).toBe(status === "cancelled");
  });

  test("hands out a record whose prerequisite is cancelled", () => {
    expect(next(data({ title: "Add the fax", status: "cancelled" }, { title: "Add the map", dependencies: [1] }))).toBe(
      "Add the map",
    );
    expect(record({ title: "Add the fax", status: "cancelled" }).done).toBe(false);
  });

  test.each([
    "- [x] T001 Add stops\n- [ ] T001 Add fares\n- [ ] T002 Add pins (depends on T001)\n",
    "## Paso 1: Añadir paradas\n\n## Paso 2: Añadir tarifas\n\n## Paso 2: Añadir el mapa\n",
    "| ID | Task |\n|---|---|\n| A-1 | Add stops |\n| A-2 | Add fares |\n| A-2 | Add pins |\n",
    data({ title: "Add stops" }, { id: 1, title: "Add fares" }, { title: "Add pins" }),
  ])("warns of a repeated id and keeps both steps: %j", (plan) => {
    const result = read(plan);
    expect(result.steps).toHaveLength(3);
    expect(codes(result)).toContain("repeated-id");
  });

  test.each([
    "1. Add stops\n1. Add fares\n1. Add pins\n",
    "## Phase 1: Maps\n\n### Task 1: Add stops\n\n### Task 2: Add pins\n\n## Phase 2: Fares\n\n### Task 1: Add zones\n\n### Task 2: Add caps\n",
  ])("sees no repeated id in %j", (plan) => {
    expect(codes(read(plan, fine))).not.toContain("repeated-id");
  });

  test.each([
    [
      "# Gate notes\n\n## Words\n\nA gate is a door with a reader.\n\n## Limits\n\nA station has at most 40 gates.\n",
      true,
    ],
    [
      "# Glosario\n\n## Torno\n\nUn torno es una puerta con lector.\n\n## Abono\n\nEl abono es una tarjeta mensual.\n",
      true,
    ],
    ["# Changelog\n\n## 1.1.0\n\n- Added the map\n- Fixed the fares\n\n## 1.0.0\n\n- First release\n", true],
    ["# FAQ\n\n## What is a zone?\n\nIt is a ring of stops.\n\n## Who sets fares?\n\nThe council does.\n", true],
    ["- [ ] Dark theme\n- [ ] Offline maps\n", false],
    ["## Fase 1: Mapa\n\n## Fase 2: Tarifas\n", false],
  ])("knows whether %j lacks work", (plan, empty) => {
    const result = read(plan);
    expect(result.batch.length === 0 || codes(result).includes("no-work")).toBe(empty);
  });

  test("draws large dependent phases with under 500 edges", () => {
    const phase = (p) =>
      `## Phase ${p}: Part ${p}\n\n${p > 1 ? `Depends on: Phase ${p - 1}\n\n` : ""}${Array.from({ length: 30 }, (_, i) => `- [ ] T${p * 100 + i} [P] Add stop ${p}-${i} in src/s${p}_${i}.py`).join("\n")}\n`;
    const result = read([1, 2, 3].map(phase).join("\n"), fine);
    expect(result.steps).toHaveLength(90);
    const edges = render(result, "mermaid").match(/-->|-\.->|==>/g).length;
    expect(edges).toBeGreaterThan(1);
    expect(edges).toBeLessThan(500);
  });
});

describe("what a plan says of several steps at once", () => {
  const phases = (note, body = "") =>
    read(
      `# Trams\n\n${note}\n\n## Group 1: Add the map\n\n${body}\n\n## Group 2: Add the fares\n\n## Group 3: Add the zones\n`,
    ).steps;

  test.each([
    ["**Progress:** Groups 1–2 are complete. Group 3 is blocked.", "done done blocked"],
    ["Status: Group 1 complete", "done open open"],
    ["## Status\n\n- Current: Completed", "done done done"],
    ["Status: Group 1 is not complete", "open open open"],
    ["Status: Group 1 is complete except the tests", "open open open"],
    ["Status: Sprint 1 is complete", "open open open"],
    ["Earlier:\n\n- Phase 1: the pilot ✅\n- Phase 2: the survey ✅", "open open open"],
    ["Prerequisite: Group 1 is complete", "open open open"],
  ])("%j gives %s", (note, statuses) => {
    expect(
      phases(note)
        .map(({ status }) => status)
        .join(" "),
    ).toBe(statuses);
  });

  test.each([
    ["Each phase depends on the previous one.", "", [[], [1], [2]]],
    ["Group 3 depends on everything else.", "", [[], [], [1, 2]]],
    [
      "## Dependencies\n\n```\nGroup 1\n  ↓\nGroup 2 ← needs Group 1\n  ↓\nGroup 3 ← needs Group 1\n```",
      "",
      [[], [1], [1]],
    ],
    ["", "Everything else depends on this.", [[], [1], [1]]],
    ["", "Depends on 2, 3.", [[2, 3], [], []]],
    ["", "Depends on Groups 2 and 3.", [[2, 3], [], []]],
    ["", "Requires 2 GB.", [[], [], []]],
  ])("%j %j gives %j", (note, body, needs) => {
    expect(phases(note, body).map(({ dependsOn }) => dependsOn)).toEqual(needs);
  });

  test("tasks that block an open range order their phases", () => {
    const phase = (n) => `## Phase ${n}: Part ${n}\n\n- [ ] T0${n}1 Add a${n}\n- [ ] T0${n}2 Add b${n}\n\n`;
    const { steps } = read(`${[1, 2, 3].map(phase).join("")}## Dependencies\n\n- T011-T012 block T021+\n`);
    expect(steps.map(({ dependsOn }) => dependsOn)).toEqual([[], [1], [1]]);
  });
});

test("a negated status at the end of a title starts nothing", () => {
  expect(read(planOf("Night fares ❌ NOT STARTED", "Add the map")).steps[0].status).toBe("open");
});
