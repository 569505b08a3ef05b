import type { Plan, PlanStep } from "../annotate/plan.js";
import { groupBy } from "../grouping.js";
import type { Problem } from "../messages/diagnostics.js";

/** An id that several steps carry, and a document whose sections ask for nothing. */
export function findPlanFaults({ steps, structure }: Plan): Problem[] {
  // Plain numbers may start again in each phase, and Markdown lets every item be "1.".
  const idOf = ({ label, part, source }: PlanStep) =>
    label && part.number === undefined
      ? `${source} ${label.kind === "code" ? "" : part.parent?.line} ${label.text}`
      : undefined;
  const problems = groupBy(steps, idOf).flatMap(([first, ...others]): Problem[] =>
    first?.label && others[0]
      ? [
          {
            code: "repeated-id",
            args: { label: first.label.text, ids: [first, ...others].map(({ id }) => id) },
            line: others[0].line,
          },
        ]
      : [],
  );
  // A changelog tells what was added, under the number of each release.
  const isVersions = steps.every(({ label }) => /^v?\d+\.\d+\.\d+$/.test(label?.number ?? ""));
  const asksForWork = ({ opening, sentences }: PlanStep) =>
    [opening, ...sentences].some(
      ({ act, isOrder, isPlace, outcome, files, part }) =>
        part.box !== undefined ||
        (act === "work" && ((isOrder && (isPlace || !isVersions)) || outcome === "states" || files.length > 0)),
    );
  if ((structure === "sections" || structure === "whole" || isVersions) && !steps.some(asksForWork))
    problems.push({ code: "no-work", args: {}, line: steps[0]?.line ?? 1 });
  return problems;
}
