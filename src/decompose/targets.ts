import type { PlanStep } from "../annotate/plan.js";
import { descendants, groupBy, isHeading } from "../parse/part.js";
import { labelOfPart } from "./record.js";
import type { Target } from "./references.js";

/** Everything that the plan can refer to by a number: its steps, the tasks inside them and the phases around them. */
export function targetsOf(steps: readonly PlanStep[]): Target[] {
  const isUnlabelled = steps.every((step) => !step.label || !/\d/.test(step.label.number));
  const own = steps.flatMap(({ id, label, title, part }): Target[] => {
    const labels = [
      ...(label ? [label] : []),
      ...(isUnlabelled || !label ? [{ kind: "bare" as const, number: isUnlabelled ? `${id}` : "" }] : []),
    ];
    const inside = descendants(part).flatMap((inner): Target[] => {
      const innerLabel =
        isHeading(inner) || inner.kind === "record" || (inner.kind === "item" && inner.parent?.kind !== "item")
          ? labelOfPart(inner)
          : undefined;
      return innerLabel?.firm && innerLabel.kind !== "other" && (inner.kind !== "record" || innerLabel.kind !== "bare")
        ? [{ label: innerLabel, level: "inside", ids: [id], title: "", line: inner.line, within: part }]
        : [];
    });
    return [
      ...labels.map(
        (label): Target => ({ label, level: "step", ids: [id], title, line: part.line, within: part.parent }),
      ),
      ...inside,
    ];
  });
  const held = steps.flatMap((step) => step.phases.map((phase) => ({ phase, id: step.id })));
  const phases = groupBy(held, ({ phase }) => phase.part).flatMap((group): Target[] => {
    const { label, title, part } = group[0]?.phase ?? {};
    return label && part
      ? [
          {
            label,
            level: "phase",
            ids: group.map(({ id }) => id),
            title: title ?? "",
            line: part.line,
            within: part.parent,
          },
        ]
      : [];
  });
  return [...own, ...phases];
}
