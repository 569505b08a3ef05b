import { fieldRole } from "../catalog/labels.js";
import { createReader, detectLanguage, type Reader } from "../catalog/reader.js";
import { PlanError } from "../messages/diagnostics.js";
import { gist } from "../text/fold.js";
import { sentences } from "../text/sentences.js";
import { suggest } from "../text/suggest.js";
import { withoutBackticks } from "../text/visible.js";
import { type PlanDocument, readDocument } from "./document.js";
import { type Label, readLabel } from "./label.js";
import { leftOut } from "./left-out.js";
import { LIMITS, pastLimit } from "./limits.js";
import { descendants, groupBy, isHeading, type Part } from "./part.js";
import type { Plan, PlanStep, Remark } from "./plan.js";
import { labelOfPart } from "./record.js";
import { indexSteps, type Target } from "./references.js";
import { applyRemarks, readRemarks } from "./remarks.js";
import { chooseSplit } from "./splits/choose.js";
import { type Evidence, gatherEvidence } from "./splits/evidence.js";
import { recordSplit } from "./splits/records.js";
import type { Grain, Split } from "./splits/split.js";
import { readStep } from "./step.js";
import { readTitle } from "./title.js";

export interface ReadOptions {
  /** Read only the section with this heading. */
  section?: string | undefined;
  split?: Grain | undefined;
  triggers: Record<string, string[]>;
}

const LANGUAGE_SAMPLE = 2500;

/** Plan text to steps. */
export function decompose(text: string, options: ReadOptions): Plan {
  const document = readDocument(text);
  const parts = descendants(document.root);
  const reader = createReader(detectLanguage(proseSample(document, parts)), options.triggers);
  const heading = titleHeading(document.root, parts);
  const root = options.section === undefined ? document.root : findSection(parts, options.section);
  const evidence = gatherEvidence(root, root === document.root ? parts : descendants(root), heading, reader);
  const split = splitOf(document, root, evidence, options.split ?? "auto");
  if (split.parts.length > LIMITS.steps) throw pastLimit("steps");

  const isLabel = (label: Label) =>
    label.kind !== "other" &&
    (split.kind !== "sections" || label.kind === "phase" || label.kind === "task") &&
    (split.parts.length === 1 || isShared(label, split.parts));
  const read = split.parts.map((part, i) => readStep(part, i + 1, { reader, planTitle: heading, isLabel }));
  const steps = read.map(({ step }) => step);
  const index = indexSteps(targetsOf(steps));
  const remarks = readRemarks(document, steps, index);
  applyRemarks(
    steps,
    read.map(({ status }) => status),
    remarks,
    index,
    reader,
  );
  return {
    document,
    title: readTitle(heading?.text ?? fieldOf(document, "title") ?? "").text,
    goal: goalOf(remarks, steps, reader),
    structure: split.kind,
    steps,
    remarks,
    index,
    reader,
    problems: [
      ...document.unclosed.map((line) => ({ code: "unclosed-fence" as const, args: {}, line })),
      ...(document.format === "markdown" && split.kind !== "data" ? leftOut(evidence, steps, index) : []),
    ],
  };
}

