import { type CorrectedPlan, type CorrectedStep, printClaim } from "../corrections/index.js";
import { aboutStep, type Problem, writeSetCommand } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Claim, Correction, Snapshot, Step } from "../result.js";
import { isActive } from "../vocabulary/index.js";
import { findCodeClaims } from "./code.js";
import { type DatedClaim, decide, isFinished } from "./decide.js";
import { type History, readHistories } from "./trailers.js";

export * from "./code.js";
export * from "./commit.js";
export * from "./trailers.js";

export interface State extends Pick<Step, "status" | "statusLine" | "statusSource" | "statusCommit" | "claims"> {
  /** How often commits have finished it. A correction is later than those that it counted. */
  commits: number;
  /** What had finished it before the plan gave it more work. */
  undone: Claim | undefined;
}

export interface Progress {
  states: State[];
  problems: Problem[];
}

/** With so many of its words new, and so few of the old ones left, a step is other work under the same title. */
const REWRITTEN = { fresh: 0.5, kept: 0.8 };

/** Each step's status, from what the plan, its corrections, the commits, the other worktrees and the code claim. */
export function decideStates(plan: CorrectedPlan, options: Options): Progress {
  const { histories, problems } = readHistories(plan, options);
  const decideStep = (step: CorrectedStep, ofCode: Claim[] = []) => {
    const history = histories[step.id - 1] as History;
    const { dated, doubts } = dateClaims(step, history, plan);
    const verdict = decide(step.claims, dated, [...doubts, ...ofCode]);
    const [first, second] = verdict;
    const status = second ? "unclear" : (first?.status ?? "open");
    const others = [history.finish?.claim, history.doubt, ...dated.map(({ claim }) => claim), ...doubts, ...ofCode];
    const isInFile = first && !first.commit && first.from !== "code";
    return {
      ...{ status, verdict, commits: history.count },
      statusLine: first?.line ?? null,
      statusSource: isInFile ? (first.source ?? (step.source || "inline")) : null,
      statusCommit: first?.commit ?? null,
      claims: [...step.claims, ...new Set(others.flatMap((claim) => claim ?? []))],
      undone: isActive(status) ? dated.find(({ claim }) => claim.status === "done")?.claim : undefined,
    };
  };
  // The code is asked only about what nothing else has settled.
  const states = plan.steps.map((step) => decideStep(step));
  const inCode = findCodeClaims(plan, states, options.code ?? []);
  for (const { step, names } of inCode.filter(({ isBuilt }) => isBuilt))
    states[step.id - 1] = decideStep(step, [{ status: "done", from: "code", words: names.join(", ") }]);

  const ofSteps = plan.steps.flatMap((step, i) => {
    const { status, verdict: claims, undone } = states[i] as (typeof states)[0];
    if (undone) return aboutStep("reopened", step, { claim: undone });
    const command = writeSetCommand(plan.path, [step.id], options);
    return status === "unclear" && claims[0]?.from !== "code"
      ? aboutStep("status-unclear", step, { claims, command })
      : [];
  });
  return {
    states,
    problems: [
      // Whoever gives a step its status settles what a trailer left in doubt.
      ...problems.filter(({ step = 0 }) => !plan.steps[step - 1]?.correction?.status),
      ...inCode.map(({ step, isBuilt, names }) => aboutStep(isBuilt ? "looks-built" : "work-begun", step, { names })),
      ...ofSteps,
    ],
  };
}

/** The later of a step's commit and its correction, and what nothing later has answered. */
function dateClaims(step: CorrectedStep, { finish, doubt, count }: History, plan: CorrectedPlan) {
  const { claims, saved, related, savedIn } = step;
  const toClaim = ({ status = "open" }: Correction): Claim => ({ status, from: "correction", source: savedIn });
  const hasGrown = (seen: Snapshot | undefined) => {
    const { grown = 0, fresh = 0, kept = 1 } = seen ? plan.snapshots.compare(seen, step) : {};
    return grown > 0 || (fresh > REWRITTEN.fresh && kept < REWRITTEN.kept && plan.snapshots.take(step).open > 0);
  };
  const statuses = saved.filter(({ status }) => status);
  // Two branches may each have set one.
  const latest = statuses.filter(({ seen }) => seen?.turn === statuses.at(-1)?.seen?.turn);
  const isAfterCommits = latest.some(({ seen, overrules }) =>
    seen ? (seen.commits ?? 0) >= count : overrules?.includes(finish?.claim.commit ?? ""),
  );
  const ofStep = latest.map((correction): DatedClaim => {
    const { seen, overrules } = correction;
    // Version 1 knew only whether the plan had finished the step.
    const known = claims.filter(({ status }) => status !== "done" || overrules?.includes("plan"));
    return {
      claim: toClaim(correction),
      marks: seen?.marks ?? known.map(printClaim).join(" "),
      hasGrown: hasGrown(seen),
    };
  });

  const inherited =
    latest[0] || isFinished(step) ? [] : related.filter(({ correction }) => !isActive(correction.status ?? "open"));
  const ofPhase = inherited.flatMap(({ correction, isDoubtful }): DatedClaim | [] => {
    const boxes = plan.steps.filter(
      (one) => one.part.box === " " && one.related.some((other) => other.correction === correction),
    );
    const hasGrown = boxes.length > (correction.seen?.open ?? boxes.length);
    return isDoubtful ? [] : { claim: toClaim(correction), marks: claims.map(printClaim).join(" "), hasGrown };
  });
  const ofAlike = inherited.flatMap(({ correction, isDoubtful }) =>
    isDoubtful ? { ...toClaim(correction), words: correction.key } : [],
  );
  return {
    dated:
      finish && !isAfterCommits
        ? [{ claim: finish.claim, marks: finish.seen?.marks, hasGrown: hasGrown(finish.seen) }]
        : [...ofStep, ...ofPhase.slice(-1)],
    doubts: [...(doubt && !isAfterCommits ? [doubt] : []), ...ofAlike],
  };
}
