import { createColors } from "picocolors";
import { cite, expandHome } from "../../detect/index.js";
import { getTopic, getWording } from "../../messages/index.js";
import { formatFor, render } from "../../render/index.js";
import { renderOverview, renderSteps } from "../../render/markdown.js";
import { renderReview } from "../../render/review.js";
import { pickSteps } from "../../render/text.js";
import type { Result } from "../../result.js";
import { parseScope } from "../../schedule/index.js";
import { offerSetup } from "../setup.js";
import type { Context, Flags } from "../shared/context.js";
import { askIfBehind, dropCommandWarning, listWarnings, openForReview, openPlan } from "../shared/plan.js";
import { type PlanSource, readPlanSource } from "../shared/source.js";
import { canAsk, confirm, print, usesColour, warn } from "../shared/terminal.js";
import { placeBriefs, writeBriefs } from "./briefs.js";

const MOST_STEPS_UNASKED = 15;

export async function generate(context: Context, argument: string): Promise<number> {
  const { flags, machine } = context;
  parseScope(flags.scope ?? "all");
  const source = await readPlanSource(argument, machine, flags.section !== undefined);
  if (flags.format === "review") return review(context, argument, source);
  const place = flags.briefs && placeBriefs(expandHome(flags.briefs), source, flags.section);
  const { result, install } = await openPlan(source, context, { briefs: place && cite(place.folder, machine) });
  const { brief, report } = getWording(result.locale);
  const format = formatFor(result, flags.format ?? "markdown");
  const inReport = format === "markdown";
  const mayAsk = argument !== "-" && canAsk();
  const isOffered = install.commandInstalled === false && inReport && !flags.dryRun && mayAsk;
  if (format === "prompt" || format === "mermaid" || (isOffered && (await offerSetup(context, install))))
    dropCommandWarning(result);
  if (place) warn(brief.written(writeBriefs(result, place, source), place.folder));
  if (inReport) await printReport(result, flags, mayAsk);
  else print(render(result, format));
  const warnings = listWarnings(result, source, { inReport, strict: flags.strict });
  const critical = pickSteps(result).flatMap(({ id, critical }) => (critical ? id : []));
  if (critical.length > 0 && !inReport && !result.dryRun) warnings.push(report.checkpointsAt(critical));
  warnings.push(...askIfBehind(result, argument, flags));
  if (warnings.length > 0) warn(warnings.join("\n"));
  return flags.strict && result.diagnostics.some((diagnostic) => getTopic(diagnostic) === "plan") ? 1 : 0;
}

async function printReport(result: Result, flags: Flags, mayAsk: boolean): Promise<void> {
  const { report } = getWording(result.locale);
  const paint = usesColour() ? createColors(true) : undefined;
  const count = result.steps.filter(({ inScope }) => inScope).length;
  print(renderOverview(result, paint));
  if (count > MOST_STEPS_UNASKED && !flags.yes && !flags.dryRun) {
    if (!mayAsk) return warn(`\n${report.question(count)}\n${report.noTerminal}`);
    if (!(await confirm(`\n${report.question(count)}`))) return;
  }
  print(renderSteps(result, paint));
}

/** What a second reader needs beside the plan. */
async function review(context: Context, argument: string, source: PlanSource): Promise<number> {
  const { split, section } = context.flags;
  const result = await openForReview(source, context, { dryRun: false, briefs: undefined });
  print(renderReview(result, argument, { split, section }));
  return 0;
}
