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
  /** What a step of it has become, if anything. */
  follow(old: PlanStep): (Followed & { seen: Snapshot }) | undefined;
}

/** In characters, for all the other versions of a plan together. */
const MOST_READ = 256 * 1024;

/** Reads each version once, as today's plan was read. Nothing for one that is unknown, unreadable or past the limit. */
export function createVersionReader(plan: CorrectedPlan, steps: readonly PlanStep[], options: Options) {
  const { origin, snapshots, tag } = plan;
  const source = steps[0]?.source ?? "";
  const versions = new Map<string, Version | undefined>();
  let size = 0;

  function read(files: Record<string, string>): Version | undefined {
    if (Object.entries(files).every(([path, text]) => origin.texts.get(path) === text))
      return { steps, tag, follow: (step) => ({ step, isDoubtful: false, seen: snapshots.take(step) }) };
    size += files[source]?.length ?? 0;
    if (size > MOST_READ && versions.size > 0) return undefined;
    const texts = new Map([...origin.texts, ...Object.entries(files)]);
    const parsed = parse({ ...origin, tasks: [source], texts, section: tag ? undefined : origin.section }, "progress");
    const old = annotate(parsed, decompose(parsed, options), options, "progress");
    const { take } = createSnapshots(old);
    const earlier = old.steps.map((step) => ({ key: ownKey(step, old), seen: take(step) }));
    const followed = followSteps(earlier, steps, plan, snapshots);
    const found = earlier.map((one) => followed.has(one) && { ...(followed.get(one) as Followed), seen: one.seen });
    return { steps: old.steps, tag: old.tag, follow: ({ id }) => found[id - 1] || undefined };
  }

  return ({ files = {} }: Commit): Version | undefined => {
    const own = [source, ...origin.records].flatMap((path) => (files[path] === undefined ? [] : [[path, files[path]]]));
    const key = own.join("\0");
    try {
      if (files[source] !== undefined && !versions.has(key)) versions.set(key, read(Object.fromEntries(own)));
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
      versions.set(key, undefined);
    }
    return versions.get(key);
  };
}
