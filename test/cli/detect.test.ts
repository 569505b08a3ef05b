import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, planOf } from "../support/plans.ts";
import { ECC_AGENTS, sandbox, writeFiles } from "../support/sandbox.ts";

const opening = (box, args, options) => box.json(args, options).steps[0].command.split(",")[0];
const [PLUGIN, LEGACY] = ['/ecc:orchestrate custom "ecc:tdd-guide', '/orchestrate custom "tdd-guide'];

describe("the install", () => {
  test("--mode wins, with no warning", () => {
    const box = sandbox();
    expect([opening(box, ["--mode=plugin"]), codes(box.json(["--mode=plugin"]))]).toEqual([PLUGIN, []]);
    box.installPlugin();
    expect(opening(box, ["--mode=legacy"])).toBe(LEGACY);
  });

  test("an enabled plugin wins over bare agents, under the namespace that is installed", () => {
    const box = sandbox();
    box.installLegacy();
    box.installPlugin();
    expect(opening(box)).toBe(PLUGIN);
    box.installPlugin({ key: "everything-claude-code@market" });
    expect(opening(box)).toBe('/everything-claude-code:orchestrate custom "everything-claude-code:tdd-guide');
  });

  test("a plugin counts for the user or this project only", () => {
    const box = sandbox();
    box.installPlugin({ entry: { scope: "project", projectPath: box.project } });
    expect(opening(box)).toBe(PLUGIN);
    box.installPlugin({ entry: { scope: "project", projectPath: box.home } });
    expect(opening(box)).toBe(LEGACY);
  });

  test("local settings override the project's, and those the user's", () => {
    const box = sandbox();
    box.installPlugin({ enabled: false });
    expect(opening(box)).toBe(LEGACY);
    box.write({ ".claude/settings.json": { enabledPlugins: { "ecc@ecc": true } } });
    expect(opening(box)).toBe(PLUGIN);
    box.write({ ".claude/settings.local.json": { enabledPlugins: { "ecc@ecc": false } } });
    expect(opening(box)).toBe(LEGACY);
  });

  test.each(["known_marketplaces.json", "installed_plugins.json"])(
    "the marketplace folder counts only without %s",
    (file) => {
      const box = sandbox();
      box.writeConfig({ "plugins/marketplaces/ecc/README.md": "" });
      expect(opening(box)).toBe(PLUGIN);
      box.writeConfig({ [`plugins/${file}`]: {} });
      expect(opening(box)).toBe(LEGACY);
    },
  );

  test("an ECC agent file, the user's or the project's, gives legacy without the warning", () => {
    const box = sandbox();
    box.installLegacy(["my-agent"]);
    expect(codes(box.json())).toContain("ecc-not-detected");
    box.installLegacy(ECC_AGENTS, join(box.project, ".claude"));
    expect(codes(box.json())).toEqual(["command-missing"]);
  });

  test("CLAUDE_CONFIG_DIR and CLAUDE_CODE_PLUGIN_CACHE_DIR move the folders", () => {
    const box = sandbox({ "elsewhere/marketplaces/ecc/README.md": "" });
    box.installPlugin();
    expect(opening(box, [], { env: { HOME: box.base, CLAUDE_CONFIG_DIR: box.config } })).toBe(PLUGIN);
    expect(opening(box, [], { env: { HOME: box.base } })).toBe(LEGACY);
    expect(
      opening(box, [], { env: { HOME: box.base, CLAUDE_CODE_PLUGIN_CACHE_DIR: join(box.project, "elsewhere") } }),
    ).toBe(PLUGIN);
  });

  test.each(["{ not json", "null", '{"plugins": {"ecc@ecc": 3}, "enabledPlugins": []}'])(
    "settings of %j never crash a run",
    (content) => {
      const box = sandbox();
      box.writeConfig({ "settings.json": content, "plugins/installed_plugins.json": content });
      expect(opening(box)).toBe(LEGACY);
    },
  );
});

