import { fill, getTopic, getWording, type Wording } from "../messages/index.js";
import { looksBuilt } from "../progress/index.js";
import type { Result, Step } from "../result.js";
import {
  checkpointLine,
  codeSpan,
  escapeMarkdown,
  fenced,
  field,
  listMarks,
  listNotes,
  paragraphs,
  pickSteps,
} from "./text.js";

/** Terminal colour for the report's own headings and warnings. */
interface Paint {
  bold(text: string): string;
  yellow(text: string): string;
}

const PLAIN: Paint = { bold: String, yellow: String };

/** The report up to the end of the overview, where a long one stops to ask. */
export function renderOverview(result: Result, paint = PLAIN): string {
  const words = getWording(result.locale);
  const { report } = words;
  const warnings = result.diagnostics.filter((diagnostic) => getTopic(diagnostic) === "install");
  const facts = [
    field(report.plan, codeSpan(result.plan.path)),
    field(report.language, codeSpan(result.lang)),
    field(report.mode(escapeMarkdown(result.catalog)), codeSpan(result.mode)),
    field(report.steps, `${result.steps.length}`),
    field(report.scope, escapeMarkdown(result.scope)),
    field(report.structure, report.structures[result.plan.structure]),
  ];
  const row = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const rows = result.steps.map((step) =>
    row([`${step.id}`, formatHeading(step, result, words), step.tags.join(", "), codeSpan(step.agents.join(","))]),
  );
  const rounds = result.rounds.map((round) => round.join(" + ")).join(" → ");
  return paragraphs([
    ...warnings.map(({ message }) => paint.yellow(`> ${report.warning}: ${message}`)),
    paint.bold(`# ${report.title}`),
    facts.join("\n"),
    paint.bold(`## ${report.overview}`),
    [row(report.columns), "|---|---|---|---|", ...rows].join("\n"),
    rounds.includes("+") && field(report.rounds, `${rounds} (${report.roundsHint})`),
  ]);
}

/** The rest of the report: a section for each step in scope, and the batch. */
export function renderSteps(result: Result, paint = PLAIN): string {
  const words = getWording(result.locale);
  const { report } = words;
  const sections = result.steps
    .filter(({ inScope }) => inScope)
    .flatMap((step) => [
      "---",
      paint.bold(`## ${report.step} ${step.id} — ${formatHeading(step, result, words)}`),
      // The next step may be a person's, and then it has no line.
      ...stepSection(result.scope === "next" && step.manual ? { ...step, command: null } : step, result.dryRun, words),
    ]);
  const notes = listNotes(result);
  if (result.dryRun) return `\n${paragraphs(sections.length > 0 ? sections : notes)}`;
  const batch = pickSteps(result);
  const critical = batch.filter((step) => step.critical).map(({ id }) => id);
  // The section of a lone step has its line already.
  if (batch.length <= 1 && result.steps.filter(({ inScope }) => inScope).length === 1)
    return `\n${paragraphs([...sections, ...notes])}`;
  const block = batch.length > 0 && [report.oneAtATime, fenced(batch.map(({ command }) => command).join("\n"), "bash")];
  const checkpoints = critical.length > 0 && batch.length > 1 && report.checkpointsAt(critical);
  return `\n${paragraphs([...sections, paint.bold(`## ${report.batch}`), ...(block || []), checkpoints, ...notes])}`;
}

/** With its marks, and the file, line or commit that gives its status. */
function formatHeading(step: Step, { plan }: Result, { report, task }: Wording): string {
  const { statusCommit, statusSource, statusLine } = step;
  const file = statusSource === plan.path ? "" : escapeMarkdown(/[^/]*\/?$/.exec(statusSource ?? "")?.[0] ?? "");
  const place = [file, statusLine && fill(task.line, statusLine)].filter(Boolean).join(", ");
  const source = statusCommit ? `commit ${statusCommit.slice(0, 7)}` : looksBuilt(step) ? report.looksBuilt : place;
  const marks = listMarks(step, report).map((mark, i) =>
    i === 0 && step.status !== "open" ? `${mark}: ${source}` : mark,
  );
  if (step.corrected.length > 0) marks.push(report.corrected);
  return escapeMarkdown(step.heading) + (marks.length > 0 ? ` (${step.done ? "✓ " : ""}${marks.join(", ")})` : "");
}

function stepSection(step: Step, isDryRun: boolean, { report, task }: Wording): (string | false)[] {
  const evidence = (given: boolean) =>
    step.evidence
      .filter((found) => found.given === given && found.clues[0])
      .map(
        ({ tag, clues }) =>
          `${tag}: ${clues.map(({ words, line }) => `"${escapeMarkdown(words)}" (${fill(task.line, line)})`).join(", ")}`,
      )
      .join("; ");
  const fields = [
    [report.intent, escapeMarkdown(step.intent)],
    [report.tags, step.tags.join(", ")],
    [report.rationale, escapeMarkdown(step.rationale)],
    [report.dependsOn, step.dependsOn.length > 0 && report.stepList(step.dependsOn)],
    [report.evidence, isDryRun && evidence(true)],
    [report.nearMisses, isDryRun && evidence(false)],
  ] as const;
  return [
    fields.flatMap(([name, value]) => (value ? [field(name, value)] : [])).join("\n"),
    !step.done && checkpointLine(step, report),
    step.command !== null && fenced(step.command, "bash"),
  ];
}
