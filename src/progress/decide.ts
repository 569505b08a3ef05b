import type { PlanStep } from "../annotate/index.js";
import { listMarks } from "../corrections/index.js";
import type { Claim, Snapshot } from "../result.js";
import { isActive, isOnHold } from "../vocabulary/index.js";

/** A claim that was made at a known time, with how the step has changed in the plan since. */
export interface DatedClaim {
  claim: Claim;
  /** What the plan said of the step then, if that is known. */
  marks: Snapshot["marks"] | undefined;
  /** The plan has since given it more work, or other work. */
  hasNewWork: boolean;
}

/** The claims that decide: one, or two that disagree, or none for a step that is open by default. */
export type Verdict = Claim[];

const isGroup = ({ from }: Claim) => from === "phase" || from === "plan";
const isDone = ({ status }: Claim) => status === "done";
const isHeld = ({ status }: Claim) => isOnHold(status) || status === "review";

/** The one place where a step's status is decided. A doubt holds a step that would be handed out; a revert, one that is finished. */
export function decide(
  inPlan: readonly Claim[],
  dated: readonly DatedClaim[] = [],
  [doubt]: readonly Claim[] = [],
): Verdict {
  const verdict = chooseLatest(inPlan, dated);
  const [{ status = "open" } = {}, rival] = verdict;
  if (!doubt || rival) return verdict;
  if (doubt.status === "open") return status === "done" ? [...verdict, doubt] : verdict;
  return isActive(status) ? [{ ...doubt, status: "unclear" }] : verdict;
}

/** By the plan and its tool alone. */
export function isFinished({ claims }: PlanStep): boolean {
  const [first, rival] = weigh(claims);
  return first?.status === "done" && !rival;
}

/** What was said later wins. `dated` is the latest commit or correction; several, if none of them is known to be later. */
function chooseLatest(inPlan: readonly Claim[], dated: readonly DatedClaim[]): Verdict {
  const verdict = weigh(inPlan);
  const [latest] = dated;
  if (!latest) return verdict;
  const { claim, marks, hasNewWork } = latest;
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
function weigh(claims: readonly Claim[]): Verdict {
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
