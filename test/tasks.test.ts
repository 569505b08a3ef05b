import { describe, expect, test } from "vitest";
import { criteriaOf, first, primero, said, stepsOf, workOf } from "./support/lines.ts";
import { codes, diagnostic, planOf, read } from "./support/plans.ts";
import { sandbox } from "./support/sandbox.ts";

const npm = { checks: [{ folder: ".", command: "npm test" }] };

describe("criteria", () => {
  test.each([
    ["Add the fare", "Create `src/fare.ts` with `fareFor()`. It rounds up to ten cents.", /^src\/fare\.ts exists$/],
    ["Retire the fax", "Delete `src/fax.ts`.", /fax\.ts/],
    ["Limit uploads", "A file over 5 MB must get a 413.", /413/],
  ])("that are derived are about the step, with no stock phrase: %s", (title, body, subject) => {
    const step = first(title, body, npm);
    expect(step.acceptance[0]).toMatch(subject);
    expect(said(step)).not.toMatch(/described changes|no finding open|cambios descritos/);
  });

  test("that are derived are about the step in Spanish", () => {
    expect(primero("Añadir la tarifa", "Crea `src/tarifa.ts` con `calcularTarifa()`.", npm).acceptance[0]).toMatch(
      /calcularTarifa|tarifa\.ts/,
    );
  });

  test.each([
    ["Remove the fax", "Delete `src/fax.ts`.", /fax\.ts exists/],
    ["Move the fares", "Move `src/old.ts` to `src/new.ts`.", /old\.ts exists|new\.ts (is gone|no longer)/],
    [
      "Trim the helpers",
      "Remove `pad()` from `src/text.ts`.",
      /text\.ts (is gone|no longer exists)|pad\(\) (exists|is defined)/,
    ],
    ["Refactor the fares", "Round up instead of down.", /unchanged|same behaviou?r/],
    ["Add the map", "Do not create `src/tiles.ts`.", /tiles\.ts exists/],
    ["Add the map", "❌ Delete `src/tiles.ts`\n\n✅ Empty it", /tiles\.ts is gone/],
    ["Add the map", "Only go on if the owner agrees. Drop the tiles table.", /^(?!.*agrees).*tiles table/m],
    ["Add the map", "If it gets slow, create `src/tiles.ts`.", /^(?!.*slow).*tiles\.ts exists/m],
  ])("ask for nothing that the plan does not: %s, %s", (title, body, invented) => {
    expect(criteriaOf(first(title, body, npm))).not.toMatch(invented);
  });

  const scripts = (test) => ({ scripts: { test } });
  const node = { "package.json": scripts("jest") };
  test.each([
    ["npm", node, "src/fare.ts", /\bnpm (run )?test/, /pnpm/],
    ["pnpm", { ...node, "pnpm-lock.yaml": "" }, "src/fare.ts", /pnpm (run )?test/, /\bnpm/],
    ["yarn", { ...node, "yarn.lock": "" }, "src/fare.ts", /yarn (run )?test/, /npm/],
    ["bun", { ...node, "bun.lock": "" }, "src/fare.ts", /bun run test/, /npm/],
    [
      "a placeholder",
      { "package.json": scripts('echo "Error: no test specified" && exit 1') },
      "src/fare.ts",
      /fare/,
      /npm/,
    ],
    ["no scripts", { "package.json": {}, Makefile: "all:\n\tcc a.c\n" }, "src/fare.ts", /fare/, /npm|make test/],
    [
      "uv",
      { "pyproject.toml": '[dependency-groups]\ndev = ["pytest"]\n', "uv.lock": "" },
      "app/fare.py",
      /uv run pytest/,
      /npm/,
    ],
    ["cargo", { "Cargo.toml": '[package]\nname = "a"\n' }, "src/fare.rs", /cargo test/, /npm/],
    [
      "one package of two",
      { "svc/go.mod": "module svc\n", "ui/package.json": scripts("jest") },
      "svc/fare.go",
      /svc.*go test|go test.*svc/,
      /npm/,
    ],
    [
      "a setting",
      { ...node, "plan-orquestar.json": { version: 1, extends: "ecc", checks: { ".": "just verify" } } },
      "src/fare.ts",
      /just verify/,
      /npm/,
    ],
  ])("name the project's own check: %s", (_, files, path, present, absent) => {
    const plan = planOf(`Add the fare\n\nCreate \`${path}\`.`, "Add the about page");
    const criteria = criteriaOf(sandbox({ ...files, "plan.md": plan }).json().steps[0]);
    expect(criteria).toMatch(present);
    expect(criteria).not.toMatch(absent);
  });

  test.each([
    ["Create `apps/web/src/fare.ts`.", /apps\/web.*pnpm test|pnpm test.*apps\/web/, /pytest|make/],
    ["Create `apps/web-admin/fare.ts`.", /make check/, /pnpm/],
    ["Create `api/fare.py`. Follow the pattern in `apps/web/src/fare.ts`.", /pytest/, /pnpm/],
    ["Crea `./api/tarifa.py`.", /pytest/, /pnpm/],
  ])("take the check of the package that the step changes: %s", (body, present, absent) => {
    const checks = [
      { folder: ".", command: "make check" },
      { folder: "apps/web", command: "pnpm test", language: "typescript" },
      { folder: "api", command: "pytest", language: "python" },
    ];
    const criteria = criteriaOf(first("Add the fare", body, { checks, lang: undefined }));
    expect(criteria).toMatch(present);
    expect(criteria).not.toMatch(absent);
  });

  const two = planOf("Send the zone\n\nAdd it in `src/send.py`.", "Show the zone\n\nPrint it in `src/show.py`.");
  test.each([
    "## Final checks\n\n```sh\ntox -e all\n```",
    "## Verification\n\n1. Run `tox -e all`\n2. Open the page",
    "## Definition of Done\n\n- [ ] `tox -e all` passes",
    "## How to test\n\nRun `tox -e all`.",
    "## Verificación final\n\n- `tox -e all` pasa",
    "## Vérification finale\n\n```sh\ntox -e all\n```",
  ])("of the plan's closing section reach the last step: %j", (closing) => {
    const steps = stepsOf(`${two}\n${closing}\n`);
    expect(steps).toHaveLength(2);
    expect(criteriaOf(steps[1])).toContain("tox -e all");
  });

  test.each([
    "After every step, run `tox -e all`.",
    "## Global Constraints\n\n- `tox -e all` must pass before each commit",
    "**Test command:** `tox -e all`",
    "Tras cada paso del plan, y antes de seguir con el que viene, ejecuta `tox -e all`. Es lo que se pide para que el cambio entre en la rama de todos.",
  ])("that stand for the whole plan reach every code step: %j", (standing) => {
    for (const step of stepsOf(`# Zones\n\n${standing}\n\n${two}`)) expect(criteriaOf(step)).toContain("tox -e all");
  });

  const remarks = Array.from(
    { length: 6 },
    (_, i) => `- Panel ${i} looks right on a phone and on a tablet, in the light theme and the dark one`,
  ).join("\n");
  test.each([
    `Acceptance:\n${remarks}\n- \`uv run pytest tests/test_zone.py\` passes`,
    `Confirm \`os\` is imported (it should be).\n\n${remarks}\n\nRun: \`uv run pytest tests/test_zone.py\`\nExpected: PASS`,
    `Criterios de aceptación:\n${remarks}\n\nVerificación:\n\n\`\`\`sh\nuv run pytest tests/test_zone.py\n\`\`\``,
  ])("put a command before a remark, whatever the room (%#)", (body) => {
    const step = first("Send the zone", `Add \`zone_id\` to the request.\n\n${body}`, {
      path: `docs/plans/${"zones-and-fares-".repeat(5)}plan.md`,
    });
    expect(criteriaOf(step)).toContain("uv run pytest tests/test_zone.py");
    expect(workOf(step)).toContain("zone_id");
  });

  test.each([
    "**Given** a valid pass\n**When** I tap it\n**Then** the gate opens",
    "- Given a valid pass\n- When I tap it\n- Then the gate opens",
    "1. **Given** a valid pass, **When** I tap it, **Then** the gate opens",
    "GIVEN a valid pass.\n\nWHEN I tap it.\n\nTHEN the gate opens.",
    "- **Dado** un abono\n- **Cuando** hago tap\n- **Entonces** se abre el torno",
  ])("hold a scenario as one: %j", (scenario) => {
    expect(first("Open the gate", `**Acceptance Criteria:**\n\n${scenario}`).acceptance[0]).toMatch(
      /(pass|abono).*tap.*(gate opens|torno)/,
    );
  });

  test.each([
    ["Write failing tests for the fare", "Put them in `tests/fare.test.ts`."],
    ["Test the fare (RED)", "Add `tests/fare.test.ts`. The tests must fail for now."],
    ["Reproduce the bug", "Add a test in `tests/fare.test.ts`.\n\nRun: `npm test`\nExpected: FAIL"],
    ["Escribir las pruebas de la tarifa", "Crea `tests/fare.test.ts`. Deben fallar antes de implementar."],
  ])("do not ask tests that must fail to pass: %s", (title, body) => {
    expect(criteriaOf(first(title, body, npm))).not.toMatch(/\bpass|\bpasa|succeeds/);
  });

  test("do not ask tests to pass under a note that they must fail", () => {
    const plan =
      "## Phase 1: Fares\n\n### Tests\n> These come first, and must FAIL.\n\n- [ ] T001 Test the fare in tests/test_fare.py\n\n### Implementation\n- [ ] T002 Write src/fare.py\n- [ ] T003 Call it from src/gate.py\n";
    expect(criteriaOf(stepsOf(plan, { ...npm, split: "fine" })[0])).not.toMatch(/\bpass/);
  });
});

