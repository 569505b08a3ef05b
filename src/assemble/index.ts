import type { PlanFile } from "../annotate/index.js";
import type { Chains, Composition } from "../compose/index.js";
import { type CorrectedStep, FIELDS } from "../corrections/index.js";
import { aboutStep, fill, getWording, type Problem, toDiagnostic } from "../messages/index.js";
import type { Options } from "../options.js";
import { type State, writeTrailers } from "../progress/index.js";
import type { Result, Step } from "../result.js";
import { chooseModel, estimateSize, tooBroad } from "../schedule/index.js";
import { inert, withoutBackticks } from "../text/index.js";
import { wholeSentences, writeBrief } from "./brief.js";
import type { Line } from "./lines.js";
import { quoted, writeRationale } from "./rationale.js";
import { assembleReview, type Findings } from "./review.js";

/** Joins the findings into the one plain result. */
export function assemble(found: Findings, options: Options): Result {
  const { plan, chains, order } = found;
  const { path, locale, isFolder } = plan;
  const { batch, rounds, next } = order;
  const roundOf = new Map(rounds.flatMap((round, i) => round.map((id) => [id, i + 1])));
  const steps = plan.steps.map((step) => assembleStep(step, roundOf.get(step.id) ?? null, found, options));
  const ofEachFile = (pick: (file: PlanFile) => PlanFile["constraints"]) =>
    plan.files.flatMap((file) => wholeSentences(pick(file), getWording(locale), isFolder ? `${path}/.` : path));
  const problems = [...findInstallProblems(steps, chains, options), ...findPlanProblems(steps, found, options.scope)];
  return {
    schemaVersion: 1,
    plan: {
      path: path || "inline",
      title: withoutBackticks(plan.title),
      goal: withoutBackticks(plan.goal?.text ?? ""),
      structure: plan.structure,
      constraints: ofEachFile(({ constraints }) => constraints),
      nonGoals: ofEachFile(({ nonGoals }) => nonGoals),
    },
    lang: chains.cast.language,
    mode: chains.cast.prefix ? "plugin" : "legacy",
    catalog: chains.cast.catalog.name,
    locale,
    scope: options.scope ?? "all",
    dryRun: options.dryRun ?? false,
    ...{ steps, rounds, batch, next },
    diagnostics: problems.map((problem) => toDiagnostic(problem, locale)),
    ...(options.review && { review: assembleReview(found, options) }),
  };
}

function assembleStep(step: CorrectedStep, round: number | null, found: Findings, options: Options): Step {
  const { id, names, correction } = step;
  const { plan, chains, order } = found;
  const words = getWording(plan.locale);
  const [state, composition, line] = [
    found.progress.states[id - 1] as State,
    chains.steps[id - 1] as Composition,
    found.lines[id - 1] as Line,
  ];
  const hazards = order.hazards[id - 1] ?? [];
  const reasons = hazards.map(({ risk, words: clue }) =>
    words.report.risks[risk](risk === "agent" || risk === "marked" ? clue : quoted(clue)),
  );
  const trailers = plan.path ? writeTrailers(step.source, id, names.title) : [];
  const size = estimateSize(step, composition.tags);
  return {
    id,
    key: step.key,
    label: step.label?.text ?? null,
    title: names.title,
    heading: names.prefix + names.title,
    intent: line.intent,
    source: step.source || "inline",
    line: step.line,
    endLine: step.endLine,
    status: state.status,
    statusLine: state.statusLine,
    statusSource: state.statusSource,
    statusCommit: state.statusCommit,
    claims: state.claims,
    done: state.status === "done",
    doneBy: state.status !== "done" ? null : state.statusCommit ? "commit" : "plan",
    inScope: order.inScope.has(id),
    tags: composition.tags,
    evidence: composition.evidence,
    lang: composition.language,
    chain: composition.chain.members.map(({ agent }) => agent),
    agents: line.agents,
    rationale: writeRationale(composition, chains.cast.language, words),
    files: step.files.map(({ name }) => name),
    dependsOn: [...step.order.needs.keys()].sort((a, b) => a - b),
    round,
    manual: step.marks.includes("manual"),
    optional: step.marks.includes("optional"),
    critical: hazards.length > 0,
    risks: hazards.map(({ risk }) => risk),
    checkpoint: reasons.join("; ") || null,
    size,
    model: chooseModel(size, hazards.length > 0),
    acceptance: line.acceptance,
    acceptanceSource: line.acceptanceSource,
    outOfScope: line.outOfScope,
    corrected: FIELDS.filter(
      (field) =>
        correction?.[field] !== undefined && !(line.isUnfit && ["task", "acceptance", "outOfScope"].includes(field)),
    ),
    note: (state.status !== "done" && correction?.note) || null,
    trailers,
    brief: line.subject.brief
      ? writeBrief(step, line.subject.brief, line.allCriteria, options.install?.skills ?? [], words)
      : null,
    command: line.command,
    prompt:
      line.prompt &&
      [line.prompt, trailers[0] && fill(words.task.promptTrailers, ...trailers.map(inert))].filter(Boolean).join(" "),
  };
}

