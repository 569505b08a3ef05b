import { LIMITS } from "../../limits.js";
import { gist } from "../../text/index.js";
import { fieldRole, sectionKind } from "../../vocabulary/index.js";
import { adopt, createPart, isHeading, type Part } from "../part.js";
import { type EndTag, isDetailsTag } from "./paragraph.js";

const LINE_RANK = { section: 7, phase: 8, task: 10, code: 10, step: 15, bare: 9, other: 7 };
const LOWEST_RANK = 99;
const BARE_NAME = /^[A-Z][^\s:`]*(?: [^\s:`]+){0,2}$/;
const LONGEST_SECTION_NAME = 40;

/** Nests a flat run of blocks: under headings by rank, under items by depth, and inside elements until they close. */
export function outline(all: readonly (Part | EndTag)[]): Part {
  const summaries = findSummaries(all);
  const blocks = all.filter((block) => !isDetailsTag(block));
  const root = createPart("root", 1);
  const open = [root];
  const top = () => open.at(-1) ?? root;
  const closed = new Set(blocks.flatMap((block) => ("closes" in block ? [block.closes] : [])));
  indentUnderNumbers(blocks);
  const promote = createPromoter(blocks);
  const hasRules = blocks.some((block) => "kind" in block && block.kind === "rule");
  let afterRule = false;
  for (const block of blocks) {
    const ended = open.findIndex((part) => (summaries.get(part)?.endLine ?? block.line) < block.line);
    if (ended > 0) open.length = ended;
    if ("closes" in block) {
      const at = open.findLastIndex((part) => part.kind === "field" && part.name === block.closes);
      for (const part of at > 0 ? open.slice(0, at + 1) : []) part.endLine = block.line;
      if (at > 0) open.length = at;
      continue;
    }
    if (block.kind === "field" && !closed.has(block.name ?? "")) continue;
    const depth = block.kind === "heading" || block.kind === "field" ? 0 : block.depth;
    while (top().kind === "item" && top().depth >= depth && !isSubItem(block, top())) open.pop();
    if (block.kind === "text" && top().kind !== "item" && top().kind !== "field") {
      promote(block, afterRule || (hasRules && open.length < 3 && top().children.length === 0));
    }
    const { rank } = summaries.get(block) ?? {};
    if (rank) Object.assign(block, { kind: "line", depth: Math.min(rank, isHeading(block) ? block.depth : rank) });
    afterRule = block.kind === "rule";
    const ends = (part: Part) =>
      afterRule ? part.kind === "line" : isHeading(block) && isHeading(part) && part.depth >= block.depth;
    while (ends(top()) && !summaries.has(top())) open.pop();
    adopt(top(), block);
    if (isHeading(block) || block.kind === "item" || block.kind === "field") open.push(block);
  }
  return root;
}

/** Each `<summary>` heads the rest of its `<details>`, so it ranks just above the highest heading in there. */
function findSummaries(blocks: readonly (Part | EndTag)[]): Map<Part, { rank: number; endLine: number }> {
  const summaries = new Map<Part, { rank: number; endLine: number }>();
  const open: { summary?: Part; rank: number }[] = [];
  blocks.forEach((block, i) => {
    const [details, before] = [open.at(-1), blocks[i - 1]];
    if ("closes" in block) {
      const { summary, rank = 0 } = (block.closes === "details" && open.pop()) || {};
      if (summary) summaries.set(summary, { rank: rank - 0.5, endLine: block.line });
    } else if (block.kind === "field" && block.name === "details") open.push({ rank: LOWEST_RANK });
    else if (details && block.kind === "text" && before && "name" in before && before.name === "summary")
      details.summary ??= block;
    else if (block.kind === "heading" || (block.kind === "text" && block.label?.firm)) {
      const rank = block.kind === "heading" ? block.depth : LINE_RANK[block.label?.kind ?? "other"];
      for (const around of open.slice(-LIMITS.nesting)) around.rank = Math.min(around.rank, rank);
    }
  });
  return summaries;
}

/** Turns text that acts as a heading into a `line`: "**Step 2**", "3.1 Parser", or "Risks:" after the last of those. */
function createPromoter(blocks: readonly (Part | EndTag)[]): (part: Part, opensBlock: boolean) => void {
  const texts = blocks.filter((block): block is Part => "kind" in block && block.kind === "text");
  const lastLabelled = texts.findLast((part) => part.label?.firm)?.line ?? 0;
  const usedInSteps = new Set<string>();
  let seenLabelled = false;
  let seenSection = false;
  const firstHeading = blocks.find((block) => "kind" in block && block.kind === "heading" && block.depth > 1)?.line;
  return (part, opensBlock) => {
    const label = part.label;
    const inHeading = firstHeading !== undefined && part.line > firstHeading;
    if (label && (label.firm || part.bold)) {
      seenLabelled = true;
      Object.assign(part, { kind: "line", depth: LINE_RANK[label.kind] + label.number.split(".").length - 1 });
    } else if (opensBlock && part.bold === part.text && !fieldRole(part.text)) {
      Object.assign(part, { kind: "line", depth: LINE_RANK.section });
    } else if (part.text.length <= LONGEST_SECTION_NAME && !/[.。]$|[:：] ?\S/.test(part.text)) {
      const isField = seenLabelled && (part.line < lastLabelled || usedInSteps.has(gist(part.text)));
      if (isField) usedInSteps.add(gist(part.text));
      const endsSteps = seenLabelled && !isField && sectionKind(part.text) === "context" && !isOwnField(part.text);
      const namesSection =
        !seenLabelled &&
        !inHeading &&
        (sectionKind(part.text) !== undefined || (seenSection && BARE_NAME.test(part.text)));
      seenSection ||= namesSection;
      if (endsSteps || namesSection) Object.assign(part, { kind: "line", depth: LINE_RANK.section });
    }
  };
}

/** Fields such as "Files:" or "Verification:" belong to the step above, even if no other step has them. */
function isOwnField(name: string): boolean {
  return ["files", "acceptance", "expected", "needs", "goal", "action"].includes(fieldRole(name) ?? "");
}

/** "3.1" belongs under "3.", also where it is not indented. */
function isSubItem(block: Part, item: Part): boolean {
  const number = block.kind === "item" && block.depth === item.depth ? item.label?.number : undefined;
  return number !== undefined && block.label?.number.startsWith(`${number}.`) === true;
}

/** What stands between "1." and "2." belongs to the first, indented or not; so do the bullets right after the last. */
function indentUnderNumbers(blocks: readonly (Part | EndTag)[]): void {
  let item: Part | undefined;
  let between: Part[] = [];
  const close = (next?: Part) => {
    const goesOn = item && next && Number(next.number) === Number(item.number) + 1;
    const isApart = (part: Part, i: number) => part.line > ((between[i - 1] ?? item)?.endLine ?? 0) + 1;
    const isProse = (part: Part, i: number) => part.depth === 0 && part.kind !== "code" && isApart(part, i);
    const end = goesOn ? -1 : between.findIndex(isProse);
    if (goesOn || item?.number !== "1") for (const part of end < 0 ? between : between.slice(0, end)) part.depth++;
    [item, between] = [next, []];
  };
  for (const block of blocks) {
    if (
      "closes" in block ||
      ["heading", "field", "rule"].includes(block.kind) ||
      (block.kind === "text" && block.depth === 0 && block.label?.firm)
    )
      close();
    else if (block.depth === 0 && block.number !== undefined) close(block);
    else if (item && (block.depth === 0 || between.length > 0)) between.push(block);
  }
  close();
}
