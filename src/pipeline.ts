import { annotate } from "./annotate/index.js";
import { assemble } from "./assemble/index.js";
import { writeLines } from "./assemble/lines.js";
import { checkOptions } from "./check-options.js";
import { compose } from "./compose/index.js";
import { applyCorrections, type CorrectedPlan } from "./corrections/index.js";
import { decompose } from "./decompose/index.js";
import { gatherFiles } from "./layout/index.js";
import { withinTheStack } from "./limits.js";
import type { Options } from "./options.js";
import { type Need, parse } from "./parse/index.js";
import { decideStates } from "./progress/index.js";
import type { Result } from "./result.js";
import { schedule } from "./schedule/index.js";
import { verify } from "./verify.js";

/** Plan text and what is known of the machine in, one plain result out. */
export function orchestrate(text: string, options: Options = {}): Result {
  checkOptions(text, options);
  return finishPlan(readPlan(text, options), options);
}

/** The half that needs nothing of the project, so that the command line can run it while git is still answering. @internal */
export function readPlan(text: string, options: Options, need: Need = "all"): CorrectedPlan {
  return withinTheStack(() => {
    const files = gatherFiles(text, options);
    const parsed = parse(files, need);
    const outlines = decompose(parsed, options);
    const plan = annotate(parsed, outlines, options, need);
    return applyCorrections(plan, options);
  });
}

/** @internal */
export function finishPlan(plan: CorrectedPlan, options: Options): Result {
  return withinTheStack(() => {
    const progress = decideStates(plan, options);
    const chains = compose(plan, options);
    const order = schedule(plan, progress, chains, options);
    const lines = writeLines(plan, progress, chains, order, options);
    const result = assemble({ plan, progress, chains, order, lines }, options);
    return verify(result, plan, chains.cast);
  });
}
