import type { PlanStep } from "../annotate/index.js";
import { type CorrectedStep, hashWords, listMarks, type Snapshots } from "../corrections/index.js";
import type { Claim, Correction, Snapshot } from "../result.js";
import { isActive, isOnHold } from "../vocabulary/index.js";

/** What the commits and the other worktrees say of one step. */
export interface History {
  /** The commit that finishes it, and the step as that commit had it; `null` once a later one has taken that back. */
  finish?: { claim: Claim; seen: Snapshot | undefined } | null;
  /** It is finished elsewhere, a step much like it was, or a revert has left it ticked. */
  doubt?: Claim | undefined;
  /** How often commits have finished or reverted it. A correction is later than those that it counted, also after a rebase. */
  count: number;
}

/** A commit's or a correction's claim, with what the plan said of the step at that time, if that is known. */
interface DatedClaim {
  claim: Claim;
  marks: string[] | undefined;
  hasNewWork: boolean;
}

/** With so many of its words new, and so few of the old ones left, a step may be other work under the same title. */
const REWRITTEN = { fresh: 0.5, kept: 0.6 };

const isGroup = ({ from }: Claim) => from === "phase" || from === "plan";
const isDone = ({ status }: Claim) => status === "done";
const isHeld = ({ status }: Claim) => isOnHold(status) || status === "review";

/** The one place where a step's status is decided. The `verdict` is one claim, two that disagree, or none for an open step. */
export function decide(step: CorrectedStep, history: History, snapshots: Snapshots, ofCode: Claim[]) {
  const { dated, doubts } = dateClaims(step, history, snapshots);
  const latest = chooseLatest(step.claims, dated);
  const [{ status = "open" } = {}, rival] = latest;
  const [doubt] = [...doubts, ...ofCode];
  // A doubt holds a step that would be handed out; a revert, one that is finished.
  const isRevert = doubt?.status === "open";
  const holds = doubt && !rival && (isRevert ? status === "done" : isActive(status));
  const verdict: Claim[] = !holds ? latest : isRevert ? [...latest, doubt] : [{ ...doubt, status: "unclear" }];
  const undone = dated.find(({ claim }) => isDone(claim))?.claim;
  const said = [history.finish?.claim, history.doubt, ...dated.map(({ claim }) => claim), ...doubts];
  return { verdict, undone, claims: [...step.claims, ...new Set(said.flatMap((one) => one ?? [])), ...ofCode] };
}

/** By the plan and its tool alone. */
export function isFinished({ claims }: PlanStep): boolean {
  const [first, rival] = weigh(claims);
  return first?.status === "done" && !rival;
}

/** The later of a step's commit and its corrections, and the doubts that nothing later has answered. */
function dateClaims(step: CorrectedStep, { finish, doubt, count }: History, { compare }: Snapshots) {
  const dated: DatedClaim[] = [];
  const doubts: Claim[] = [];
  const toClaim = ({ status = "open" }: Correction): Claim => ({ status, from: "correction", source: step.savedIn });
  const add = (claim: Claim, seen: Snapshot | undefined, marks = seen?.marks) => {
    const { fresh = 0, kept = 1, hasNewWork = false } = seen ? compare(seen, step) : {};
    const isEnded = claim.status === "cancelled" || (claim.status === "done" && !hasNewWork);
    if (isEnded && fresh > REWRITTEN.fresh && kept < REWRITTEN.kept) doubts.push({ ...claim, words: step.title });
    else dated.push({ claim, marks, hasNewWork });
  };

  // There are several only after a merge.
  const own = step.saved.filter(({ status }) => status);
  const later = own.filter(({ seen, overrules }) =>
    seen ? (seen.commits ?? 0) >= count : !finish || overrules?.includes(finish.claim.commit ?? ""),
  );
  if (doubt && !later[0]) doubts.push(doubt);
  if (finish && !later[0]) add(finish.claim, finish.seen);
  else
    for (const one of later[0] ? later : own.filter(({ status }) => finish !== null || status !== "done")) {
      // Version 1 knew only whether the plan had finished the step.
      const known = step.claims.filter(({ status }) => status !== "done" || one.overrules?.includes("plan"));
      add(toClaim(one), one.seen, one.seen?.marks ?? listMarks(known));
    }
  if (finish || own[0]) return { dated, doubts };

  const isClosed = (one: Correction) => !isActive(one.status ?? "open");
  for (const one of step.inherited.filter(isClosed).slice(-1)) {
    // A task with a word that its phase lacked came later.
    const hasNewWork = hashWords(step.title).some((word) => one.seen?.words.includes(word) === false);
    const marks = listMarks(step.claims.filter(({ status }) => status !== "done"));
    dated.push({ claim: toClaim(one), marks, hasNewWork });
  }
  for (const one of step.doubtful.filter(isClosed)) doubts.push({ ...toClaim(one), words: one.key });
  return { dated, doubts };
}

/** What was said later wins. `dated` is the latest commit or correction; several, if none of them is known to be later. */
function chooseLatest(inPlan: readonly Claim[], dated: readonly DatedClaim[]): Claim[] {
  const verdict = weigh(inPlan);
  if (!dated[0]) return verdict;
  const { claim, marks, hasNewWork } = dated[0];
  if (isDone(claim) && verdict.length === 1 && verdict.every(isDone) && !dated[1]) return verdict;
  // Work that is finished was open before, so only a hold can be the later word.
  if (marks === undefined)
    return [claim, ...inPlan.filter((one) => !isGroup(one) && (isHeld(one) || one.words))].slice(0, 2);

  const wasDone = marks.some((mark) => mark.endsWith(":done"));
  if ((hasNewWork && isDone(claim)) || (wasDone && !inPlan.some(isDone))) return verdict;
  const isOutranking = (one: Claim) =>
    isGroup(one)
      ? !isDone(claim) && !(isHeld(claim) && isDone(one))
      : // Ticking the boxes of finished work only catches up with it.
        one.from !== "boxes" || !isDone(claim);
  const newer = inPlan.filter((one) => listMarks([one]).some((mark) => !marks.includes(mark)) && isOutranking(one));
  if (newer[0]) return weigh(newer);
  return [claim, ...dated.map((one) => one.claim).filter(({ status }) => status !== claim.status)].slice(0, 2);
}

/** Among claims of one time, the most particular first. */
function weigh(claims: readonly Claim[]): Claim[] {
  const unknown = claims.find((claim) => claim.status === "unclear" && !(isGroup(claim) && claims.some(isDone)));
  if (unknown) return [unknown];
  const [finisher, hold] = [claims.find(isDone), claims.find(isHeld)];
  if (!finisher) return [hold ?? claims.find(({ status }) => status === "in-progress") ?? claims[0] ?? []].flat();
  // A hold on a whole phase is about what is left of it, and ticked boxes do not end a review.
  const isAfterHold = hold && claims.indexOf(hold) < claims.indexOf(finisher);
  if (isAfterHold && (isGroup(finisher) || finisher.from === "boxes" || hold.status === "cancelled")) return [hold];
  // Boxes are often left as they were, once the step itself is called finished.
  const rival = claims.find(
    (claim) => !isDone(claim) && !isGroup(claim) && (claim.from !== "boxes" || isGroup(finisher)),
  );
  return rival ? [finisher, rival] : [finisher];
}
