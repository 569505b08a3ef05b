import { groupBy, share } from "../../collections.js";
import { ancestors, isHeading, type Part } from "../../parse/index.js";
import { labelConcepts, nounKind } from "../../vocabulary/index.js";
import { isStepNoun, isTotal, recordHead } from "../record.js";
import type { Evidence } from "./evidence.js";
import { EVIDENCE, PRIORS, type Split } from "./split.js";

/** "Tool 2: …", where no vocabulary has the noun. */
const COUNTED = /^(\D\S*) \d{1,2}(?:\.\d+)? ?[:：—–]/;

/** Headings without numbers: between rules, under a section such as "Tasks", or simply each H2. */
export function sectionSplits(evidence: Evidence): Split[] {
  const headings = evidence.parts.filter((part) => part.kind === "heading" && part !== evidence.title);
  const work = (parts: Part[]) =>
    parts.filter((part) => evidence.ownKind(part) !== "context" || evidence.namesWork(part));
  const topDepth = headings.reduce((least, part) => Math.min(least, part.depth), 6);
  const top = work(headings.filter((part) => part.depth === topDepth));
  const nested = groupBy(headings, (part) => (part.depth > topDepth ? part.parent : undefined)).map(work);
  const splits = nested.flatMap((parts): Split[] => {
    const isWork = (parts[0] && evidence.placeKind(parts[0]) === "work") || share(parts, evidence.startsWithVerb) > 0.6;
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
    return opensBlock && part !== title && isHeading(part) && startsWithVerb(part);
  });
  return rules.length > 0 && openers.length > 1 ? openers : [];
}

/** Top-level lists. Checkboxes under several headings, or numbers that run on across them, are one list. */
export function listSplits(evidence: Evidence): Split[] {
  const items = evidence.parts.filter((part) => part.kind === "item" && part.text !== "" && isTopLevel(part));
  const isWork = (part: Part) => evidence.placeKind(part) !== "context";
  const boxes = items.filter((item) => item.box !== undefined && isWork(item));
  const ordered = numberRuns(items.filter((item) => item.number !== undefined));
  const bullets = groupBy(items, (item) =>
    item.box === undefined && item.number === undefined ? item.group : undefined,
  );
  // Where several sections each have a list, none of those lists is the main one.
  const rivalry = (lists: Part[][], list: Part[]) => {
    const rivals = lists.filter((other) => other[0]?.parent !== list[0]?.parent);
    return Math.min(rivals.length, 2) * EVIDENCE.rivalList;
  };
  const splits = (lists: Part[][], prior: number) => {
    const longest = lists.toSorted((a, b) => b.length - a.length).slice(0, 40);
    const ofWork = longest.filter(([first]) => first && isWork(first));
    return longest.map((parts): Split => ({ kind: "list", parts, prior: prior + rivalry(ofWork, parts) }));
  };
  return [
    ...splits(boxes.length > 0 ? [boxes] : [], PRIORS.boxes),
    ...splits(ordered, PRIORS.ordered),
    ...splits(bullets, PRIORS.bullets),
  ];
}

/** An item under a plain bullet that only groups it ("- Backend") still counts, if it has a box. */
function isTopLevel(item: Part): boolean {
  const outer = ancestors(item).filter((above) => above.kind === "item");
  return item.box === undefined ? outer.length === 0 : outer.every((above) => !above.box && !above.number);
}

function numberRuns(items: readonly Part[]): Part[][] {
  const runs: Part[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const isNext = Number(item.number) === Number(last?.number) + 1;
    if (run && (isNext || item.group === last?.group)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Tables with a step column. Those with the same columns are one table. */
export function tableSplits(evidence: Evidence): Split[] {
  const rows = evidence.parts.filter((part) => part.kind === "record" && !isTotal(part));
  return groupBy(rows, (row) => row.children.map((cell) => cell.name).join("|")).flatMap((all) => {
    const placed = all.filter((row) => evidence.placeKind(row) !== "context");
    const table = placed.length > 0 ? placed : all;
    const names = table[0]?.children.map((cell) => cell.name ?? "") ?? [];
    const hasNoun = names.some(isStepNoun);
    const labelled = table.filter(isLabelled);
    const isNumbered = labelled.length * 2 > table.length;
    if (!hasNoun && !isNumbered) return [];
    // A row without a number among numbered ones is a divider.
    const parts = (isNumbered ? labelled : table).filter((row) => recordHead(row).text !== "");
    const isCoded = share(parts, (row) => (recordHead(row).label?.kind ?? "bare") !== "bare") > 0.5;
    const prior =
      PRIORS.table +
      Number(hasNoun) * EVIDENCE.stepColumn +
      Number(isCoded) * EVIDENCE.codedRows +
      Number(!isNumbered) * EVIDENCE.unnumberedRows;
    return [{ kind: "table", parts, prior }];
  });
}

function isLabelled(row: Part): boolean {
  const { label } = recordHead(row);
  return label !== undefined && label.kind !== "other" && /\d|^[A-Z]{1,4}$/.test(label.number);
}

/** `<task>`, but not the `<tasks>` around them, nor a field such as `<action>`. */
export function isStepElement(part: Part): boolean {
  if (part.kind !== "field" || part.parent?.kind === "record" || part.children.length === 0) return false;
  const name = part.name ?? "";
  const isPlural = name.endsWith("s") || labelConcepts(name, "keys").length > 0;
  return !isPlural && (nounKind(name) === "task" || nounKind(name) === "step");
}

export function elementSplits(parts: readonly Part[]): Split[] {
  const elements = parts.filter(isStepElement).filter((part) => !ancestors(part).some(isStepElement));
  return groupBy(elements, (part) => part.name).map((found) => ({
    kind: "elements",
    parts: found,
    prior: PRIORS.elements,
  }));
}
