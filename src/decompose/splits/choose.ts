import { share } from "../../collections.js";
import { ancestors, type Part } from "../../parse/index.js";
import type { StructureKind } from "../../result.js";
import { countLines, type Evidence } from "./evidence.js";
import { settleLevel } from "./nesting.js";
import { numberedSplits } from "./numbered.js";
import { EVIDENCE, type Grain, type Split } from "./split.js";
import { elementSplits, isStepElement, listSplits, sectionSplits, tableSplits } from "./unnumbered.js";

const KIND_OF_PART: Partial<Record<Part["kind"], StructureKind>> = {
  line: "lines",
  item: "list",
  record: "table",
  field: "elements",
};

/** Weighs every way to split the plan, and gives the best at the level asked for. */
export function chooseSplit(evidence: Evidence, todos: Split | undefined, grain: Grain): Split | undefined {
  const candidates = [
    ...numberedSplits(evidence),
    ...elementSplits(evidence.parts),
    ...listSplits(evidence),
    ...tableSplits(evidence),
    ...sectionSplits(evidence),
  ].filter((split) => !split.parts.every(evidence.isAside));
  const scored = candidates.map((split) => ({ split, score: scoreSplit(split, evidence) }));
  // Front-matter todos are the tool's own list of work; only steps that the body numbers as such outrank them.
  if (todos) scored.push({ split: todos, score: todos.prior + 2 * EVIDENCE.place.work });
  const [best] = scored.filter(({ score }) => score > EVIDENCE.least).sort((a, b) => b.score - a.score);
  if (!best || best.split === todos) return best?.split;
  const parts = settleLevel(best.split, grain, evidence);
  const [first] = parts;
  const isSameLevel = !first || best.split.parts.includes(first);
  return { ...best.split, parts, kind: isSameLevel ? best.split.kind : (KIND_OF_PART[first.kind] ?? "headings") };
}

function scoreSplit({ kind, parts, prior }: Split, evidence: Evidence): number {
  const sample = parts.length > 60 ? parts.filter((_, i) => i % Math.ceil(parts.length / 60) === 0) : parts;
  const places = sample.map((part) => evidence.placeKind(part));
  const coverage = Math.min(1, countLines(parts) / evidence.lineCount);
  return (
    prior +
    places.reduce((sum, place) => sum + (place ? EVIDENCE.place[place] : 0), 0) / sample.length +
    EVIDENCE.verbs * share(sample, evidence.startsWithVerb) +
    // Unnumbered sections cover the plan whatever they hold.
    (kind === "sections" ? EVIDENCE.sectionCoverage : EVIDENCE.coverage) * coverage +
    (parts.length === 1 ? EVIDENCE.alone : 0) +
    (isInsideOneAction(parts, evidence) ? EVIDENCE.insideOneAction : 0)
  );
}

/** A list under "Add the importer", beside "Add the exporter", details that step and is not the plan's main list. */
function isInsideOneAction([first]: Part[], evidence: Evidence): boolean {
  const owner = first?.parent;
  if (first && ancestors(first).some(isStepElement)) return true;
  if (first?.kind !== "item" || first.box !== undefined || owner?.kind !== "heading" || owner === evidence.title)
    return false;
  return !owner.label && evidence.startsWithVerb(owner) && evidence.ownKind(owner) === undefined;
}
