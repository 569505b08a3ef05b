import type { PlanStep } from "../annotate/plan.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Size, Step } from "../result.js";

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
export function sizeOf(step: PlanStep, tags: readonly string[]): Size {
  const actions = step.sentences.filter(({ act, isBare }) => act === "work" && !isBare).length;
  const points = actions + 2 * step.files.length + tags.length;
  if (points >= POINTS.large) return "L";
  // A step that is only a title may be any size, so it is not called small.
  return points >= POINTS.medium || actions + step.files.length === 0 ? "M" : "S";
}

export function modelFor(size: Size, isCritical: boolean): Step["model"] {
  return MODELS[isCritical && size === "S" ? "M" : size];
}

export function tooBroad(step: PlanStep, tags: readonly string[]): Problem[] {
  const counts = { tasks: taskCount(step), files: step.files.length, tags: tags.length };
  if (counts.tasks <= BROAD.tasks && counts.files <= BROAD.files && counts.tags < BROAD.tags) return [];
  const canSplit = counts.tasks > 1 && step.label?.kind !== "task" && step.label?.kind !== "code";
  return [{ code: "too-broad", args: { step: step.id, ...counts, canSplit }, line: step.line, step: step.id }];
}
