import { type CorrectedStep, hashWords, listMarks, type Snapshots } from "../corrections/index.js";
import type { Claim, Correction, Snapshot } from "../result.js";
import { isActive } from "../vocabulary/index.js";
import type { DatedClaim } from "./decide.js";
import type { History } from "./trailers.js";

/** With so many of its words new, and so few of the old ones left, a step may be other work under the same title. */
const REWRITTEN = { fresh: 0.5, kept: 0.6 };

/** The later of a step's commit and its corrections, and the doubts that nothing later has answered. */
export function dateClaims(step: CorrectedStep, history: History, { compare }: Snapshots) {
  const { finish, doubt, count, isUndone } = history;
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
    for (const one of later[0] ? later : own.filter(({ status }) => !isUndone || status !== "done")) {
      // Version 1 knew only whether the plan had finished the step.
      const known = step.claims.filter(({ status }) => status !== "done" || one.overrules?.includes("plan"));
      add(toClaim(one), one.seen, one.seen?.marks ?? listMarks(known));
    }
  if (finish || own[0]) return { dated, doubts };

  const isClosed = ({ status = "open" }: Correction) => !isActive(status);
  for (const one of step.inherited.filter(isClosed).slice(-1)) {
    // A task with a word that its phase lacked came later.
    const hasNewWork = hashWords(step.title).some((word) => one.seen?.words.includes(word) === false);
    const marks = listMarks(step.claims.filter(({ status }) => status !== "done"));
    dated.push({ claim: toClaim(one), marks, hasNewWork });
  }
  for (const one of step.doubtful.filter(isClosed)) doubts.push({ ...toClaim(one), words: one.key });
  return { dated, doubts };
}
