import type { Chains, Composition } from "../compose/index.js";
import type { CorrectedPlan } from "../corrections/index.js";
import type { Problem } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Progress } from "../progress/index.js";
import type { Result } from "../result.js";
import { chooseBatch } from "./batch.js";
import { findPlanFaults } from "./faults.js";
import { findMissingFiles } from "./missing-files.js";
import { findReady, planRounds } from "./readiness.js";
import { findHazards, type Hazard } from "./risk.js";
import { idsInScope, parseScope } from "./scope.js";

export * from "./faults.js";
export * from "./missing-files.js";
export * from "./scope.js";
export * from "./summary.js";

export interface Schedule extends Pick<Result, "rounds" | "batch" | "next"> {
  /** For each step, why it needs a checkpoint. */
  hazards: Hazard[][];
  inScope: ReadonlySet<number>;
  problems: Problem[];
}

const DEFAULT_PARALLEL = 4;

/** What comes next, what can run side by side, and where to stop and look. */
export function schedule(plan: CorrectedPlan, progress: Progress, chains: Chains, options: Options): Schedule {
  const { scope = "all", maxParallel = DEFAULT_PARALLEL, projectFiles } = options;
  const hazards = plan.steps.map((step, i) => findHazards(step, chains.steps[i] as Composition, chains.cast.catalog));
  const readiness = findReady(plan, progress);
  const scoped = idsInScope(scope, plan, readiness);
  const inScope = new Set(scoped.ids);
  const { batch, problems } = chooseBatch(readiness, inScope, parseScope(scope));
  return {
    hazards,
    inScope,
    batch,
    rounds: planRounds(
      readiness.runnable,
      maxParallel,
      ({ id, isBarrier }) => isBarrier || Boolean(hazards[id - 1]?.[0]),
    ),
    next: readiness.next,
    problems: [
      ...(projectFiles ? findMissingFiles(plan.steps, projectFiles) : []),
      ...findPlanFaults(plan),
      ...readiness.cycles,
      ...scoped.problems,
      ...problems.filter(({ code }) => code !== "all-finished" || !plan.unread[0]),
    ],
  };
}
