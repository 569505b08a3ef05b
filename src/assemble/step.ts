import type { Names } from "../annotate/names.js";
import { type Plan, type PlanStep, planOf } from "../annotate/plan.js";
import { citable } from "../cite-path.js";
import { checkCommands } from "../compose/checks.js";
import type { Composition } from "../compose/index.js";
import { quoted, rationaleOf } from "../compose/rationale.js";
import { ownKey } from "../corrections/apply.js";
import { digestOf } from "../corrections/digest.js";
import { type Correction, FIELDS } from "../corrections/format.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Wording } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Step, StepReview } from "../result.js";
import type { Timing } from "../schedule/index.js";
import { trailersFor } from "../schedule/progress.js";
import { modelFor, sizeOf, tooBroad } from "../schedule/size.js";
import { briefOf, briefPath } from "./brief.js";
import { agentName, commandLine, type Form, promptLine, roomForTask } from "./line.js";
import { measureRoom, packCorrected } from "./task.js";

/** What all the steps of one run share. */
export interface Run {
  plan: Plan;
  options: Options;
  path: string | undefined;
  lang: string;
  form: Form;
  words: Wording;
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
  const style = { phrases: words.task, source: step.source };
  const subject = { step, plan, names, tags, checks, brief, style, room: roomForTask(form, agents) };
  const held = run.held.get(step.id);
  const description = packCorrected(subject, held);
  if (description.isUnfit)
    problems.push({ code: "correction-unfit", args: { step: step.id }, line: step.line, step: step.id });
  if (options.review)
    run.reviews.push({
      key: ownKey(step, run.plan),
      digest: digestOf(step),
      held,
      ...measureRoom(subject, held, description),
      checks,
    });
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
    corrected: FIELDS.filter(
      (field) => held?.[field] && !(description.isUnfit && (field === "task" || field === "acceptance")),
    ),
    trailers: path ? trailersFor(step.source, step.id, names.title) : [],
    brief: brief ? briefOf(step, plan, brief, description.allCriteria, options.install?.skills ?? [], words) : null,
    command: isPrinted ? commandLine(form, agents, description.task) : null,
    prompt: isPrinted ? promptLine(agents, description.task, words) : null,
  };
}