describe("the work", () => {
  const twelve = (line, separator = "\n") => Array.from({ length: 12 }, (_, i) => line(i + 1)).join(separator);
  const stop = (n) => `Add stop${n} to the printed timetable, with its platform, its zone and its first train`;
  test.each([
    ["boxes", twelve((n) => `- [ ] ${stop(n)}`)],
    ["numbers", twelve((n) => `${n}. ${stop(n)}`)],
    ["paragraphs", twelve((n) => `${stop(n)}.`, "\n\n")],
    ["a table", `| File | Change |\n|---|---|\n${twelve((n) => `| \`src/s${n}.py\` | ${stop(n)} |`)}`],
  ])("that does not fit is said from its start, and the rest is pointed to: %s", (_, body) => {
    const work = workOf(first("Widen the timetable", body));
    const stops = work.match(/(?<=Add stop)\d+/g).map(Number);
    expect(stops).toEqual(stops.map((_, i) => i + 1));
    expect(work).toMatch(/first train\. See the plan for the rest of this step$/);
  });

  test("that does not fit is pointed to in Spanish", () => {
    expect(
      workOf(
        primero(
          "Ampliar el horario",
          twelve((n) => `- Añadir la parada ${n} al horario impreso, con su andén, su zona y su primer tren`),
        ),
      ),
    ).toMatch(/Consulta en el plan el resto de este paso$/);
  });

  test.each([
    [
      "tests",
      `### Tests\n\n${twelve((n) => `- [ ] Unit test for rule ${n} in tests/unit/test_rule_${n}.py`)}\n\n### Implementation\n\n- [ ] Implement cap_fare() in src/cap.py`,
    ],
    [
      "tests with no heading",
      `${twelve((n) => `- Write a test that rule ${n} holds on weekdays and on holidays`)}\n- Implement cap_fare() in src/cap.py`,
    ],
    [
      "a preamble",
      `${twelve((n) => `Riders in zone ${n} have been complaining about the price for years.`, " ")}\n\nImplement cap_fare() in src/cap.py.`,
    ],
    [
      "a context",
      `**Contexto:** ${twelve((n) => `Hoy la zona ${n} paga de más los fines de semana.`, " ")}\n\n**Cambio:** implementar cap_fare() en src/cap.py.`,
    ],
    ["finished items", `${twelve((n) => `- [x] ${stop(n)}`)}\n- [ ] Implement cap_fare() in src/cap.py`],
  ])("comes before %s", (_, body) => expect(workOf(first("Daily limit", body))).toContain("cap_fare"));

  test.each([
    ["ts", "import { a } from './a';\n\nexport const openGate = () => {\n  a();\n};", /openGate/],
    ["python", "import os\n\nclass GateLog:\n    def add(self):\n        pass", /GateLog/],
    ["go", "package gate\n\nfunc (g *Gate) Open() error {\n\treturn nil\n}", /Open/],
    ["rust", "use std::io;\n\npub struct Turnstile {\n    open: bool,\n}", /Turnstile/],
    ["sql", "CREATE TABLE IF NOT EXISTS gate_events (\n  id int,\n  at timestamp\n);", /gate_events/],
    ["java", "package a;\n\n@Service\npublic class GateService {\n}", /GateService/],
  ])("says what a block of %s defines", (language, code, name) => {
    expect(workOf(first("Wire it in", `\`\`\`${language}\n${code}\n\`\`\``))).toMatch(name);
  });
});