function findInstallProblems(steps: readonly Step[], { cast }: Chains, { install }: Options): Problem[] {
  const {
    catalog: { name, namespaces },
    installed,
    prefix,
  } = cast;
  if (install?.detected === false)
    return [{ code: "ecc-not-detected", args: { name, hasPlugin: namespaces.length > 0 }, line: null }];
  const used = new Set(steps.flatMap(({ inScope, chain }) => (inScope ? chain : [])));
  const agents = [...used].filter((agent) => installed && !installed.has(agent));
  const problems: Problem[] = [];
  if (install?.commandInstalled === false)
    problems.push({ code: "command-missing", args: { command: `/${prefix}orchestrate` }, line: null });
  if (agents.length > 0) problems.push({ code: "agents-missing", args: { agents, name }, line: null });
  return problems;
}

/** Those that matter for the steps in scope, in the order of their lines. */
function findPlanProblems(
  steps: readonly Step[],
  { plan, progress, chains, order, lines }: Findings,
  scope = "",
): Problem[] {
  const ofSteps = plan.steps.flatMap((step, i) => {
    const { tags, manual, note, acceptanceSource } = steps[i] as Step;
    return [
      ...(lines[i]?.isUnfit ? [aboutStep("correction-unfit", step, {})] : []),
      ...(lines[i]?.isGuardCut
        ? [aboutStep("guard-cut", { ...step, line: step.guard[0]?.line ?? step.line }, {})]
        : []),
      ...(note ? [aboutStep("step-note", step, { note })] : []),
      ...tooBroad(step, tags),
      ...(acceptanceSource === "derived" && !manual ? [aboutStep("no-criteria", step, { ids: [step.id] })] : []),
    ];
  });
  const isNarrow = /^(?:step|range|label):/.test(scope);
  const isRelevant = ({ step: id, code }: Problem) =>
    id === undefined ||
    // Such a step is never next, and may be why no other is.
    ((code === "status-unclear" || code === "looks-built") && !isNarrow) ||
    (order.inScope.has(id) && (!steps[id - 1]?.done || order.batch.includes(id)));
  return [...plan.problems, ...chains.problems, ...progress.problems, ...order.problems, ...ofSteps]
    .filter(isRelevant)
    .map((problem) =>
      plan.isFolder && !problem.source && problem.line !== null ? withSource(problem, steps) : problem,
    )
    .sort(({ source: a = "", line: x }, { source: b = "", line: y }) =>
      a === b ? (x ?? 0) - (y ?? 0) : a < b ? -1 : 1,
    );
}

/** In a folder, names the file that a problem's line is in. */
function withSource(problem: Problem, steps: readonly Step[]): Problem {
  const { step, otherId, ids } = problem.args as { step?: number; otherId?: number; ids?: number[] };
  const source = steps[(problem.step ?? step ?? otherId ?? ids?.[0] ?? 1) - 1]?.source;
  const isAcrossFiles = problem.code === "dependency-cycle" && ids?.some((id) => steps[id - 1]?.source !== source);
  return isAcrossFiles
    ? { ...problem, source, args: { ...problem.args, lines: [problem.line ?? 0] } }
    : { ...problem, source };
}
