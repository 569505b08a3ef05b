import { homedir } from "node:os";
import { detectChecks } from "../detect/checks.js";
import { readHistory } from "../detect/history.js";
import { detectInstall, type FoundInstall, installedSkills } from "../detect/install.js";
import { detectProjectLanguage } from "../detect/language.js";
import type { Machine } from "../detect/machine.js";
import { withHome } from "../detect/paths.js";
import { filesAround } from "../detect/project-files.js";
import { PlanError } from "../messages/diagnostics.js";
import { toDiagnostic } from "../messages/index.js";
import type { Options } from "../options.js";
import { readPlan } from "../pipeline.js";
import type { Locale, Result, Review } from "../result.js";
import { withBackstop } from "./backstop.js";
import type { Flags } from "./flags.js";
import { tuneFor } from "./optimiser.js";
import { type PlanSource, readPlanSource } from "./plan-source.js";
import { cite, readCatalog } from "./read.js";
import type { BriefsPlace } from "./write-briefs.js";

/** `locale` becomes the plan's once that is read, so that later errors are in the report's language. */
export interface Session {
  locale: Locale;
}

export interface OpenPlan {
  result: Result;
  source: PlanSource;
  install: FoundInstall;
  place: BriefsPlace | undefined;
}

/** Reads a plan argument with its files, the history and the machine, and gives the result. It prints and writes nothing. */
export async function openPlan(argument: string, flags: Flags, machine: Machine, session: Session): Promise<OpenPlan> {
  return openSource(await readPlanSource(argument, machine, flags.section !== undefined), flags, machine, session);
}

/** The result with what it takes to correct it. */
export async function openForReview(
  source: PlanSource,
  flags: Flags,
  machine: Machine,
  session: Session,
): Promise<Result & { review: Review }> {
  if (source.path === undefined) throw new PlanError("no-file", {});
  const { result } = await openSource(source, { ...flags, review: true }, machine, session);
  return result as Result & { review: Review };
}

async function openSource(
  source: PlanSource,
  flags: Flags & Pick<Options, "review">,
  machine: Machine,
  session: Session,
): Promise<OpenPlan> {
  const { catalog } = readCatalog(flags.catalog, machine);
  const problems = [...source.problems];
  // Git works while the plan is parsed.
  const fromGit = Promise.all([
    readHistory(source.files, machine, problems),
    detectProjectLanguage(machine, flags.lang),
  ]);
  const place =
    flags.briefs === undefined
      ? undefined
      : (await import("./write-briefs.js")).placeOfBriefs(withHome(flags.briefs, homedir()), source, flags.section);
  const briefs = place && cite(place.folder, machine);
  const options: Options = {
    ...flags,
    catalog,
    briefs,
    path: source.path,
    files: source.around,
    corrections: source.corrections,
  };
  tuneFor([source, ...source.around]);
  const plan = withBackstop(() => readPlan(source.text, options));
  session.locale = plan.locale;
  const listing = filesAround(machine, plan.expected);
  const install = detectInstall(machine, catalog, flags.mode, problems);
  const checks = detectChecks(machine, plan.files);
  const [[commits, { lang, pytorch }], projectFiles] = await Promise.all([fromGit, listing]);
  const skills =
    briefs === undefined
      ? []
      : installedSkills(machine, install).map(({ name, path }) => ({ name, path: cite(path, machine) }));
  const result = withBackstop(() =>
    plan.finish({
      ...options,
      install: { ...install, skills },
      commits,
      checks,
      projectFiles,
      projectLang: lang,
      pytorch,
    }),
  );
  result.diagnostics.push(...problems.map((problem) => toDiagnostic(problem, plan.locale)));
  return { result, source, install, place };
}
