import { posix } from "node:path";
import { type Plan, type PlanStep, splitNames } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import { aboutStep, type Problem } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Correction, Review } from "../result.js";
import { digestStep } from "./digest.js";
import { correctionsPath } from "./format.js";

export interface CorrectedStep extends PlanStep {
  /** Without what has lapsed. Its key is the stored one. */
  correction: Correction | undefined;
}

export interface CorrectedPlan extends Plan, Pick<Review, "strays"> {
  steps: CorrectedStep[];
}

/** Finds each correction's step, and gives that the corrected tags, agents, status and dependencies. */
export function applyCorrections(plan: Plan, options: Options): CorrectedPlan {
  const ofFiles = new Map(options.files?.map(({ path, corrections }) => [path, corrections]));
  const files = groupBy(plan.steps, ({ file }) => file).map((steps) => {
    const source = steps[0]?.source ?? "";
    const saved = (plan.isFolder ? ofFiles.get(source) : options.corrections)?.steps ?? [];
    const matched = matchCorrections(steps, saved, plan);
    // A step that is missing from another view or another Task Master tag is not gone.
    const isGone = (one: Correction) =>
      plan.partOf !== "tag" && one.view === plan.view && ![...matched.values()].includes(one);
    const corrected = steps.map((step) => correctStep(step, matched.get(step), plan));
    return { corrected, strays: saved.filter(isGone).map(({ key }) => ({ source, key })) };
  });
  const [corrected, strays] = [files.flatMap((file) => file.corrected), files.flatMap((file) => file.strays)];
  const problems = [
    ...strays.map(({ source, key }) => stray(key, source)),
    ...corrected.flatMap((one) => one.problems),
  ];
  return { ...plan, steps: corrected.map(({ step }) => step), strays, problems: [...plan.problems, ...problems] };
}

/** The same whether the file is read alone or in its folder. */
export function ownKey({ key }: PlanStep, { isFolder }: Plan): string {
  return isFolder ? key.slice(key.indexOf("/") + 1) : key;
}

/** How a step of the file `from` names one that it depends on. */
export function dependencyName(key: string, source: string, from: string): string {
  return source === from ? key : `${posix.basename(source)}#${key}`;
}

/** Equal titles have keys that shift, so the same text counts before the same key. */
function matchCorrections(
  steps: readonly PlanStep[],
  saved: readonly Correction[],
  plan: Plan,
): Map<PlanStep, Correction> {
  const [found, left] = [new Map<PlanStep, Correction>(), new Set(saved)];
  const ownText = (digest = "") => digest.split(".")[0];
  const known = (saved[0] ? steps : []).map((step) => ({
    step,
    key: ownKey(step, plan),
    text: ownText(digestStep(step)),
  }));
  for (const by of ["both", "text", "key"])
    for (const correction of left) {
      const isSame = ({ key, text }: (typeof known)[0]) =>
        (by === "text" || key === correction.key) && (by === "key" || text === ownText(correction.digest));
      const step = known.find((one) => isSame(one) && !found.has(one.step))?.step;
      if (step && left.delete(correction)) found.set(step, correction);
    }
  return found;
}

function correctStep(
  step: PlanStep,
  saved: Correction | undefined,
  plan: Plan,
): { step: CorrectedStep; problems: Problem[] } {
  if (!saved) return { step: { ...step, correction: undefined }, problems: [] };
  const { id, line, source } = step;
  const { task, acceptance, reviewed, ...lasting } = saved;
  const { status, overrules, dependsOn = [], digest } = lasting;
  const isChanged = digest !== undefined && digest !== digestStep(step);
  const needed = dependsOn.map((key) => ({
    key,
    other: plan.steps.find((one) => one !== step && dependencyName(ownKey(one, plan), one.source, source) === key),
  }));
  const needs = new Map(needed.flatMap(({ other }) => (other ? [[other.id, line] as const] : [])));
  const declare = (field: "tags" | "agents") =>
    saved[field]?.flatMap((name) => splitNames(name, line)) ?? step.declared[field];
  // A step that the plan has finished since is finished.
  const setsStatus = status && (step.claim?.status !== "done" || overrules?.includes("plan"));
  return {
    step: {
      ...step,
      correction: isChanged ? lasting : saved,
      declared: { tags: declare("tags"), agents: declare("agents") },
      claim: setsStatus ? { status, line: null, source: correctionsPath(source || "inline", false) } : step.claim,
      order: saved.dependsOn ? { ...step.order, needs, isStated: true } : step.order,
    },
    problems: [
      ...(isChanged && (task || acceptance) ? [aboutStep("correction-lapsed", step, {})] : []),
      ...needed.flatMap(({ key, other }) =>
        other || (!plan.isFolder && key.includes("#")) ? [] : { ...stray(key, source), step: id },
      ),
    ],
  };
}

function stray(key: string, source: string): Problem {
  return { code: "correction-stray", args: { key, file: correctionsPath(source || "inline", false) }, line: null };
}
