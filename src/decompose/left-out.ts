import type { Problem } from "../messages/index.js";
import { ancestors, isHeading, type Part } from "../parse/index.js";
import { isWorkLabel, statusOfBox } from "../vocabulary/index.js";
import type { StepHead } from "./head.js";
import type { StepIndex } from "./references.js";
import type { Evidence } from "./splits/evidence.js";

/** Numbered work and unticked boxes that lie in no step and in no context section. */
export function findLeftOut(evidence: Evidence, steps: readonly StepHead[], index: StepIndex): Problem[] {
  const chosen = new Set(steps.map((step) => step.part));
  const around = new Set(steps.flatMap((step) => ancestors(step.part)));
  const missed = new Set<Part>();
  for (const part of evidence.parts) {
    if (chosen.has(part) || around.has(part) || part === evidence.title || !looksLikeStep(part, index)) continue;
    const isCovered = ancestors(part).some((above) => chosen.has(above) || missed.has(above));
    if (!isCovered && evidence.placeKind(part) !== "context") missed.add(part);
  }
  const lines = [...missed].map((part) => part.line);
  return lines[0] === undefined ? [] : [{ code: "left-out", args: { lines }, line: lines[0] }];
}

function looksLikeStep(part: Part, index: StepIndex): boolean {
  if (!isHeading(part) && part.kind !== "item") return false;
  const { label } = part;
  // A summary or a progress list that repeats a step is not another one.
  if (label && isWorkLabel(label))
    return (part.kind === "heading" && part.children.length > 2) || !index.lookUp(label.kind, label.number);
  return part.box !== undefined && statusOfBox(part.box) !== "done";
}
