import { posix } from "node:path";
import type { PlanStep } from "../annotate/plan.js";
import type { Sentence } from "../annotate/sentence.js";
import { groupBy } from "../grouping.js";
import { fill, type Wording } from "../messages/index.js";
import type { Span } from "../parse/part.js";

const MOST_RUNS = 5;

/** The criteria that a step has from another file. */
export function citedCriteria({ criteriaElsewhere, source }: PlanStep): Sentence[] {
  return criteriaElsewhere.filter((sentence) => sentence.source !== source);
}

/** A cited criterion follows the first that the step states as such, and comes before a check that it only mentions. */
export function withCited<T extends { text: string; sentence?: Sentence }>(
  own: readonly T[],
  cited: readonly T[],
): T[] {
  const { field, commands = [] } = own[0]?.sentence ?? {};
  const at = field === "acceptance" || commands.length > 0 ? 1 : 0;
  return [...own.slice(0, at), ...cited.slice(0, 1), ...own.slice(at), ...cited.slice(1)];
}

/** Another file, as it is reached from the folder of `home`. */
export function nameFrom(home: string, source: string): string {
  return posix.relative(posix.dirname(`/${home}`), `/${source}`);
}

/** "requirements.md, lines 12-14, 30": lines that are not in `home`, the file that a task cites. */
export function linesElsewhere(spans: readonly Span[], home: string, task: Wording["task"]): string {
  const files = groupBy(spans, ({ source }) => source).map((own) => {
    const runs = runsOf(
      own.toSorted((a, b) => a.line - b.line),
      2,
    );
    const numbers = runs.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join(", ");
    const lines = fill(/\D/.test(numbers) ? task.lines.replace("{}-{}", "{}") : task.line, numbers);
    return `${nameFrom(home, own[0]?.source ?? "")}, ${lines}`;
  });
  return files.join(", ");
}

/** Spans that start within `gap` lines of the last are one run. The gap grows until the runs are few. */
function runsOf(spans: readonly Span[], gap: number): [number, number][] {
  const runs: [number, number][] = [];
  for (const { line, endLine } of spans) {
    const last = runs.at(-1);
    if (last && line - last[1] < gap) last[1] = Math.max(last[1], endLine);
    else runs.push([line, endLine]);
  }
  return runs.length > MOST_RUNS ? runsOf(spans, gap * 2) : runs;
}
