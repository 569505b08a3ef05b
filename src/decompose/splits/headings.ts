import { groupBy, share } from "../../grouping.js";
import type { Part } from "../../parse/part.js";
import type { Evidence } from "./evidence.js";
import type { Split } from "./split.js";
import { PRIORS } from "./weights.js";

/** "Tool 2: …", where no vocabulary has the noun. */
const COUNTED = /^(\D\S*) \d{1,2}(?:\.\d+)? ?[:：—–]/;

/** Headings without numbers: between rules, under a section such as "Tasks", or simply each H2. */
export function sectionSplits(evidence: Evidence): Split[] {
  const headings = evidence.parts.filter((part) => part.kind === "heading" && part !== evidence.title);
  const work = (parts: Part[]) =>
    parts.filter((part) => evidence.kindOf(part) !== "context" || evidence.namesWork(part));
  const topDepth = headings.reduce((least, part) => Math.min(least, part.depth), 6);
  const top = work(headings.filter((part) => part.depth === topDepth));
  const nested = groupBy(headings, (part) => (part.depth > topDepth ? part.parent : undefined)).map(work);
  const splits = nested.flatMap((parts): Split[] => {
    const isWork = (parts[0] && evidence.placeOf(parts[0]) === "work") || share(parts, evidence.startsWithVerb) > 0.6;
    return isWork ? [{ kind: "sections", parts, prior: PRIORS.underWork }] : [];
  });
  const counted = groupBy(work(headings), (part) => (part.label ? undefined : COUNTED.exec(part.text)?.[1]))
    .filter((parts) => parts.length > 1)
    .map((parts): Split => ({ kind: "headings", parts, prior: PRIORS.counted }));
  return [
    ...counted,
    { kind: "blocks", parts: betweenRules(evidence), prior: PRIORS.blocks },
    { kind: "sections", parts: top, prior: PRIORS.sections },
    ...splits,
  ];
}

/** The heading or bold line that opens each block between `---`, if it starts with a verb. */
function betweenRules({ parts, title, startsWithVerb }: Evidence): Part[] {
  const rules = parts.filter((part) => part.kind === "rule");
  const openers = parts.filter((part, i) => {
    const before = parts[i - 1];
    const opensBlock = !before || before === title || before.kind === "rule";
    return opensBlock && part !== title && (part.kind === "heading" || part.kind === "line") && startsWithVerb(part);
  });
  return rules.length > 0 && openers.length > 1 ? openers : [];
}
