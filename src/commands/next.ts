import { asPlanError, errorMessage, getTopic, getWording } from "../messages/index.js";
import { render } from "../render/index.js";
import { listUnread, renderReview } from "../render/review.js";
import type { Diagnostic, Reviewed, Step } from "../result.js";
import { takePlanInHand } from "./in-hand.js";
import { printJson } from "./list.js";
import type { Context } from "./shared/context.js";
import { askIfBehind, dropCommandWarning, listWarnings, openPlan } from "./shared/plan.js";
import { readPlanSource } from "./shared/source.js";
import { print, warn } from "./shared/terminal.js";

/** The line of the next step on standard output, and all else on standard error. */
export async function next(context: Context, given?: string): Promise<number> {
  try {
    return await printNext(context, given ?? (await takePlanInHand(context)));
  } catch (thrown) {
    const error = asPlanError(thrown);
    const { code, args } = error;
    const message = errorMessage(error, context.locale);
    if (context.flags.format === "json") printJson({ next: null, error: { code, message, args } });
    if (code !== "all-finished") throw error;
    warn(message);
    return 0;
  }
}

async function printNext(context: Context, argument: string) {
  const { flags, machine } = context;
  const source = await readPlanSource(argument, machine, flags.section !== undefined);
  const { format = "commands", split, section } = flags;
  const { result } = await openPlan(source, context, {
    scope: "next",
    review: format === "review" && Boolean(source.path),
  });
  if (result.review && listUnread(result as Reviewed)[0]) {
    print(renderReview(result as Reviewed, argument, { split, section }));
    return 0;
  }
  const { listing, report } = getWording(result.locale);
  if (flags.format === "prompt") dropCommandWarning(result);
  print(render(result, format === "review" ? "commands" : format));
  const step = result.steps[(result.next ?? 0) - 1];
  const count = listing.progress(result.steps.filter(({ done }) => done).length, result.steps.length);
  const lines = [
    step ? `${count} ${listing.nextIs(step.id, step.title)}` : count,
    step?.corrected.some((field) => field === "task" || field === "acceptance") &&
      listing.written(source.shown(source.saved.get(step.source)?.foundAt ?? "")),
    step?.checkpoint && `${report.checkpoint}: ${step.checkpoint}. ${report.checkpointAdvice}`,
  ];
  result.diagnostics = result.diagnostics.filter((one) => matters(one, step));
  warn([...lines.filter(Boolean), ...listWarnings(result, source), ...askIfBehind(result, argument, flags)].join("\n"));
  return 0;
}

/** Of the warnings about the plan, those about the step itself, and those that may mean that another step is next. */
function matters({ code, line, source }: Diagnostic, step: Step | undefined): boolean {
  if (code === "no-criteria") return false;
  if (!step || line === null || ["left-out", "unclosed-fence", "no-work", "dependency-cycle"].includes(code))
    return true;
  const isBefore = (source ?? step.source) !== step.source || line <= step.endLine;
  return code === "status-unclear"
    ? isBefore
    : getTopic({ code }) !== "plan" || (isBefore && (source ?? step.source) === step.source && line >= step.line);
}
