import { type Command, CommanderError } from "commander";
import { locate } from "../detect/index.js";
import { asPlanError, errorMessage, getWording, PlanError } from "../messages/index.js";
import type { Locale } from "../result.js";
import { doctor } from "./doctor.js";
import { createCommand } from "./flags.js";
import { generate } from "./generate/index.js";
import { takePlanInHand } from "./in-hand.js";
import { list } from "./list.js";
import { next } from "./next.js";
import { set } from "./set/index.js";
import { setup } from "./setup.js";
import type { Context, Flags } from "./shared/context.js";
import { readCatalog } from "./shared/read.js";
import { isInlinePlan } from "./shared/source.js";
import { warn } from "./shared/terminal.js";

const READING = ["lang", "section", "split"] as const;
const CORRECTING = [
  "tags",
  "agents",
  "task",
  "acceptance",
  "depends-on",
  "status",
  "note",
  "reset",
  "drop-strays",
  "merge",
  "force",
] as const;
const GENERATING = ["scope", "format", "dry-run", ...READING, "max-parallel", "briefs", "strict"] as const;
const NEED_A_PLAN = ["scope", "dryRun", ...READING, "maxParallel", "briefs", "strict"];

/** Runs one command line and gives its exit code. */
export async function main(argv: readonly string[]): Promise<number> {
  // An inline plan may start with "- [ ]" or "---", which would be taken for an option.
  const inline = argv.filter((argument) => /^-(?!-[a-z-]+=)/.test(argument) && isInlinePlan(argument));
  const rest = argv.filter((argument) => !inline.includes(argument));
  const args = inline.length === 0 || rest.includes("--") ? argv : [...rest, "--", ...inline];
  const session = { locale: earlyLocale(argv, process.env) };
  const { help } = getWording(session.locale);
  let exitCode = 0;

  const action = (run: (context: Context, ...operands: string[]) => number | Promise<number>) =>
    async function (this: Command) {
      const flags = readFlags(this);
      const machine = locate();
      const context = Object.assign(session, { flags, machine, ...readCatalog(flags.catalog, machine) });
      exitCode = await run(context, ...this.args);
    };
  const program = createCommand(help, "plan-orquestar", [...GENERATING, "all"]).argument("[plan]", help.plan);
  const subcommands = [
    createCommand(help, "next", ["format", ...READING], ["commands", "prompt", "json", "review"])
      .argument("[plan]")
      .action(action(next)),
    createCommand(help, "set", [...CORRECTING, ...READING])
      .arguments("[plan] [steps]")
      .action(action(set)),
    createCommand(help, "setup", ["project", "force", "remove"]).action(action(setup)),
    createCommand(help, "doctor", ["lang"]).action(action(doctor)),
  ];
  for (const command of subcommands) program.addCommand(command);
  program
    .enablePositionalOptions()
    .addHelpText("after", `\n${help.exitCodes}`)
    // The flags before a command's name are that command's too, as in the skill's "--yes next".
    .hook("preSubcommand", (_, command) => {
      const [unknown] = command.parseOptions(args.slice(0, -program.args.length)).unknown;
      if (unknown) (command as typeof program).unknownOption(unknown);
    })
    .action(
      action(async (context, plan?: string) => {
        const { all, format = "json" } = context.flags;
        const isListing = plan === undefined && NEED_A_PLAN.every((name) => !program.getOptionValueSource(name));
        if (isListing && /^(?:markdown|json)$/.test(format)) return list(context);
        if (isListing && all)
          throw new PlanError("bad-value", { flag: "--format", value: format, expected: "markdown|json" });
        if (all) program.unknownOption("--all");
        return generate(context, plan ?? (await takePlanInHand(context)));
      }),
    );

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError) return thrown.exitCode;
    const error = asPlanError(thrown);
    warn(`plan-orquestar: ${errorMessage(error, session.locale)}`);
    return error.exitCode;
  }
}

/** `auto` says nothing, except in `set`, where it takes a saved split back. */
function readFlags(command: Command): Flags {
  const flags = command.opts();
  for (const name of ["lang", "mode", "locale", ...(command.name() === "set" ? [] : ["split"])])
    if (flags[name] === "auto") delete flags[name];
  return flags;
}

/** The language of help and of errors before a plan is read. It must not depend on the other flags being right. */
function earlyLocale(argv: readonly string[], env: NodeJS.ProcessEnv): Locale {
  const given = /(?:^| )--locale[= ](en|es)(?= |$)/.exec(
    argv.filter((argument) => !isInlinePlan(argument)).join(" "),
  )?.[1];
  return /^es(?![a-z])/i.test(given ?? (env.LC_ALL || env.LANG || "")) ? "es" : "en";
}