describe("the other places where Claude Code finds the agents", () => {
  const switched = (isOn, key = "ecc@ecc") => ({ enabledPlugins: { [key]: isOn } });

  function withWorktree(files) {
    const box = sandbox(files);
    const tree = join(box.base, "tree");
    box.git("init");
    box.git("add", ".");
    box.git("commit", "-m", "Start");
    box.git("worktree", "add", tree);
    return { box, tree };
  }

  test("a worktree has the project's plugin if its own settings enable it, wherever it was installed", () => {
    const { box, tree } = withWorktree({ ".claude/settings.json": switched(true) });
    for (const projectPath of [tree, box.project]) {
      box.installPlugin({ entry: { scope: "project", projectPath }, enabled: false });
      expect([opening(box), opening(box, [], { cwd: tree })]).toEqual([PLUGIN, PLUGIN]);
    }
    writeFiles(tree, { ".claude/settings.json": {} });
    expect(opening(box, [], { cwd: tree })).toBe(LEGACY);
  });

  test("a worktree shares the main work tree's local settings", () => {
    const { box, tree } = withWorktree();
    box.installPlugin({ entry: { scope: "local", projectPath: box.project }, enabled: false });
    box.write({ ".claude/settings.local.json": switched(true) });
    expect(opening(box, [], { cwd: tree })).toBe(PLUGIN);
  });

  test("a worktree gets the main work tree's agents and commands, unless it has such a folder", () => {
    const { box, tree } = withWorktree();
    box.installLegacy(ECC_AGENTS, join(box.project, ".claude"));
    box.run(["setup", "--project"]);
    expect(codes(box.json([], { cwd: tree }))).toEqual([]);
    writeFiles(tree, { ".claude/commands/other.md": "" });
    expect(codes(box.json([], { cwd: tree }))).toEqual(["command-missing"]);
  });

  test("a subfolder's own .claude counts from there", () => {
    const box = sandbox({ "app/plan.md": planOf("Add the importer") });
    const cwd = join(box.project, "app");
    box.git("init");
    box.installLegacy(ECC_AGENTS, join(cwd, ".claude"));
    expect(codes(box.json([], { cwd }))).not.toContain("ecc-not-detected");
    expect(codes(box.json())).toContain("ecc-not-detected");
    box.installPlugin({ entry: { scope: "project", projectPath: cwd }, enabled: false });
    box.write({ "app/.claude/settings.json": switched(true) });
    expect([opening(box, [], { cwd }), opening(box)]).toEqual([PLUGIN, LEGACY]);
  });

  test("links under agents/ are followed, also beside a loop and a broken one", () => {
    const box = sandbox();
    box.installLegacy(ECC_AGENTS, box.base);
    box.installLegacy(["mine"]);
    const links = { ecc: join(box.base, "agents"), again: join(box.config, "agents"), gone: join(box.base, "gone") };
    for (const [name, target] of Object.entries(links))
      symlinkSync(target, join(box.config, "agents", name), "junction");
    expect(box.run(["doctor"]).stdout).toContain(`${ECC_AGENTS.length + 1} installed, none missing`);
  });

  test("a plugin among the user's skills is named by its manifest, and is on unless switched off", () => {
    const box = sandbox();
    box.installLegacy(ECC_AGENTS, join(box.config, "skills/clone"));
    expect(opening(box)).toBe(LEGACY);
    box.writeConfig({
      "skills/clone/.claude-plugin/plugin.json": { name: "ecc" },
      "plugins/installed_plugins.json": {},
    });
    expect(opening(box)).toBe(PLUGIN);
    box.writeConfig({ "settings.json": switched(false, "ecc@skills-dir") });
    expect(opening(box)).toBe(LEGACY);
  });

  test("managed settings outrank all others, and their drop-ins go by name", () => {
    const box = sandbox({ ".claude/settings.local.json": switched(false) });
    box.installPlugin({ entry: { scope: "managed" } });
    writeFiles(box.managed, { "managed-settings.json": switched(true) });
    expect(opening(box)).toBe(PLUGIN);
    const dropIns = { "10.json": switched(true), "20.json": switched(false), "30.json.bak": switched(true) };
    writeFiles(join(box.managed, "managed-settings.d"), dropIns);
    expect(opening(box)).toBe(LEGACY);
  });
});

