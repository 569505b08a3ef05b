import { descendants, isHeading, type Part, type PlanDocument } from "../parse/index.js";
import { fieldRole } from "../vocabulary/index.js";
import { readTitle } from "./title.js";

/** The first heading names the plan if no other is of its rank, or if it is an H1 that is not itself a step. */
export function titleHeading(root: Part): Part | undefined {
  const first = root.children.find((part) => part.kind === "heading");
  if (!first || root.children.slice(0, root.children.indexOf(first)).some((part) => part.kind === "item" && part.box))
    return undefined;
  const rivals = descendants(root).filter(
    (part) => part.kind === "heading" && part !== first && part.depth <= first.depth,
  );
  const label = first.label;
  if (rivals.length === 0) return !label?.firm || (first.depth === 1 && holdsStructure(first)) ? first : undefined;
  const isInSeries = label && rivals.some((part) => part.label?.series === label.series);
  return first.depth === 1 && !isInSeries && (rivals.length < 2 || rivals.some((part) => part.label))
    ? first
    : undefined;
}

function holdsStructure(heading: Part): boolean {
  return heading.children.some(
    (child) => isHeading(child) || child.box !== undefined || child.number !== undefined || child.kind === "record",
  );
}

/** The plan's name: its heading, its title field, or in plain text a short first line that is neither a sentence nor a field. */
export function planTitle(
  { root, frontMatter }: PlanDocument,
  heading: Part | undefined,
  firstStepLine: number,
): string {
  const field = [...(frontMatter?.children ?? []), ...root.children].find(
    (part) => part.kind === "field" && part.text && fieldRole(part.name ?? "") === "title",
  );
  const [first] = root.children;
  const isLine = (first?.kind === "text" || first?.kind === "line") && first.line < firstStepLine && !first.label;
  const named = heading ?? field ?? (isLine && /^[^:：<@#]{8,90}(?<![.。!?>])$/.test(first.text) ? first : undefined);
  return named && !named.struck ? readTitle(named.text).text : "";
}
