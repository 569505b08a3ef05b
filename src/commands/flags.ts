import { Command, CommanderError } from "commander";
import { PlanError } from "../messages/diagnostics.js";
import type { Options } from "../options.js";
import type { Format } from "../render/index.js";
import type { Locale, Mode } from "../result.js";
import { suggest } from "../text/suggest.js";
import { PROJECT_LANGUAGES } from "../vocabulary/files.js";

/** A value of `auto` arrives as nothing. */
export interface Flags
  extends Pick<Options, "lang" | "scope" | "section" | "split" | "maxParallel" | "briefs" | "dryRun" | "locale"> {
  format?: Format | "review";
  mode?: Mode;
  catalog?: string;
  all?: boolean;
  strict?: boolean;
  yes?: boolean;
  project?: boolean;
  force?: boolean;
  remove?: boolean;
  tags?: string;
  agents?: string;
  task?: string;
  acceptance?: string[];
  dependsOn?: string;
  status?: string;
  reset?: boolean;
}

export type Invocation =
  | { command: "help" | "version" }
  | { command: "setup" | "doctor" | "list"; flags: Flags }
  | { command: "next"; plan: string | undefined; flags: Flags }
  | { command: "set"; plan: string; step: string; flags: Flags }
  | { command: "generate"; plan: string; flags: Flags };

const CHOICES: Record<string, string[]> = {
  lang: [...PROJECT_LANGUAGES, "auto"],
  mode: ["auto", "plugin", "legacy"],
  locale: ["auto", "en", "es"],
  format: ["markdown", "commands", "json", "prompt", "mermaid", "review"],
  split: ["auto", "coarse", "fine"],
};
const SHARED = ["--catalog <set>", "--mode <mode>", "--locale <locale>", "-y, --yes", "-h, --help", "-V, --version"];
const REPEATED = "--acceptance <text>";
const CORRECTIONS = [
  "--tags <tags>",
  "--agents <agents>",
  "--task <text>",
  REPEATED,
  "--depends-on <ids>",
  "--status <status>",
  "--reset",
];
const FLAGS = {
  set: [...CORRECTIONS, "--force", "--lang <language>", "--section <heading>", "--split <level>", ...SHARED],
  generate: [
    ...["--scope <scope>", "--format <format>", "--lang <language>", "--section <heading>", "--split <level>"],
    ...["--max-parallel <n>", "--briefs <dir>", "--dry-run", "--strict", ...SHARED],
  ],
  list: ["--all", "--format <format>", ...SHARED],
  next: ["--format <format>", "--lang <language>", "--section <heading>", "--split <level>", ...SHARED],
  setup: ["--project", "--force", "--remove", ...SHARED],
  doctor: ["--lang <language>", ...SHARED],
};

const FORMATS: Partial<Record<keyof typeof FLAGS, Format[]>> = {
  list: ["markdown", "json"],
  next: ["commands", "prompt", "json"],
};

export function isInlinePlan(argument: string): boolean {
  return /[\r\n]/.test(argument) || argument.startsWith("{");
}

export function parseInvocation(argv: readonly string[]): Invocation {
  // An inline plan may start with "- [ ]" or "---", which would be taken for an option.
  const inline = argv.filter((argument) => /^-(?!-[a-z-]+=)/.test(argument) && isInlinePlan(argument));
  const rest = argv.filter((argument) => !inline.includes(argument));
  const early = parse(rest, [...new Set(Object.values(FLAGS).flat())]);
  const [first] = [...early.args, ...inline];
  const given = early.options.filter((option) => early.getOptionValue(option.attributeName()) !== undefined);
  const usesOnly = (flags: readonly string[]) => given.every((option) => flags.includes(option.flags));
  // An option that needs a plan shows that the plan was forgotten.
  const isBare = first === undefined && usesOnly(FLAGS.list);
  const command =
    first === "setup" || first === "doctor" || first === "next" || first === "set"
      ? first
      : isBare
        ? "list"
        : "generate";
  const program = usesOnly(FLAGS[command]) ? early : parse(rest, FLAGS[command]);
  const { help, version, ...values } = program.opts();
  if (help || version) return { command: help ? "help" : "version" };
  const flags = checked(values, { ...CHOICES, format: FORMATS[command] ?? CHOICES.format });
  if (command === "set") {
    const [, plan, step = "", ...others] = [...program.args, ...inline];
    const hasFields = given.some((option) => CORRECTIONS.includes(option.flags));
    if (!plan || others.length > 0 || !(step === "-" ? !hasFields : /^\d+$/.test(step)))
      throw new PlanError("set-usage", {});
    // Here `auto` says something: it takes a saved split back.
    return { command, plan, step, flags: values.split === "auto" ? { ...flags, split: "auto" } : flags };
  }
  const [plan, extra] = [...program.args, ...inline].slice(command === "next" ? 1 : 0);
  if (extra !== undefined) throw new PlanError("extra-argument", {});
  if (plan === "") throw new PlanError("no-plan", {});
  if (command === "next") return { command, plan, flags };
  if (command !== "generate") return { command, flags };
  if (!plan) throw new PlanError("no-plan", {});
  if (flags.dryRun && flags.briefs !== undefined) throw new PlanError("dry-briefs", {});
  return { command, plan, flags };
}

function parse(argv: readonly string[], flags: readonly string[]): Command {
  const program = new Command()
    .helpOption(false)
    .allowExcessArguments()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  for (const flag of flags)
    if (flag === REPEATED) program.option(flag, "", (text, texts: string[] = []) => [...texts, text]);
    else program.option(flag);
  try {
    return program.parse(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const flag = /'(-[^'\s=]*)/.exec(error.message)?.[1] ?? "";
    if (error.code !== "commander.unknownOption") throw new PlanError("missing-value", { flag });
    const known = program.options.flatMap(({ long }) => (long && long !== flag ? [long] : []));
    throw new PlanError("unknown-flag", { flag, suggestion: flag.length > 2 ? suggest(flag, known) : undefined });
  }
}

function checked(values: Record<string, string | boolean>, valid: Record<string, string[] | undefined>): Flags {
  const flags: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(values)) {
    const flag = `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
    const choices = valid[name];
    const refuse = (expected: string) => new PlanError("bad-value", { flag, value: `${value}`, expected });
    if (value === "") throw new PlanError("missing-value", { flag });
    if (choices && !choices.includes(`${value}`)) throw refuse(choices.join("|"));
    if (name === "maxParallel" && !/^[1-9]\d{0,5}$/.test(`${value}`)) throw refuse("1, 2, 3…");
    if (!choices || value !== "auto") flags[name] = name === "maxParallel" ? Number(value) : value;
  }
  return flags;
}

/** The language of help and of errors before a plan is read. It must not depend on the other flags being right. */
export function earlyLocale(argv: readonly string[], env: NodeJS.ProcessEnv): Locale {
  const given = /(?:^| )--locale[= ](en|es)(?= |$)/.exec(
    argv.filter((argument) => !isInlinePlan(argument)).join(" "),
  )?.[1];
  return /^es(?![a-z])/i.test(given ?? (env.LC_ALL || env.LANG || "")) ? "es" : "en";
}
