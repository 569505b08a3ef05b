import { annotate, type PlanStep } from "../annotate/index.js";
import { type CorrectedPlan, createSnapshots, followSteps, ownKey } from "../corrections/index.js";
import { decompose } from "../decompose/index.js";
import { PlanError } from "../messages/index.js";
import type { Commit, Options } from "../options.js";
import { parse } from "../parse/index.js";
import { isFinished } from "./decide.js";
import { createFinder } from "./titles.js";

export type Versions = ReturnType<typeof openVersions>;

/** In characters, for all the other versions of a plan together. */
const MOST_READ = 256 * 1024;

/** One file as commits and worktrees have it. Each version is read once. Past the limit, the last stands for the rest. */
export function openVersions(plan: CorrectedPlan, steps: readonly PlanStep[], options: Options) {
  const { origin, snapshots, tag } = plan;
  const source = steps[0]?.source ?? "";
  const paths = [source, ...origin.records];
  const versions = new Map<string, ReturnType<typeof read> | undefined>();
  const find = createFinder(steps);
  let size = 0;

  /** `follow` says what a step of it has become. With `hasTag`, the commit itself records which tag was in hand. */
  function read(files: Record<string, string>) {
    const texts = new Map([...origin.texts, ...Object.entries(files)]);
    const hasTag = tag !== undefined && origin.records.some((path) => files[path]);
    const section = hasTag ? undefined : origin.section;
    if (section === origin.section && paths.every((path) => texts.get(path) === origin.texts.get(path))) {
      const follow = (step: PlanStep) => [{ step, isDoubtful: false, seen: snapshots.take(step) }];
      return { steps, tag, hasTag, find, follow };
    }
    size += files[source]?.length ?? 0;
    const parsed = parse({ ...origin, tasks: [source], texts, section }, "progress");
    const old = annotate(parsed, decompose(parsed, options), options, "progress");
    const { take } = createSnapshots(old);
    const earlier = old.steps.map((step) => ({ key: ownKey(step, old), seen: take(step) }));
    const followed = followSteps(earlier, steps, plan, snapshots);
    const found = new Map([...followed].map(([{ seen }, now]) => [seen, { ...now, seen }]));
    const follow = (step: PlanStep) => [found.get(take(step)) ?? []].flat();
    return { steps: old.steps, tag: old.tag, hasTag, find: createFinder(old.steps), follow };
  }

  function readVersion(files: Commit["files"] = {}) {
    const key = paths.map((path) => files[path]).join("\0");
    try {
      if (files[source] && !versions.has(key))
        versions.set(key, size > MOST_READ ? [...versions.values()].at(-1) : read(files));
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
      versions.set(key, undefined);
    }
    return versions.get(key);
  }

  /** The steps of today that the plan itself called finished in another version. */
  function listTicked(files: Commit["files"]): PlanStep[] {
    const old = readVersion(files);
    const ticked = old && old.tag?.tag === tag?.tag ? old.steps.filter(isFinished).flatMap(old.follow) : [];
    return ticked.flatMap(({ step, isDoubtful }) => (isDoubtful ? [] : step));
  }
  return { find, readVersion, listTicked };
}