function splitOf(document: PlanDocument, root: Part, evidence: Evidence, grain: Grain): Split {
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
function proseSample(document: PlanDocument, parts: readonly Part[]): string {
  const all = [...(document.frontMatter ? descendants(document.frontMatter) : []), ...parts];
  const texts = all.filter((part) => part.kind !== "code" && part.text !== "").map((part) => part.text.slice(0, 160));
  const stride = Math.ceil(texts.reduce((sum, text) => sum + text.length, 0) / LANGUAGE_SAMPLE);
  return texts.filter((_, i) => i % stride === 0).join("\n");
}

/** The first heading names the plan if no other is of its rank, or if it is an H1 that is not itself a step. */
function titleHeading(root: Part, parts: readonly Part[]): Part | undefined {
  const first = root.children.find((part) => part.kind === "heading");
  if (!first || root.children.slice(0, root.children.indexOf(first)).some((part) => part.kind === "item" && part.box))
    return undefined;
  const rivals = parts.filter((part) => part.kind === "heading" && part !== first && part.depth <= first.depth);
  const label = readLabel(first.text);
  if (rivals.length === 0) return !label?.firm || (first.depth === 1 && holdsStructure(first)) ? first : undefined;
  const isInSeries = label && rivals.some((part) => readLabel(part.text)?.series === label.series);
  return first.depth === 1 && !isInSeries && (rivals.length < 2 || rivals.some((part) => readLabel(part.text)))
    ? first
    : undefined;
}

function holdsStructure(heading: Part): boolean {
  return heading.children.some(
    (child) => isHeading(child) || child.box !== undefined || child.number !== undefined || child.kind === "record",
  );
}

function findSection(parts: readonly Part[], wanted: string): Part {
  const sections = parts.filter((part) => isHeading(part) || (part.kind === "field" && part.children.length > 0));
  const nameOf = (part: Part) => withoutBackticks(part.name ?? part.text);
  const namesOf = (part: Part) => [
    nameOf(part),
    readLabel(part.text)?.text,
    readTitle(readLabel(part.text)?.rest ?? "").text,
  ];
  const key = gist(wanted);
  const exact = sections.filter((part) => key !== "" && namesOf(part).some((name) => name && gist(name) === key));
  const found = exact.length > 0 ? exact : sections.filter((part) => key !== "" && gist(nameOf(part)).includes(key));
  const whole = found.filter((part) => gist(nameOf(part)) === key);
  const [only, second] = whole.length === 1 ? whole : found;
  if (only && !second) return only;
  if (only)
    throw new PlanError("ambiguous-section", {
      wanted,
      found: found.slice(0, 5).map((part) => `"${nameOf(part)}" (${part.line})`),
    });
  const names = sections.slice(0, 200).map((part) => nameOf(part).slice(0, 80));
  throw new PlanError("unknown-section", { wanted, suggestion: suggest(wanted, names), names: names.slice(0, 6) });
}

function targetsOf(steps: readonly PlanStep[]): Target[] {
  const isUnlabelled = steps.every((step) => !step.label || !/\d/.test(step.label.number));
  const own = steps.flatMap(({ id, label, title, part }): Target[] => {
    const labels = [
      ...(label ? [label] : []),
      ...(isUnlabelled || !label ? [{ kind: "bare" as const, number: isUnlabelled ? `${id}` : "" }] : []),
    ];
    const inside = descendants(part).flatMap((inner): Target[] => {
      const innerLabel =
        isHeading(inner) || (inner.kind === "item" && inner.parent?.kind !== "item") ? labelOfPart(inner) : undefined;
      return innerLabel?.firm && innerLabel.kind !== "other"
        ? [{ label: innerLabel, level: "inside", ids: [id], title: "", within: part }]
        : [];
    });
    return [
      ...labels.map((label): Target => ({ label, level: "step", ids: [id], title, within: part.parent })),
      ...inside,
    ];
  });
  const held = steps.flatMap((step) => step.phases.map((phase) => ({ phase, id: step.id })));
  const phases = groupBy(held, ({ phase }) => phase.part).flatMap((group): Target[] => {
    const { label, title, part } = group[0]?.phase ?? {};
    return label
      ? [{ label, level: "phase", ids: group.map(({ id }) => id), title: title ?? "", within: part?.parent }]
      : [];
  });
  return [...own, ...phases];
}

function fieldOf({ root, frontMatter }: PlanDocument, role: string): string | undefined {
  return [...(frontMatter?.children ?? []), ...root.children].find(
    (part) => part.kind === "field" && part.text && fieldRole(part.name ?? "") === role,
  )?.text;
}

function goalOf(remarks: readonly Remark[], steps: readonly PlanStep[], reader: Reader): string {
  const prose = remarks.filter(
    ({ about, part, text }) =>
      about.length === 0 &&
      part.kind !== "code" &&
      part.parent?.kind !== "record" &&
      !isHeading(part) &&
      text.length > 15,
  );
  const isOpening = ({ role, part }: Remark) =>
    role === "action" &&
    part.kind !== "item" &&
    part.kind !== "record" &&
    !part.bold &&
    /[.。]$/.test(part.text) &&
    part.line <= (steps[0]?.line ?? 0) &&
    (part.parent?.depth ?? 0) < 2;
  const first =
    prose.find(({ role, part }) => role === "goal" && part.line <= (steps[0]?.line ?? 0)) ??
    prose.slice(0, 2).find(isOpening);
  const sentence = sentences(first?.text ?? "")[0] ?? "";
  const isAboutItself = reader.hasCue(sentence, "meta", "opening") || reader.hasCue(sentence, "pointer");
  return /[:：]$/.test(sentence) || isAboutItself || reader.scan(sentence, "cues").tokens.length < 5 ? "" : sentence;
}
