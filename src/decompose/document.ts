import { LIMITS, pastLimit } from "../limits.js";
import { PlanError, type Problem } from "../messages/index.js";
import { descendants, type Part, type PlanDocument } from "../parse/index.js";
import type { StructureKind } from "../result.js";
import type { Label, Reader } from "../vocabulary/index.js";
import { findSection } from "./find-section.js";
import { readHeads, type StepHead } from "./head.js";
import { findLeftOut } from "./left-out.js";
import { planTitle, titleHeading } from "./plan-title.js";
import { labelOfPart } from "./record.js";
import { indexSteps, type StepIndex } from "./references.js";
import { chooseSplit } from "./splits/choose.js";
import { type Evidence, gatherEvidence } from "./splits/evidence.js";
import { recordSplit } from "./splits/records.js";
import type { Grain, Split } from "./splits/split.js";

/** A plan's steps, before their text is read. */
export interface Outline {
  document: PlanDocument;
  /** The heading that names the plan, and its name. */
  heading: Part | undefined;
  title: string;
  structure: StructureKind;
  heads: StepHead[];
  index: StepIndex;
  reader: Reader;
  problems: Problem[];
}

const LANGUAGE_SAMPLE = 2500;

/** A plan's tree to its steps. With a `section`, only the one with that heading is read. */
export function decomposeDocument(document: PlanDocument, reader: Reader, grain: Grain, section?: string): Outline {
  const heading = titleHeading(document.root);
  const root = section === undefined ? document.root : findSection(descendants(document.root), section);
  const evidence = gatherEvidence(root, heading, reader);
  const split = findSplit(document, root, evidence, grain);
  if (split.parts.length > LIMITS.steps) throw pastLimit("steps");

  const isLabel = (label: Label) =>
    label.kind !== "other" &&
    (split.kind !== "sections" || label.kind === "phase" || label.kind === "task") &&
    (split.parts.length === 1 || isShared(label, split.parts));
  const heads = readHeads(split.parts, heading, isLabel);
  const index = indexSteps(heads);
  return {
    document,
    heading,
    title: planTitle(document, heading, heads[0]?.line ?? 0),
    structure: split.kind,
    heads,
    index,
    reader,
    problems: [
      ...document.unclosed.map((line) => ({ code: "unclosed-fence" as const, args: {}, line })),
      ...(document.format === "markdown" && split.kind !== "data" ? findLeftOut(evidence, heads, index) : []),
    ],
  };
}

function findSplit(document: PlanDocument, root: Part, evidence: Evidence, grain: Grain): Split {
  if (document.format !== "markdown") {
    const split = recordSplit(root, grain);
    if (!split) throw new PlanError("no-steps", { format: document.format.toUpperCase() });
    return split;
  }
  const todos = root === document.root && document.frontMatter ? recordSplit(document.frontMatter, grain) : undefined;
  const split = chooseSplit(evidence, todos, grain);
  if (split?.parts.length) return split;
  if (root.children.length === 0 && root === document.root) throw new PlanError("empty", {});
  return { kind: "whole", parts: [root], prior: 0 };
}

function isShared(label: Label, parts: readonly Part[]): boolean {
  const labels = parts.slice(0, 12).map(labelOfPart);
  return labels.filter((other) => other?.series === label.series).length * 2 > labels.length;
}

/** Prose from all over the plan, since the top is often metadata in another language. */
export function sampleProse(documents: readonly PlanDocument[]): string {
  const all = documents.flatMap(({ frontMatter, root }) => descendants(root, frontMatter && descendants(frontMatter)));
  const texts = all.filter((part) => part.kind !== "code" && part.text !== "").map((part) => part.text.slice(0, 160));
  const stride = Math.ceil(texts.reduce((sum, text) => sum + text.length, 0) / LANGUAGE_SAMPLE);
  return texts.filter((_, i) => i % stride === 0).join("\n");
}
