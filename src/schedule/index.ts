import type { Plan } from "../annotate/plan.js";
import type { Composition } from "../compose/index.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Step } from "../result.js";
import { batchOf } from "./batch.js";
import { planFaults } from "./plan-faults.js";
import { type Hazard, hazardsOf } from "./risk.js";
import { planRounds } from "./rounds.js";
import { idsInScope, parseScope } from "./scope.js";
import { standingOf } from "./standing.js";

export interface Timing
  extends Pick<
    Step,
    "status" | "statusLine" | "statusSource" | "statusCommit" | "doneBy" | "dependsOn" | "round" | "inScope"
  > {
  hazards: Hazard[];
}

export interface Schedule {
  timings: Timing[];
  rounds: number[][];
  batch: number[];
  next: number | null;
}

export interface ScheduleOptions {
  scope: string;
  maxParallel: number;
  /** For each step that a commit finished, that commit. */
  committed: ReadonlyMap<number, string>;
  checkpointAgents: readonly string[];
}

/** What is finished, what comes next, and what can run side by side. */
export function schedule(
  plan: Plan,
  compositions: readonly Composition[],
  options: ScheduleOptions,
  problems: Problem[],
): Schedule {
  const hazards = plan.steps.map((step, i) =>
    hazardsOf(step, compositions[i] as Composition, plan.reader, options.checkpointAgents),
  );
  problems.push(...planFaults(plan));
  const isHazardous = ({ id }: { id: number }) => Boolean(hazards[id - 1]?.length);
  const { steps, inOrder, readiness } = standingOf(plan, options.committed, isHazardous, problems);
  const pending = steps.filter(({ status }) => status !== "done").map(({ id }) => id);
  const scoped = new Set(idsInScope(options.scope, plan, { ...readiness, pending }, problems));
  const rounds = planRounds(readiness.runnable, options.maxParallel);
  const roundOf = new Map(rounds.flatMap((round, i) => round.map((id) => [id, i + 1])));
  return {
    timings: steps.map(({ id, status, statusLine, statusSource, statusCommit, needs }) => ({
      status,
      statusLine,
      statusSource,
      statusCommit,
      doneBy: status !== "done" ? null : statusCommit ? "commit" : "plan",
      hazards: hazards[id - 1] ?? [],
      dependsOn: [...needs.keys()].sort((a, b) => a - b),
      round: roundOf.get(id) ?? null,
      inScope: scoped.has(id),
    })),
    rounds,
    batch: batchOf(
      inOrder.filter(({ id }) => scoped.has(id)),
      steps,
      parseScope(options.scope),
      readiness,
      problems,
    ),
    next: readiness.next,
  };
}
