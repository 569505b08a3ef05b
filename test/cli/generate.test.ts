import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fixture, planOf } from "../support/plans.ts";
import { hasTerminal, sandbox } from "../support/sandbox.ts";

const sixteen = planOf(...Array.from({ length: 16 }, (_, i) => `Add page ${i}`));
const QUESTION = "This plan has 16 steps. Generate the full /orchestrate invocations for each step (y/n)?";

describe("the plan", () => {
  const cited = (box, args, options) => JSON.parse(box.run([...args, "--format=json"], options).stdout).plan.path;

  test("is cited from the project's root, however it is given", () => {
    const box = sandbox({ "docs/my plan.md": planOf("Add a"), "src/a.py": "" });
    box.git("init");
    symlinkSync(box.project, join(box.base, "link"));
    for (const path of [
      "docs/my plan.md",
      "@docs/my plan.md",
      join(box.project, "docs/my plan.md"),
      join(box.base, "link/docs/my plan.md"),
    ]) {
      expect(cited(box, [path])).toBe("docs/my plan.md");
    }
    expect(cited(box, ["../docs/my plan.md"], { cwd: join(box.project, "src") })).toBe("docs/my plan.md");
  });

  test("outside the project is cited by its absolute path", () => {
    const box = sandbox({ "../other.md": planOf("Add a") });
    expect(cited(box, ["../other.md"])).toBe(join(box.base, "other.md"));
  });

  test("may be standard input or the argument itself", () => {
    const box = sandbox();
    expect(cited(box, ["-"], { input: planOf("Add a") })).toBe("inline");
    for (const text of ["- [ ] Add a\n- [ ] Add b", '{"steps":["Add a"]}']) expect(cited(box, [text])).toBe("inline");
  });

  test("is read by content, not extension", () => {
    const box = sandbox({ "plan.md": fixture("tasks.json"), "plan.json": fixture("phases.yaml") });
    expect(box.json().steps).toHaveLength(2);
    expect(box.run(["plan.json", "--format=commands"]).stdout.trim().split("\n")).toHaveLength(3);
  });

  test("gives the same bytes each time, and nothing is written", () => {
    const box = sandbox();
    const before = box.read("plan.md");
    expect(box.run(["plan.md"]).stdout).toBe(box.run(["plan.md"]).stdout);
    expect([box.read("plan.md"), readdirSync(box.project), readdirSync(box.home)]).toEqual([before, ["plan.md"], []]);
  });
});

test.each([
  [["--scope=next", "--all"], "Unknown option --all"],
  [["missing.md"], "Not found: missing.md"],
  [["empty.md"], "The plan is empty"],
  [["folder"], "folder is a folder"],
  [["loop"], "Cannot read loop"],
  [["latin1.md"], "Save it as UTF-8"],
  [["utf16.md"], "UTF-8"],
  [["binary.md"], "binary"],
  [["broken.json"], "Malformed JSON on line 1"],
  [["other.json"], "has no steps"],
  [["plan.md", "plan.md"], "one plan at a time"],
  [["plan.md", "--dryrun"], "Did you mean --dry-run?"],
  [["plan.md", "--force"], "Unknown option --force"],
  [["plan.md", "--lang=cobol"], "python|typescript"],
  [["plan.md", "--format"], "--format needs a value"],
  [["plan.md", "--max-parallel=0"], "--max-parallel"],
  [["plan.md", "--scope=step:9"], "from 1 to 2"],
  [["plan.md", "--catalog=nope"], "ecc, swl"],
  [["plan.md", "--section="], "--section needs a value"],
  [["plan.md", "--all"], "Unknown option --all"],
  [["--format=mermaid", "--all"], "Use markdown|json"],
  [["next", "--format=mermaid"], "Use commands|prompt|json"],
  [["--format=mermaid", "next"], "Use commands|prompt|json"],
  [["--scope=all", "next"], "Unknown option --scope"],
  [["next", "plan.md", "plan.md"], "one plan at a time"],
  [["set", "plan.md"], "Give the steps"],
  [["set", "plan.md", "-", "--tags=docs"], "no field as a flag"],
  [["set", "plan.md", "1", "--tag=docs"], "Did you mean --tags?"],
  [["plan.md", "--dry-run", "--briefs=out"], "--dry-run writes nothing"],
])("%j exits 2 with one line and no output", (args, cause) => {
  const box = sandbox({
    "empty.md": "",
    "latin1.md": Buffer.from("Añadir", "latin1"),
    "utf16.md": Buffer.from("\ufeffAdd a", "utf16le"),
    "binary.md": Buffer.from([0, 1, 2]),
    "broken.json": '{"steps": [',
    "other.json": '{"a": 1}',
  });
  mkdirSync(join(box.project, "folder"));
  symlinkSync("loop", join(box.project, "loop"));
  const { status, stdout, stderr } = box.run(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^plan-orquestar: .+\n$/);
  expect(stderr).toContain(cause);
});

test("a command takes the flags before its name, and a plan with a command's name needs a path", () => {
  const box = sandbox({ next: planOf("Add a", "Add b") });
  expect(JSON.parse(box.run(["--yes", "--format=json", "next", "plan.md"]).stdout).scope).toBe("next");
  expect(JSON.parse(box.run(["./next", "--format=json"]).stdout).plan.path).toBe("next");
});

