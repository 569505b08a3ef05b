import { groupBy } from "../grouping.js";
import type { Part } from "../parse/part.js";
import { descendants, isHeading } from "../parse/part.js";
import type { Label } from "../vocabulary/numbering.js";
import type { StepHead } from "./head.js";
import { labelOfPart } from "./record.js";

/** Something that a plan can refer to by number: a step, a phase of several steps, or an item inside a step. */
export interface Target {
  label: Pick<Label, "kind" | "number"> & { series?: string };
  level: "step" | "phase" | "inside";
  ids: number[];
  title: string;
  line: number;
  /** The part that holds it, to tell apart numbers that start again in each phase. */
  within: Part | undefined;
}

export interface Reference {
  text: string;
  at: number;
  end: number;
  /** Nothing if the plan has no such step. */
  ids: number[] | undefined;
  /** It names a phase of several steps, and not those steps. */
  isGroup?: boolean;
  /** Where the first thing that it names by number starts. */
  line?: number | undefined;
}

/** Everything that the plan can refer to by a number: its steps, the tasks inside them and the phases around them. */
export function targetsOf(steps: readonly StepHead[]): Target[] {
  const isUnlabelled = steps.every((step) => !step.label || !/\d/.test(step.label.number));
  const own = steps.flatMap(({ id, label, title, part, phases }): Target[] => {
    const labels = [
      ...(label ? [label] : []),
      // A subtask is "3" to its siblings, and "2.3" to the others.
      ...(label?.kind === "bare" && phases[0]?.label && !label.number.includes(".")
        ? [{ ...label, number: `${phases[0].label.number}.${label.number}` }]
        : []),
      ...(isUnlabelled || !label ? [{ kind: "bare" as const, number: isUnlabelled ? `${id}` : "" }] : []),
    ];
    const inside = descendants(part).flatMap((inner): Target[] => {
      const innerLabel =
        isHeading(inner) ||
        inner.kind === "record" ||
        (inner.kind === "item" && (inner.parent?.kind !== "item" || inner.box !== undefined))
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
