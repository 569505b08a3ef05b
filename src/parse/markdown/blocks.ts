import type { Code, Heading, List, ListItem, Paragraph, RootContent, Table } from "mdast";
import { LIMITS, pastLimit } from "../../limits.js";
import { leadsIn } from "../../text/sentences.js";
import { withoutBackticks } from "../../text/visible.js";
import { adopt, createPart, type Part, setProse } from "../part.js";
import { joinProse, plainProse, sliceProse } from "../prose.js";
import type { Markdown } from "./index.js";
import { inlineLines } from "./inline.js";
import { type EndTag, paragraphParts } from "./paragraph.js";
import { parseInWindows, type Window } from "./syntax-tree.js";
import { asMarkdown } from "./typed-lines.js";
import type { Withdrawals } from "./withdrawn.js";
import { withoutWithdrawn } from "./withdrawn.js";

export interface Blocks extends Omit<Markdown, "root"> {
  /** In plan order, not yet nested. */
  blocks: (Part | EndTag)[];
}

interface Walk extends Blocks {
  window: Window;
  withdrawals: Withdrawals;
  groups: number;
  /** The top-level list that the last node was, which the next window may continue. */
  openList: { marker: string; group: number } | undefined;
  hasHeadings: boolean;
}

const CHECKBOX = /^\[( ?.? ?)\](\*?)(?: |$)/;
const LIST_MARKER = /^\s*(?:(\d+)([.)])|([-+*]))/;

export function readBlocks(written: readonly string[], windowSize?: number): Blocks {
  const lines = asMarkdown(written);
  const walk: Walk = {
    lines: [...written],
    blocks: [],
    unclosed: [],
    window: { nodes: [], source: "", linesBefore: 0, offsetBefore: 0, targets: new Map() },
    withdrawals: { text: lines.join("\n"), ranges: [], open: undefined },
    groups: 0,
    openList: undefined,
    hasHeadings: false,
  };
  for (walk.window of parseInWindows(lines, windowSize)) {
    for (const node of walk.window.nodes) {
      addNode(node, 0, walk);
      if (node.type !== "list") walk.openList = undefined;
    }
  }
  const kept = withoutWithdrawn(walk.withdrawals).split("\n");
  const visible = written.map((line, i) => (kept[i] === lines[i] ? line : (kept[i] ?? "").trimEnd()));
  return { blocks: walk.blocks, lines: visible, unclosed: walk.unclosed };
}

function addNode(node: RootContent, depth: number, walk: Walk): void {
  const { line } = linesOf(node, walk);
  if (depth > LIMITS.nesting) throw pastLimit("nesting", line);
  if (node.type === "heading") addHeading(node, depth, walk);
  else if (node.type === "list") addList(node, depth, walk);
  else if (node.type === "table") addTable(node, depth, walk);
  else if (node.type === "paragraph") addParagraph(node, depth, walk);
  else if (node.type === "blockquote") for (const child of node.children) addNode(child, depth, walk);
  else if (walk.withdrawals.open) return;
  else if (node.type === "code") addCode(node, depth, walk);
  else if (node.type === "thematicBreak") walk.blocks.push(createPart("rule", line, { depth }));
  else if (node.type === "html") {
    const from = walk.window.offsetBefore + (node.position?.start.offset ?? 0);
    walk.withdrawals.ranges.push([from, from + rawOf(node, walk).length]);
    if (!node.value.includes("-->")) walk.unclosed.push(line);
  }
}

function addParagraph(node: Paragraph, depth: number, walk: Walk): void {
  paragraphParts(inlineLines(node.children, walk.window, walk.withdrawals), depth).forEach((part, i) => {
    // Markdown lets an item run on at the margin, but "Step 2" or "Acceptance:" there starts something new.
    const isAtMargin = i > 0 && depth > 0 && /^\S/.test(walk.lines[part.line - 1] ?? "");
    if (
      isAtMargin &&
      "kind" in part &&
      (leadsIn(part.text) ||
        part.bold === part.text ||
        (part.bold && /^.?[:：]/.test(part.text.slice(part.bold.length - 1))) ||
        part.label?.firm)
    )
      part.depth = 0;
    walk.blocks.push(part);
  });
}

