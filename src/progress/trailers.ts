import type { PlanStep } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import type { CorrectedPlan, Followed } from "../corrections/index.js";
import type { Problem } from "../messages/index.js";
import type { Commit, Options } from "../options.js";
import type { Claim, Snapshot } from "../result.js";
import { slug } from "../text/index.js";
import { statusOfValue } from "../vocabulary/index.js";
import { TRAILERS } from "./commit.js";
import { isFinished } from "./decide.js";
import { type Mark, readMarks } from "./marks.js";
import { findNamed } from "./titles.js";
import { createVersionReader, type Version } from "./versions.js";

/** What the commits and the other worktrees say of one step. */
export interface History {
  /** The commit that finishes it, and the step as that commit had it. */
  finish?: { claim: Claim; seen: Snapshot | undefined } | undefined;
  /** The latest commit takes a finish back. */
  isUndone?: boolean;
  /** It is finished elsewhere, a step much like it was, or a revert has left it ticked. */
  doubt?: Claim | undefined;
  /** How often commits have finished or reverted it. A correction is later than those that it counted, also after a rebase. */
  count: number;
}

/** The steps of today that a trailer means. Where there are none, `fits` has those that it might, if a warning is due. */
interface Meaning {
  meant: (Followed & { seen?: Snapshot })[];
  fits?: PlanStep[];
}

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
  const branches = groupBy(commits, ({ branch = "" }) => branch).map(readMarks);
  for (const steps of groupBy(commits[0] ? plan.steps : [], ({ source }) => source || undefined)) {
    const readVersion = createVersionReader(plan, steps, options);
    const listTicked = (files: Commit["files"]) => {
      const version = readVersion(files);
      const ticked = version && version.tag?.tag === plan.tag?.tag ? version.steps.filter(isFinished) : [];
      return ticked.flatMap((old) => version?.follow(old) ?? []).flatMap((one) => (one.isDoubtful ? [] : one.step));
    };
    const marks = branches.flatMap((listMarks) => listMarks(steps[0]?.source ?? ""));
    // The newest versions are read first, since there is a limit.
    const meanings = marks.toReversed().map((mark) => ({ mark, ...findMeaning(mark, steps, plan, readVersion) }));
    for (const { mark, meant, fits } of meanings.reverse()) {
      const { key, value, state, commit, revert } = mark;
      if (fits && !revert && !commit.branch && !plan.isSection) warnings.set(key + value, warnOf(mark, fits));
      const status = statusOfValue(state) ?? (key === TRAILERS.step ? "done" : undefined);
      for (const { step, seen, isDoubtful } of status === "done" || (status && !revert) ? meant : []) {
        const history = histories[step.id - 1] as History;
        const claim = status === "done" && !revert ? toClaim(commit, isDoubtful ? value : undefined) : undefined;
        history.count += mark.turns;
        if (commit.branch || isDoubtful) history.doubt = claim;
        else {
          const isLeftTicked = revert && isFinished(step) && listTicked(revert.files).includes(step);
          if (isLeftTicked) history.doubt = { ...toClaim(revert), status: "open" };
          else if (claim) history.doubt = undefined;
          Object.assign(history, { finish: claim && { claim, seen }, isUndone: !claim });
        }
      }
    }
    for (const tree of steps.every(isFinished) ? [] : commits.filter(({ branch, message }) => branch && !message)) {
      const ticked = listTicked(tree.files).filter((step) => !isFinished(step));
      // What was ticked before the two parted has been opened again here.
      const older = ticked[0] ? listTicked(tree.baseFiles) : [];
      for (const { id } of ticked.filter((step) => !older.includes(step))) {
        const history = histories[id - 1] as History;
        if (!history.doubt && !history.finish)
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
    ...(branch ? { from: "worktree", source: branch } : { from: "commit", commit: hash }),
    words,
  };
}

function findMeaning(
  mark: Mark,
  steps: readonly PlanStep[],
  plan: CorrectedPlan,
  readVersion: (files: Commit["files"]) => Version | undefined,
): Meaning {
  const today = findNamed(mark, steps);
  const [only = [], twin] = today;
  // A step that the plan calls finished needs no second look.
  const version = only[0] && !twin && only.every(isFinished) ? undefined : readVersion(mark.commit.files);
  const then = version ? findNamed(mark, version.steps) : [];
  const named = (then[0] ? then : today).flat();
  const { tag, hasTag = false } = version && then[0] ? version : { tag: plan.tag };
  if (!hasTag && named.some(({ title }) => tag?.otherKeys.has(slug(title)))) return { meant: [], fits: today.flat() };
  // An id tells equal titles apart only in the text that it was given for.
  const [old] = then[1] ? then.filter(([step]) => step?.id === readId(mark) && !plan.isFolder) : then;
  // It is about another tag, or about an earlier plan at this path.
  if (old && (tag?.tag !== plan.tag?.tag || !version?.steps.some(version.follow))) return { meant: [] };
  const meant = old
    ? old.flatMap((step) => version?.follow(step) ?? [])
    : (twin || then[1] ? [] : only).map((step) => ({ step, isDoubtful: false }));
  return meant[0] || (!only[0] && plan.tag?.others[0]) ? { meant } : { meant, fits: old ? [] : today.flat() };
}

const readId = ({ value }: Mark) => Number(/\d+/.exec(value)?.[0]);

function warnOf(mark: Mark, fits: readonly PlanStep[]): Problem {
  const args = { trailer: `${mark.key}: ${mark.value.slice(0, LONGEST_QUOTE)}`, hash: mark.commit.hash.slice(0, 7) };
  const ids = fits.map(({ id }) => id);
  // The id says for which step the warning is of use.
  const step = !ids[0] || ids.includes(readId(mark)) ? readId(mark) : undefined;
  return ids[0]
    ? { code: "ambiguous-trailer", args: { ...args, ids }, line: null, step }
    : { code: "unmatched-trailer", args, line: null, step };
}
