import type { Plan, PlanStep } from "../annotate/plan.js";
import { TRAILERS } from "../catalog/trailers.js";
import { groupBy } from "../grouping.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Commit } from "../options.js";
import { gist } from "../text/fold.js";
import { oneLine } from "../text/visible.js";
import { readLabel, sameNumber } from "../vocabulary/numbering.js";
import { statusOfValue } from "../vocabulary/status.js";

const TRAILER = /^([A-Za-z][\w-]*) ?: *(.*)$/;
const SHORTEST_OPENING = 20;

export function trailersFor(path: string, id: number, title: string): string[] {
  return [`${TRAILERS.file}: ${path}`, `${TRAILERS.step}: ${id} ${title}`];
}

/** The ids that commits mark as finished. `titles` are the steps' titles as they are printed. */
export function finishedByCommits(
  plan: Plan,
  titles: readonly string[],
  path: string,
  commits: readonly Commit[],
  problems: Problem[],
): Set<number> {
  const finished = new Set<number>();
  const warned = new Set<string>();
  const named = plan.steps.flatMap((step) =>
    [...new Set([step.title, titles[step.id - 1] ?? ""].map(gist))].map((key) => ({ key, step })),
  );
  const byTitle = new Map(
    groupBy(commits.length > 0 ? named : [], ({ key }) => key).map((group) => [
      group[0]?.key,
      group.map(({ step }) => step),
    ]),
  );
  for (const { hash, message } of commits.toReversed()) {
    for (const trailers of trailersByPlan(message, path)) {
      const isComplete = statusOfValue(trailers.find(([key]) => key === TRAILERS.state)?.[1] ?? "");
      for (const [key, value] of trailers) {
        if (key !== TRAILERS.step && key !== TRAILERS.phase) continue;
        const ids = key === TRAILERS.step ? stepNamed(value, byTitle, plan) : phaseNamed(value, plan);
        const trailer = `${key}: ${value.slice(0, 120)}`;
        if (!ids && !warned.has(trailer))
          problems.push({ code: "unmatched-trailer", args: { trailer, hash: hash.slice(0, 7) }, line: null });
        warned.add(trailer);
        const status = key === TRAILERS.step ? (isComplete ?? "done") : isComplete;
        for (const id of ids ?? []) if (status) finished[status === "done" ? "add" : "delete"](id);
      }
    }
  }
  return finished;
}

/** The trailers that go with each mention of this plan. One commit may close steps of several plans. */
function trailersByPlan(message: string, path: string): [string, string][][] {
  const paragraphs = message
    .replace(/\r/g, "")
    .split(/\n\s*\n/)
    .slice(1)
    .map((paragraph) =>
      paragraph
        .trim()
        .replace(/\n[ \t]+/g, " ")
        .split("\n"),
    );
  const lines = paragraphs.filter((paragraph) => paragraph.every((line) => TRAILER.test(line))).flat();
  const sets: { file?: string; trailers: [string, string][] }[] = [{ trailers: [] }];
  for (const line of lines) {
    const [, written = "", value = ""] = TRAILER.exec(oneLine(line)) ?? [];
    const key = Object.values(TRAILERS).find((known) => known.toLowerCase() === written.toLowerCase());
    if (key === TRAILERS.file && sets.at(-1)?.file !== undefined) sets.push({ trailers: [] });
    const set = sets.at(-1);
    if (set && key === TRAILERS.file) set.file = value.replaceAll("\\", "/").replace(/^\.\//, "");
    else if (key) set?.trailers.push([key, value]);
  }
  return sets.filter(({ file }) => file === oneLine(path)).map(({ trailers }) => trailers);
}

/** By title, so that inserting a step moves no trailer. The id only tells equal titles apart. */
function stepNamed(value: string, byTitle: Map<string | undefined, PlanStep[]>, { steps }: Plan): number[] | undefined {
  const [, id, title = ""] = /^(?:#?(\d+)[.:]?(?: |$))?(.*)$/.exec(value) ?? [];
  const keys = [title, readLabel(title)?.rest ?? "", title.slice(title.indexOf(": ") + 1)].map(gist).filter(Boolean);
  // A command cuts a very long title short, and the trailer is copied from the command.
  const byOpening = (key: string) =>
    steps.filter(
      (step) => step.title.length > 80 && key.length >= SHORTEST_OPENING && gist(step.title).startsWith(key),
    );
  const matches = keys.map((key) => byTitle.get(key)).find(Boolean) ?? keys.flatMap(byOpening);
  const step = new Set(matches).size === 1 ? matches[0] : matches.find((match) => match.id === Number(id));
  return step && [step.id];
}

/** "F2" is the plan's own number 2: a phase, or a step. */
function phaseNamed(value: string, { index }: Plan): number[] | undefined {
  const written = readLabel(value)?.number ?? value;
  const number = sameNumber(written).replace(/^f(?=\d)/, "");
  const target = index.lookUp(undefined, written) ?? index.lookUp("phase", number) ?? index.lookUp(undefined, number);
  return target?.level === "inside" ? undefined : (index.lookUp("phase", number) ?? target)?.ids;
}
