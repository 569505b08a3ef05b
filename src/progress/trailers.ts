import type { Plan, PlanStep } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import type { StepIndex } from "../decompose/index.js";
import type { Problem } from "../messages/index.js";
import type { Commit } from "../options.js";
import { readLabel, sameNumber, statusOfValue } from "../vocabulary/index.js";
import { TRAILERS } from "./commit.js";
import { type Mark, readMarks } from "./marks.js";
import { titleFinder } from "./titles.js";

const ID_AND_TITLE = /^(?:#?(\d+)[.:]?(?: |$))?(.*)$/;
const LONGEST_QUOTE = 120;

export function writeTrailers(path: string, id: number, title: string): string[] {
  return [`${TRAILERS.file}: ${path}`, `${TRAILERS.step}: ${id} ${title}`];
}

/** For each step that a commit finished, its hash. A trailer counts only among the steps of the file that it names. */
export function readTrailers(
  plan: Plan,
  commits: readonly Commit[],
): { finished: Map<number, string>; problems: Problem[] } {
  const marksOf = readMarks(commits);
  const files = groupBy(plan.steps, ({ source }) => source || undefined).map((steps) =>
    readFile(steps, marksOf(steps[0]?.source ?? "")),
  );
  return {
    finished: new Map(files.flatMap(({ finished }) => [...finished])),
    problems: files.flatMap(({ warnings }) => [...warnings.values()]),
  };
}

function readFile(steps: readonly PlanStep[], marks: readonly Mark[]) {
  const [finished, warnings] = [new Map<number, string>(), new Map<string, Problem>()];
  const withTitle = titleFinder(marks.length > 0 ? steps : []);
  const { index } = (steps[0] as PlanStep).file;
  for (const { key, value, state, hash, isReverted } of marks) {
    const isStep = key === TRAILERS.step;
    const [, id, title = ""] = ID_AND_TITLE.exec(value) ?? [];
    const ids = isStep ? withTitle(title) : phaseNamed(value, index);
    const status = statusOfValue(state) ?? (isStep ? "done" : undefined);
    const args = { trailer: `${key}: ${value.slice(0, LONGEST_QUOTE)}`, hash: hash.slice(0, 7) };
    if (ids.length === 0 || (isStep && ids.length > 1)) {
      // An id cannot tell equal titles apart, since inserting a step shifts it. It only says when the warning is of use.
      const step = ids.find((one) => one === Number(id));
      const problem: Problem =
        ids.length === 0
          ? { code: "unmatched-trailer", args, line: null }
          : { code: "ambiguous-trailer", args: { ...args, ids }, line: null, step };
      if (!isReverted) warnings.set(args.trailer, problem);
    } else if (status === "done" && !isReverted) for (const one of ids) finished.set(one, hash);
    else if (isReverted ? status === "done" : status) for (const one of ids) finished.delete(one);
  }
  return { finished, warnings };
}

/** "F2" is the plan's own number 2: a phase, or a step. */
function phaseNamed(value: string, index: StepIndex): number[] {
  const written = readLabel(value)?.number ?? value;
  const number = sameNumber(written).replace(/^f(?=\d)/, "");
  const target = index.lookUp(undefined, written) ?? index.lookUp("phase", number) ?? index.lookUp(undefined, number);
  return target?.level === "inside" ? [] : ((index.lookUp("phase", number) ?? target)?.ids ?? []);
}
