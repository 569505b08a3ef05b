import { relative } from "node:path";
import type { CorrectedPlan } from "../corrections/index.js";
import {
  diskLister,
  type FoundPlan,
  findPlans,
  latestFirst,
  type Machine,
  onDisk,
  readCode,
  readHistory,
} from "../detect/index.js";
import { expand } from "../layout/index.js";
import { asPlanError, errorMessage, getWording, PlanError, type Problem, toDiagnostic } from "../messages/index.js";
import { readPlan } from "../pipeline.js";
import { type Summary, summarize } from "../schedule/index.js";
import { oneLine } from "../text/index.js";
import type { Context } from "./shared/context.js";
import { tuneFor, withTimeout } from "./shared/plan.js";
import { type PlanSource, readPlanSource, toOptions } from "./shared/source.js";
import { print, warn } from "./shared/terminal.js";

/** How far one plan is, or why that cannot be said. */
export interface Surveyed {
  /** From the project's root. */
  path: string;
  /** From the current folder, to be typed as an argument. */
  shownAs: string;
  progress: Summary | PlanError;
  unread: string[];
}

export type Place = Pick<FoundPlan, "path" | "layout">;

const MOST_LISTED = 10;
const MOST_NOTES = 3;
/** One long path must not push the other rows aside. */
const WIDEST_COLUMN = 60;
const OUR_STAMP = "<!-- plan-orquestar sha256:";

/** The project's plans, the most recently changed first. */
export async function list(context: Context): Promise<number> {
  const { flags, machine, locale } = context;
  const { listing, report } = getWording(locale);
  const found = await findPlans(machine);
  const named = await latestFirst(
    found.filter(({ files }) => files.length > 0),
    machine,
  );
  const surveyed = await survey(named, context, flags.all ? named.length : MOST_LISTED);
  const { problems } = surveyed;
  const plans = flags.all ? surveyed.plans : surveyed.plans.slice(0, MOST_LISTED);
  const total = surveyed.plans.length + surveyed.unopened;
  const notes = found
    .filter(({ files }) => files.length === 0)
    .map((lack) => errorMessage(explainLack(lack, machine), locale));
  if (flags.format === "json") {
    const entries = plans.map(({ path, progress, unread }) =>
      progress instanceof PlanError ? { path, error: errorMessage(progress, locale) } : { path, ...progress, unread },
    );
    printJson({ total, plans: entries, notes });
  } else if (plans.length === 0) print(notes.length > 0 ? `${notes.join("\n")}\n` : listing.none);
  else {
    const more = total > plans.length ? [listing.more(total - plans.length)] : [];
    const shown = flags.all ? notes : notes.slice(-MOST_NOTES);
    print(`${[...planLines(plans, context), "", ...shown, ...more, listing.hint].join("\n")}\n`);
  }
  for (const { code, message } of problems.map((problem) => toDiagnostic(problem, locale)))
    warn(`${report.warning}: ${message} [${code}]`);
  return 0;
}

export const printJson = (value: object) => print(`${JSON.stringify({ schemaVersion: 1, ...value }, null, 2)}\n`);

/** Why a tool's folder gives no line, and what to do. */
export function explainLack({ path, layout }: Place, machine: Machine): PlanError {
  const isArchived = expand(path, [layout?.finishedIn], diskLister(machine)).length > 0;
  return new PlanError("no-tasks", { path, tool: layout?.tool ?? "", command: layout?.writes, isArchived });
}

/** Opens files in their order until `enough` of them are plans that count. */
export async function survey(
  found: readonly Place[],
  context: Context,
  enough: number,
  counts: (plan: Surveyed) => boolean = Boolean,
) {
  const left = [...found];
  const plans: Surveyed[] = [];
  let problems: Problem[] = [];
  while (left.length > 0 && plans.filter(counts).length < enough) {
    const read = await readProgress(left.splice(0, Math.max(enough, MOST_LISTED)), context);
    plans.push(...read.plans);
    problems = read.problems;
  }
  return { plans, problems, unopened: left.length };
}

/** With one read of the history. A plan that cannot be read does not stop the others, and what is no plan is left out. */
async function readProgress(found: readonly Place[], { machine, catalog }: Context) {
  const sources = await Promise.all(
    found.map(({ path }) => readPlanSource(onDisk(path, machine), machine).catch(asPlanError)),
  );
  const files = sources.flatMap((source) => (source instanceof PlanError ? [] : source.files));
  const history = readHistory(files, machine);
  tuneFor(files);
  const measure = async (source: PlanSource | PlanError) => {
    if (source instanceof PlanError) return source;
    if (source.files.every((file) => file.text.includes(OUR_STAMP))) return undefined;
    const plan = withTimeout(() => readPlan(source.text, { catalog, ...toOptions(source) }, "progress"));
    if (!hasSteps(plan)) return undefined;
    const known = await history;
    return summarize(plan, { ...known, code: await readCode(plan, known, source.files, machine) });
  };
  const plans = sources.map(async (source, i): Promise<Surveyed[]> => {
    const { path = "", layout } = found[i] ?? {};
    const shownAs = relative(machine.cwd, onDisk(path, machine)) || ".";
    const read = await measure(source).catch(asPlanError);
    const isNone = !read || (read instanceof PlanError && ["empty", "no-steps"].includes(read.code));
    // A tool's own file says something even when it is empty.
    const progress = isNone ? layout?.writes && explainLack({ path, layout }, machine) : read;
    const unread = [source, read].flatMap((one) => (!one || one instanceof PlanError ? [] : one.unread));
    return progress ? [{ path, shownAs, progress, unread }] : [];
  });
  return { plans: (await Promise.all(plans)).flat(), problems: (await history).problems };
}

/** Any document can be cut at its headings or taken whole, so those are steps only where most of them list work. */
function hasSteps({ structure, steps, isFolder }: CorrectedPlan): boolean {
  if (isFolder || !["whole", "sections"].includes(structure)) return true;
  const listing = steps.filter(({ sentences }) =>
    sentences.some(({ part, act, isOrder }) => part.kind === "item" && act === "work" && (isOrder || steps.length > 2)),
  );
  return listing.length * 2 > steps.length;
}

/** One line a plan: its path, its count and its next step, in columns. */
export function planLines(plans: readonly Surveyed[], { locale }: Context): string[] {
  const { listing, report } = getWording(locale);
  const rows = plans.map(({ shownAs, progress, unread }) => {
    const path = oneLine(shownAs);
    if (progress instanceof PlanError) return [path, "?", errorMessage(progress, locale)];
    const { done, steps, left, next, built } = progress;
    const step = next && listing.next(next.id, next.title) + (next.manual ? ` (${report.marks.manual})` : "");
    const end = unread.length > 0 ? oneLine(listing.unread(unread)) : listing.finished;
    const held = built.length > 0 ? listing.built(built) : listing.held;
    return [path, `${done}/${steps}`, step ?? (left === 0 ? end : held)];
  });
  const [first = 0, second = 0] = [0, 1].map((column) =>
    rows.reduce((widest, row) => Math.max(widest, Math.min(WIDEST_COLUMN, row[column]?.length ?? 0)), 0),
  );
  return rows.map(([path = "", count = "", next]) => `${path.padEnd(first)}  ${count.padStart(second)}  ${next}`);
}
