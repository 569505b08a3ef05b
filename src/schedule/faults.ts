import { isPlace, type Plan, type PlanStep } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import type { Problem } from "../messages/index.js";
import type { Size, Step } from "../result.js";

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
      (one) =>
        one.part.box !== undefined ||
        (one.act === "work" &&
          ((one.isOrder && (isPlace(one) || !isVersions)) || one.outcome === "states" || one.files.length > 0)),
    );
  if ((structure === "sections" || structure === "whole" || isVersions) && !steps.some(asksForWork))
    problems.push({ code: "no-work", args: {}, line: steps[0]?.line ?? 1 });
  return problems;
}

const POINTS = { medium: 6, large: 18 };
const BROAD = { tasks: 15, files: 12, tags: 5 };
const MODELS = { S: "haiku", M: "sonnet", L: "opus" } as const;

function taskCount({ sentences }: PlanStep): number {
  return sentences.filter(
    ({ act, under, part, status, isBare }) =>
      act === "work" && !isBare && !under && status !== "done" && (part.kind === "item" || part.kind === "record"),
  ).length;
}

/** A point for each thing to do and for each tag, and two for each file. */
export function estimateSize(step: PlanStep, tags: readonly string[]): Size {
  const actions = step.sentences.filter(({ act, isBare }) => act === "work" && !isBare).length;
  const points = actions + 2 * step.files.length + tags.length;
  if (points >= POINTS.large) return "L";
  // A step that is only a title may be any size, so it is not called small.
  return points >= POINTS.medium || actions + step.files.length === 0 ? "M" : "S";
}

export function chooseModel(size: Size, isCritical: boolean): Step["model"] {
  return MODELS[isCritical && size === "S" ? "M" : size];
}

export function tooBroad(step: PlanStep, tags: readonly string[]): Problem[] {
  const counts = { tasks: taskCount(step), files: step.files.length, tags: tags.length };
  if (counts.tasks <= BROAD.tasks && counts.files <= BROAD.files && counts.tags < BROAD.tags) return [];
  const canSplit = counts.tasks > 1 && step.label?.kind !== "task" && step.label?.kind !== "code";
  return [{ code: "too-broad", args: { step: step.id, ...counts, canSplit }, line: step.line, step: step.id }];
}
