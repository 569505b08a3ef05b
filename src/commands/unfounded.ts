import { codeFacts } from "../catalog/builtin.js";
import { claimsIn, unfounded } from "../corrections/claims.js";
import { SUFFIX } from "../corrections/format.js";
import type { Change } from "../corrections/schema.js";
import { statOf, textOf } from "../detect/disk.js";
import type { Machine } from "../detect/machine.js";
import { isInProject, onDisk } from "../detect/plans.js";
import { listFiles } from "../detect/project-files.js";
import { LIMITS } from "../limits.js";
import type { Review } from "../result.js";
import type { PlanSource } from "./plan-source.js";

/** What the changes name that is in neither the plan, its companions nor the project. The project is read last, if at all. */
export async function unfoundedNames(
  changes: readonly Change[],
  source: PlanSource,
  review: Review,
  machine: Machine,
): Promise<{ id: number; text: string }[]> {
  const claims = changes.flatMap(({ id, task = "", acceptance = [] }) =>
    claimsIn([task, ...acceptance].join("\n"), codeFacts.programs).map((claim) => ({ ...claim, id })),
  );
  const ofPlan = [source, ...source.around].flatMap(({ path, text }) => [path, text]);
  const checks = [...review.checks, ...review.steps.flatMap((step) => step.checks)];
  let left = unfounded(claims, [...ofPlan, ...checks].join("\n")).filter(({ text }) => !isInProject(text, machine));
  const paths = left.length > 0 ? (await listFiles(machine)).filter((path) => !path.endsWith(SUFFIX)) : [];
  left = unfounded(left, paths.join("\n"));
  for (const path of paths) {
    if (left.length === 0) break;
    const file = onDisk(path, machine);
    if ((statOf(file)?.size ?? 0) <= LIMITS.markdownBytes && isInProject(path, machine))
      left = unfounded(left, textOf(file) ?? "");
  }
  return left;
}
