import type { CorrectedPlan } from "../corrections/index.js";
import type { Problem } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Step } from "../result.js";
import { readTrailers } from "./trailers.js";

export * from "./commit.js";
export * from "./trailers.js";

export type State = Pick<Step, "status" | "statusLine" | "statusSource" | "statusCommit">;

export interface Progress {
  states: State[];
  problems: Problem[];
}

/** Each step's status, from the plan, its corrections and the commits. */
export function decideStates(plan: CorrectedPlan, { commits = [] }: Options): Progress {
  const { finished, problems } = readTrailers(plan, commits);
  const states = plan.steps.map(({ id, claim, source, correction }): State => {
    const hash = finished.get(id);
    if (hash && claim?.status !== "done" && !correction?.overrules?.includes(hash))
      return { status: "done", statusLine: null, statusSource: null, statusCommit: hash };
    const statusSource = claim ? (claim.source ?? (source || "inline")) : null;
    return { status: claim?.status ?? "open", statusLine: claim?.line ?? null, statusSource, statusCommit: null };
  });
  return { states, problems: plan.partOf ? [] : problems };
}