describe("an agent's name", () => {
  test.each([
    ["a.md", "---\nname: tdd-guide\n---\n", true],
    ["a.md", '\ufeff---\r\ndescription: x\r\nname: "tdd-guide" # ours\r\n---\r\n', true],
    ["a.md", `---\ndescription: ${"long ".repeat(2000)}\nname: tdd-guide\n---\n`, true],
    ["tdd-guide.md", "---\nname: other\n---\n", false],
    ["tdd-guide.md", "name: tdd-guide\n", false],
    ["tdd-guide.md", "---\ndescription: x\n---\nname: tdd-guide\n", false],
    ["tdd-guide.md", "---\nname: tdd-guide two\n---\n", false],
  ])("is in the front matter: case %#", (file, content, isFound) => {
    const box = sandbox({ [`.claude/agents/${file}`]: content });
    expect(codes(box.json()).includes("ecc-not-detected")).toBe(!isFound);
  });

  test("in a plugin, is the file's if none is stated", () => {
    const box = sandbox();
    box.installPlugin();
    box.writeConfig({
      "plugins/cache/agents/planner.md": "",
      "plugins/cache/agents/architect.md": "---\nname: x\n---\n",
    });
    expect(box.run(["doctor"]).stdout).toContain("missing: architect\n");
  });

  test("may have capitals and underscores", () => {
    const box = sandbox({
      ".claude/agents/style.md": "---\nname: House_Style\n---\n",
      "plan-orquestar.json": { extends: "ecc", agents: ["House_Style"], chains: { docs: ["House_Style"] } },
    });
    box.installPlugin();
    const result = box.json();
    expect([result.steps[1].agents, codes(result)]).toEqual([["House_Style"], ["command-missing"]]);
  });

  test.each(["installPlugin", "installLegacy"])("general-purpose is there after %s, with no prefix", (install) => {
    const box = sandbox({ "plan.md": planOf("Update the README\n\nAgents: general-purpose") });
    box[install]();
    expect(box.json().steps[0].agents).toEqual(["general-purpose"]);
  });
});

describe("the installed agents", () => {
  const without = (...missing) => ECC_AGENTS.filter((agent) => !missing.includes(agent));

  test("a missing specialist gets its stand-in, and the rationale says so", () => {
    const box = sandbox();
    box.installPlugin({ agents: without("flutter-reviewer") });
    const [step] = box.json(["--lang=flutter"]).steps;
    expect(step.chain).toEqual(["tdd-guide", "code-reviewer"]);
    expect(step.rationale).toContain("code-reviewer stands in for flutter-reviewer");
  });

  test("with no stand-in either, there is a warning", () => {
    const box = sandbox();
    box.installLegacy(without("go-reviewer", "code-reviewer"));
    expect(box.run(["plan.md", "--lang=go"]).stderr).toContain("Not installed: go-reviewer");
  });

  test.each([
    ["csharp", "App.csproj"],
    ["fsharp", "App.fsproj"],
    ["php", "composer.json"],
    ["swift", "Package.swift"],
  ])("%s is a language only where its reviewer is installed", (lang, marker) => {
    const box = sandbox({ [marker]: "" });
    expect(box.json().lang).toBe("unknown");
    expect(box.json([`--lang=${lang}`]).steps[0].chain.at(-1)).toBe("code-reviewer");
    box.installPlugin({ agents: [...ECC_AGENTS, `${lang}-reviewer`] });
    expect(box.json()).toMatchObject({ lang, steps: [{ chain: ["tdd-guide", `${lang}-reviewer`] }, {}] });
  });

  test("further resolvers, and any agent that a plan asks for, are used", () => {
    const box = sandbox({
      "plan.md": planOf("Fix the build", "Update the README\n\nAgents: seo-specialist, house-style"),
    });
    box.installPlugin({ agents: [...ECC_AGENTS, "dart-build-resolver", "seo-specialist"] });
    box.write({ ".claude/agents/style.md": "---\nname: house-style\n---\n" });
    expect(box.json(["--lang=flutter"]).steps.map(({ agents }) => agents)).toEqual([
      ["ecc:dart-build-resolver"],
      ["ecc:seo-specialist", "house-style"],
    ]);
  });
});

