import { asPlanError, errorMessage, getWording, writeSetCommand } from "../messages/index.js";
import { looksBuilt } from "../progress/index.js";
import { type Format, render } from "../render/index.js";
import { oneLine } from "../text/index.js";
import { takePlanInHand } from "./in-hand.js";
import { printJson } from "./list.js";
import type { Context } from "./shared/context.js";
import { dropCommandWarning, listWarnings, openPlan } from "./shared/plan.js";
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
  const { result } = await openPlan(source, context, { scope: "next" });
  const { listing, report } = getWording(result.locale);
  if (flags.format === "prompt") dropCommandWarning(result);
  print(render(result, (flags.format ?? "commands") as Format));
  const step = result.steps[(result.next ?? 0) - 1];
  const count = listing.progress(result.steps.filter(({ done }) => done).length, result.steps.length);
  const lines = [
    step ? `${count} ${listing.nextIs(step.id, step.title)}` : count,
    step?.corrected.some((field) => field === "task" || field === "acceptance") &&
      listing.written(source.shown(source.saved.get(step.source)?.foundAt ?? "")),
    step?.note && `${listing.note}: ${oneLine(step.note)}`,
    step?.checkpoint && `${report.checkpoint}: ${step.checkpoint}. ${report.checkpointAdvice}`,
  ];
  const built = result.steps.filter(looksBuilt).map(({ id }) => id);
  const question = built.length > 0 ? [listing.behind(writeSetCommand(argument, built, flags))] : [];
  warn([...lines.filter(Boolean), ...listWarnings(result, source), ...question].join("\n"));
  return 0;
}
