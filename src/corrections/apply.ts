import { posix } from "node:path";
import { type Plan, type PlanStep, splitNames } from "../annotate/index.js";
import { groupBy, indexBy } from "../collections.js";
import { aboutStep, type Problem, writeSetCommand } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Correction, Review, Snapshot } from "../result.js";
import { slug } from "../text/index.js";
import { digestStep } from "./digest.js";
import { differsInPassing, followSteps } from "./follow.js";
import { correctionsPath, FIELDS } from "./format.js";
import { createSnapshots, ownKey, type Snapshots } from "./snapshot.js";

export interface CorrectedStep extends PlanStep {
  /** What is stored for it, and the file that holds that. */
  saved: Correction[];
  savedIn: string;
  /** The fields of that which no edit of the plan has outranked. Its status is weighed later. */
  correction: Correction | undefined;
  /** What is stored for a step that it may be, and for its phase in another split. */
  doubtful: Correction[];
  inherited: Correction[];
}

export interface CorrectedPlan extends Plan, Pick<Review, "strays"> {
  steps: CorrectedStep[];
  snapshots: Snapshots;
}

/** With this share of new words, a step may be about something else. */
const REWRITTEN = 0.4;

/** Finds each correction's step, and gives that the corrected tags, agents, marks and dependencies. */
export function applyCorrections(plan: Plan, options: Options): CorrectedPlan {
  const snapshots = createSnapshots(plan);
  const files = groupBy(plan.steps, ({ file }) => file).map((steps) => matchFile(steps, plan, snapshots, options));
  const matched = files.flatMap((file) => file.steps);
  const stray = (key: string, file: string, flag = "--drop-strays", ...ids: number[]): Problem => {
    const command = `${writeSetCommand(options.shownPath ?? plan.path, ids)} ${flag}`;
    return { code: "correction-stray", args: { key, file, command }, line: null, step: ids[0] };
  };
  const problems = files.flatMap(({ strays, savedIn }) =>
    [...new Set(strays.map(({ key }) => key))].map((key) => stray(key, savedIn)),
  );

  const steps = matched.map((step): CorrectedStep => {
    const { saved, line } = step;
    if (!saved[0]) return step;
    const correction = Object.fromEntries(saved.flatMap((one) => listLasting(one, step, snapshots))) as Correction;
    const listValues = (field: keyof Correction) => new Set(saved.flatMap((one) => JSON.stringify(one[field]) ?? []));
    const lapsed = FIELDS.filter((field) => correction[field] === undefined && listValues(field).size > 0);
    const disputed = FIELDS.filter((field) => field !== "status" && listValues(field).size > 1);
    if (lapsed[0]) problems.push(aboutStep("correction-lapsed", step, { fields: lapsed }));
    if (disputed[0]) problems.push(aboutStep("correction-disputed", step, { fields: disputed }));
    const named = (correction.dependsOn ?? []).map((name) => ({
      name,
      id: findDependency(name, step, matched, plan)?.id,
    }));
    const needs = new Map(named.flatMap(({ id }) => (id ? [[id, line]] : [])));
    for (const { name } of named.filter(({ name, id }) => !id && (plan.isFolder || !name.includes("#"))))
      problems.push(stray(name, step.savedIn, `--depends-on=${[...needs.keys()].join() || "none"}`, step.id));
    const declare = (field: "tags" | "agents") =>
      correction[field]?.flatMap((name) => splitNames(name, line)) ?? step.declared[field];
    const marks = step.marks.filter((mark) => mark !== "manual" || correction.manual !== false);
    return {
      ...step,
      correction,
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

function matchFile(steps: readonly PlanStep[], plan: Plan, snapshots: Snapshots, options: Options) {
  const source = steps[0]?.source ?? "";
  const { corrections } = (plan.isFolder ? options.files?.find(({ path }) => path === source) : options) ?? {};
  const saved = (corrections?.steps ?? []).filter(({ tag }) => !tag || tag === plan.tag?.tag);
  const savedIn = (!plan.isFolder && options.correctionsPath) || correctionsPath(source || "inline", false);
  const followed = followSteps(saved, steps, plan, snapshots);
  const isSure = (one: Correction) => followed.get(one)?.isDoubtful === false;
  const byStep = indexBy(saved, (one) => followed.get(one)?.step);
  const elsewhere = saved.filter((one) => !followed.has(one) && one.view !== plan.view);
  return {
    savedIn,
    steps: steps.map((step): CorrectedStep => {
      const own = byStep.get(step) ?? [];
      const inherited = elsewhere.filter(({ key }) => step.phases.some(({ title }) => slug(title) === key));
      const doubtful = own.filter((one) => !isSure(one));
      return { ...step, saved: own.filter(isSure), savedIn, correction: undefined, doubtful, inherited };
    }),
    // A step that is missing from another view, or may be in another Task Master tag, is not gone.
    strays: saved.filter((one) => !isSure(one) && one.view === plan.view && (one.tag || !plan.tag?.others[0])),
  };
}

/** The step may since have got a twin, or a reworded title. */
function findDependency(name: string, from: PlanStep, steps: readonly CorrectedStep[], plan: Plan) {
  const key = name.slice(name.lastIndexOf("#") + 1);
  const others = steps.filter((step) => step !== from && dependencyName(key, step.source, from.source) === name);
  return (
    others.find((step) => ownKey(step, plan) === key || step.saved.some((one) => one.key === key)) ??
    others.find((step) => differsInPassing(key, ownKey(step, plan)))
  );
}

/** A later edit of the plan outranks the fields that it bears on. */
function listLasting(saved: Correction, step: PlanStep, { take, compare }: Snapshots) {
  const { seen, digest } = saved;
  const has = (field: keyof Snapshot) => !seen || seen[field] === take(step)[field];
  const { fresh = 0, hasTicks, hasNewWork } = seen ? compare(seen, step) : {};
  const isPartlyDone = hasTicks && step.claims.every(({ status }) => status !== "done");
  const isSameText = digest ? digestStep(step).includes(digest) : has("title") && has("body") && has("around");
  const isSameWork = fresh < REWRITTEN && (has("files") || has("body"));
  const lapsed = [
    ...(isSameText && !isPartlyDone && !hasNewWork ? [] : ["task", "acceptance", "outOfScope", "reviewed"]),
    ...(isSameWork ? [] : ["tags", "agents", "manual", "critical"]),
    ...(has("needs") ? [] : ["dependsOn"]),
  ];
  return Object.entries(saved).filter(([field, value]) => value !== undefined && !lapsed.includes(field));
}
