import { describe, expect, test } from "vitest";
import { render } from "../src/index.ts";
import { fixture, planOf, read } from "./support/plans.ts";

const report = (text, options) => render(read(text, options));
const batchOf = (text) => text.slice(text.indexOf("## Batch execution"));
const two = planOf("Add the importer", "Update the README");

describe("the report", () => {
  test("has the fixed shape", () => {
    const result = read(two, { path: "docs/plan.md", scope: "step:1", install: { mode: "plugin" } });
    const { command } = result.steps[0];
    expect(render(result)).toBe(`# Plan-Orquestar result

**Plan**: \`docs/plan.md\`
**Language**: \`python\`
**ECC mode**: \`plugin\`
**Steps**: 2
**Scope**: step:1
**Structure**: numbered headings

## Steps overview

| # | Title | Tags | Chain |
|---|---|---|---|
| 1 | Add the importer | impl | \`ecc:tdd-guide,ecc:python-reviewer\` |
| 2 | Update the README | docs | \`ecc:doc-updater\` |

---

## Step 1 — Add the importer

**Intent**: Add the importer.
**Tags**: impl
**Chain rationale**: impl from "Add"; python-reviewer closes the chain

\`\`\`bash
${command}
\`\`\`
`);
  });

  test("is in Spanish for a Spanish plan, with agents and tags untranslated", () => {
    const text = report(fixture("es.md"), { install: { mode: "legacy", detected: false } });
    for (const words of [
      "> Advertencia: no se pudo detectar la instalación de ECC; usando la forma heredada por defecto.",
      "# Resultado de Plan-Orquestar",
      "**Idioma**: `python`\n**Modo ECC**: `legacy`\n**Pasos**: 3\n**Alcance**: all",
      "## Resumen de pasos\n\n| # | Título | Etiquetas | Cadena |",
      "## Paso 2 — ",
      "**Intención**: ",
      "**Etiquetas**: impl, security\n**Justificación de la cadena**: ",
      "; Aceptación: Una contraseña errónea devuelve 401; Fuera de alcance: la recuperación de contraseñas",
      "## Ejecución por lotes",
    ]) {
      expect(text).toContain(words);
    }
    expect(report("## Paso 1: Hablar con el equipo")).toContain(
      "no se encontró etiqueta; cadena solo de revisión por defecto",
    );
  });

  test.each([
    "Implementar a página de ajustes do usuário",
    "Aggiungere la pagina delle impostazioni",
    "Ajouter la page des réglages",
  ])("is in English for %s", (title) => {
    expect(read(`## 1. ${title}`).locale).toBe("en");
  });

  test("marks finished steps, keeps their section, and says how to get them back in the batch", () => {
    const text = report(planOf("Add a ✅", "Add b"));
    expect(text).toContain("| 1 | Add a (✓ done: line 1) |");
    expect(text.match(/#step-1\]/g)).toHaveLength(1);
    expect(batchOf(text)).toContain("Left out as finished: step 1. Use --scope=range:1-2");
    expect(batchOf(report(planOf("Add a ✅", "Add b"), { scope: "range:1-2" }))).toContain("#step-1]");
  });

  test("says that all is finished instead of printing an empty block", () => {
    expect(batchOf(report(planOf("Add a ✅", "Add b ✅")))).toMatch(
      /^## Batch execution\n\nEvery step is finished[^`]*$/,
    );
  });

  test("gains rounds, dependencies and a checkpoint only where there is something to say", () => {
    const text = report(planOf("Add the login form", "Add b\nDepends on: 1", "Add c\nDepends on: 1"));
    expect(text).toContain("**Rounds**: 1 → 2 + 3");
    expect(text).toContain("**Depends on**: step 1");
    expect(text).toContain('> **Checkpoint**: touches authentication ("login")');
    expect(report(two)).not.toMatch(/Rounds|Depends|Checkpoint/);
  });

  test("keeps a title from breaking it", () => {
    const text = report(planOf("Add `a | b` `<script>` `[x](y)` \u001b[2J*c"));
    expect(text).toContain("| 1 | Add a \\| b &lt;script> [x\\](y) \\*c | impl |");
    expect(text).not.toContain("\u001b");
  });

  test("uses one form throughout", () => {
    expect(report(two, { install: { mode: "legacy" } })).not.toMatch(/ecc:|plugin/);
    expect(report(two, { install: { mode: "plugin" } })).not.toMatch(/legacy|\/orchestrate|[`",]tdd-guide/);
  });
});

test.each(["markdown", "commands", "json", "prompt", "mermaid"])("a dry run prints no command as %s", (format) => {
  const text = render(read(two, { dryRun: true }), format);
  expect(text).toContain("Add the importer");
  expect(text).not.toMatch(/orchestrate|@agent|\[Plan:/);
});

test("a dry run shows the words and line behind each tag, and the near misses", () => {
  const text = report(planOf("Add the export\n\nStream the rows.\n\nEncrypt the file.\n\nName it after the table."), {
    dryRun: true,
  });
  expect(text).toMatch(/\*\*Evidence\*\*: .*security: "Encrypt" \(line 5\)/);
  expect(text).toContain('**Near misses**: db: "table" (line 7)');
});

test("commands are the batch lines and nothing else", () => {
  const result = read(planOf("Add a ✅", "Add b", "Add c"));
  expect(render(result, "commands")).toBe(`${result.steps[1].command}\n${result.steps[2].command}\n`);
});

test("a prompt mentions each agent after white space, in order, and spells out the handoff", () => {
  const text = render(
    read(planOf("Add @notes to the page\n\nOut of scope: `C:\\`"), { install: { mode: "plugin" } }),
    "prompt",
  );
  expect(text.match(/(?<=\s)@\S+/g)).toEqual(["@agent-ecc:tdd-guide", "@agent-ecc:python-reviewer"]);
  expect(text).toMatch(/^[^/].*in this order, waiting for each.*handoff.*\.\n$/);
});

test("JSON has the fixed names", () => {
  const json = JSON.parse(
    render(read(fixture("es.md"), { scope: "step:2", install: { mode: "legacy", detected: false } }), "json"),
  );
  expect(json).toMatchObject({
    schemaVersion: 1,
    plan: { path: "plan.md", title: "Reservas de la biblioteca" },
    lang: "python",
    mode: "legacy",
    locale: "es",
    scope: "step:2",
  });
  expect(json.steps[1]).toMatchObject({
    id: 2,
    label: "Paso 2",
    line: 13,
    endLine: 23,
    done: false,
    files: ["app/acceso.py"],
    dependsOn: [1],
    acceptanceSource: "plan",
  });
  expect(json.steps.map(({ command }) => command === null)).toEqual([true, false, true]);
  expect(json.diagnostics[0]).toEqual({
    code: "ecc-not-detected",
    severity: "warning",
    message: expect.any(String),
    line: null,
  });
});

test("Mermaid draws rounds, dependencies and progress, with titles as text", () => {
  const text = render(
    read(planOf("Add a ✅", 'Add `"b"]<i>` #1\nDepends on: 1', "Add c\nDepends on: 1", "Add d")),
    "mermaid",
  );
  expect(text).toContain('subgraph finished["Finished"]\n    s1["1 · Add a (done)"]');
  expect(text).toContain(
    'subgraph round1["Round 1"]\n    s2["2 · Add #34;b#34;#93;#60;i#62; #35;1"]\n    s3["3 · Add c"]\n  end',
  );
  expect(text).toContain("s1 --> s2\n  s1 --> s3\n  s3 -.-> s4");
  expect(text).toContain("class s1 done");
});
