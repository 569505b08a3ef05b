// Times whole processes. Each run is paired with a run of `node -e 0`, and the medians are compared.
//   npm run bench -- [--runs 21] [--only <text>] [--openspec <its bin/openspec.js>] [<plan>...]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { createProject, write } from "./projects.js";

const { values: options, positionals: ownPlans } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "21" },
    only: { type: "string", default: "" },
    openspec: { type: "string" },
  },
});

const scratch = mkdtempSync(join(tmpdir(), "plan-orquestar-bench-"));
// Only these variables: NODE_EXTRA_CA_CERTS would slow Node's own start and flatter every ratio.
const env = {
  PATH: process.env.PATH,
  HOME: join(scratch, "home"),
  USERPROFILE: join(scratch, "home"),
  DO_NOT_TRACK: "1",
};
const cli = resolve("dist/cli.js");
const library = JSON.stringify(pathToFileURL(resolve("dist/lib/index.js")).href);
const { roles } = JSON.parse(readFileSync("catalog/agents/ecc.json", "utf8"));
const agents = Object.values(roles).flatMap((role) => [role.agent, ...Object.values(role.specialists ?? {})]);
write(scratch, {
  ...Object.fromEntries(agents.map((agent) => [`home/.claude/agents/${agent}.md`, ""])),
  "use.mjs": `import { readFileSync } from "node:fs"; import { orchestrate, render } from ${library};
    render(orchestrate(readFileSync(process.argv[2], "utf8")));`,
  "peak.cjs": 'process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));',
});
const small = createProject(join(scratch, "small"), 20, env);
const large = "large repository".includes(options.only)
  ? createProject(join(scratch, "large"), 50_000, env)
  : undefined;
run([cli, "setup"], small);

const interfaces = (plan) => ({
  report: [cli, plan, "--yes"],
  "dry run": [cli, plan, "--dry-run"],
  "one step": [cli, plan, "--scope=step:3"],
  JSON: [cli, plan, "--format=json"],
  next: [cli, plan, "--scope=next"],
  briefs: [cli, plan, "--yes", `--briefs=briefs-${plan}`],
  library: [join(scratch, "use.mjs"), plan],
});
const forPlan = (size, plan, runs) =>
  Object.entries(interfaces(plan)).map(([name, args]) => ({ name: `${size}, ${name}`, args, runs }));
const cases = [
  { name: "--help", args: [cli, "--help"] },
  { name: "doctor", args: [cli, "doctor"] },
  ...forPlan("8 KB", "8k.md"),
  { name: "20 tasks in JSON", args: [cli, "tasks.json", "--yes"] },
  { name: "OpenSpec change", args: [cli, "openspec/changes/billing/tasks.md", "--split=fine"] },
  ...(options.openspec
    ? [
        {
          name: "OpenSpec change, by openspec",
          args: [resolve(options.openspec), "instructions", "apply", "--change", "billing"],
        },
      ]
    : []),
  { name: "folder with a companion", args: [cli, ".kiro/specs/billing"] },
  { name: "folder of eight 8 KB plans, next", args: [cli, "next", "docs/plans"] },
  { name: "listing of ten plans", args: [cli] },
  { name: "next, of a named plan", args: [cli, "next", "8k.md"] },
  { name: "100 KB, report", args: interfaces("100k.md").report },
  ...forPlan("1 MB", "1m.md", 3),
  { name: "large repository, 8 KB, --lang given", args: [cli, "8k.md", "--lang=go"], cwd: large },
  { name: "large repository, 8 KB, --lang=auto", args: [cli, "8k.md"], cwd: large },
  { name: "large repository, 8 KB, next", args: [cli, "8k.md", "--scope=next"], cwd: large },
  { name: "large repository, listing of ten plans", args: [cli], cwd: large },
  { name: "large repository, next, of a folder", args: [cli, "next", ".kiro/specs/billing"], cwd: large },
  { name: "large repository, doctor", args: [cli, "doctor"], cwd: large },
  ...ownPlans.map((plan) => ({ name: plan, args: [cli, resolve(plan), "--yes"] })),
];

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Case | ms | node -e 0, ms | × Node | Peak MB |\n|---|--:|--:|--:|--:|");
for (const { name, args, cwd = small, runs = Number(options.runs) } of cases.filter(({ name }) =>
  name.includes(options.only),
)) {
  const peak = run(["--require", join(scratch, "peak.cjs"), ...args], cwd).output[3] / 1024;
  const pairs = Array.from({ length: runs }, () => [run(["-e", "0"], cwd).ms, run(args, cwd).ms]);
  const [node, own] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  console.log(`| ${name} | ${own.toFixed(0)} | ${node.toFixed(1)} | ${(own / node).toFixed(2)} | ${peak.toFixed(0)} |`);
}
rmSync(scratch, { recursive: true });

function run(args, cwd) {
  const started = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, args, {
    cwd,
    env,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  return { ms, output };
}

function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
