import type { CorrectedPlan } from "../corrections/index.js";
import { aboutStep, type Problem } from "../messages/index.js";
import type { CodeName, Options } from "../options.js";
import type { Step } from "../result.js";
import { findCodeClaims } from "./code.js";
import { readTrailers } from "./trailers.js";

export * from "./code.js";
export * from "./commit.js";
export * from "./trailers.js";

export type State = Pick<Step, "status" | "statusLine" | "statusSource" | "statusCommit">;

export interface Progress {
  states: State[];
  problems: Problem[];
}

/** Each step's status, from the plan, its corrections and the commits. */
export function decideStates(plan: CorrectedPlan, { commits = [], code = [] }: Options): Progress {
  const { finished, problems } = readTrailers(plan, commits);
  const states = plan.steps.map(({ id, claim, source, correction }): State => {
    const hash = finished.get(id);
    if (hash && claim?.status !== "done" && !correction?.overrules?.includes(hash))
      return { status: "done", statusLine: null, statusSource: null, statusCommit: hash };
    const statusSource = claim ? (claim.source ?? (source || "inline")) : null;
    return { status: claim?.status ?? "open", statusLine: claim?.line ?? null, statusSource, statusCommit: null };
  });
  return applyCodeClaims(plan, { states, problems: plan.partOf ? [] : problems }, code);
}

function applyCodeClaims(plan: CorrectedPlan, progress: Progress, code: readonly CodeName[]): Progress {
  const [states, problems] = [[...progress.states], [...progress.problems]];
  for (const { step, isBuilt, names } of findCodeClaims(plan, states, code)) {
    const state = states[step.id - 1] as State;
    if (isBuilt) states[step.id - 1] = { ...state, status: "unclear", statusLine: null, statusSource: null };
    // What looks built holds the whole plan, so it is said in any scope.
    problems.push(
      isBuilt
        ? { ...aboutStep("looks-built", step, { names }), step: undefined }
        : aboutStep("work-begun", step, { names }),
    );
  }
  return { states, problems };
}
