import { type Plan, type PlanStep, planOf } from "./annotate/plan.js";
import type { Composition } from "./compose/index.js";
import { quoted, rationaleOf } from "./compose/rationale.js";
import { briefOf, briefPath } from "./compress/brief.js";
import { checkCommands } from "./compress/checks.js";
import { nameFrom } from "./compress/elsewhere.js";
import { citable } from "./compress/inert.js";
import { agentName, commandLine, type Form, promptLine, roomForTask } from "./compress/line.js";
import type { Names } from "./compress/naming.js";
import { describeCorrected } from "./corrections/describe.js";
import type { Correction } from "./corrections/format.js";
import type { Problem } from "./messages/diagnostics.js";
import type { Wording } from "./messages/index.js";
import type { Options } from "./options.js";
import type { Step, StepReview } from "./result.js";
import type { Timing } from "./schedule/index.js";
import { trailersFor } from "./schedule/progress.js";
import { modelFor, sizeOf, tooBroad } from "./schedule/size.js";

/** What all the steps of one run share. */
export interface Run {
  plan: Plan;
  options: Options;
  path: string | undefined;
  lang: string;
  form: Form;
  words: Wording;
  /** What lines say that is neither the plan's nor a fixed phrase: the project's commands and written tasks. */
  fixed: string[];
  held: ReadonlyMap<number, Correction>;
  reviews: StepReview[];
  problems: Problem[];
}

/** Joins what the stages found about one step into its entry of the result. */
export function assembleStep(step: PlanStep, composition: Composition, timing: Timing, names: Names, run: Run): Step {
  const { options, path, form, words, problems } = run;
  const plan = planOf(step, run.plan);
  const { tags } = composition;
  const { hazards, inScope, doneBy } = timing;
  const chain = composition.chain.members.map(({ agent }) => agent);
  const agents = chain.map((agent) => agentName(agent, form));
  const isPrinted = inScope && !options.dryRun;
  const brief =
    isPrinted && !step.struck && options.briefs !== undefined
      ? briefPath(citable(options.briefs), step.id, names.title)
      : undefined;
  const files = step.files.map(({ name }) => name);
  const checks = checkCommands(files, composition.language, options.catalog?.checks ?? [], options.checks ?? []);
  run.fixed.push(...checks, ...new Set(step.criteriaElsewhere.map(({ source }) => nameFrom(step.source, source))));
  const subject = { step, names, tags, checks, brief, room: roomForTask(form, agents) };
  const voice = { task: words.task, hasFile: path !== undefined, source: step.source };
  const description = describeCorrected(subject, plan, voice, run);
  if (description.isGuardCut)
    problems.push({
      code: "guard-cut",
      args: { step: step.id },
      line: step.guard[0]?.line ?? step.line,
      step: step.id,
    });
  const manual = step.marks.includes("manual");
  const size = sizeOf(step, tags);
  problems.push(...tooBroad(step, tags));
  if (description.acceptanceSource === "derived" && !manual)
    problems.push({ code: "no-criteria", args: { ids: [step.id] }, line: step.line, step: step.id });
  return {
    id: step.id,
    key: step.key,
    label: step.label?.text ?? null,
    title: names.title,
    heading: names.prefix + names.title,
    intent: description.intent,
    source: step.source || "inline",
    line: step.line,
    endLine: step.endLine,
    status: timing.status,
    statusLine: timing.statusLine,
    statusSource: timing.statusSource,
    statusCommit: timing.statusCommit,
    done: doneBy !== null,
    doneBy,
    inScope,
    tags,
    evidence: composition.evidence,
    lang: composition.language,
    chain,
    agents,
    rationale: rationaleOf(composition, run.lang, words),
    files,
    dependsOn: timing.dependsOn,
    round: timing.round,
    manual,
    optional: step.marks.includes("optional"),
    critical: hazards.length > 0,
    risks: hazards.map(({ risk }) => risk),
    checkpoint:
      hazards
        .map(({ risk, words: clue }) => words.report.risks[risk](risk === "agent" ? clue : quoted(clue)))
        .join("; ") || null,
    size,
    model: modelFor(size, hazards.length > 0),
    acceptance: description.acceptance,
    acceptanceSource: description.acceptanceSource,
    outOfScope: description.outOfScope,
    corrected: description.corrected,
    trailers: path ? trailersFor(step.source, step.id, names.title) : [],
    brief: brief ? briefOf(step, plan, brief, description.allCriteria, options.install?.skills ?? [], words) : null,
    command: isPrinted ? commandLine(form, agents, description.task) : null,
    prompt: isPrinted ? promptLine(agents, description.task, words) : null,
  };
}
