import type { Reference } from "../../decompose/index.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { Problem } from "../../messages/index.js";
import type { Order } from "../plan.js";
import type { ReadFile } from "../remarks.js";

/** The orders of a whole plan while they are read, and the file in hand. */
export interface OrderBook {
  file: ReadFile;
  orders: Order[];
  problems: Problem[];
  counts: { edges: number; groups: number };
}

export function link(later: readonly number[], earlier: readonly number[], line: number, book: OrderBook): void {
  book.counts.edges += later.length * earlier.length;
  if (book.counts.edges > LIMITS.dependencies) throw pastLimit("dependencies", line);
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
export function implied(text: string, [first = 1]: number[], { file: { reader, steps } }: OrderBook): number[] {
  const earlier = steps.slice(0, Math.max(0, first - (steps[0]?.id ?? 1))).map(({ id }) => id);
  if (reader.hasCue(text, "everything")) return earlier;
  return reader.hasCue(text, "previous") ? earlier.slice(-1) : [];
}

export function idsOf(references: readonly Reference[]): number[] {
  return references.flatMap(({ ids }) => ids ?? []);
}
