import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { CLI } from "../support/sandbox.ts";

const PINNED = ["@anthropic-ai/claude-code@2.1.358", "ecc-universal@2.0.0"];
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const SESSION = fileURLToPath(new URL("session.ts", import.meta.url));

export const PLACES = ["on the PATH", "in an npx cache"];

/** Installs Claude Code and ECC in a scratch folder. The copy of ECC that is used has its hooks, and no MCP servers. */
export function installClient() {
  const root = mkdtempSync(join(tmpdir(), "plan-orquestar-client-"));
  execFileSync("npm", ["install", "--prefix", root, "--ignore-scripts", "--no-audit", "--no-fund", ...PINNED], {
    stdio: "pipe",
  });
  const ecc = join(root, "ecc");
  for (const part of [".claude-plugin", "agents", "commands", "hooks", "scripts", "skills"]) {
    cpSync(join(root, "node_modules/ecc-universal", part), join(ecc, part), { recursive: true });
  }
  const bin = join(root, "bin");
  mkdirSync(bin);
  symlinkSync(join(root, `node_modules/@anthropic-ai/claude-code-linux-${process.arch}/claude`), join(bin, "claude"));
  symlinkSync(process.execPath, join(bin, "node"));
  return {
    ecc,
    /** Installs ECC as a plugin, which brings its hooks, or as bare agents. */
    installEcc(machine, mode) {
      if (mode === "legacy") return cpSync(join(ecc, "agents"), join(machine.config, "agents"), { recursive: true });
      machine.run("claude", "plugin", "marketplace", "add", ecc);
      machine.run("claude", "plugin", "install", "ecc@ecc");
    },
    /** Runs `setup` from one of the `PLACES`. The PATH is that of every machine, so the program leaves it after the test. */
    setUp(machine, place, ...args) {
      if (place === "on the PATH") {
        symlinkSync(CLI, join(bin, "plan-orquestar"));
        onTestFinished(() => rmSync(join(bin, "plan-orquestar")));
        return machine.tool("setup", ...args);
      }
      const copy = join(machine.project, "../_npx/node_modules/plan-orquestar/dist");
      cpSync(dirname(CLI), copy, { recursive: true });
      return machine.run("node", join(copy, "cli.js"), "setup", ...args);
    },
    machine: (name) => isolatedMachine(join(root, name), bin),
    remove: () => rmSync(root, { recursive: true }),
  };
}

/** A scratch home and project. Every program runs with a scrubbed environment, a dummy key and only loopback. */
function isolatedMachine(base, bin, folder = "project") {
  const [home, config, project, temp] = ["home", "config", folder, "tmp"].map((name) => join(base, name));
  for (const folder of [home, config, project, temp]) mkdirSync(folder, { recursive: true });
  const switchedOn = [
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
    "CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL",
    "DISABLE_AUTOUPDATER",
    "DISABLE_ERROR_REPORTING",
    "DISABLE_TELEMETRY",
  ];
  const env = {
    ...Object.fromEntries(switchedOn.map((name) => [name, "1"])),
    ...Object.fromEntries(["TMPDIR", "CLAUDE_CODE_TMPDIR", "XDG_RUNTIME_DIR"].map((name) => [name, temp])),
    PATH: `${bin}:/usr/sbin:/usr/bin:/sbin:/bin`,
    HOME: home,
    LANG: "C.UTF-8",
    CLAUDE_CONFIG_DIR: config,
    PLAN_ORQUESTAR_MANAGED_DIR: join(base, "managed"),
    GIT_CONFIG_NOSYSTEM: "1",
    ANTHROPIC_API_KEY: "not-a-key",
    // A session puts its mock's address here. Without one, each plugin command waits 16 seconds for the default host.
    ANTHROPIC_BASE_URL: "http://127.0.0.1:8787",
  };
  const namespace = [process.getuid() === 0 ? "-n" : "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const run = (...argv) =>
    execFileSync("unshare", [...namespace, ...argv], {
      cwd: project,
      env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 26,
    });
  return {
    config,
    project,
    run,
    /** The same machine, from another folder beside the project. */
    at: (other) => isolatedMachine(base, bin, other),
    git: (...args) => run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args),
    tool: (...args) => run("node", CLI, ...args),
    send: (line, calls = []) => JSON.parse(run("node", "--import", TSX, SESSION, line, JSON.stringify(calls))),
  };
}
