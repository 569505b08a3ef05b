import { annotate, type Plan, type PlanStep } from "../annotate/index.js";
import { type CorrectedPlan, createSnapshots, type Followed, followSteps, ownKey } from "../corrections/index.js";
import { decompose } from "../decompose/index.js";
import { PlanError } from "../messages/index.js";
import type { Commit, Options } from "../options.js";
import { parse } from "../parse/index.js";
import type { Snapshot } from "../result.js";

/** One file of a plan as a commit or another worktree has it. */
export interface Version extends Pick<Plan, "tag"> {
  steps: readonly PlanStep[];
  /** The commit itself records which tag was in hand. */
  hasTag: boolean;
  /** What a step of it has become, if anything. */
  follow(old: PlanStep): (Followed & { seen: Snapshot }) | undefined;
}

/** In characters, for all the other versions of a plan together. */
const MOST_READ = 256 * 1024;

/** Reads each version once, as today's plan was read. Past the limit, the last that was read stands for the rest. */
export function createVersionReader(plan: CorrectedPlan, steps: readonly PlanStep[], options: Options) {
  const { origin, snapshots, tag } = plan;
  const source = steps[0]?.source ?? "";
  const paths = [source, ...origin.records];
  const versions = new Map<string, Version | undefined>();
  let size = 0;

  function read(files: Record<string, string>): Version | undefined {
    const texts = new Map([...origin.texts, ...Object.entries(files)]);
    const hasTag = tag !== undefined && origin.records.some((path) => files[path]);
    const section = hasTag ? undefined : origin.section;
    if (section === origin.section && paths.every((path) => texts.get(path) === origin.texts.get(path)))
      return { steps, tag, hasTag, follow: (step) => ({ step, isDoubtful: false, seen: snapshots.take(step) }) };
    if (size > MOST_READ) return [...versions.values()].at(-1);
    size += texts.get(source)?.length ?? 0;
    const parsed = parse({ ...origin, tasks: [source], texts, section }, "progress");
    const old = annotate(parsed, decompose(parsed, options), options, "progress");
    const { take } = createSnapshots(old);
    const earlier = old.steps.map((step) => ({ key: ownKey(step, old), seen: take(step) }));
    const followed = followSteps(earlier, steps, plan, snapshots);
    const found = earlier.map((one) => followed.has(one) && { ...(followed.get(one) as Followed), seen: one.seen });
    return { steps: old.steps, tag: old.tag, hasTag, follow: ({ id }) => found[id - 1] || undefined };
  }

  return (files: Commit["files"] = {}): Version | undefined => {
    const key = paths.map((path) => files[path]).join("\0");
    try {
      if (files[source] && !versions.has(key)) versions.set(key, read(files));
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
      versions.set(key, undefined);
    }
    return versions.get(key);
  };
}
