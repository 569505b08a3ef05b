import type { Outline } from "../decompose/index.js";
import { ancestors, isHeading, type Part } from "../parse/part.js";
import { idsOf } from "./order/links.js";
import type { PlanStep, Remark } from "./plan.js";
import { hasEffect, isAmongCriteria, leadsOf, type Sentence } from "./sentence.js";
import { criteriaIn } from "./settle.js";

/** Gives each step the criteria and scope guard that the plan states for it elsewhere. Gives back the standing checks. */
export function shareCriteria(
  steps: readonly PlanStep[],
  remarks: readonly Remark[],
  { index, reader }: Outline,
): Sentence[] {
  const all = criteriaIn(remarks) as Remark[];
  const general: Remark[] = [];
  for (const remark of all.filter((one) => isAmongCriteria(one) || one.commands.length > 0)) {
    const named = remark.about.length > 0 ? remark.about : idsOf(index.find(remark.text, { bare: false }));
    // What closes a phase holds once its last step is done.
    const [id] = named.slice(-1);
    if (id === undefined) general.push(remark);
    else steps[id - 1]?.criteriaElsewhere.push(remark);
  }
  for (const step of steps) {
    const wanted = step.sentences.flatMap(({ field, act, text }) =>
      field === "acceptance" && act === "fact" ? (text.match(/\d+/g) ?? []) : [],
    );
    const isCited = (remark: Remark) =>
      [remark, ...leadsOf(remark)].some(({ part }) => wanted.includes(numberOf(part) ?? ""));
    const cited = wanted.length > 0 ? general.filter(isCited) : [];
    // A later section may number its own list alike.
    step.criteriaElsewhere.unshift(...cited.filter(({ part }) => sectionOf(part) === sectionOf(cited[0]?.part)));
  }
  const guarded = new Set(steps.filter(({ guard }) => guard.length > 0));
  for (const remark of remarks.filter(({ act }) => act === "exclude"))
    for (const step of remark.about.map((id) => steps[id - 1])) if (step && !guarded.has(step)) step.guard.push(remark);

  const [first, last] = [steps[0], steps.at(-1)];
  const isRepeated = (remark: Remark) =>
    [remark, ...leadsOf(remark), ...ancestors(remark.part).filter(isHeading)].some(({ text }) =>
      reader.hasCue(text, "each"),
    );
  const standing = general.filter(
    (remark) =>
      hasEffect(remark.commands, "checks") &&
      (isRepeated(remark) ||
        (remark.isBare && remark.line < (first?.line ?? 0) && (isAmongCriteria(remark) || remark.field === "run"))),
  );
  const closing = general.filter(
    (remark) =>
      isAmongCriteria(remark) && !standing.includes(remark) && (steps.length === 1 || remark.line > (last?.line ?? 0)),
  );
  // Under a heading of another name, they close that and not the plan.
  const isOwn = (remark: Remark) =>
    !leadsOf(remark).some(({ part, field }) => isHeading(part) && field !== "acceptance");
  last?.[steps.length === 1 ? "criteriaElsewhere" : "closingChecks"].push(...closing.filter(isOwn));
  return standing;
}

function sectionOf(part: Part | undefined): Part | undefined {
  return part && ancestors(part).find((above) => isHeading(above) && !above.label);
}

function numberOf(part: Part): string | undefined {
  return (
    part.number ??
    (isHeading(part) && part.label?.kind !== "other" ? undefined : /\d+$/.exec(part.label?.number ?? "")?.[0])
  );
}
