import type { Order } from "../annotate/order/links.js";
import type { Status } from "../result.js";
import { areIndependent, type Runnable } from "./rounds.js";

export interface Scheduled extends Runnable, Order {
  status: Status;
  isOptional: boolean;
  /** A checkpoint task: all before it must be finished first, and all after it wait for it. */
  isBarrier: boolean;
}

export interface Readiness {
  /** The open and in-progress steps that nothing holds up for good, in running order. */
  runnable: Scheduled[];
  /** Those that need a step which is blocked, deferred or in review. */
  waiting: Scheduled[];
  ready: number[];
  next: number | null;
}

export const isActive = ({ status }: { status: Status }) => status === "open" || status === "in-progress";

/** `inOrder` has each step after those that it needs. */
export function readinessOf(inOrder: readonly Scheduled[]): Readiness {
  const settled = new Set(
    inOrder.filter(({ status }) => status === "done" || status === "cancelled").map(({ id }) => id),
  );
  const held = new Set(inOrder.filter((step) => !isActive(step) && !settled.has(step.id)).map(({ id }) => id));
  const waiting = inOrder.filter(
    (step) => isActive(step) && [...step.needs.keys()].some((id) => held.has(id)) && held.add(step.id),
  );
  const runnable = inOrder.filter((step) => isActive(step) && !held.has(step.id));
  const required = runnable.filter(({ isOptional }) => !isOptional);
  const barrier = required.find(({ isBarrier }) => isBarrier);
  const canStart = (step: Scheduled) =>
    [...step.needs.keys()].every((id) => settled.has(id)) &&
    (!barrier || step.id < barrier.id || (step === barrier && step === required[0]));
  const rank = ({ isOptional, status }: Scheduled) => Number(isOptional) * 2 + Number(status !== "in-progress");
  const free = runnable.filter(canStart);
  const [next] = free.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id);
  // Beside the next, a step can start where the plan shows that it needs none of the unfinished ones before it.
  const isFree = (step: Scheduled) => {
    const before = required.findIndex((other) => other.id >= step.id || !areIndependent(step, other));
    return step === next || before < 0 || (required[before]?.id ?? 0) >= step.id;
  };
  return { runnable, waiting, ready: free.filter(isFree).map(({ id }) => id), next: next?.id ?? null };
}
