import { posix } from "node:path";
import { fill, getWording, type Wording } from "../messages/index.js";
import type { Brief, Result, Step } from "../result.js";
import { withoutBackticks } from "../text/index.js";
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

export interface BriefFile {
  /** Inside the folder of the briefs. */
  name: string;
  content: string;
}

/** One file for each step in scope, and launch.txt. The result must have been made with the option `briefs`. */
export function renderBriefs(result: Result): BriefFile[] {
  const words = getWording(result.locale);
  const briefs = result.steps.flatMap((step) =>
    step.brief ? { name: posix.basename(step.brief.path), content: renderBrief(step, step.brief, result, words) } : [],
  );
  return [...briefs, { name: "launch.txt", content: renderLaunch(result, words) }];
}

function renderBrief(step: Step, own: Brief, result: Result, { report, task, brief }: Wording): string {
  const { plan } = result;
  const section = (name: string, body: string, lead = "") =>
    body !== "" && [`## ${name}`, lead, body].filter(Boolean).join("\n\n");
  const list = (items: readonly string[]) => items.map((item) => `- ${item}`).join("\n");
  const prose = (items: readonly string[]) => list(items.map((item) => escapeMarkdown(withoutBackticks(item))));
  const named = (other: Step) =>
    [`${report.step} ${other.id} — ${other.heading}`, ...listMarks(other, report).map((mark) => `(${mark})`)].join(" ");
  return paragraphs([
    `# ${escapeMarkdown(named(step))}`,
    list([
      field(
        report.plan,
        codeSpan(step.source) + (plan.path === "inline" ? "" : `, ${fill(task.lines, `${step.line}-${step.endLine}`)}`),
      ),
      field(brief.chain, step.agents.map(codeSpan).join(" → ")),
      field(report.tags, step.tags.join(", ")),
      field(brief.size, step.size),
      field(brief.model, step.model),
    ]),
    checkpointLine(step, report),
    section(
      brief.goal,
      prose([
        step.intent,
        ...[plan.title && fill(task.partOf, plan.title), plan.goal && fill(task.goal, plan.goal)].filter(Boolean),
      ]),
    ),
    section(brief.text, fenced(own.text, "text")),
    section(brief.files, list(step.files.map(codeSpan))),
    section(task.acceptance, prose(own.criteria), step.acceptanceSource === "derived" ? brief.derived : ""),
    section(task.outOfScope, prose(own.outOfScope)),
    section(brief.constraints, prose(own.constraints)),
    section(brief.nonGoals, prose(own.nonGoals)),
    section(report.dependsOn, prose(pickSteps(result, step.dependsOn).map(named))),
    section(brief.skills, list(own.skills.map(({ name, path }) => `${codeSpan(name)}: ${codeSpan(path)}`))),
    section(
      brief.trailers,
      step.trailers.length > 0 ? fenced(step.trailers.join("\n"), "text") : "",
      brief.trailersHint,
    ),
  ]);
}

function renderLaunch(result: Result, { report }: Wording): string {
  const batch = pickSteps(result).toSorted((a, b) => (a.round ?? 0) - (b.round ?? 0));
  const nameRound = ({ round, done }: Step) =>
    round ? `${report.round} ${round}` : done ? report.finished : report.held;
  const lines = batch.flatMap((step, i) => [
    ...(step.round === batch[i - 1]?.round ? [] : ["", `# ${nameRound(step)}`]),
    ...(step.critical ? [`# ${report.checkpoint}: ${step.checkpoint}. ${report.checkpointAdvice}`] : []),
    step.command ?? "",
  ]);
  const notes = listNotes(result).map((note) => `# ${note}`);
  return `${[`# ${report.oneAtATime}`, ...notes, ...lines].join("\n")}\n`;
}
