import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { PlanError, type Wording } from "../messages/index.js";
import { FORMATS } from "../render/index.js";
import { suggest } from "../text/index.js";
import { PROJECT_LANGUAGES } from "../vocabulary/index.js";
import { print } from "./shared/terminal.js";

type Help = Wording["help"];
type FlagName = keyof Help["flags"];

/** What follows each flag that takes a value: its placeholder, and any choices. */
const VALUES: Partial<Record<FlagName, string[]>> = {
  scope: ["scope"],
  format: ["format", ...FORMATS, "review"],
  lang: ["language", ...PROJECT_LANGUAGES, "auto"],
  section: ["heading"],
  split: ["level", "auto", "coarse", "fine"],
  "max-parallel": ["n"],
  briefs: ["dir"],
  catalog: ["set"],
  mode: ["mode", "auto", "plugin", "legacy"],
  locale: ["locale", "auto", "en", "es"],
  tags: ["a,b"],
  agents: ["a,b"],
  task: ["text"],
  acceptance: ["text"],
  "depends-on": ["ids"],
  status: ["status"],
  note: ["text"],
};
const SHARED: FlagName[] = ["catalog", "mode", "locale", "yes"];

/** Commander words its refusals in English, in these methods. Ours follow the locale, and say what would work. */
class LocalCommand extends Command {
  unknownOption(argument: string): never {
    const [flag = ""] = argument.split(/[=\s]/);
    const known = [...this.options.map(({ long = "" }) => long), "--help"].filter((other) => other !== flag);
    throw new PlanError("unknown-flag", { flag, suggestion: flag.length > 2 ? suggest(flag, known) : undefined });
  }

  optionMissingArgument({ long: flag = "" }: Option): never {
    throw new PlanError("missing-value", { flag });
  }
}

/** A command with its own flags and the shared ones, and its help in the user's language. */
export function createCommand(help: Help, name: keyof Help["commands"], flags: FlagName[], formats?: string[]) {
  const translate = (text: string) => text.replace(/\w+(?=[>\]:])/g, (word) => help.terms[word] ?? word);
  const command = new LocalCommand(name)
    .description(help.commands[name])
    .summary(`${help.commands[name]} (--${flags.join(", --")})`)
    .helpOption("-h, --help", help.help)
    .configureOutput({ writeOut: print, outputError: () => {} })
    .configureHelp({
      styleTitle: translate,
      styleUsage: translate,
      styleOptionTerm: translate,
      styleSubcommandTerm: translate,
      styleOptionDescription: (text) => text.replace("choices:", translate),
    })
    .exitOverride((error) => {
      if (error.exitCode === 0) throw error;
      if (name === "set") throw new PlanError("set-usage", {});
      throw new PlanError(error.code === "commander.conflictingOption" ? "dry-briefs" : "extra-argument", {});
    });
  for (const flag of [...flags, ...SHARED]) command.addOption(createOption(flag, help.flags[flag], formats));
  return command.version(manifest.version, "-V, --version", help.version);
}

function createOption(name: FlagName, description: string, formats?: string[]): Option {
  const flag = `--${name}`;
  const [placeholder, ...choices] = VALUES[name] ?? [];
  if (!placeholder) return new Option(name === "yes" ? `-y, ${flag}` : flag, description);
  const option = new Option(`${flag} <${placeholder}>`, description);
  if (choices.length > 0) option.choices((name === "format" && formats) || choices);
  if (name === "briefs") option.conflicts("dryRun");
  const { parseArg: choose = String, argChoices } = option;
  return option.argParser((value, previous: unknown) => {
    const refuse = (expected = "") => new PlanError("bad-value", { flag, value, expected });
    if (value === "") throw new PlanError("missing-value", { flag });
    if (name === "acceptance") return [previous ?? [], value].flat();
    if (name === "max-parallel") {
      if (!/^[1-9]\d{0,5}$/.test(value)) throw refuse("1, 2, 3…");
      return Number(value);
    }
    try {
      return choose(value, previous);
    } catch {
      throw refuse(argChoices?.join("|"));
    }
  });
}
