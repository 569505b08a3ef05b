import { namesOf } from "./annotate/names.js";
import type { Plan } from "./annotate/plan.js";
import { defaultCatalog } from "./catalog/index.js";
import { type Applied, applyCorrections, readingOf, stillCommitted } from "./corrections/apply.js";
import type { Commit } from "./history/commit.js";
import { readLayout } from "./layout/index.js";
import { withinTheStack } from "./limits.js";
import { wordingFor } from "./messages/index.js";
import type { Options } from "./options.js";
import type { Step } from "./result.js";
import { committedSteps } from "./schedule/progress.js";
import { standingOf } from "./schedule/standing.js";
import { withoutBackticks } from "./text/visible.js";

export interface Progress {
  title: string;
  steps: number;
  done: number;
  /** Neither finished nor cancelled. */
  left: number;
  next: Pick<Step, "id" | "title" | "source" | "manual"> | null;
}

/** How far a plan is, without choosing agents or writing lines. In two halves, so that git can answer meanwhile. */
export function readProgress(text: string, options: Options): (commits: readonly Commit[]) => Progress {
  const { triggers } = options.catalog ?? defaultCatalog();
  const laidOut = withinTheStack(() => readLayout(text, options, { ...readingOf(options), triggers }, true));
  const applied = applyCorrections(laidOut, options, []);
  return (commits) => progressOf(laidOut.plan, commits, applied);
}

function progressOf(plan: Plan, commits: readonly Commit[], applied: Applied): Progress {
  const words = wordingFor(plan.reader.language === "es" ? "es" : "en");
  const titles = plan.steps.map((step) => namesOf(step, words).title);
  const committed = stillCommitted(committedSteps(plan, titles, commits, []), applied);
  const { steps, readiness } = standingOf(plan, committed, () => false, []);
  const { id = 0, manual = false } = steps[(readiness.next ?? 0) - 1] ?? {};
  return {
    title: withoutBackticks(plan.title),
    steps: steps.length,
    done: steps.filter(({ status }) => status === "done").length,
    left: steps.filter(({ status }) => status !== "done" && status !== "cancelled").length,
    next: id ? { id, title: titles[id - 1] ?? "", source: plan.steps[id - 1]?.source ?? "", manual } : null,
  };
}
