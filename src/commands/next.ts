import { locate } from "../detect/machine.js";
import { onDisk } from "../detect/plans.js";
import { wordingFor } from "../messages/index.js";
import { type Format, render } from "../render/index.js";
import type { Result } from "../result.js";
import { oneLine } from "../text/visible.js";
import type { Flags } from "./flags.js";
import { planInHand } from "./in-hand.js";
import { planLines } from "./list.js";
import { openPlan, type Session } from "./open-plan.js";
import { readCatalog } from "./read.js";
import { print, warn } from "./terminal.js";
import { warningLines } from "./warnings.js";

/** The line of the next step on standard output, and all else on standard error. */
export async function next(given: string | undefined, flags: Flags, session: Session): Promise<number> {
  const machine = locate();
  const choice =
    given === undefined ? await planInHand(machine, readCatalog(flags.catalog, machine).catalog) : undefined;
  if (choice && "candidates" in choice) {
    const { listing } = wordingFor(session.locale);
    const { candidates, total } = choice;
    if (candidates.length > 0) warn([listing.whichPlan, ...planLines(candidates, session.locale)].join("\n"));
    else warn(total > 0 ? listing.allFinished : listing.none.trimEnd());
    return candidates.length === 0 && total > 0 ? 0 : 2;
  }
  const argument = given ?? choice?.plan.shownAs ?? "";
  // A file may be called "-", or start with "{".
  const safe = choice && /^[-{@~]/.test(argument) ? onDisk(choice.plan.path, machine) : argument;
  const { result, source } = await openPlan(safe, { ...flags, scope: "next" }, machine, session);
  const { listing } = wordingFor(result.locale);
  const format = (flags.format ?? "commands") as Format;
  if (format === "prompt") result.diagnostics = result.diagnostics.filter(({ code }) => code !== "command-missing");
  print(render(result, format));
  warn(
    [
      ...(choice ? [listing.chosen(oneLine(argument), listing.reasons[choice.reason])] : []),
      ...progressLines(result),
      ...warningLines(result, source.shown, { inReport: false, strict: false, namesCheckpoints: false }),
    ].join("\n"),
  );
  return 0;
}

function progressLines({ steps, next: id, locale }: Result): string[] {
  const { listing, report } = wordingFor(locale);
  const step = steps[(id ?? 0) - 1];
  const count = listing.progress(steps.filter(({ done }) => done).length, steps.length);
  if (!step) return [count];
  const checkpoint = step.checkpoint ? [`${report.checkpoint}: ${step.checkpoint}. ${report.checkpointAdvice}`] : [];
  return [`${count} ${listing.nextIs(step.id, step.title)}`, ...checkpoint];
}
