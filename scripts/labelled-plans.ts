// Reads the plans that labels/ points to. labels/README.md gives the format.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { PlanLabels } from "./accuracy.js";

export interface LabelledPlan extends PlanLabels {
  repo: string;
  text: string;
}

const pointerSchema = z.object({
  repo: z.string().regex(/^[\w-]+\/[\w.-]+$/),
  commit: z.string().regex(/^[0-9a-f]{40}$/),
  path: z.string(),
  steps: z.array(
    z.object({
      line: z.number(),
      tags: z.array(z.string()),
      okTags: z.array(z.string()).default([]),
      done: z.boolean().default(false),
      statesAcceptance: z.boolean().default(false),
      dependsOn: z.array(z.number()).default([]),
    }),
  ),
  altLines: z.array(z.array(z.number())).optional(),
});

/** The plans of one file of labels, and the names of those that `clones` lacks. */
export function labelledPlans(labels: URL | string, clones: string): { plans: LabelledPlan[]; missing: string[] } {
  const plans: LabelledPlan[] = [];
  const missing: string[] = [];
  for (const line of readFileSync(labels, "utf8").trim().split("\n")) {
    const { repo, commit, path, ...rest } = pointerSchema.parse(JSON.parse(line));
    const text = textAt(join(clones, repo), commit, path);
    if (text === undefined) missing.push(`${repo} ${commit}:${path}`);
    else plans.push({ ...rest, repo, file: `${repo}/${path}`, text });
  }
  return { plans, missing };
}

/** A plain file serves where the commit is gone from its repository. */
function textAt(clone: string, commit: string, path: string): string | undefined {
  const shown = spawnSync("git", ["-C", clone, "show", `${commit}:${path}`], { encoding: "utf8" });
  if (shown.status === 0) return shown.stdout;
  return existsSync(join(clone, path)) ? readFileSync(join(clone, path), "utf8") : undefined;
}