describe("a stale plan", () => {
  const projectFiles = ["plan.md", "README.md", "src/app.py", "src/transit/fare.py"];
  const run = (...bodies) => read(planOf(...bodies.map((body, i) => `Do part ${i}\n\n${body}`)), { projectFiles });
  test.each([
    "**Files:**\n- Modify: `src/fare.py`",
    "Update `src/fare.py` to round up.",
    "- Modify: `src/fare.py:12-30`",
    "Modifica `src/fare.py` para que el precio se redondee con la regla de la empresa.",
    "| File | Action |\n|---|---|\n| `src/fare.py` | Modify |",
  ])("is told the likely new path: %j", (body) => {
    expect(diagnostic(run(body, "Edit `src/app.py`."), "missing-file")?.message ?? "").toMatch(
      /src\/fare\.py.*src\/transit\/fare\.py/,
    );
  });

  test.each([
    ["Create `src/zone.py`.", "Modify `src/zone.py`."],
    ["Status: done\n\nModify `src/fare.py`.", "Edit `src/app.py`."],
    ["Do not touch `src/fare.py`.", "Edit `src/app.py`."],
    ["Rename `src/app.py` to `src/main.py`.", "Modify `src/main.py`."],
    ["Write the tests in `src/test_zone.py`.", "Update `fare.py` and `./src/app.py`."],
    ["Modify `src/zone.py` (new file).", "Edit `src/app.py`."],
    ["Modify `lib/cart.rb`.", "Modify `lib/till.rb`."],
  ])("is not suspected for %j then %j", (...bodies) => expect(codes(run(...bodies))).not.toContain("missing-file"));
});
