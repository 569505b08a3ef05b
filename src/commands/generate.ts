import { createColors } from "picocolors";
import type { FoundInstall } from "../detect/install.js";
import { locate, type Machine } from "../detect/machine.js";
import { getTopic, type Wording, wordingFor } from "../messages/index.js";
import { type Format, formatFor, render } from "../render/index.js";
import { renderOverview, renderSteps } from "../render/markdown.js";
import type { Result } from "../result.js";
import { parseScope } from "../schedule/scope.js";
import type { Flags } from "./flags.js";
import { openPlan, type Session } from "./open-plan.js";
import { ownershipOf } from "./owned-files.js";
import { commandName, installFiles, setupFiles } from "./setup.js";
import { programForUser } from "./skill.js";
import { canAsk, confirm, print, usesColour, warn } from "./terminal.js";
import { warningLines } from "./warnings.js";

const MOST_STEPS_UNASKED = 15;

export async function generate(argument: string, flags: Flags, session: Session): Promise<number> {
  parseScope(flags.scope ?? "all");
  const machine = locate();
  const { result, source, install, place } = await openPlan(argument, flags, machine, session);
  const words = wordingFor(result.locale);
  const format = formatFor(result, (flags.format ?? "markdown") as Format);
  const mayAsk = () => argument !== "-" && canAsk();
  const needsCommand = format !== "prompt" && format !== "mermaid";
  const isOffered = install.commandInstalled === false && format === "markdown" && !flags.dryRun && mayAsk();
  if (!needsCommand || (isOffered && (await offerSetup(install, machine, words)))) {
    result.diagnostics = result.diagnostics.filter(({ code }) => code !== "command-missing");
  }
  if (place)
    warn(words.brief.written((await import("./write-briefs.js")).writeBriefs(result, place, source), place.folder));
  if (format === "markdown") await printReport(result, flags, mayAsk, words);
  else print(render(result, format));
  const warnings = warningLines(result, source.shown, {
    namesCheckpoints: format !== "markdown",
    inReport: format === "markdown",
    strict: flags.strict ?? false,
  });
  if (warnings.length > 0) warn(warnings.join("\n"));
  return flags.strict && result.diagnostics.some((diagnostic) => getTopic(diagnostic) === "plan") ? 1 : 0;
}

async function printReport(result: Result, flags: Flags, mayAsk: () => boolean, { report }: Wording): Promise<void> {
  const paint = usesColour() ? createColors(true) : undefined;
  const count = result.steps.filter(({ inScope }) => inScope).length;
  print(renderOverview(result, paint));
  if (count > MOST_STEPS_UNASKED && !flags.yes && !flags.dryRun) {
    if (!mayAsk()) return warn(`\n${report.question(count)}\n${report.noTerminal}`);
    if (!(await confirm(`\n${report.question(count)}`))) return;
  }
  print(renderSteps(result, paint));
}

/** Whether the command was installed. Only a typed yes writes anything, and never over a file of someone else's. */
async function offerSetup(install: FoundInstall, { config }: Machine, words: Wording): Promise<boolean> {
  const files = setupFiles(config, install.namespace, programForUser(config)).filter(
    (file) => ownershipOf(file) !== "foreign",
  );
  if (
    !(await confirm(
      words.setup.offer(
        commandName(install),
        files.map(({ path }) => path),
      ),
    ))
  )
    return false;
  warn(`${installFiles(files, false, words).join("\n")}\n`);
  return true;
}
