import { indexBy } from "../collections.js";
import { descendants, isHeading, type Part } from "../parse/index.js";
import type { Label } from "../vocabulary/index.js";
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
export function listTargets(steps: readonly StepHead[]): Target[] {
  const isUnlabelled = steps.every((step) => !step.label || !/\d/.test(step.label.number));
  const own = steps.flatMap(({ id, label, title, part, phases: [phase] }, i) => {
    const labels: Target["label"][] = label ? [label] : [];
    // A subtask is "3" to its siblings, and "2.3" to the others.
    if (label?.kind === "bare" && phase?.label && !label.number.includes("."))
      labels.push({ ...label, number: `${phase.label.number}.${label.number}` });
    if (isUnlabelled || !label) labels.push({ kind: "bare", number: isUnlabelled ? `${i + 1}` : "" });
    const inside = descendants(part).flatMap((inner): Target | [] => {
      const label = readInnerLabel(inner);
      return label ? { label, level: "inside", ids: [id], title: "", line: inner.line, within: part } : [];
    });
    const place = { line: part.line, within: part.parent };
    return [...labels.map((label): Target => ({ label, level: "step", ids: [id], title, ...place })), ...inside];
  });
  const members = steps.flatMap(({ id, phases }) => phases.map((phase) => ({ ...phase, id })));
  const phases = [...indexBy(members, ({ part }) => part)].flatMap(([part, group]): Target | [] => {
    const { label, title = "" } = group[0] ?? {};
    const ids = group.map(({ id }) => id);
    return label ? { label, level: "phase", ids, title, line: part.line, within: part.parent } : [];
  });
  return [...own, ...phases];
}

function readInnerLabel(part: Part): Label | undefined {
  const isTask = part.kind === "item" && (part.parent?.kind !== "item" || part.box !== undefined);
  const label = isHeading(part) || isTask || part.kind === "record" ? labelOfPart(part) : undefined;
  return label?.firm && label.kind !== "other" && (part.kind !== "record" || label.kind !== "bare") ? label : undefined;
}
