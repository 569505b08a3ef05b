import { groupBy } from "../../grouping.js";
import { ancestors, type Part } from "../../parse/part.js";
import type { Evidence } from "./evidence.js";
import type { Split } from "./split.js";
import { EVIDENCE, PRIORS } from "./weights.js";

/** Top-level lists. Checkboxes under several headings, or numbers that run on across them, are one list. */
export function listSplits(evidence: Evidence): Split[] {
  const items = evidence.parts.filter((part) => part.kind === "item" && part.text !== "" && isTopLevel(part));
  const isWork = (part: Part) => evidence.placeOf(part) !== "context";
  const boxes = items.filter((item) => item.box !== undefined && isWork(item));
  const ordered = numberRuns(items.filter((item) => item.number !== undefined));
  const bullets = groupBy(items, (item) =>
    item.box === undefined && item.number === undefined ? item.group : undefined,
  );
  // Where several sections each have a list, none of those lists is the main one.
  const rivalry = (lists: Part[][], list: Part[]) => {
    const rivals = lists.filter((other) => other[0]?.parent !== list[0]?.parent);
    return Math.min(rivals.length, 2) * EVIDENCE.rivalList;
  };
  const splits = (lists: Part[][], prior: number) => {
    const longest = lists.toSorted((a, b) => b.length - a.length).slice(0, 40);
    const ofWork = longest.filter(([first]) => first && isWork(first));
    return longest.map((parts): Split => ({ kind: "list", parts, prior: prior + rivalry(ofWork, parts) }));
  };
  return [
    ...splits(boxes.length > 0 ? [boxes] : [], PRIORS.boxes),
    ...splits(ordered, PRIORS.ordered),
    ...splits(bullets, PRIORS.bullets),
  ];
}

/** An item under a plain bullet that only groups it ("- Backend") still counts, if it has a box. */
function isTopLevel(item: Part): boolean {
  const outer = ancestors(item).filter((above) => above.kind === "item");
  return item.box === undefined ? outer.length === 0 : outer.every((above) => !above.box && !above.number);
}

function numberRuns(items: readonly Part[]): Part[][] {
  const runs: Part[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const isNext = Number(item.number) === Number(last?.number) + 1;
    if (run && (isNext || item.group === last?.group)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
