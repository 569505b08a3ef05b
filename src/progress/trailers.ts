import type { PlanStep } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import type { CorrectedPlan } from "../corrections/index.js";
import type { Problem } from "../messages/index.js";
import type { Commit, Options } from "../options.js";
import type { Claim, Snapshot } from "../result.js";
import { slug } from "../text/index.js";
import { statusOfValue } from "../vocabulary/index.js";
import { samePath, TRAILERS } from "./commit.js";
import { type History, isFinished } from "./decide.js";
import { type Mark, readMarks } from "./marks.js";
import { openVersions, type Versions } from "./versions.js";

type Meaning = { meant?: { step: PlanStep; seen?: Snapshot; isDoubtful?: boolean }[]; fits?: PlanStep[] };

const LONGEST_QUOTE = 120;

/** The command line decides twice, before and after it asks the code, and need not read the old versions again. */
const read = new WeakMap<CorrectedPlan, { commits: unknown; histories: History[]; problems: Problem[] }>();

export function writeTrailers(path: string, id: number, title: string): string[] {
  return [`${TRAILERS.file}: ${path}`, `${TRAILERS.step}: ${id} ${title}`];
}

/** A trailer counts only among the steps of the file that it names, and means them as its commit had them. */
export function readHistories(plan: CorrectedPlan, options: Options) {
  const { commits = [] } = options;
  const known = read.get(plan);
  if (known?.commits === commits) return known;
  const histories = plan.steps.map((): History => ({ count: 0 }));
  const warnings = new Map<string, Problem>();
  // A revert in one worktree takes nothing back in another.
  const branches = groupBy(commits, ({ branch = "" }) => branch).map(readMarks);
  for (const steps of groupBy(commits[0] ? plan.steps : [], ({ source }) => source || undefined)) {
    const marks = branches.flatMap((byPath) => byPath.get(samePath(steps[0]?.source ?? "")) ?? []);
    const versions = openVersions(plan, steps, options);
    // The newest versions are read first, since there is a limit.
    const found = marks.map((mark) => ({ mark, ...findMeant(mark, plan, versions) }));
    for (const [i, { mark, meant = [], fits }] of found.reverse().entries()) {
      // Where git lacks the plan, later trailers that match nothing are the only sign that it was another one.
      const isOrphan = [1, 2].every((n) => found[i + n]?.fits?.length === 0);
      const { key, value, state, commit, revert } = mark;
      if (fits && !revert && !commit.branch && !plan.isSection) warnings.set(key + value, explainMiss(mark, fits));
      const status = statusOfValue(state) ?? (key === TRAILERS.step && "done");
      for (const { step, seen, isDoubtful = isOrphan } of status === "done" || (status && !revert) ? meant : []) {
        const history = histories[step.id - 1] as History;
        const claim = status === "done" && !revert ? toClaim(commit) : undefined;
        history.count += mark.turns;
        if (commit.branch || isDoubtful) history.doubt = claim && isDoubtful ? { ...claim, words: value } : claim;
        else {
          history.finish = claim ? { claim, seen } : null;
          if (claim) history.doubt = undefined;
          if (revert && versions.listTicked(revert.files).includes(step))
            history.doubt = { ...toClaim(revert), status: "open" };
        }
      }
    }
    for (const tree of steps.every(isFinished) ? [] : commits.filter(({ branch, message }) => branch && !message))
      for (const step of versions.listTicked(tree.files).filter((step) => !isFinished(step))) {
        const history = histories[step.id - 1] as History;
        // What was ticked before the two parted has been opened again here.
        if (!history.doubt && !history.finish && !versions.listTicked(tree.baseFiles).includes(step))
          Object.assign(history, { doubt: toClaim(tree), count: history.count + 1 });
      }
  }
  const found = { commits, histories, problems: [...warnings.values()] };
  read.set(plan, found);
  return found;
}

function toClaim({ hash: commit, branch: source }: Commit): Claim {
  return source ? { status: "done", from: "worktree", source } : { status: "done", from: "commit", commit };
}

/** The steps of today that a trailer means; or, where a warning is due, all that it `fits`. */
function findMeant(mark: Mark, plan: CorrectedPlan, { find, readVersion }: Versions): Meaning {
  const today = find(mark);
  const fits = today.flat();
  // A step that the plan calls finished needs no second look.
  const old = today.length === 1 && fits.every(isFinished) ? undefined : readVersion(mark.commit.files);
  const then = old?.find(mark) ?? [];
  const isShared = (named: PlanStep[], { tag }: Pick<CorrectedPlan, "tag">) =>
    named.some(({ title }) => tag?.otherKeys.has(slug(title)));
  const miss = !fits[0] && plan.tag?.others[0] ? {} : { fits };
  // Without the plan as the commit had it, the title alone decides.
  if (!old || !then[0])
    return today.length === 1 && !isShared(fits, plan) ? { meant: fits.map((step) => ({ step })) } : miss;

  // An id tells equal titles apart only in the text that it was given for.
  const named = then[1]
    ? then.find(([step]) => step?.id === Number.parseInt(mark.value, 10) && !plan.isFolder)
    : then[0];
  if (!named || (!old.hasTag && isShared(named, old))) return miss;
  // It is about another tag, or an earlier plan at this path.
  if (old.tag?.tag !== plan.tag?.tag || !old.steps.flatMap(old.follow)[0]) return {};
  const meant = named.flatMap(old.follow);
  return meant[0] ? { meant } : { fits: [] };
}

function explainMiss({ key, value, commit }: Mark, fits: readonly PlanStep[]): Problem {
  const [id, ids] = [Number.parseInt(value, 10) || undefined, fits.map(({ id }) => id)];
  const args = { trailer: `${key}: ${value.slice(0, LONGEST_QUOTE)}`, hash: commit.hash.slice(0, 7), ids };
  // The id says for which step the warning is of use.
  if (!ids[0]) return { code: "unmatched-trailer", args, line: null, step: id };
  return { code: "ambiguous-trailer", args, line: null, step: ids.find((one) => one === id) };
}
