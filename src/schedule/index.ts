import type { Plan } from "../annotate/plan.js";
import type { Composition } from "../compose/index.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Step } from "../result.js";
import { runningOrder } from "./order.js";
import { type Hazard, hazardsOf } from "./risk.js";
import { planRounds } from "./rounds.js";
import { idsInScope, parseScope } from "./scope.js";

export interface Timing extends Pick<Step, "doneBy" | "dependsOn" | "round" | "inScope"> {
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
  committed: ReadonlySet<number>;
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
    const doneBy = step.done ? ("plan" as const) : options.committed.has(step.id) ? ("commit" as const) : null;
    return [
      {
        ...order,
        id: step.id,
        files: step.files.map(({ name }) => name),
        manual: step.marks.includes("manual"),
        hazards,
        runsAlone: hazards.length > 0,
        doneBy,
      },
    ];
  });
  const inOrder = runningOrder(orders, problems).flatMap((id) => steps[id - 1] ?? []);
  const pending = steps.filter(({ doneBy }) => !doneBy);
  const next = pending.find(({ needs }) => [...needs.keys()].every((id) => steps[id - 1]?.doneBy))?.id ?? null;
  const scoped = new Set(idsInScope(options.scope, plan, { pending: pending.map(({ id }) => id), next }, problems));
  const rounds = planRounds(
    inOrder.filter(({ doneBy }) => !doneBy),
    options.maxParallel,
  );
  const roundOf = new Map(rounds.flatMap((round, i) => round.map((id) => [id, i + 1])));

  const { kind } = parseScope(options.scope);
  const chosen = inOrder.filter(({ id }) => scoped.has(id));
  const finished = kind === "all" ? chosen.filter(({ doneBy }) => doneBy) : [];
  // A step that is asked for by its own number is printed, manual or not.
  const isSingledOut = (kind === "step" || kind === "label") && chosen.length === 1;
  const manual = isSingledOut ? [] : chosen.filter((step) => step.manual && !(kind === "all" && step.doneBy));
  const leftOut = new Set([...finished, ...manual]);
  const idsOf = (some: readonly { id: number }[]) => some.map(({ id }) => id).sort((a, b) => a - b);

  if (pending.length === 0 && (kind === "all" || chosen.length === 0))
    problems.push({ code: "all-finished", args: { count: steps.length }, line: null });
  else if (finished.length > 0)
    problems.push({ code: "finished-left-out", args: { ids: idsOf(finished), count: steps.length }, line: null });
  else if (kind === "next" && next === null)
    problems.push({ code: "all-blocked", args: { ids: idsOf(pending) }, line: null });
  if (manual.length > 0) problems.push({ code: "manual-left-out", args: { ids: idsOf(manual) }, line: null });

  return {
    timings: steps.map(({ id, doneBy, needs, hazards }) => ({
      doneBy,
      hazards,
      dependsOn: [...needs.keys()].sort((a, b) => a - b),
      round: roundOf.get(id) ?? null,
      inScope: scoped.has(id),
    })),
    rounds,
    batch: chosen.filter((step) => !leftOut.has(step)).map(({ id }) => id),
    next,
  };
}
