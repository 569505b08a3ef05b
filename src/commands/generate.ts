import { homedir } from "node:os";
import { join } from "node:path";
import { createColors } from "picocolors";
import { detectChecks } from "../detect/checks.js";
import { readHistory } from "../detect/history.js";
import { detectInstall, type FoundInstall, installedSkills } from "../detect/install.js";
import { detectProjectLanguage } from "../detect/language.js";
import { locate, type Machine } from "../detect/machine.js";
import { withHome } from "../detect/paths.js";
import { filesAround } from "../detect/project-files.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import { diagnosticOf, topicOf, type Wording, wordingFor } from "../messages/index.js";
import type { Options } from "../options.js";
import { readPlan } from "../pipeline.js";
import { renderBriefs } from "../render/briefs.js";
import { formatFor, render } from "../render/index.js";
import { renderOverview, renderSteps } from "../render/markdown.js";
import type { Locale, Result } from "../result.js";
import { parseScope } from "../schedule/scope.js";
import type { Flags } from "./flags.js";
import { pauseOptimiser } from "./optimiser.js";
import { ownershipOf, writeOwned } from "./owned-files.js";
import { cite, readCatalog, readPlanSource } from "./read.js";
import { commandName, installFiles, setupFiles } from "./setup.js";
import { canAsk, confirm, print, usesColour, warn } from "./terminal.js";
import { warningLines } from "./warnings.js";

const MOST_STEPS_UNASKED = 15;

/** `session.locale` becomes the plan's once it is read, so that later errors are in the report's language. */
export async function generate(argument: string, flags: Flags, session: { locale: Locale }): Promise<number> {
  parseScope(flags.scope ?? "all");
  const machine = locate();
  const { catalog } = readCatalog(flags.catalog, machine);
  const source = await readPlanSource(argument, machine);
  const problems: Problem[] = [];
  // Git works while the plan is parsed.
  const fromGit = Promise.all([
    readHistory(source.files, machine, problems),
    detectProjectLanguage(machine, flags.lang),
  ]);
  const briefsFolder = flags.briefs && withHome(flags.briefs, homedir());
  const briefs = briefsFolder === undefined ? undefined : cite(briefsFolder, machine);
  const options: Options = { ...flags, catalog, briefs, path: source.path };
  const resumeOptimiser = pauseOptimiser(source.text.length);
  const plan = readPlan(source.text, options);
  session.locale = plan.locale;
  const words = wordingFor(plan.locale);
  const install = detectInstall(machine, catalog, flags.mode, problems);
  const checks = detectChecks(machine, plan.files);
  const projectFiles = await filesAround(machine, plan.expected);
  const [commits, { lang, pytorch }] = await fromGit;
  const skills =
    briefs === undefined
      ? []
      : installedSkills(machine, install).map(({ name, path }) => ({ name, path: cite(path, machine) }));
  const result = plan.finish({
    ...options,
    install: { ...install, skills },
    commits,
    checks,
    projectFiles,
    projectLang: lang,
    pytorch,
  });
  resumeOptimiser();
  result.diagnostics.push(...problems.map((problem) => diagnosticOf(problem, plan.locale)));

  const format = formatFor(result, flags.format ?? "markdown");
  const mayAsk = () => argument !== "-" && canAsk();
  const needsCommand = format !== "prompt" && format !== "mermaid";
  const isOffered = install.commandInstalled === false && format === "markdown" && !flags.dryRun && mayAsk();
  if (!needsCommand || (isOffered && (await offerSetup(install, machine, words)))) {
    result.diagnostics = result.diagnostics.filter(({ code }) => code !== "command-missing");
  }
  if (briefsFolder !== undefined) writeBriefs(result, briefsFolder, words);
  if (format === "markdown") await printReport(result, flags, mayAsk, words);
  else print(render(result, format));
  const warnings = warningLines(result, source.shownAs, {
    inReport: format === "markdown",
    strict: flags.strict ?? false,
  });
  if (warnings.length > 0) warn(warnings.join("\n"));
  return flags.strict && result.diagnostics.some((diagnostic) => topicOf(diagnostic) === "plan") ? 1 : 0;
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
  const files = setupFiles(config, install.namespace).filter((file) => ownershipOf(file) !== "foreign");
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

/** Writes nothing unless every file may be written. */
function writeBriefs(result: Result, folder: string, words: Wording): void {
  const files = renderBriefs(result).map(({ name, content }) => ({ path: join(folder, name), content }));
  const found = files.map(ownershipOf);
  const foreign = files[found.indexOf("foreign")];
  if (foreign) throw new PlanError("brief-in-the-way", { path: foreign.path });
  for (const file of files.filter((_, i) => found[i] !== "current")) writeOwned(file);
  warn(words.brief.written(files.length - 1, folder));
}
