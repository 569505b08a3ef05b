import { groupBy } from "../collections.js";
import type { Problem } from "../messages/index.js";
import { isActive } from "../vocabulary/index.js";
import type { Readiness, Scheduled } from "./readiness.js";
import type { Scope } from "./scope.js";

const idsOf = (steps: readonly { id: number }[]) => steps.map(({ id }) => id).sort((a, b) => a - b);

/** The ids to paste, in running order. What is left out, or asked for too early, is a problem. */
export function chooseBatch(readiness: Readiness, inScope: ReadonlySet<number>, { kind }: Scope) {
  const [all, chosen] = [readiness.steps, readiness.inOrder.filter(({ id }) => inScope.has(id))];
  const problems: Problem[] = [];
  // A step that is asked for by its own number is printed, whatever it is.
  const isSingledOut = (kind === "step" || kind === "label") && chosen.length === 1;
  const isSkipped = (step: Scheduled) => !isActive(step.status) && (step.status !== "done" || kind === "all");
  const skipped = isSingledOut ? [] : chosen.filter(isSkipped);
  const waiting = kind === "all" || kind === "pending" ? readiness.waiting : [];
  const manual = isSingledOut ? [] : chosen.filter((step) => step.manual && !isSkipped(step));
  const leftOut = new Set([...skipped, ...waiting, ...manual].map(({ id }) => id));
  const batch = chosen.filter(({ id }) => !leftOut.has(id));
  const note = (problem: Omit<Problem, "line">) => problems.push({ ...problem, line: null } as Problem);

  const isEmptyHanded = chosen.length === 0 && readiness.built.length === 0 && (kind === "next" || kind === "ready");
  const explained = isEmptyHanded ? all : skipped;
  const finished = skipped.filter(({ status }) => status === "done");
  const [count, active] = [all.length, all.filter(({ status }) => isActive(status))];
  if (all.every(({ status }) => status === "done") && (kind === "all" || chosen.length === 0))
    note({ code: "all-finished", args: { count } });
  else if (finished.length > 0) note({ code: "finished-left-out", args: { ids: idsOf(finished), count } });
  else if (isEmptyHanded && active[0]) note({ code: "all-blocked", args: { ids: idsOf(active) } });
  const passedOver = kind === "next" ? all.filter(({ id }) => id < (readiness.next ?? 0)) : [];
  for (const same of groupBy([...explained, ...passedOver], (step) =>
    isActive(step.status) || step.status === "done" || step.status === "unclear" ? undefined : step.status,
  ))
    note({ code: "status-left-out", args: { ids: idsOf(same), status: same[0]?.status ?? "open" } });
  if (waiting.length > 0) note({ code: "waiting-left-out", args: { ids: idsOf(waiting) } });
  if (manual.length > 0) note({ code: "manual-left-out", args: { ids: idsOf(manual) } });

  const printed = new Set(idsOf(batch));
  if (isSingledOut)
    for (const { id, line } of batch.filter(({ status }) => status === "done"))
      problems.push({ code: "not-open", args: { step: id, status: "done" }, line });
  for (const { id, status, needs, line } of batch.filter((step) => step.status !== "done")) {
    const needed = [...needs.keys()].flatMap((other) => all[other - 1] ?? []);
    const cancelled = needed.filter((other) => other.status === "cancelled");
    const unmet = needed.filter(
      (other) => other.status !== "done" && other.status !== "cancelled" && !printed.has(other.id),
    );
    if (!isActive(status)) problems.push({ code: "not-open", args: { step: id, status }, line });
    if (cancelled.length > 0)
      problems.push({ code: "cancelled-dependency", args: { step: id, ids: idsOf(cancelled) }, line });
    if (unmet.length > 0 && kind !== "all" && kind !== "pending")
      problems.push({ code: "too-early", args: { step: id, ids: idsOf(unmet) }, line });
  }
  return { batch: batch.map(({ id }) => id), problems };
}
