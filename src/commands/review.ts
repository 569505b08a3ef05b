import { locate } from "../detect/machine.js";
import { renderReview } from "../render/review.js";
import type { Flags } from "./flags.js";
import { openForReview, type Session } from "./open-plan.js";
import { readPlanSource } from "./plan-source.js";
import { print } from "./terminal.js";

/** What a second reader needs beside the plan. */
export async function review(argument: string, flags: Flags, session: Session): Promise<number> {
  const machine = locate();
  const source = await readPlanSource(argument, machine, flags.section !== undefined);
  const result = await openForReview(source, { ...flags, dryRun: false, briefs: undefined }, machine, session);
  const tasks = new Set(source.files.map(({ path }) => path));
  const companions = [source, ...source.around].flatMap(({ path, text }) =>
    path && text && !tasks.has(path) ? path : [],
  );
  print(renderReview(result, { argument, companions, split: flags.split, section: flags.section }));
  return 0;
}
