import { labelConcepts } from "../../vocabulary/labels.js";
import { link, type OrderBook } from "./links.js";

const KEY = /^\{\s*"(\w+)"\s*:\s*\[/;
const LIST = /\[([^[\]{}]*)\]/g;

/** `{ "waves": [{ "tasks": ["1.1", "2.1"] }, …] }`: the tasks of a wave run side by side, after the wave before. */
export function readWaves(code: string, line: number, book: OrderBook): boolean {
  if (!labelConcepts(KEY.exec(code)?.[1] ?? "", "keys").includes("waves")) return false;
  const waves = [...code.matchAll(LIST)].map(([, list = ""]) =>
    list.split(",").flatMap((id) => book.plan.index.lookUp(undefined, id.replace(/["\s]/g, ""))?.ids ?? []),
  );
  // A step may hold tasks of several waves. It starts with its first, and is finished after its last.
  const lastWave = new Map(waves.flatMap((ids, i) => ids.map((id) => [id, i] as const)));
  const started = new Set<number>();
  let finished: number[] = [];
  waves.forEach((ids, i) => {
    const starting = [...new Set(ids)].filter((id) => !started.has(id) && started.add(id));
    link(starting, finished, line, book);
    const group = book.newGroup();
    for (const id of starting) if (lastWave.get(id) === i) book.orders[id - 1]?.groups.push(group);
    const ending = [...new Set(ids)].filter((id) => lastWave.get(id) === i);
    finished = starting.length > 0 && ending.length > 0 ? ending : [...finished, ...ending];
  });
  return true;
}
