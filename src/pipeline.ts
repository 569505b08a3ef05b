import { type Names, namesOf } from "./annotate/names.js";
import type { Plan } from "./annotate/plan.js";
import { wholeSentences } from "./assemble/brief.js";
import { type Form, formOf } from "./assemble/line.js";
import { assembleStep, type Run } from "./assemble/step.js";
import { type Catalog, standardAgents } from "./catalog/catalog.js";
import { defaultCatalog } from "./catalog/index.js";
import { checkOptions } from "./check-options.js";
import { commandOf } from "./compose/checks.js";
import { type Composition, compose } from "./compose/index.js";
import { applyCorrections, readingOf, stillCommitted, viewOf } from "./corrections/apply.js";
import { type LaidOut, readLayout } from "./layout/index.js";
import { placed } from "./layout/join.js";
import { withinTheStack } from "./limits.js";
import type { Problem } from "./messages/diagnostics.js";
import { toDiagnostic, wordingFor } from "./messages/index.js";
import type { Install, Options } from "./options.js";
import type { Locale, Result, Step } from "./result.js";
import { schedule, type Timing } from "./schedule/index.js";
import { filesExpected, missingFiles } from "./schedule/missing-files.js";
import { committedSteps } from "./schedule/progress.js";
import { withoutBackticks } from "./text/visible.js";
import { verify } from "./verify.js";

const DEFAULT_PARALLEL = 4;

/** Plan text and what is known of the machine in, one plain result out. */
export function orchestrate(text: string, options: Options = {}): Result {
  checkOptions(text, options);
  return readPlan(text, options).finish(options);
}

export interface ReadPlan {
  locale: Locale;
  /** The files that its steps work on, and those of them that should be there already. */
  files: string[];
  expected: string[];
  finish(options: Options): Result;
}

/** The pipeline in two halves, so that the command line can read the plan while git is still answering. */
export function readPlan(text: string, options: Options): ReadPlan {
  const { triggers } = options.catalog ?? defaultCatalog();
  const laidOut = withinTheStack(() => readLayout(text, options, { ...readingOf(options), triggers }, false));
  const { plan } = laidOut;
  const locale = options.locale ?? (plan.reader.language === "es" ? "es" : "en");
  const files = [...new Set(plan.steps.flatMap((step) => step.files.map(({ name }) => name)))];
  const expected = filesExpected(plan.steps).map(({ path }) => path);
  return {
    locale,
    files,
    expected,
    finish: (more) => withinTheStack(() => assemble(laidOut, locale, more)),
  };
}

function assemble(laidOut: LaidOut, locale: Locale, options: Options): Result {
  const { plan, path, isPartial, addCompanions } = laidOut;
  addCompanions();
  const { catalog = defaultCatalog(), install = { mode: "legacy" }, scope = "all", dryRun = false } = options;
  const words = wordingFor(locale);
  const form = formOf(install, catalog);
  const { ownAgents = [] } = install;
  const installed = install.agents && new Set([...install.agents, ...ownAgents]);
  const lang = languageOf(options, catalog, installed);
  const problems = [...plan.problems];
  const applied = applyCorrections(laidOut, options, problems);
  const { held, strays } = applied;
  const run: Run = { plan, options, path, lang, form, words, held, reviews: [], problems };

  const cast = { catalog, installed, language: lang, pytorch: options.pytorch ?? false };
  const compositions = compose(
    plan,
    { ...cast, languageByStep: options.lang === undefined, ownAgents, held },
    problems,
  );
  if (options.projectFiles) problems.push(...missingFiles(plan.steps, options.projectFiles));
  const names = plan.steps.map((step) => namesOf(step, words));
  const titles = names.map(({ title }) => title);
  const committed = stillCommitted(
    committedSteps(plan, titles, options.commits ?? [], isPartial ? [] : problems),
    applied,
  );
  const maxParallel = options.maxParallel ?? DEFAULT_PARALLEL;
  const { timings, ...order } = schedule(
    plan,
    compositions,
    { scope, maxParallel, committed, checkpointAgents: catalog.checkpoint },
    problems,
  );
  const steps = plan.steps.map((step, i) =>
    assembleStep(step, compositions[i] as Composition, timings[i] as Timing, names[i] as Names, run),
  );

  const isRelevant = ({ step }: Problem) =>
    step === undefined || (steps[step - 1]?.inScope && (!steps[step - 1]?.done || order.batch.includes(step)));
  const ofEachFile = (pick: (own: Plan) => Plan["constraints"]) =>
    [...(plan.members?.values() ?? [plan])].flatMap((own) =>
      wholeSentences(pick(own), words, plan.members ? `${path}/.` : (path ?? "")),
    );
  const result: Result = {
    schemaVersion: 1,
    plan: {
      path: path ?? "inline",
      title: withoutBackticks(plan.title),
      goal: withoutBackticks(plan.goal?.text ?? ""),
      structure: plan.structure,
      constraints: ofEachFile(({ constraints }) => constraints),
      nonGoals: ofEachFile(({ nonGoals }) => nonGoals),
    },
    lang,
    mode: form.prefix ? "plugin" : "legacy",
    catalog: catalog.name,
    locale,
    scope,
    dryRun,
    steps,
    ...order,
    diagnostics: [
      ...installProblems(install, installed, catalog, form, steps),
      ...problems
        .filter(isRelevant)
        .map((problem) => placed(problem, plan))
        .sort(byPlace),
    ].map((problem) => toDiagnostic(problem, locale)),
  };
  const agents = [...new Set([...standardAgents(catalog), ...(installed ?? ownAgents)])];
  verify(result, { catalog, ...form, agents, plan });
  if (options.review) {
    const checks = [...catalog.checks, ...(options.checks ?? [])].map(commandOf);
    const tags = Object.keys(catalog.chains);
    result.review = { steps: run.reviews, view: viewOf(plan, options), strays, tags, agents, checks };
  }
  return result;
}

function byPlace({ source: a = "", line: first }: Problem, { source: b = "", line: second }: Problem): number {
  return a === b ? (first ?? 0) - (second ?? 0) : a < b ? -1 : 1;
}

/** A language that only some installs have agents for is `unknown` without them, unless the user asked for it. */
function languageOf(
  { lang, projectLang = "unknown" }: Options,
  { roles }: Catalog,
  installed: ReadonlySet<string> | undefined,
): string {
  const extra = roles.reviewer?.whenInstalled?.[projectLang];
  return lang ?? (extra && !installed?.has(extra) ? "unknown" : projectLang);
}

function installProblems(
  install: Install,
  installed: ReadonlySet<string> | undefined,
  catalog: Catalog,
  form: Form,
  steps: readonly Step[],
): Problem[] {
  if (install.detected === false) {
    return [
      { code: "ecc-not-detected", args: { name: catalog.name, hasPlugin: catalog.namespaces.length > 0 }, line: null },
    ];
  }
  const used = new Set(steps.flatMap(({ inScope, chain }) => (inScope ? chain : [])));
  const missing = [...used].filter((agent) => installed && !installed.has(agent));
  return [
    ...(install.commandInstalled === false
      ? [{ code: "command-missing" as const, args: { command: form.command }, line: null }]
      : []),
    ...(missing.length > 0
      ? [{ code: "agents-missing" as const, args: { agents: missing, name: catalog.name }, line: null }]
      : []),
  ];
}
