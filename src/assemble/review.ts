import { type Chains, printCheck } from "../compose/index.js";
import { citeLines } from "../compress/index.js";
import { type CorrectedPlan, ownKey } from "../corrections/index.js";
import { decompose } from "../decompose/index.js";
import { getWording } from "../messages/index.js";
import type { Options } from "../options.js";
import { ancestors, descendants, type Span } from "../parse/index.js";
import type { Progress } from "../progress/index.js";
import type { Review } from "../result.js";
import type { Schedule } from "../schedule/index.js";
import { type Line, measureRoom } from "./lines.js";

/** What each stage found. */
export interface Findings {
  plan: CorrectedPlan;
  progress: Progress;
  chains: Chains;
  order: Schedule;
  lines: Line[];
}

/** A plan of more steps is not split again just to count them. */
const MOST_RESPLIT = 200;
const LONGEST_HEADING = 40;

/** What it takes to give the steps a second reading, and to store it. */
export function assembleReview({ plan, progress, chains: { cast }, lines }: Findings, options: Options): Review {
  const style = { phrases: getWording(plan.locale).task, source: "." };
  const cite = (spans: Span[]) => {
    const others = spans.filter(({ source }) => !plan.origin.tasks.includes(source));
    return others[0] ? citeLines(others, style) : "";
  };
  return {
    steps: plan.steps.map((step, i) => ({
      key: ownKey(step, plan),
      seen: { ...plan.snapshots.take(step), commits: progress.states[i]?.commits },
      saved: step.saved,
      held: step.correction,
      cites: cite(step.criteriaElsewhere),
      ...measureRoom(lines[i] as Line, step.correction),
    })),
    view: plan.view,
    tag: plan.tag?.tag,
    strays: plan.strays,
    tags: Object.keys(cast.catalog.chains),
    agents: cast.agents,
    checks: [...cast.catalog.checks, ...(options.checks ?? [])].map(printCheck),
    companions: [cite(plan.files.flatMap((file) => [...file.constraints, ...file.nonGoals]))].filter(Boolean),
    splits: countSplits(plan, options),
    uncovered: listUncovered(plan),
  };
}

function countSplits({ origin, steps }: CorrectedPlan, options: Options): Review["splits"] {
  const counts = (steps.length > MOST_RESPLIT ? [] : (["coarse", "fine"] as const)).map((split) => {
    try {
      return [split, decompose({ ...origin, split }, options).flatMap(({ heads }) => heads).length] as const;
    } catch {
      // It is past the limit of steps.
      return [split, steps.length] as const;
    }
  });
  return Object.fromEntries(counts.filter(([, count]) => count !== steps.length));
}

/** The highest headings that neither hold a step nor stand in one. */
function listUncovered({ steps, isFolder }: CorrectedPlan): string[] {
  const above = new Set(steps.flatMap(({ part }) => ancestors(part)));
  const own = new Set(steps.map(({ part }) => part));
  return (isFolder || !steps[0] ? [] : descendants(steps[0].file.document.root))
    .filter(
      (part) => part.kind === "heading" && part.parent && above.has(part.parent) && !above.has(part) && !own.has(part),
    )
    .map(({ text }) => text.slice(0, LONGEST_HEADING));
}
