import type { Order } from "../annotate/order/links.js";
import type { Problem } from "../messages/diagnostics.js";

/** Every id, in plan order but for a step that needs a later one. A cycle is reported, and broken where it closes. */
export function runningOrder(orders: readonly Order[], problems: Problem[]): number[] {
  const sorted: number[] = [];
  const seen = new Set<number>();
  const needsOf = (id: number) => [...(orders[id - 1]?.needs.keys() ?? [])].sort((a, b) => b - a);
  for (let start = 1; start <= orders.length; start++) {
    if (seen.has(start)) continue;
    seen.add(start);
    const path = [{ id: start, left: needsOf(start) }];
    const onPath = new Set([start]);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.left.pop();
      if (next === undefined) {
        sorted.push(top.id);
        onPath.delete(top.id);
        path.pop();
      } else if (!seen.has(next)) {
        seen.add(next);
        onPath.add(next);
        path.push({ id: next, left: needsOf(next) });
      } else if (onPath.has(next))
        reportCycle(
          path.map(({ id }) => id),
          next,
          orders,
          problems,
        );
    }
  }
  return sorted;
}

const MOST_CYCLES = 10;

function reportCycle(path: number[], closing: number, orders: readonly Order[], problems: Problem[]): void {
  if (problems.filter(({ code }) => code === "dependency-cycle").length >= MOST_CYCLES) return;
  const ids = [...path.slice(path.indexOf(closing)), closing];
  const lines = [...new Set(ids.slice(0, -1).map((id, i) => orders[id - 1]?.needs.get(ids[i + 1] ?? 0) ?? 0))];
  problems.push({ code: "dependency-cycle", args: { ids, lines }, line: lines[0] ?? null });
}
