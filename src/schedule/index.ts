import type { Plan } from "../annotate/plan.js";
import type { Composition } from "../compose/index.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Step } from "../result.js";
import { batchOf } from "./batch.js";
import { runningOrder } from "./order.js";
import { planFaults } from "./plan-faults.js";
import { readinessOf } from "./readiness.js";
import { type Hazard, hazardsOf } from "./risk.js";
import { planRounds } from "./rounds.js";
import { idsInScope, parseScope } from "./scope.js";

export interface Timing
  extends Pick<Step, "status" | "statusLine" | "statusCommit" | "doneBy" | "dependsOn" | "round" | "inScope"> {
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
  const { orders } = plan;
  const steps = plan.steps.flatMap((step, i) => {
    const [order, composition] = [orders[i], compositions[i]];
    if (!order || !composition) return [];
    const hazards = hazardsOf(step, composition, plan.reader, options.checkpointAgents);
    const commit = step.done ? undefined : options.committed.get(step.id);
    const isBarrier = step.marks.includes("barrier");
    return {
      ...order,
      id: step.id,
      line: step.line,
      files: step.files.map(({ name }) => name),
      status: commit ? "done" : (step.standing?.status ?? "open"),
      statusLine: commit ? null : (step.standing?.line ?? null),
      statusCommit: commit ?? null,
      manual: step.marks.includes("manual"),
      isOptional: step.marks.includes("optional"),
      isBarrier,
      hazards,
      runsAlone: hazards.length > 0 || isBarrier,
    } as const;
  });
  problems.push(...planFaults(plan));
  const inOrder = runningOrder(orders, problems).flatMap((id) => steps[id - 1] ?? []);
  const readiness = readinessOf(inOrder);
  const pending = steps.filter(({ status }) => status !== "done").map(({ id }) => id);
  const scoped = new Set(idsInScope(options.scope, plan, { ...readiness, pending }, problems));
  const rounds = planRounds(readiness.runnable, options.maxParallel);
  const roundOf = new Map(rounds.flatMap((round, i) => round.map((id) => [id, i + 1])));
  return {
    timings: steps.map(({ id, status, statusLine, statusCommit, needs, hazards }) => ({
      status,
      statusLine,
      statusCommit,
      doneBy: status !== "done" ? null : statusCommit ? "commit" : "plan",
      hazards,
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
