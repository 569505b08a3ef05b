import { labelConcepts } from "../../vocabulary/index.js";
import type { Place } from "./order-sentences.js";

const MOST_LINES = 200;
const NODE = /\b([A-Za-z]\w*)[[({]+"?([^\])}"]{1,120})"?[\])}]+/g;
const BRANCH = /^([\s│|]*)(?:[├└]─*[>▶►→]?|→|-+>)\s*(?=\S)/;

/** A drawn dependency graph as lines of "A → B": Mermaid's nodes get their labels, and a branch gets its trunk. */
export function graphLines(drawing: string): string[] {
  const isMermaid = /^\s*(?:graph|flowchart)\b/.test(drawing);
  const labels = new Map(isMermaid ? [...drawing.matchAll(NODE)].map(([, id, label]) => [id, label]) : []);
  const trunks: { indent: number; text: string }[] = [];
  let [previous, pointsDown] = ["", false];
  return drawing.split("\n", MOST_LINES).map((line) => {
    if (isMermaid)
      return line
        .replace(NODE, "$1")
        .replace(/\|[^|]*\|/g, "")
        .replace(/\w+/g, (id) => labels.get(id)?.split(/[:<]/)[0] ?? id);
    const branch = BRANCH.exec(line);
    const text = line.slice(branch?.[0].length).trim();
    const indent = branch ? (branch[1]?.length ?? 0) + 1 : 0;
    if (!/\w\w|\d/.test(text)) {
      pointsDown ||= /[▼↓]|^v$/.test(text);
      return "";
    }
    const [above, isBelow] = [previous, pointsDown];
    // A line that starts in lower case goes on about the step above: "depends on: Task 1".
    if (!branch && /^[a-z]\D+: /.test(text)) return `${above.split(":", 1)[0]} ${text}`;
    [previous, pointsDown] = [text.split(/→|-+>/).at(-1)?.split("←")[0] ?? "", false];
    if (isBelow) return `${above} → ${text}`;
    while ((trunks.at(-1)?.indent ?? -1) >= indent) trunks.pop();
    const trunk = trunks.at(-1)?.text;
    // Of several steps on one line, the branch below hangs from the first.
    trunks.push({ indent, text: text.split(/→|-+>/).at(-1)?.split("|")[0] ?? "" });
    return trunk ? `${trunk} → ${text}` : text;
  });
}

const KEY = /^\{\s*"(\w+)"\s*:\s*\[/;
const LIST = /\[([^[\]{}]*)\]/g;

/** `{ "waves": [{ "tasks": ["1.1", "2.1"] }, …] }`: the tasks of a wave run side by side, after the wave before. */
export function readWaves(code: string, { book, file, line }: Place): boolean {
  if (!labelConcepts(KEY.exec(code)?.[1] ?? "", "keys").includes("waves")) return false;
  const waves = [...code.matchAll(LIST)].map(([, list = ""]) =>
    list.split(",").flatMap((id) => file.index.lookUp(undefined, id.replace(/["\s]/g, ""))?.ids ?? []),
  );
  // A step may hold tasks of several waves. It starts with its first, and is finished after its last.
  const lastWave = new Map(waves.flatMap((ids, i) => ids.map((id) => [id, i] as const)));
  const started = new Set<number>();
  let finished: number[] = [];
  waves.forEach((ids, i) => {
    const starting = [...new Set(ids)].filter((id) => !started.has(id) && started.add(id));
    book.link(starting, finished, line);
    book.group(starting.filter((id) => lastWave.get(id) === i));
    const ending = [...new Set(ids)].filter((id) => lastWave.get(id) === i);
    finished = starting.length > 0 && ending.length > 0 ? ending : [...finished, ...ending];
  });
  return true;
}
