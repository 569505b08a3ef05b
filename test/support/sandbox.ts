import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { standardAgents } from "../../src/catalog/catalog.ts";
import { builtinCatalog } from "../../src/index.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist", "cli.js");
export const ECC_AGENTS = standardAgents(builtinCatalog("ecc"));
export const hasTerminal = process.platform === "linux" && existsSync("/usr/bin/script");

const PLAN =
  "## Step 1: Add the importer\n\nAcceptance: it reads a file.\n\n## Step 2: Update the README\n\nAcceptance: it is true.\n";

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const isText = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(folder, path), isText ? content : JSON.stringify(content));
  }
}

/** A scratch home and project, with a plan.md, in which the built program runs with a stripped environment. */
export function sandbox(files = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "plan-orquestar-test-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const [home, project] = [join(base, "home"), join(base, "project")];
  const config = join(home, ".claude");
  const managed = join(base, "managed");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    GIT_CONFIG_NOSYSTEM: "1",
    PLAN_ORQUESTAR_MANAGED_DIR: managed,
  };
  mkdirSync(home);
  writeFiles(project, { "plan.md": PLAN, ...files });
  const spawn = (program, args, options = {}) =>
    spawnSync(program, args, {
      cwd: project,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
      ...options,
      env: { ...env, ...options.env },
    });
  const run = (args, options) => spawn(process.execPath, [CLI, ...args], options);
  const agentFiles = (folder, agents) =>
    Object.fromEntries(agents.map((agent) => [`${folder}/${agent}.md`, `---\nname: ${agent}\n---\n`]));

  return {
    base,
    env,
    home,
    config,
    managed,
    project,
    run,
    shell: (line) => spawn("bash", ["-c", line], { env: { CLI, NODE: process.execPath } }),
    json: (args = [], options = {}) => JSON.parse(run(["plan.md", "--format=json", ...args], options).stdout),
    write: (more) => writeFiles(project, more),
    writeConfig: (more) => writeFiles(config, more),
    read: (path) => readFileSync(join(project, path), "utf8"),
    /** Runs on a pseudo-terminal and types `input`. Both streams come back as `stdout`. */
    type: (args, input, more = {}) =>
      spawn("script", ["-qec", [process.execPath, CLI, ...args].join(" "), "/dev/null"], { input, env: more }),
    git: (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], {
        cwd: project,
        env,
        stdio: "pipe",
      }),
    installLegacy: (agents = ECC_AGENTS, folder = config) => writeFiles(folder, agentFiles("agents", agents)),
    installPlugin({ key = "ecc@ecc", agents = ECC_AGENTS, entry = {}, enabled = true } = {}) {
      const installPath = join(config, "plugins", "cache");
      writeFiles(config, {
        ...agentFiles("plugins/cache/agents", agents),
        "plugins/installed_plugins.json": {
          version: 2,
          plugins: { [key]: [{ scope: "user", installPath, version: "2.0.0", ...entry }] },
        },
        "settings.json": { enabledPlugins: { [key]: enabled } },
      });
    },
  };
}
