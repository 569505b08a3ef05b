import type { Plan, PlanStep } from "../annotate/plan.js";
import type { Sentence } from "../annotate/sentence.js";
import { binds, leadsOf } from "../annotate/sentence.js";
import { fill } from "../messages/index.js";
import { gist } from "../text/fold.js";
import { nounKind } from "../vocabulary/numbering.js";
import { stockShare } from "../vocabulary/section-names.js";
import { isExact, type Voice } from "./say.js";

const LONGEST_CONTEXT = 200;

/** What may lengthen a short task: true context first, then fixed sentences. A goal counts only where the plan calls it one. */
export function contextOf(
  step: PlanStep,
  plan: Plan,

  { task }: Voice,
): string[] {
  const isFresh = (text: string) => text.length < LONGEST_CONTEXT && !gist(step.title).includes(gist(text));
  const [phase] = step.phases;
  const names = [plan.title, phase?.label ? phase.title : ""].filter(
    (name) => isFresh(name) && stockShare(name) < 0.7 && !nounKind(name),
  );
  const goal =
    plan.goal?.field === "goal" && isExact(plan.goal) && isFresh(plan.goal.text)
      ? [fill(task.goal, plan.goal.text)]
      : [];
  const standsAlone = (rule: Sentence) =>
    rule.act === "forbid" && !rule.leads && rule.items.length === 0 && !leadsOf(rule).some(binds);
  const rules = plan.constraints.slice(0, 8).filter((rule) => standsAlone(rule) && isExact(rule) && isFresh(rule.text));
  const partOf = names.length > 0 ? [fill(task.partOf, names.join(" / "))] : [];
  return [...goal, ...partOf, ...rules.map(({ text }) => fill(task.rule, text)), ...task.padding];
}