function addHeading(node: Heading, depth: number, walk: Walk): void {
  const { line, endLine } = linesOf(node, walk);
  const lines = inlineLines(node.children, walk.window, walk.withdrawals);
  // In plain text, a rule right under a paragraph ends it: only its last line can be a heading, and only a short one.
  const underlined = endLine > line;
  const title = underlined && (lines.length > 1 || /[.。]$/.test(lines[0]?.text ?? "")) ? undefined : lines.pop();
  for (const part of paragraphParts(lines, depth)) walk.blocks.push(part);
  if (!title) return void (underlined && walk.blocks.push(createPart("rule", endLine, { depth })));
  // Where the other headings stand at the margin, this is a comment in an indented code sample.
  const indented = (node.position?.start.column ?? 1) > 4 + depth * 2;
  const kind = indented && walk.hasHeadings && node.depth === 1 ? "code" : "heading";
  walk.hasHeadings ||= !indented;
  const rank = kind === "heading" ? node.depth : depth;
  walk.blocks.push(setProse(createPart(kind, line, { endLine, depth: rank, struck: title.struck }), title));
}

function addList(node: List, depth: number, walk: Walk): void {
  const [, , delimiter, bullet] = LIST_MARKER.exec(rawOf(node, walk, 40)) ?? [];
  const marker = delimiter ?? bullet ?? "";
  const group = depth === 0 && walk.openList?.marker === marker ? walk.openList.group : ++walk.groups;
  for (const item of node.children) addItem(item, depth, group, walk);
  if (depth === 0) walk.openList = { marker, group };
}

function addItem(node: ListItem, depth: number, group: number, walk: Walk): void {
  const item = createPart("item", linesOf(node, walk).line, { depth, group });
  const number = LIST_MARKER.exec(rawOf(node, walk, 40))?.[1];
  if (number) item.number = number;
  if (typeof node.checked === "boolean") item.box = node.checked ? "x" : " ";
  const at = walk.withdrawals.open ? -1 : walk.blocks.push(item);
  for (const child of node.children) addNode(child, depth + 1, walk);
  const first = walk.blocks[at];
  if (!first || !("kind" in first) || (first.kind !== "text" && first.kind !== "heading")) return;
  walk.blocks.splice(at, 1);
  // The extension knows only `[ ]` and `[x]`; plans also use `[~]`, `[-]`, `[]` and others. `[P]` is a tag, not a box.
  const box = item.box === undefined ? CHECKBOX.exec(first.text) : null;
  if (box && box[1] !== "P") item.box = box[1]?.trim() || " ";
  const prose = sliceProse(first, box && item.box ? box[0].length : 0);
  setProse(item, box?.[2] ? joinProse(plainProse("*", item.line), " ", prose) : prose);
  Object.assign(item, { endLine: first.endLine, bold: first.bold, struck: first.struck });
}

function addTable(node: Table, depth: number, walk: Walk): void {
  const group = ++walk.groups;
  const [header, ...rows] = node.children.map((row) => ({
    line: linesOf(row, walk).line,
    cells: row.children.map((cell) => inlineLines(cell.children, walk.window, walk.withdrawals)[0]),
  }));
  const names = header?.cells.map((cell) => withoutBackticks(cell?.text ?? "")) ?? [];
  for (const { line, cells } of rows) {
    const record = createPart("record", line, { depth, group });
    names.forEach((name, i) => {
      const cell = createPart("field", line, { name, struck: cells[i]?.struck });
      adopt(record, setProse(cell, cells[i] ?? cell));
    });
    if (cells.some(Boolean)) walk.blocks.push(record);
  }
}

function addCode(node: Code, depth: number, walk: Walk): void {
  const { line, endLine } = linesOf(node, walk);
  const raw = rawOf(node, walk);
  const fence = /^\s*(`+|~+)/.exec(raw)?.[1] ?? "";
  const lastLine = raw.slice(raw.lastIndexOf("\n") + 1).replace(/^[\s>]+/, "");
  if (endLine === line || !lastLine.startsWith(fence) || /[^`~]/.test(lastLine)) walk.unclosed.push(line);
  // From the lines as they were written, since the parser saw typed lists rewritten.
  const lines = node.value.split("\n").map((parsed, i) => {
    const written = walk.lines[line + i] ?? "";
    return written.endsWith(parsed) ? parsed : written;
  });
  walk.blocks.push(createPart("code", line, { text: lines.join("\n"), endLine, depth, name: node.lang ?? "" }));
}

function linesOf(node: RootContent, { window: { linesBefore } }: Walk): { line: number; endLine: number } {
  const { start, end } = node.position ?? {};
  return { line: linesBefore + (start?.line ?? 1), endLine: linesBefore + (end?.line ?? 1) };
}

function rawOf(node: RootContent, { window: { source } }: Walk, most = Number.POSITIVE_INFINITY): string {
  const start = node.position?.start.offset ?? 0;
  return source.slice(start, Math.min(start + most, node.position?.end.offset ?? 0));
}
