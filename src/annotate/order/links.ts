import type { Outline } from "../../decompose/index.js";
import type { Reference } from "../../decompose/targets.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { Problem } from "../../messages/diagnostics.js";
import type { PlanStep } from "../plan.js";

/** What the plan states about one step's order. */
export interface Order {
  /** Ids, each with the line that says so. */
  needs: Map<number, number>;
  /** The plan says what this step needs, if only "none", so it does not need the others. */
  isStated: boolean;
  /** Groups of steps that the plan says can run side by side. */
  groups: number[];
  /** The steps that the plan says it cannot run beside. */
  apart: number[];
}

export interface OrderBook {
  plan: Pick<Outline, "index" | "reader"> & { steps: readonly PlanStep[] };
  orders: Order[];
  problems: Problem[];
  edges: number;
  newGroup(): number;
}

export function link(later: readonly number[], earlier: readonly number[], line: number, book: OrderBook): void {
  book.edges += later.length * earlier.length;
  if (book.edges > LIMITS.dependencies) throw pastLimit("dependencies", line);
  const both = new Set(later);
  for (const id of later) {
    const needs = book.orders[id - 1]?.needs;
    for (const other of earlier) if (!both.has(other) && !needs?.has(other)) needs?.set(other, line);
  }
}

export function state(ids: readonly number[], { orders }: OrderBook): void {
  for (const order of ids.map((id) => orders[id - 1])) if (order) order.isStated = true;
}

/** "The previous step", "all earlier tasks". */
export function implied(text: string, [first = 1]: number[], { plan: { reader } }: OrderBook): number[] {
  if (reader.hasCue(text, "everything")) return Array.from({ length: first - 1 }, (_, i) => i + 1);
  return reader.hasCue(text, "previous") && first > 1 ? [first - 1] : [];
}

export function idsOf(references: readonly Reference[]): number[] {
  return references.flatMap(({ ids }) => ids ?? []);
}
