import { basename } from "node:path";

export interface Case {
  name: string;
  /** Node's arguments. With several lists, the runs take them in turn. */
  commands: string[][];
  /** It runs in the repository of 50,000 files. */
  isLarge?: boolean;
  runs?: number;
}

export interface Programs {
  cli: string;
  /** A script that hands its argument to the library. */
  library: string;
  openspec: string | undefined;
}

const FEW_RUNS = 7;

/** The rows of the benchmark. Files are those of `createProject`, but for `ownPlans`. */
export function listCases({ cli, library, openspec }: Programs, ownPlans: readonly string[]): Case[] {
  const row = (name: string, ...args: string[]): Case => ({ name, commands: [[cli, ...args]] });
  const inLarge = (name: string, ...args: string[]) => ({
    ...row(`large repository, ${name}`, ...args),
    isLarge: true,
  });
  const interfaces: Record<string, (plan: string, index: number) => string[]> = {
    report: (plan) => [cli, plan, "--yes"],
    next: (plan) => [cli, "next", plan],
    "dry run": (plan) => [cli, plan, "--dry-run"],
    "one step": (plan) => [cli, plan, "--scope=step:1"],
    JSON: (plan) => [cli, plan, "--format=json"],
    review: (plan) => [cli, plan, "--format=review"],
    briefs: (plan, index) => [cli, plan, "--yes", `--briefs=briefs/${index}-${basename(plan)}`],
    library: (plan) => [library, plan],
  };
  const forPlans = (title: string, plans: readonly string[], runs?: number): Case[] =>
    Object.entries(interfaces).map(([name, args]) => ({ name: `${title}, ${name}`, commands: plans.map(args), runs }));
  const apply = ["instructions", "apply", "--change", "billing"];
  return [
    row("--help", "--help"),
    row("doctor", "doctor"),
    row("listing of ten plans"),
    ...forPlans("8 KB", ["8k.md"]),
    ...(ownPlans.length > 0 ? forPlans(`${ownPlans.length} given plans`, ownPlans) : []),
    row("8 KB, set", "set", "corrected.md", "1", "--tags=refactor"),
    row("20 tasks in JSON", "tasks.json", "--yes"),
    row("OpenSpec change with companions", "openspec/changes/billing", "--split=fine"),
    ...(openspec ? [{ name: "OpenSpec change, by openspec", commands: [[openspec, ...apply]] }] : []),
    row("folder with a companion", ".kiro/specs/billing"),
    row("folder of eight 8 KB plans, next", "next", "docs/plans"),
    row("100 KB, report", "100k.md", "--yes"),
    ...forPlans("1 MB", ["1m.md"], FEW_RUNS),
    inLarge("8 KB, --lang given", "8k.md", "--lang=go"),
    inLarge("8 KB, --lang=auto", "8k.md"),
    inLarge("8 KB, next", "next", "8k.md"),
    inLarge("listing of ten plans"),
    inLarge("next, of a folder", "next", ".kiro/specs/billing"),
    inLarge("doctor", "doctor"),
  ];
}