describe("the project's language", () => {
  const files = (...names) => Object.fromEntries(names.map((name) => [name, ""]));
  const sources = (count, pattern) => files(...Array.from({ length: count }, (_, i) => pattern.replace("#", i)));
  const both = files("package.json", "go.mod");

  test.each([
    ...["pyproject.toml", "uv.lock", "requirements.txt"].map((marker) => [marker, "python"]),
    ...[
      ["package.json", "typescript"],
      ["go.mod", "go"],
      ["Cargo.toml", "rust"],
      ["pubspec.yaml", "flutter"],
      ["CMakeLists.txt", "cpp"],
      ["main.cpp", "cpp"],
    ],
    ...[
      ["pom.xml", "java"],
      ["build.gradle", "java"],
      ["build.gradle.kts", "kotlin"],
      ["Main.kt", "kotlin"],
      ["Gemfile", "unknown"],
      ["notes.txt", "unknown"],
    ],
    ...[
      ["server/go.mod", "go"],
      ["a/b/go.mod", "unknown"],
      ["node_modules/package.json", "unknown"],
    ],
  ])("%s gives %s", (marker, lang) => {
    expect(sandbox(files(marker)).json().lang).toBe(lang);
  });

  test("the nearest folder with markers decides", () => {
    const box = sandbox(files("package.json", "api/go.mod", "api/inner/a.txt"));
    box.git("init");
    expect(
      JSON.parse(box.run(["../../plan.md", "--format=json"], { cwd: join(box.project, "api/inner") }).stdout).lang,
    ).toBe("go");
  });

  test("among several, the leader needs more than 60%", () => {
    expect(sandbox({ ...both, ...sources(7, "a#.go"), ...sources(3, "a#.ts") }).json().lang).toBe("go");
    expect(sandbox({ ...both, ...sources(6, "a#.go"), ...sources(4, "a#.ts") }).json().lang).toBe("unknown");
    expect(sandbox({ ...files("Gemfile", "package.json"), ...sources(9, "a#.rb"), "a.js": "" }).json().lang).toBe(
      "unknown",
    );
  });

  test.each([
    "vendor/#.ts",
    "node_modules/x/#.ts",
    "dist/#.ts",
    "build/#.ts",
    ".venv/#.ts",
    "#.generated.ts",
    "#.d.ts",
    "test/fixtures/#.ts",
  ])("%s is not counted", (pattern) => {
    expect(sandbox({ ...both, "a.go": "", ...sources(3, pattern) }).json().lang).toBe("go");
  });

  test("in git, tracked files are counted", () => {
    const box = sandbox({ ...both, "a.go": "", ".gitignore": "out/", ...sources(5, "out/#.ts") });
    box.git("init");
    box.git("add", ".");
    expect(box.json().lang).toBe("go");
  });

  test("under Gradle, the sources decide", () => {
    expect(sandbox(files("build.gradle.kts", "src/A.java")).json().lang).toBe("java");
    expect(sandbox(files("build.gradle", "src/A.kt")).json().lang).toBe("kotlin");
  });

  test.each([
    ["requirements.txt", "numpy\ntorch>=2.1  # gpu", true],
    ["pyproject.toml", 'dependencies = ["numpy", "torch"]', true],
    ["pyproject.toml", '[tool.poetry.dependencies]\ntorch = "^2"', true],
    ["requirements.txt", "# torch\ntorchlight\ntorch-utils==1", false],
    ["pyproject.toml", 'name = "torch"\nkeywords = ["torch"]\ndependencies = ["torchvision"]', false],
  ])("%s with %j sets pytorch: %s", (file, content, isSet) => {
    const box = sandbox({ [file]: content, "plan.md": planOf("Fix the build") });
    const resolver = isSet ? "pytorch-build-resolver" : "build-error-resolver";
    for (const args of [[], ["--lang=python"]]) expect(box.json(args).steps[0].chain).toEqual([resolver]);
  });
});
