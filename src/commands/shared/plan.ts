import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import {
  cite,
  detectChecks,
  detectInstall,
  detectProjectLanguage,
  filesAround,
  installedSkills,
  readCode,
  readHistory,
} from "../../detect/index.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { getTopic, getWording, PlanError, toDiagnostic, writeSetCommand } from "../../messages/index.js";
import type { Options } from "../../options.js";
import { finishPlan, readPlan } from "../../pipeline.js";
import { looksBuilt } from "../../progress/index.js";
import type { Diagnostic, Result, Reviewed } from "../../result.js";
import { filesExpected } from "../../schedule/index.js";
import { oneLine } from "../../text/index.js";
import type { Context } from "./context.js";
import { type PlanSource, toOptions } from "./source.js";

/** Runs the pipeline on a plan, with its history and what the machine has. It prints and writes nothing. */
export async function openPlan(source: PlanSource, context: Context, overrides: Options) {
  const { flags, machine, catalog } = context;
  const { text } = source;
  // Git works while the plan is parsed.
  const fromGit = Promise.all([readHistory(source.files, machine), detectProjectLanguage(machine, flags.lang)]);
  const options: Options = { ...flags, catalog, ...toOptions(source), ...overrides };
  tuneFor([source, ...source.around]);
  const showsAll = flags.format === "json" || options.briefs !== undefined || options.review;
  const plan = withTimeout(() => readPlan(text, options, showsAll ? "all" : "lines"));
  context.locale = plan.locale;
  const listing = filesAround(
    machine,
    filesExpected(plan.steps).map(({ path }) => path),
  );
  const install = detectInstall(machine, catalog, flags.mode);
  const checks = detectChecks(machine, [...new Set(plan.steps.flatMap((step) => step.files.map(({ name }) => name)))]);
  const [[{ commits, problems }, { lang: projectLang, pytorch }], projectFiles] = await Promise.all([fromGit, listing]);
  const code = options.code ?? (await readCode(plan, { commits }, source.files, machine));
  const found = options.briefs === undefined ? [] : installedSkills(machine, install.pluginFolder);
  const skills = found.map(({ name, path }) => ({ name, path: cite(path, machine) }));
  const known = { install: { ...install, skills }, commits, code, checks, projectFiles, projectLang, pytorch };
  const result = withTimeout(() => finishPlan(plan, { ...options, ...known }));
  for (const problem of [...source.problems, ...problems, ...install.problems])
    result.diagnostics.push(toDiagnostic(problem, plan.locale));
  return { result, install };
}

/** The result with what it takes to correct it. */
export async function openForReview(source: PlanSource, context: Context, overrides: Options) {
  if (source.path === undefined) throw new PlanError("no-file", {});
  return (await openPlan(source, context, { ...overrides, review: true })).result as Reviewed;
}

/** A plan below this size is read before optimised code pays back its cost, and a larger one before inlining does. */
const WORTH_OPTIMISING = 256 * 1024;

/** Spares a fifth of a run. It only takes work away from V8's optimiser, which is safe at any moment. */
export function tuneFor(files: readonly { text: string }[]): void {
  const size = files.reduce((sum, { text }) => sum + text.length, 0);
  setFlagsFromString(size < WORTH_OPTIMISING ? "--no-turbofan" : "--no-turbo-inlining");
}

/** Ends a reading that a fault of ours made endless. Only a `vm` timeout can interrupt synchronous code. */
export function withTimeout<T>(task: () => T, seconds = LIMITS.seconds): T {
  try {
    return runInNewContext("task()", { task }, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? pastLimit("seconds") : error;
  }
}

/** For output that does not use the command, or once it is installed. */
export function dropCommandWarning(result: Result): void {
  result.diagnostics = result.diagnostics.filter(({ code }) => code !== "command-missing");
}

/** The lines for standard error: every diagnostic that the output itself does not show. */
export function listWarnings(result: Result, source: PlanSource, { inReport = false, strict = false } = {}): string[] {
  const { report } = getWording(result.locale);
  return (strict ? result.diagnostics : withCriteriaSummed(result)).flatMap((diagnostic) => {
    const { code, line, message, source: file = result.plan.path } = diagnostic;
    const topic = getTopic(diagnostic);
    if (topic === "plan") return `${oneLine(source.shown(file))}:${line ?? 1}: ${message} [${code}]`;
    if (inReport && topic !== "run") return [];
    return topic === "note" ? message : `${report.warning}: ${message} [${code}]`;
  });
}

/** One command for each answer, where steps look built. */
export function askIfBehind({ steps, locale }: Result, plan: string, flags: Context["flags"]): string[] {
  const built = steps.filter(looksBuilt).map(({ id }) => id);
  return built[0] ? [getWording(locale).listing.behind(writeSetCommand(plan, built, flags))] : [];
}

/** Most plans state few criteria, and a line for each step would bury the other warnings. */
function withCriteriaSummed({ diagnostics, steps, locale, plan }: Result): Diagnostic[] {
  const lacking = diagnostics.filter(({ code }) => code === "no-criteria");
  const lines = new Set(lacking.map(({ line, source = plan.path }) => `${source}:${line}`));
  const ids = steps
    .filter((step) => step.inScope && step.acceptanceSource === "derived" && lines.has(`${step.source}:${step.line}`))
    .map(({ id }) => id);
  const summed =
    lacking[0] &&
    toDiagnostic({ code: "no-criteria", args: { ids }, line: lacking[0].line, source: lacking[0].source }, locale);
  return [...diagnostics.filter(({ code }) => code !== "no-criteria"), ...(summed ? [summed] : [])];
}
