// Compares `plan-orquestar next` with each tool's own answer on seeded projects: npm run agree -- [--tools <folder>] [--seeds <n>]
// It needs Linux with `unshare`, which keeps the tools off the network.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Result } from "../src/index.js";
import { backlog } from "./agree/backlog.js";
import { gsd } from "./agree/gsd.js";
import { openSpec } from "./agree/openspec.js";
import { createDice, type Tool } from "./agree/project.js";
import { taskMaster } from "./agree/task-master.js";

const TOOLS = [taskMaster, backlog, gsd, openSpec];
const CLI = resolve("dist/cli.js");
const UNEXPLAINED = "UNEXPLAINED";

const { values } = parseArgs({ options: { tools: { type: "string" }, seeds: { type: "string", default: "20" } } });
const seeds = Number(values.seeds);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error(`--seeds must be 1 or more, not ${values.seeds}`);
const scratch = mkdtempSync(join(tmpdir(), "plan-orquestar-agree-"));
const prefix = resolve(values.tools ?? scratch);
const env = {
  PATH: [join(prefix, "node_modules/.bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(":"),
  HOME: join(scratch, "home"),
  CLAUDE_CONFIG_DIR: join(scratch, "home/.claude"),
  PLAN_ORQUESTAR_MANAGED_DIR: join(scratch, "managed"),
  DO_NOT_TRACK: "1",
  OPENSPEC_TELEMETRY: "0",
  OPENSPEC_NO_UPDATE_CHECK: "1",
  TASKMASTER_SKIP_AUTO_UPDATE: "1",
  NO_COLOR: "1",
};

/** Runs a program without a network, and parses the JSON that it prints after any notice. */
function runOffline<T>(cwd: string, command: string[]): T {
  const { stdout, stderr, error } = spawnSync("unshare", ["-rn", ...command], {
    cwd,
    env,
    encoding: "utf8",
    timeout: 120_000,
  });
  const start = error ? -1 : stdout.search(/^\{/m);
  if (start < 0) throw new Error(`${command.join(" ")} printed no JSON in ${cwd}: ${error ?? stdout + stderr}`);
  return JSON.parse(stdout.slice(start, stdout.lastIndexOf("\n}") + 2));
}

/** Nothing if both name the same work, else the cause of the difference. */
function compare(tool: Tool, seed: number): string | undefined {
  const cwd = join(scratch, `${tool.name}-${seed}`);
  const project = tool.generate(createDice(seed));
  for (const [path, text] of Object.entries(project.files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const result = runOffline<Partial<Result> & { error?: { code: string } }>(cwd, [
    "node",
    CLI,
    "next",
    "--format=json",
  ]);
  if (result.error && result.error.code !== "all-finished") return `${UNEXPLAINED}: ${result.error.code}`;
  const step = result.steps?.find(({ id }) => id === result.next);
  const ours = step && project.identify(step);
  const { theirs, explain } = project.ask((...command) => runOffline(cwd, command));
  if (ours === theirs) return undefined;
  return `${explain(ours) ?? UNEXPLAINED} (ours ${ours ?? "none"}, theirs ${theirs ?? "none"})`;
}

mkdirSync(env.HOME);
if (!existsSync(join(prefix, "node_modules"))) {
  const flags = ["--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", ...flags, ...TOOLS.map(({ release }) => release)], { stdio: "inherit" });
}
for (const tool of TOOLS) {
  const differences = Array.from({ length: seeds }, (_, i) => i + 1).flatMap((seed) => {
    const cause = compare(tool, seed);
    return cause ? `  seed ${seed}: ${cause}` : [];
  });
  console.log([`${tool.release}: ${seeds - differences.length} of ${seeds} agree`, ...differences].join("\n"));
  if (differences.some((line) => line.includes(UNEXPLAINED))) process.exitCode = 1;
}
if (process.exitCode) console.log(`The projects are kept in ${scratch}`);
else rmSync(scratch, { recursive: true });
