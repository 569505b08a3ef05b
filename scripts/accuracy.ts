// Compares the steps that the tool gives with labelled ones. fixtures/net/README.md defines the labels and the figures.
import type { Step } from "../src/result.js";

export interface StepLabel {
  line: number;
  tags: string[];
  okTags: string[];
  done: boolean;
  statesAcceptance: boolean;
  dependsOn: number[];
}

export interface PlanLabels {
  file: string;
  steps: StepLabel[];
  altLines?: number[][] | undefined;
}

/** A miss is a place, such as "plan.md:12". */
export interface Figure {
  hits: number;
  of: number;
  misses: string[];
}

type FigureName = (typeof FIGURES)[number];

const FIGURES = [
  "split",
  "stepsFound",
  "tags",
  "writer",
  "securityFound",
  "securityDeserved",
  "acceptanceFound",
  "acceptanceHonest",
  "done",
  "dependsOn",
] as const;
const CODE_TAGS = ["impl", "refactor", "migration"];
const WRITERS = ["tdd-guide", "refactor-cleaner"];
/** The labels of such a plan give a step's position in place of its line. */
const DATA_FILE = /\.(?:json|ya?ml)$/;

export function placeOf(file: string, { id, line }: Pick<Step, "id" | "line">): number {
  return DATA_FILE.test(file) ? id : line;
}

export function accuracy<Plan extends PlanLabels>(
  plans: readonly Plan[],
  stepsOf: (plan: Plan) => Step[],
): Record<FigureName, Figure> {
  const empty = FIGURES.map((name): [FigureName, Figure] => [name, { hits: 0, of: 0, misses: [] }]);
  const figures = Object.fromEntries(empty) as Record<FigureName, Figure>;
  for (const plan of plans) {
    for (const [name, isHit, place] of judgePlan(plan, stepsOf(plan))) {
      figures[name].of++;
      if (isHit) figures[name].hits++;
      else figures[name].misses.push(place);
    }
  }
  return figures;
}

function* judgePlan(
  { file, steps: labels, altLines = [] }: PlanLabels,
  steps: readonly Step[],
): Generator<[FigureName, boolean, string]> {
  const starts = steps.map((step) => placeOf(file, step));
  const isSplitAt = (lines: number[]) => lines.join() === starts.join();
  const isAsLabelled = isSplitAt(labels.map(({ line }) => line));
  const isAlternative = !isAsLabelled && altLines.some(isSplitAt);
  yield ["split", isAsLabelled || isAlternative, file];
  // The labels say nothing about the steps of an alternative split.
  if (isAlternative) return;
  for (const label of labels) {
    const place = `${file}:${label.line}`;
    const step = steps[starts.indexOf(label.line)];
    yield ["stepsFound", step !== undefined, place];
    if (!step) continue;
    for (const [name, isHit] of judgeStep(label, step)) yield [name, isHit, place];
    // Dependencies are positions, which only mean the same on both sides when the splits do.
    if (!isAsLabelled) continue;
    for (const id of new Set([...label.dependsOn, ...step.dependsOn]))
      yield ["dependsOn", label.dependsOn.includes(id) && step.dependsOn.includes(id), `${place} on step ${id}`];
  }
}

function* judgeStep(label: StepLabel, { tags, chain, acceptanceSource, done }: Step): Generator<[FigureName, boolean]> {
  const needs = (tag: string) => label.tags.includes(tag);
  const allows = (tag: string) => needs(tag) || label.okTags.includes(tag);
  const isAudited = chain.includes("security-reviewer");
  const isCredited = acceptanceSource === "plan";
  yield ["tags", label.tags.every((tag) => tags.includes(tag)) && tags.every(allows)];
  if (CODE_TAGS.some(needs)) yield ["writer", WRITERS.some((agent) => chain.includes(agent))];
  if (needs("security")) yield ["securityFound", isAudited];
  if (isAudited) yield ["securityDeserved", allows("security")];
  if (label.statesAcceptance) yield ["acceptanceFound", isCredited];
  if (isCredited) yield ["acceptanceHonest", label.statesAcceptance];
  yield ["done", done === label.done];
}
