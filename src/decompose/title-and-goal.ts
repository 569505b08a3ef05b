import type { PlanStep, Remark } from "../annotate/plan.js";
import type { PlanDocument } from "../parse/index.js";
import { isHeading, type Part } from "../parse/part.js";
import { leadsIn, sentences } from "../text/sentences.js";
import { fieldRole } from "../vocabulary/labels.js";
import { readLabel } from "../vocabulary/numbering.js";
import type { Reader } from "../vocabulary/reader.js";

/** The first heading names the plan if no other is of its rank, or if it is an H1 that is not itself a step. */
export function titleHeading(root: Part, parts: readonly Part[]): Part | undefined {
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

export function fieldOf({ root, frontMatter }: PlanDocument, role: string): string | undefined {
  return [...(frontMatter?.children ?? []), ...root.children].find(
    (part) => part.kind === "field" && part.text && fieldRole(part.name ?? "") === role,
  )?.text;
}

/** Plain text has no heading, but a short first line that is neither a sentence nor a field is its title. */
export function firstLine({ root }: PlanDocument, [step]: readonly PlanStep[]): string {
  const [first] = root.children;
  if (!first || (first.kind !== "text" && first.kind !== "line") || first.line >= (step?.line ?? 0)) return "";
  return /^[^:：<@#]{8,90}(?<![.。!?>])$/.test(first.text) && !readLabel(first.text) ? first.text : "";
}

export function goalOf(remarks: readonly Remark[], steps: readonly PlanStep[], reader: Reader): string {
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
  return leadsIn(sentence) || isAboutItself || reader.scan(sentence, "cues").tokens.length < 5 ? "" : sentence;
}
