import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes } from "../support/plans.ts";
import { CLI, ECC_AGENTS, hasTerminal, sandbox } from "../support/sandbox.ts";

const text = (path) => readFileSync(path, "utf8");
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /^(?:commands|skills).*\./.test(name))
    .sort();
const SKILL = "skills/plan-orquestar/SKILL.md";

function withPlugin() {
  const box = sandbox();
  box.installPlugin();
  return { ...box, command: join(box.config, "commands/ecc/orchestrate.md") };
}

describe("setup", () => {
  test("writes the command where the mode needs it, and says what it wrote", () => {
    const box = withPlugin();
    expect(box.run(["setup"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Wrote ${box.command}\nWrote ${join(box.config, SKILL)}`),
    });
    expect(filesUnder(box.config)).toEqual(["commands/ecc/orchestrate.md", SKILL]);
  });

  test.each([[["--mode=legacy"]], [["--catalog=swl"]]])(
    "%j with --project writes the bare command in the project",
    (args) => {
      const box = withPlugin();
      box.run(["setup", "--project", ...args]);
      expect([filesUnder(join(box.project, ".claude")), filesUnder(box.config)]).toEqual([
        ["commands/orchestrate.md", SKILL],
        [],
      ]);
    },
  );

  test("the skill names a program that runs", () => {
    const box = withPlugin();
    box.run(["setup"]);
    const [, line] = /^ {4}(.+ --yes)$/m.exec(text(join(box.config, SKILL)));
    expect(box.shell(`${line} 'plan.md'`).stdout).toContain("/ecc:orchestrate custom");
  });

  test("can be repeated, also after git changed the line ends", () => {
    const box = withPlugin();
    box.run(["setup"]);
    writeFileSync(box.command, text(box.command).replaceAll("\n", "\r\n"));
    expect(box.run(["setup"]).stdout.match(/Already up to date/g)).toHaveLength(2);
  });

  test("updates an untouched older copy", () => {
    const box = withPlugin();
    const older = "An older text.\n\n";
    box.writeConfig({
      "commands/ecc/orchestrate.md": `${older}<!-- plan-orquestar sha256:${createHash("sha256").update(older).digest("hex")} -->\n`,
    });
    expect(box.run(["doctor"]).stdout).toContain("an older copy of ours");
    expect(box.run(["setup"]).stdout).toContain(`Updated ${box.command}`);
    expect(text(box.command)).toContain("APPROVED");
  });

  test.each([
    ["someone else's", () => "Mine.\n"],
    ["an edited", (ours) => ours.replace("three", "five")],
    ["an extended", (ours) => `${ours}One more rule.\n`],
  ])("never overwrites or removes %s file without --force", (_, change) => {
    const box = withPlugin();
    box.run(["setup"]);
    const changed = change(text(box.command));
    writeFileSync(box.command, changed);
    expect(box.run(["setup", "--remove"]).stdout).toContain(`Kept ${box.command}`);
    expect(box.run(["setup"])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--force") });
    expect([text(box.command), existsSync(join(box.config, SKILL))]).toEqual([changed, false]);
    expect(box.run(["setup", "--force"]).status).toBe(0);
    expect(text(box.command)).not.toBe(changed);
  });

  test("--force replaces a link, not what it points to", () => {
    const box = withPlugin();
    box.writeConfig({ "commands/ecc/other.md": "Other.\n" });
    symlinkSync("other.md", box.command);
    box.run(["setup", "--force"]);
    expect([text(join(box.config, "commands/ecc/other.md")), text(box.command).includes("APPROVED")]).toEqual([
      "Other.\n",
      true,
    ]);
  });

  test("--remove takes out ours, in every form, and nothing else", () => {
    const box = withPlugin();
    box.writeConfig({ "commands/ecc/other.md": "Other.\n" });
    for (const args of [[], ["--mode=legacy"], ["--remove"]]) box.run(["setup", ...args]);
    expect(filesUnder(box.config)).toEqual(["commands/ecc/other.md"]);
  });

  test("says when someone else's skill would shadow the command", () => {
    const box = sandbox({ ".claude/skills/orchestrate/SKILL.md": "Mine.\n" });
    box.installLegacy();
    expect(box.run(["setup"]).stderr).toContain("SKILL.md takes precedence");
  });
});

describe("a missing command", () => {
  test("heads the report with the fix until it is installed, and --yes writes nothing", () => {
    const box = withPlugin();
    expect(box.run(["plan.md", "--yes"]).stdout).toMatch(
      /^> Warning: \/ecc:orchestrate is not installed.*plan-orquestar setup\n\n# Plan/,
    );
    expect(filesUnder(box.config)).toEqual([]);
    box.run(["setup"]);
    expect(box.run(["plan.md"]).stdout).toMatch(/^# Plan/);
  });

  test("is no problem for prompts, or where an old ECC has the command itself", () => {
    const box = withPlugin();
    expect(box.run(["plan.md", "--format=prompt"]).stderr).toBe("");
    box.writeConfig({ "plugins/cache/commands/orchestrate.md": "" });
    expect(codes(box.json())).toEqual([]);
  });

  test.runIf(hasTerminal).each([
    [[], "y\n", true],
    [[], "n\n", false],
    [[], "\n", false],
    [["--yes"], "n\n", false],
  ])("on a terminal with %j and %j is installed: %s", (args, answer, isInstalled) => {
    const box = withPlugin();
    const { stdout } = box.type(["plan.md", ...args], answer);
    expect(stdout).toContain(`Write ${box.command}`);
    expect([existsSync(box.command), stdout.includes("Warning:")]).toEqual([isInstalled, !isInstalled]);
  });
});

describe("doctor", () => {
  test("shows each finding with its file, and exits 1 until the lines would run", () => {
    const box = withPlugin();
    box.write({ "go.mod": "" });
    expect(box.run(["doctor"])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/✗ Command .* not installed\n +Fix: plan-orquestar setup/),
    });
    box.run(["setup"]);
    const { status, stdout } = box.run(["doctor"]);
    expect(status).toBe(0);
    for (const line of [
      /Mode +plugin \(.*installed_plugins\.json\)/,
      /Namespace +ecc/,
      /Version +2\.0\.0/,
      /Command +\/ecc:orchestrate \(.*orchestrate\.md\)/,
      /Language +go \(.*go\.mod\)/,
    ]) {
      expect(stdout).toMatch(line);
    }
  });

  test("shows the detected checks and the configured ones, and does not fail for want of any", () => {
    const box = withPlugin();
    box.run(["setup"]);
    expect(box.run(["doctor"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/! Check +no check command/),
    });
    box.write({ "api/go.mod": "", "cli/Cargo.toml": "", "plan-orquestar.json": { checks: { api: "make ci" } } });
    expect(box.run(["doctor"]).stdout.match(/(?<=Check +)\S.*/g)).toEqual([
      `api: make ci (${join(box.project, "plan-orquestar.json")})`,
      "api: go test ./... (detected, and overruled)",
      "cli: cargo test (detected)",
    ]);
  });

  test("says when the command runs another copy of the program, and exits 1 once that copy is gone", () => {
    const box = withPlugin();
    const [copy, bin] = [join(box.base, "copy"), join(box.base, "bin")];
    cpSync(dirname(CLI), join(copy, "dist"), { recursive: true });
    mkdirSync(bin);
    symlinkSync(process.execPath, join(bin, "node"));
    box.shell(`PATH='${bin}' node '${copy}/dist/cli.js' setup`);
    // Without the skill, the exit status is the command's alone.
    rmSync(join(box.config, SKILL));
    const doctor = () => box.run(["doctor"], { env: { PATH: bin } });
    expect(doctor()).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/! Command +\/ecc:orchestrate runs another copy.*\n +Fix: plan-orquestar setup/),
    });
    rmSync(copy, { recursive: true });
    expect(doctor()).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /✗ Command +\/ecc:orchestrate runs node '.*cli\.js', which is not there.*\n +Fix: put/,
      ),
    });
  });

  test("takes no line of someone else's command for our program", () => {
    const box = withPlugin();
    box.writeConfig({ "commands/ecc/orchestrate.md": "Run this:\n\n    their-tool --yes\n" });
    expect(box.run(["doctor"])).toMatchObject({ status: 0, stdout: expect.stringContaining("which is not ours") });
  });

  test("exits 1 without an install", () => {
    expect(sandbox().run(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("no install found") });
  });

  test.each([
    ["go-reviewer", 0],
    ["tdd-guide", 1],
  ])("with %s missing exits %i", (missing, status) => {
    const box = sandbox();
    box.installLegacy(ECC_AGENTS.filter((agent) => agent !== missing));
    box.run(["setup"]);
    expect(box.run(["doctor"])).toMatchObject({
      status,
      stdout: expect.stringMatching(`missing.*: ${missing}\n +Fix: `),
    });
  });

  test("names a corrupt settings file in a legacy install too", () => {
    const box = sandbox();
    box.installLegacy();
    box.writeConfig({ "settings.json": "{" });
    expect(box.run(["doctor"]).stdout).toContain(`${join(box.config, "settings.json")} is not valid`);
  });

  test("names a corrupt settings file", () => {
    const box = withPlugin();
    box.write({ ".claude/settings.json": "{" });
    for (const args of [["doctor"], ["plan.md"]]) {
      const { stdout, stderr } = box.run(args);
      expect(stdout + stderr).toContain(`${join(box.project, ".claude/settings.json")} is not valid`);
    }
  });
});
