import type { CorrectedPlan } from "../corrections/index.js";
import type { Options } from "../options.js";
import { decideStates } from "../progress/index.js";
import type { Step } from "../result.js";
import { withoutBackticks } from "../text/index.js";
import { findReady } from "./readiness.js";

export interface Summary {
  title: string;
  steps: number;
  done: number;
  /** Neither finished nor cancelled. */
  left: number;
  /** The steps that look built. */
  built: number[];
  unread: string[];
  next: Pick<Step, "id" | "title" | "source" | "manual"> | null;
}

/** How far a plan is, without choosing agents or writing lines. */
export function summarize(plan: CorrectedPlan, options: Options): Summary {
  const { steps, next, built } = findReady(plan, decideStates(plan, options));
  const step = plan.steps[(next ?? 0) - 1];
  return {
    title: withoutBackticks(plan.title),
    steps: steps.length,
    done: steps.filter(({ status }) => status === "done").length,
    left: steps.filter(({ status }) => status !== "done" && status !== "cancelled").length,
    built,
    unread: plan.unread,
    next: step
      ? { id: step.id, title: step.names.title, source: step.source, manual: step.marks.includes("manual") }
      : null,
  };
}
