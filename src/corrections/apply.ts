import { posix } from "node:path";
import type { Plan, PlanStep } from "../annotate/plan.js";
import { groupBy } from "../grouping.js";
import type { LaidOut } from "../layout/index.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Options } from "../options.js";
import { digestOf } from "./digest.js";
import { type Correction, checkCorrections, correctionsPath } from "./format.js";

export interface Applied {
  /** By step id, without what has lapsed. The key is the stored one. */
  held: Map<number, Correction>;
  /** Those whose step is gone. */
  strays: { source: string; key: string }[];
}

/** The split and the section to read: those that are asked for, else the saved ones. */
export function readingOf({ split, section, corrections }: Options): Pick<Options, "split" | "section"> {
  const saved = corrections && checkCorrections(corrections);
  return { split: split ?? saved?.split, section: section ?? saved?.section };
}

/** A step that is missing from another view of the plan is not gone. */
export function viewOf(plan: Plan, options: Options): string | undefined {
  const { split, section } = readingOf(options);
  return [plan.members && "folder", split !== "auto" && split, section].filter(Boolean).join(" ") || undefined;
}

/** The same whether the file is read alone or in its folder. */
export function ownKey({ key }: PlanStep, { members }: Plan): string {
  return members ? key.slice(key.indexOf("/") + 1) : key;
}

/** Finds each correction's step, and gives the plan the corrected statuses and dependencies. */
export function applyCorrections({ plan, isPartial }: LaidOut, options: Options, problems: Problem[]): Applied {
  const applied: Applied = { held: new Map(), strays: [] };
  const ofFiles = new Map(options.files?.map(({ path, corrections }) => [path, corrections]));
  const view = viewOf(plan, options);
  // Another Task Master tag has other steps, though nothing was asked for.
  const showsAll = !isPartial || readingOf(options).section !== undefined;
  for (const steps of groupBy(plan.steps, ({ source }) => source || "inline")) {
    const source = steps[0]?.source ?? "";
    const saved = plan.members ? ofFiles.get(source) : options.corrections;
    if (!saved) continue;
    const left = new Set(checkCorrections(saved).steps);
    for (const [step, correction] of matches(steps, left, plan)) {
      const isChanged = correction.digest !== undefined && correction.digest !== digestOf(step);
      const { task, acceptance, reviewed, ...lasting } = correction;
      if (isChanged && (task || acceptance))
        problems.push({ code: "correction-lapsed", args: { step: step.id }, line: step.line, step: step.id });
      applied.held.set(step.id, isChanged ? lasting : correction);
    }
    for (const { key } of [...left].filter((one) => showsAll && one.view === view)) {
      applied.strays.push({ source, key });
      problems.push({ code: "correction-stray", args: { key, file: correctionsPath(source, false) }, line: null });
    }
  }
  for (const [id, correction] of applied.held) reschedule(plan.steps[id - 1] as PlanStep, correction, plan, problems);
  return applied;
}

/** Equal titles have keys that shift, so the same text counts before the same key. Takes its finds out of `left`. */
function matches(steps: readonly PlanStep[], left: Set<Correction>, plan: Plan): Map<PlanStep, Correction> {
  const found = new Map<PlanStep, Correction>();
  const ownText = (digest = "") => digest.split(".")[0];
  const known = steps.map((step) => ({ step, key: ownKey(step, plan), text: ownText(digestOf(step)) }));
  for (const [byKey, byText] of [
    [true, true],
    [false, true],
    [true, false],
  ])
    for (const correction of left) {
      const text = ownText(correction.digest);
      const { step } =
        known.find(
          (one) => (!byKey || one.key === correction.key) && (!byText || one.text === text) && !found.has(one.step),
        ) ?? {};
      if (step && left.delete(correction)) found.set(step, correction);
    }
  return found;
}

function reschedule(step: PlanStep, correction: Correction, plan: Plan, problems: Problem[]): void {
  const { status, overrules, dependsOn } = correction;
  const file = correctionsPath(step.source || "inline", false);
  // A step that the plan has finished since is finished.
  if (status && (!step.done || overrules?.includes("plan")))
    Object.assign(step, { done: status === "done", standing: { status, line: null, source: file } });
  const order = plan.orders[step.id - 1];
  if (!dependsOn || !order) return;
  const nameOf = (other: PlanStep) => dependencyName(ownKey(other, plan), other.source, step.source);
  const ids = dependsOn.flatMap((key) => {
    const other = plan.steps.find((one) => one !== step && nameOf(one) === key);
    if (!other && (plan.members || !key.includes("#")))
      problems.push({ code: "correction-stray", args: { key, file }, line: null, step: step.id });
    return other?.id ?? [];
  });
  Object.assign(order, { needs: new Map(ids.map((id) => [id, step.line])), isStated: true });
}

/** How a step of the file `from` names one that it depends on. */
export function dependencyName(key: string, source: string, from: string): string {
  return source === from ? key : `${posix.basename(source)}#${key}`;
}

/** Without the commits that a corrected status overrules. */
export function stillCommitted(committed: ReadonlyMap<number, string>, { held }: Applied): Map<number, string> {
  return new Map([...committed].filter(([id, hash]) => !held.get(id)?.overrules?.includes(hash)));
}