test("each command has its own help, in both languages", () => {
  const box = sandbox();
  expect(box.run(["set", "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--task <text>") });
  const spanish = box.run(["--help", "--locale=es"]).stdout + box.run(["set", "-h", "--locale=es"]).stdout;
  expect(spanish).toContain("--task <texto>");
  expect(spanish).not.toMatch(/Options|Commands|Arguments|choices|\[options\]/);
});

test("endless input is refused at the size limit", () => {
  const box = sandbox();
  for (const line of ['yes | "$NODE" "$CLI" -', '"$NODE" "$CLI" /dev/zero']) {
    expect(box.shell(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("2 MiB") });
  }
});

test("a closed pipe is not an error", () => {
  const box = sandbox({ "plan.md": planOf(...Array(400).fill("Add a\nAcceptance: it works")) });
  expect(box.shell('set -o pipefail; "$NODE" "$CLI" plan.md --yes | head -n 1')).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("help and early errors follow --locale, then LC_ALL, then LANG; the report follows the plan", () => {
  const box = sandbox({ "es.md": fixture("es.md") });
  const help = (args, env) => box.run(["--help", ...args], { env }).stdout.split(":")[0];
  expect([
    help([], {}),
    help([], { LANG: "es_MX.UTF-8" }),
    help([], { LANG: "es_MX", LC_ALL: "C" }),
    help(["--locale", "es"], { LC_ALL: "C" }),
  ]).toEqual(["Usage", "Uso", "Usage", "Uso"]);
  expect(box.run(["missing.md", "--locale=es"]).stderr).toContain("No se encontró");
  expect(box.json([], { env: { LANG: "es_MX" } }).locale).toBe("en");
  expect(box.run(["es.md", "--locale=en"]).stdout).toContain("# Plan-Orquestar result");
  expect(box.run(["es.md", "--scope=step:9"]).stderr).toContain("queda fuera del plan");
});

test("warnings go to standard error, but for the install warning that heads the report", () => {
  const box = sandbox({ "plan.md": planOf("Add a", "Add b") });
  const report = box.run(["plan.md"]);
  expect(report.stdout).toMatch(
    /^> Warning: could not detect an ECC install; using the legacy form\. .*--mode=plugin\.\n/,
  );
  expect(report.stderr).toMatch(/^plan\.md:1: No acceptance criteria are stated for steps 1, 2.* \[no-criteria\]\n$/);
  const lines = box.run(["plan.md", "--format=commands"]);
  expect(lines.stdout).toMatch(/^(?:\/orchestrate custom .*\n){2}$/);
  expect(lines.stderr).toContain("could not detect an ECC install");
});

test("--strict exits 1 on warnings about the plan, one to a line, and not on the install", () => {
  const box = sandbox({ "weak.md": planOf("Add a", "Add b\nDepends on: Step 7") });
  const { status, stderr } = box.run(["weak.md", "--strict"]);
  expect(status).toBe(1);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => line.replace(/: .* \[/, " [")),
  ).toEqual(["weak.md:1 [no-criteria]", "weak.md:3 [no-criteria]", "weak.md:4 [unknown-dependency]"]);
  expect(box.run(["plan.md", "--strict"]).status).toBe(0);
});

test("a plan-orquestar.json in the project applies, unless --catalog is given", () => {
  const box = sandbox({
    "plan-orquestar.json": `\ufeff${JSON.stringify({ extends: "ecc", triggers: { security: ["importer"] } })}`,
  });
  expect(box.json().steps[0].tags).toEqual(["impl", "security"]);
  expect(box.json(["--catalog=swl"]).steps[0].chain).toEqual(["implementador-swl", "revisor-codigo-swl"]);
  box.write({ "plan-orquestar.json": { extends: "ecc", chains: { docs: [] } } });
  expect(box.run(["plan.md"])).toMatchObject({ status: 2, stderr: expect.stringContaining("chains.docs") });
});

describe("more than 15 steps", () => {
  test("without a terminal, the report stops after the overview and says what would work", () => {
    const { status, stdout, stderr } = sandbox({ "plan.md": sixteen }).run(["plan.md"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/\| 16 \| Add page 15 .*\n$/);
    expect(stderr).toContain(
      `${QUESTION}\nThere is no terminal to ask on. Run again with --yes, or a narrower --scope`,
    );
  });

  test.each(["--yes", "--dry-run", "--format=commands", "--format=json", "--scope=range:2-16"])(
    "%s does not ask",
    (flag) => {
      const { stdout, stderr } = sandbox({ "plan.md": sixteen }).run(["plan.md", flag]);
      expect(stdout).toMatch(/Step 16|step-16/);
      expect(stderr).not.toContain("(y/n)");
    },
  );

  test.runIf(hasTerminal).each([
    ["y", true],
    ["yes", true],
    ["S", true],
    ["sí", true],
    ["n", false],
    ["", false],
  ])("on a terminal, %j goes on: %s", (answer, goesOn) => {
    const { status, stdout } = sandbox({ "plan.md": sixteen }).type(["plan.md"], `${answer}\n`);
    expect(status).toBe(0);
    expect(stdout).toContain(QUESTION);
    expect(stdout.includes("Batch execution")).toBe(goesOn);
  });
});

test.runIf(hasTerminal)("colour only on a terminal, and never with NO_COLOR", () => {
  const box = sandbox();
  expect(box.type(["plan.md"], "").stdout).toContain("\u001b[");
  expect(box.type(["plan.md"], "", { NO_COLOR: "1" }).stdout).not.toContain("\u001b[");
  expect(box.run(["plan.md"], { env: { FORCE_COLOR: "1", CI: "1" } }).stdout).not.toContain("\u001b[");
});
