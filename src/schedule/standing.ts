import type { Plan, PlanStep } from "../annotate/plan.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Step } from "../result.js";
import { runningOrder } from "./order.js";
import { readinessOf, type Scheduled } from "./readiness.js";

export type Placed = Scheduled & Pick<Step, "line" | "manual" | "statusLine" | "statusSource" | "statusCommit">;

/** Each step's status, and what can start. `committed` has the commit that finished a step. */
export function standingOf(
  plan: Plan,
  committed: ReadonlyMap<number, string>,
  runsAlone: (step: PlanStep) => boolean,
  problems: Problem[],
) {
  const steps = plan.steps.flatMap((step, i): Placed[] => {
    const order = plan.orders[i];
    if (!order) return [];
    const commit = step.done ? undefined : committed.get(step.id);
    const isBarrier = step.marks.includes("barrier");
    return [
      {
        id: step.id,
        ...order,
        line: step.line,
        files: step.files.map(({ name }) => name),
        status: commit ? "done" : (step.standing?.status ?? "open"),
        statusLine: commit ? null : (step.standing?.line ?? null),
        statusSource: commit || !step.standing ? null : (step.standing.source ?? (step.source || "inline")),
        statusCommit: commit ?? null,
        manual: step.marks.includes("manual"),
        isOptional: step.marks.includes("optional"),
        isBarrier,
        runsAlone: isBarrier || runsAlone(step),
      },
    ];
  });
  const inOrder = runningOrder(plan.orders, problems).flatMap((id) => steps[id - 1] ?? []);
  return { steps, inOrder, readiness: readinessOf(inOrder) };
}
