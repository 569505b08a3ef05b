// Times whole processes. Each run is paired with a run of `node -e 0`, and the medians are compared.
//   npm run bench -- [--runs 21] [--only <pattern>] [--node <program>] [--openspec <its bin/openspec.js>] [<plan>...]
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { standardAgents } from "../src/catalog/catalog.js";
import { defaultCatalog } from "../src/catalog/index.js";
import { type Case, listCases } from "./cases.js";
import { createProject, write } from "./projects.js";

const { values: options, positionals: given } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "21" },
    only: { type: "string", default: "" },
    node: { type: "string", default: process.execPath },
    openspec: { type: "string" },
  },
});

const scratch = mkdtempSync(join(tmpdir(), "plan-orquestar-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const home = join(scratch, "home");
// Only these variables: NODE_EXTRA_CA_CERTS would slow Node's own start and flatter every ratio.
const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, DO_NOT_TRACK: "1" };
// A copy, as an install is, so that the bytecode that another Node saves stays out of the build.
cpSync("dist", join(scratch, "dist"), { recursive: true });
const cli = join(scratch, "dist", "cli.js");
const library = JSON.stringify(pathToFileURL(join(scratch, "dist", "lib", "index.js")).href);
const agents = [...standardAgents(defaultCatalog())];
write(scratch, {
  ...Object.fromEntries(agents.map((name) => [`home/.claude/agents/${name}.md`, `---\nname: ${name}\n---\n`])),
  "use.mjs": `import { readFileSync } from "node:fs"; import { orchestrate, render } from ${library};
    render(orchestrate(readFileSync(process.argv[2], "utf8")));`,
  "peak.cjs": 'process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));',
});
const ownPlans = Object.fromEntries(
  given.map((plan, i) => [`given/${i}/${basename(plan)}`, readFileSync(plan, "utf8")]),
);
const programs = { cli, library: join(scratch, "use.mjs"), openspec: options.openspec && resolve(options.openspec) };
const cases = listCases(programs, Object.keys(ownPlans)).filter(({ name }) => new RegExp(options.only).test(name));
const [small, large] = [createProject(join(scratch, "small"), 20, env), join(scratch, "large")];
if (cases.some(({ isLarge }) => isLarge)) createProject(large, 50_000, env);
write(small, ownPlans);
run([cli, "8k.md", "--yes"], small);
run([cli, "setup"], small);

console.log(`Node ${run(["--version"], small).output[1]?.trim()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Case | ms | node -e 0, ms | × Node | Peak MB |\n|---|--:|--:|--:|--:|");
for (const one of cases) console.log(`| ${measure(one).join(" | ")} |`);

function measure({ name, commands, isLarge, runs = Number(options.runs) }: Case): string[] {
  const cwd = isLarge ? large : small;
  const argsOf = (turn: number) => commands[turn % commands.length] ?? [];
  const peak = Number(run(["--require", join(scratch, "peak.cjs"), ...argsOf(0)], cwd).output[3]) / 1024;
  const pairs = Array.from({ length: Math.max(runs, commands.length) }, (_, i) => ({
    node: run(["-e", "0"], cwd).ms,
    own: run(argsOf(i), cwd).ms,
  }));
  const [node, own] = [median(pairs.map((pair) => pair.node)), median(pairs.map((pair) => pair.own))];
  return [name, own.toFixed(0), node.toFixed(1), (own / node).toFixed(2), peak.toFixed(0)];
}

function run(args: readonly string[], cwd: string): { ms: number; output: (string | null)[] } {
  const started = performance.now();
  const { status, stderr, output } = spawnSync(options.node, args, {
    cwd,
    env,
    encoding: "latin1",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  return { ms, output };
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
