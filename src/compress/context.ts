import type { Plan, PlanStep } from "../annotate/plan.js";
import type { Wording } from "../messages/index.js";
import { gist } from "../text/fold.js";
import { leadingClauses } from "../text/sentences.js";
import { nounKind } from "../vocabulary/numbering.js";
import { stockShare } from "../vocabulary/section-names.js";
import { printDraft } from "./draft.js";
import { type Filler, LONGEST, SHORTEST_TASK, THIN } from "./filler.js";

/** True context first; the fixed sentences only where the plan has nothing more to say. */
export function fillContext(filler: Filler, step: PlanStep, heading: string, plan: Plan, words: Wording): void {
  const { draft } = filler;
  const { task } = words;
  const fresh = (text: string | undefined) =>
    text && !gist(heading).includes(gist(text)) ? leadingClauses(text, LONGEST.context) : undefined;
  const [phase] = step.phases;
  const partOf = [plan.title, phase?.label && phase.title]
    .map((name) => (name && stockShare(name) < 0.7 && !nounKind(name) ? fresh(name) : ""))
    .filter(Boolean)
    .join(" / ");
  const [goal, before, after] = [plan.goal, plan.steps[step.id - 2]?.title, plan.steps[step.id]?.title].map(fresh);
  const isShort = () => [...printDraft(draft, words)].length < SHORTEST_TASK;
  if (partOf && filler.length < THIN) filler.push(draft.context, task.partOf(partOf));
  if (goal && draft.chosen.size === 0 && filler.length < THIN) filler.push(draft.context, task.goal(goal));
  const wanted = [
    draft.chosen.size > 0 && goal && task.goal(goal),
    before && task.after(before),
    after && task.before(after),
    ...task.padding,
  ];
  for (const text of wanted)
    if (text && filler.length < 2 * SHORTEST_TASK && isShort()) filler.push(draft.context, text);
}
