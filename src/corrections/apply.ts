import { posix } from "node:path";
import { type Plan, type PlanStep, splitNames } from "../annotate/index.js";
import { groupBy, indexBy } from "../collections.js";
import { aboutStep, type Problem } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Correction, Review } from "../result.js";
import { slug } from "../text/index.js";
import { digestStep } from "./digest.js";
import { followSteps } from "./follow.js";
import { correctionsPath, FIELDS } from "./format.js";
import { createSnapshots, ownKey, type Snapshots } from "./snapshot.js";

export interface CorrectedStep extends PlanStep {
  /** What is stored for it, the latest last. */
  saved: Correction[];
  /** The file that holds that. */
  savedIn: string;
  /** The fields of that which no edit of the plan has outranked. Its status is weighed later. */
  correction: Correction | undefined;
  /** What is stored for its phase in another split, or for a step that it is much like. */
  related: { correction: Correction; isDoubtful: boolean }[];
}

export interface CorrectedPlan extends Plan, Pick<Review, "strays"> {
  steps: CorrectedStep[];
  snapshots: Snapshots;
}

/** With this share of new words, a step may be about something else. */
const REWRITTEN = 0.4;

/** Finds each correction's step, and gives that the corrected tags, agents, marks and dependencies. */
export function applyCorrections(plan: Plan, options: Options): CorrectedPlan {
  const ofFiles = new Map(options.files?.map(({ path, corrections }) => [path, corrections]));
  const snapshots = createSnapshots(plan);
  const problems: Problem[] = [];
  const files = groupBy(plan.steps, ({ file }) => file).map((steps) => {
    const source = steps[0]?.source ?? "";
    const saved = ((plan.isFolder ? ofFiles.get(source) : options.corrections)?.steps ?? [])
      .filter(({ tag }) => tag === undefined || tag === plan.tag?.tag)
      .sort((a, b) => (a.seen?.turn ?? 0) - (b.seen?.turn ?? 0));
    const savedIn = (!plan.isFolder && options.correctionsPath) || correctionsPath(source || "inline", false);
    const followed = followSteps(saved, steps, plan, snapshots);
    const byStep = indexBy(saved, (one) => followed.get(one)?.step);
    const ofPhases = indexBy(saved, (one) => (followed.has(one) || one.view === plan.view ? undefined : one.key));
    // A step that is missing from another view, or may be in another Task Master tag, is not gone.
    const strays = saved.filter(
      (one) => followed.get(one)?.isDoubtful !== false && one.view === plan.view && !(plan.tag?.others[0] && !one.tag),
    );
    for (const key of new Set(strays.map(({ key }) => key))) problems.push(stray(key, savedIn));
    const matched = steps.map((step) => {
      const own = byStep.get(step) ?? [];
      const isDoubtful = own.some((one) => followed.get(one)?.isDoubtful);
      const related = isDoubtful
        ? own
        : step.phases.flatMap(({ title }) => (saved[0] && ofPhases.get(slug(title))) ?? []);
      return {
        step,
        savedIn,
        saved: isDoubtful ? [] : own,
        related: related.map((correction) => ({ correction, isDoubtful })),
      };
    });
    return { matched, strays };
  });
  const matched = files.flatMap((file) => file.matched);
  // A dependency may be stored under a key that its step no longer has.
  const findStep = (name: string, from: PlanStep) =>
    matched.find(({ step, saved }) =>
      [ownKey(step, plan), ...saved.map(({ key }) => key)].some(
        (key) => step !== from && dependencyName(key, step.source, from.source) === name,
      ),
    )?.step;

  const steps = matched.map(({ step, saved, savedIn, related }): CorrectedStep => {
    if (!saved[0]) return { ...step, saved, savedIn, related, correction: undefined };
    const correction: Correction = Object.assign({}, ...saved.map((one) => withoutLapsed(one, step, snapshots)));
    const fields = FIELDS.filter((field) => correction[field] === undefined && saved.some((one) => field in one));
    if (fields.length > 0) problems.push(aboutStep("correction-lapsed", step, { fields }));
    const { line } = step;
    const needs = new Map<number, number>();
    for (const name of correction.dependsOn ?? []) {
      const other = findStep(name, step);
      if (other) needs.set(other.id, line);
      else if (plan.isFolder || !name.includes("#")) problems.push({ ...stray(name, savedIn), step: step.id });
    }
    const declare = (field: "tags" | "agents") =>
      correction[field]?.flatMap((name) => splitNames(name, line)) ?? step.declared[field];
    const marks = step.marks.filter((mark) => mark !== "manual" || correction.manual !== false);
    return {
      ...{ ...step, saved, savedIn, related, correction },
      declared: { tags: declare("tags"), agents: declare("agents") },
      marks: correction.manual ? [...marks, "manual"] : marks,
      order: correction.dependsOn ? { ...step.order, needs, isStated: true } : step.order,
    };
  });
  const strays = files.flatMap((file) => file.strays);
  return { ...plan, steps, strays, snapshots, problems: [...plan.problems, ...problems] };
}

/** How a step of the file `from` names one that it depends on. */
export function dependencyName(key: string, source: string, from: string): string {
  return source === from ? key : `${posix.basename(source)}#${key}`;
}

/** A later edit of the plan outranks the fields that it bears on. */
function withoutLapsed(saved: Correction, step: PlanStep, snapshots: Snapshots): Correction {
  const { task, acceptance, outOfScope, reviewed, tags, agents, manual, critical, dependsOn, ...lasting } = saved;
  const { seen, digest } = saved;
  const now = seen && snapshots.compare(seen, step);
  const isFinished = step.claims.some(({ status }) => status === "done");
  const isSameText = now
    ? now.title && now.body && now.around && (now.grown === 0 || isFinished)
    : digest === undefined || digestStep(step).includes(digest);
  const isSameWork = !now || (now.fresh < REWRITTEN && (now.files || now.body || (now.grown < 0 && now.fresh <= 0)));
  const held = {
    ...(isSameText && { task, acceptance, outOfScope, reviewed }),
    ...(isSameWork && { tags, agents, manual, critical }),
    ...((!now || now.needs) && { dependsOn }),
  };
  return { ...lasting, ...Object.fromEntries(Object.entries(held).filter(([, value]) => value !== undefined)) };
}

function stray(key: string, file: string): Problem {
  return { code: "correction-stray", args: { key, file }, line: null };
}
