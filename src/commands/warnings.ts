import { getTopic, toDiagnostic, wordingFor } from "../messages/index.js";
import type { Diagnostic, Result } from "../result.js";
import { oneLine } from "../text/visible.js";

/** The lines for standard error: every diagnostic that the output itself does not show. */
export function warningLines(
  result: Result,
  nameOf: (path: string) => string,
  shown: { inReport: boolean; strict: boolean; namesCheckpoints: boolean },
): string[] {
  const { report } = wordingFor(result.locale);
  const isInReport = (diagnostic: Diagnostic) => shown.inReport && ["install", "note"].includes(getTopic(diagnostic));
  const diagnostics = (shown.strict ? result.diagnostics : withCriteriaSummed(result)).filter(
    (diagnostic) => !isInReport(diagnostic),
  );
  const lines = diagnostics.map((diagnostic) => {
    const { code, line, message, severity, source = result.plan.path } = diagnostic;
    if (getTopic(diagnostic) === "plan") return `${oneLine(nameOf(source))}:${line ?? 1}: ${message} [${code}]`;
    return severity === "info" ? message : `${report.warning}: ${message} [${code}]`;
  });
  const critical = shown.namesCheckpoints
    ? result.batch.flatMap((id) => result.steps[id - 1] ?? []).filter(({ critical }) => critical)
    : [];
  return [
    ...lines,
    ...(critical.length > 0 && !result.dryRun ? [report.checkpointsAt(critical.map(({ id }) => id))] : []),
  ];
}

/** Most plans state few criteria, and a line for each step would bury the other warnings. */
function withCriteriaSummed({ diagnostics, steps, locale, plan }: Result): Diagnostic[] {
  const lacking = diagnostics.filter(({ code }) => code === "no-criteria");
  const lines = new Set(lacking.map(({ line, source = plan.path }) => `${source}:${line}`));
  const ids = steps
    .filter((step) => step.inScope && step.acceptanceSource === "derived" && lines.has(`${step.source}:${step.line}`))
    .map(({ id }) => id);
  const summed =
    lacking[0] &&
    toDiagnostic({ code: "no-criteria", args: { ids }, line: lacking[0].line, source: lacking[0].source }, locale);
  return [...diagnostics.filter(({ code }) => code !== "no-criteria"), ...(summed ? [summed] : [])];
}
