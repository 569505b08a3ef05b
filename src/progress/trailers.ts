import type { PlanStep } from "../annotate/index.js";
import { groupBy, indexBy } from "../collections.js";
import type { CorrectedPlan } from "../corrections/index.js";
import type { Problem } from "../messages/index.js";
import type { Commit, Options } from "../options.js";
import type { Claim, Snapshot } from "../result.js";
import { slug } from "../text/index.js";
import { readLabel, sameNumber, statusOfValue } from "../vocabulary/index.js";
import { TRAILERS } from "./commit.js";
import { isFinished } from "./decide.js";
import { type Mark, readMarks } from "./marks.js";
import { titleFinder } from "./titles.js";
import { createVersionReader, type Version } from "./versions.js";

/** What the commits and the other worktrees say of one step. */
export interface History {
  /** The commit that finishes it, and the step as that commit had it. */
  finish?: { claim: Claim; seen: Snapshot | undefined } | undefined;
  /** It is finished elsewhere, or a step much like it was. */
  doubt?: Claim | undefined;
  /** How often it has been finished, whatever became of that. Unlike a hash, this survives a rebase. */
  count: number;
}

const ID_AND_TITLE = /^(?:#?(\d+)[.:]?(?: |$))?(.*)$/;
const LONGEST_QUOTE = 120;

/** The command line decides twice, before and after it asks the code, and need not read the old versions again. */
const read = new WeakMap<CorrectedPlan, { commits: readonly Commit[]; histories: History[]; problems: Problem[] }>();

export function writeTrailers(path: string, id: number, title: string): string[] {
  return [`${TRAILERS.file}: ${path}`, `${TRAILERS.step}: ${id} ${title}`];
}

/** A trailer counts only among the steps of the file that it names, and means them as its commit had them. */
export function readHistories(plan: CorrectedPlan, options: Options): { histories: History[]; problems: Problem[] } {
  const { commits = [] } = options;
  const known = read.get(plan);
  if (known?.commits === commits) return known;
  const histories = plan.steps.map((): History => ({ count: 0 }));
  const warnings = new Map<string, Problem>();
  // A revert in one worktree takes nothing back in another.
  const branches = [...indexBy(commits, ({ branch = "" }) => branch).values()].map(readMarks);
  for (const steps of groupBy(commits[0] ? plan.steps : [], ({ source }) => source || undefined)) {
    const readVersion = createVersionReader(plan, steps, options);
    const marks = branches.flatMap((listMarks) => listMarks(steps[0]?.source ?? ""));
    // The newest versions are read first, since there is a limit.
    const found = marks.toReversed().map((mark) => ({ mark, ...findSteps(mark, steps, plan, readVersion) }));
    for (const { mark, meant, problem } of found.toReversed()) {
      const { key, state, commit, isReverted } = mark;
      if (problem && !isReverted && !commit.branch && !plan.isSection) warnings.set(`${key} ${mark.value}`, problem);
      const status = statusOfValue(state) ?? (key === TRAILERS.step ? "done" : undefined);
      for (const { step, seen, isDoubtful } of status && !(isReverted && status !== "done") ? meant : []) {
        const history = histories[step.id - 1] as History;
        const claim =
          status === "done" && !isReverted ? toClaim(commit, isDoubtful ? mark.value : undefined) : undefined;
        if (status === "done") history.count++;
        if (commit.branch || isDoubtful) history.doubt = claim;
        else history.finish = claim && { claim, seen };
      }
    }
    for (const tree of commits.filter(({ branch, message }) => branch && !message)) {
      const version = steps.every(isFinished) ? undefined : readVersion(tree);
      for (const old of version && version.tag?.tag === plan.tag?.tag ? version.steps.filter(isFinished) : []) {
        const { step, isDoubtful } = version?.follow(old) ?? {};
        const history = step && !isDoubtful && !isFinished(step) ? histories[step.id - 1] : undefined;
        if (history && !history.doubt && !history.finish)
          Object.assign(history, { doubt: toClaim(tree), count: history.count + 1 });
      }
    }
  }
  const found = { commits, histories, problems: [...warnings.values()] };
  read.set(plan, found);
  return found;
}

function toClaim({ hash, branch }: Commit, words?: string): Claim {
  return {
    status: "done",
    from: branch ? "worktree" : "commit",
    ...(branch ? { source: branch } : { commit: hash }),
    words,
  };
}

/** The steps of today that a trailer means. */
function findSteps(
  mark: Mark,
  steps: readonly PlanStep[],
  plan: CorrectedPlan,
  readVersion: (commit: Commit) => Version | undefined,
) {
  const { key, value, commit } = mark;
  const [, id, title = ""] = ID_AND_TITLE.exec(value) ?? [];
  const findIn = (all: readonly PlanStep[]) =>
    key === TRAILERS.step ? findTitled(title, all) : [findPhase(value, all)];
  const today = findIn(steps);
  const isShared = today.flat().some((step) => plan.tag?.otherKeys.has(slug(step.title)));
  // A step that the plan calls finished needs no second look.
  const version = today.length === 1 && today[0]?.[0] && today[0].every(isFinished) ? undefined : readVersion(commit);
  const hasTag = plan.origin.records.some((path) => commit.files?.[path] !== undefined);
  const then = version && (hasTag || !isShared) ? findIn(version.steps) : [];
  // An id tells equal titles apart only in the text that it was given for.
  const [old, twin] = then[1] ? then.filter(([step]) => step?.id === Number(id) && !plan.isFolder) : then;
  const isKnown = old?.[0] !== undefined && !twin;
  if (isKnown && version?.tag?.tag !== plan.tag?.tag) return { meant: [] };
  const unchanged =
    today[1] || isShared ? [] : today.flat().map((step) => ({ step, seen: undefined, isDoubtful: false }));
  const meant = isKnown ? old.flatMap((step) => version?.follow(step) ?? []) : unchanged;
  if (meant[0] || (!today[0]?.[0] && plan.tag?.others[0])) return { meant };

  const args = { trailer: `${key}: ${value.slice(0, LONGEST_QUOTE)}`, hash: commit.hash.slice(0, 7) };
  const ids = isKnown ? [] : today.flat().map((step) => step.id);
  // The id says for which step the warning is of use.
  const step = (ids[0] ? ids : steps.map((one) => one.id)).find((one) => one === Number(id));
  const problem: Problem = ids[0]
    ? { code: "ambiguous-trailer", args: { ...args, ids }, line: null, step }
    : { code: "unmatched-trailer", args, line: null, step };
  return { meant, problem };
}

const finders = new WeakMap<readonly PlanStep[], ReturnType<typeof titleFinder>>();

/** Each step that has the title, by itself; or else the tasks of the phase that has it, which was a step in another split. */
function findTitled(title: string, steps: readonly PlanStep[]): PlanStep[][] {
  const find = finders.get(steps) ?? titleFinder(steps);
  finders.set(steps, find);
  const titled = find(title).map((step) => [step]);
  const name = slug(readLabel(title)?.rest || title);
  return titled[0]
    ? titled
    : groupBy(steps, ({ phases }) => phases.find((one) => name && slug(one.title) === name)?.part);
}

/** "F2" is the plan's own number 2: a phase, or a step. */
function findPhase(value: string, steps: readonly PlanStep[]): PlanStep[] {
  const { index } = (steps[0] as PlanStep).file;
  const written = readLabel(value)?.number ?? value;
  const number = sameNumber(written).replace(/^f(?=\d)/, "");
  const target = index.lookUp(undefined, written) ?? index.lookUp("phase", number) ?? index.lookUp(undefined, number);
  const ids = target?.level === "inside" ? [] : (index.lookUp("phase", number) ?? target)?.ids;
  return steps.filter(({ id }) => ids?.includes(id));
}
