import type { Reference } from "../../decompose/index.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { Problem } from "../../messages/index.js";
import type { Order } from "../plan.js";

/** The orders of a whole plan while they are read. */
export class OrderBook {
  readonly orders: Order[];
  problems: Problem[] = [];
  private edges = 0;
  private groups = 0;

  constructor(steps: readonly unknown[]) {
    this.orders = steps.map(() => ({ needs: new Map(), isStated: false, groups: [], apart: [] }));
  }

  link(later: readonly number[], earlier: readonly number[], line: number): void {
    this.edges += later.length * earlier.length;
    if (this.edges > LIMITS.dependencies) throw pastLimit("dependencies", line);
    const both = new Set(later);
    for (const { needs } of this.pick(later))
      for (const other of earlier) if (!both.has(other) && !needs.has(other)) needs.set(other, line);
  }

  state(ids: readonly number[]): void {
    for (const order of this.pick(ids)) order.isStated = true;
  }

  /** Lets steps run side by side, in a new group or in one that they join. */
  group(ids: readonly number[], group = ++this.groups): void {
    for (const { groups } of this.pick(ids)) groups.push(group);
  }

  reportUnknown(reference: string, line: number, [step]: readonly number[]): void {
    this.problems.push({ code: "unknown-dependency", args: { reference }, line, step });
  }

  pick(ids: readonly number[]): Order[] {
    return ids.flatMap((id) => this.orders[id - 1] ?? []);
  }
}

export function listIds(references: readonly Reference[]): number[] {
  return references.flatMap(({ ids }) => ids ?? []);
}
