import type { Code, Heading, List, ListItem, Paragraph, RootContent, Table } from "mdast";
import { LIMITS, pastLimit } from "../../limits.js";
import { leadsIn } from "../../text/sentences.js";
import { withoutBackticks } from "../../text/visible.js";
import { readLabel } from "../../vocabulary/numbering.js";
import { adopt, createPart, type Part } from "../part.js";
import { inlineLines } from "./inline.js";
import { type EndTag, paragraphParts } from "./paragraph.js";
import { parseInWindows, type Window } from "./syntax-tree.js";

export interface Blocks {
  /** In plan order, not yet nested. */
  blocks: (Part | EndTag)[];
  frontMatter: string | undefined;
  /** Where a fence or comment opens and swallows the rest of its container. */
  unclosed: number[];
}

interface Reading extends Blocks, Omit<Window, "nodes"> {
  lines: readonly string[];
  groups: number;
  /** The top-level list that the last node was, which the next window may continue. */
  openList: { marker: string; group: number } | undefined;
  hasHeadings: boolean;
}

const CHECKBOX = /^\[(.?)\]\*?(?: |$)/;
const LIST_MARKER = /^\s*(?:(\d+)([.)])|([-+*]))/;

export function readBlocks(lines: readonly string[], windowSize?: number): Blocks {
  const reading: Reading = {
    lines,
    blocks: [],
    frontMatter: undefined,
    unclosed: [],
    groups: 0,
    openList: undefined,
    hasHeadings: false,
    source: "",
    linesBefore: 0,
  };
  for (const window of parseInWindows(lines, windowSize)) {
    Object.assign(reading, window);
    for (const node of window.nodes) {
      addNode(node, 0, reading);
      if (node.type !== "list") reading.openList = undefined;
    }
  }
  return { blocks: reading.blocks, frontMatter: reading.frontMatter, unclosed: reading.unclosed };
}

function addNode(node: RootContent, depth: number, reading: Reading): void {
  const { line } = linesOf(node, reading);
  if (depth > LIMITS.nesting) throw pastLimit("nesting", line);
  if (node.type === "yaml") reading.frontMatter = node.value;
  else if (node.type === "heading") addHeading(node, depth, reading);
  else if (node.type === "list") addList(node, depth, reading);
  else if (node.type === "table") addTable(node, depth, reading);
  else if (node.type === "code") addCode(node, depth, reading);
  else if (node.type === "thematicBreak") reading.blocks.push(createPart("rule", "", line, { depth }));
  else if (node.type === "blockquote") for (const child of node.children) addNode(child, depth, reading);
  else if (node.type === "html" && !node.value.includes("-->")) reading.unclosed.push(line);
  else if (node.type === "paragraph") {
    addParagraph(node, depth, reading);
  }
}

function addParagraph(node: Paragraph, depth: number, reading: Reading): void {
  const { line } = linesOf(node, reading);
  paragraphParts(inlineLines(node.children, reading.source), line, depth).forEach((part, i) => {
    // Markdown lets an item run on at the margin, but "Step 2" or "Acceptance:" there starts something new.
    const isAtMargin = i > 0 && depth > 0 && /^\S/.test(reading.lines[part.line - 1] ?? "");
    if (isAtMargin && "kind" in part && (leadsIn(part.text) || part.bold === part.text || readLabel(part.text)?.firm))
      part.depth = 0;
    reading.blocks.push(part);
  });
}

function addHeading(node: Heading, depth: number, reading: Reading): void {
  const { line, endLine } = linesOf(node, reading);
  const lines = inlineLines(node.children, reading.source);
  // In plain text, a rule right under a paragraph ends it: only its last line can be a heading, and only a short one.
  const underlined = endLine > line;
  const title = underlined && (lines.length > 1 || /[.。]$/.test(lines[0]?.text ?? "")) ? undefined : lines.pop();
  for (const part of paragraphParts(lines, line, depth)) reading.blocks.push(part);
  if (!title) return void reading.blocks.push(createPart("rule", "", endLine, { depth }));
  // Where the other headings stand at the margin, this is a comment in an indented code sample.
  const indented = (node.position?.start.column ?? 1) > 4 + depth * 2;
  const kind = indented && reading.hasHeadings && node.depth === 1 ? "code" : "heading";
  reading.hasHeadings ||= !indented;
  const rank = kind === "heading" ? node.depth : depth;
  reading.blocks.push(createPart(kind, title.text, line, { endLine, depth: rank, struck: title.struck }));
}

function addList(node: List, depth: number, reading: Reading): void {
  const [, , delimiter, bullet] = LIST_MARKER.exec(rawOf(node, reading, 40)) ?? [];
  const marker = delimiter ?? bullet ?? "";
  const group = depth === 0 && reading.openList?.marker === marker ? reading.openList.group : ++reading.groups;
  for (const item of node.children) addItem(item, depth, group, reading);
  if (depth === 0) reading.openList = { marker, group };
}

function addItem(node: ListItem, depth: number, group: number, reading: Reading): void {
  const item = createPart("item", "", linesOf(node, reading).line, { depth, group });
  const number = LIST_MARKER.exec(rawOf(node, reading, 40))?.[1];
  if (number) item.number = number;
  if (typeof node.checked === "boolean") item.box = node.checked ? "x" : " ";
  const at = reading.blocks.push(item);
  for (const child of node.children) addNode(child, depth + 1, reading);
  const first = reading.blocks[at];
  if (!first || !("kind" in first) || (first.kind !== "text" && first.kind !== "heading")) return;
  reading.blocks.splice(at, 1);
  // The extension knows only `[ ]` and `[x]`; plans also use `[~]`, `[-]`, `[]` and others. `[P]` is a tag, not a box.
  const box = item.box === undefined ? CHECKBOX.exec(first.text) : null;
  if (box && box[1] !== "P") item.box = box[1] || " ";
  const text = box && item.box ? first.text.slice(box[0].length) : first.text;
  const starred = box?.[0].includes("*") ? "* " : "";
  Object.assign(item, { text: starred + text, endLine: first.endLine, bold: first.bold, struck: first.struck });
}

function addTable(node: Table, depth: number, reading: Reading): void {
  const group = ++reading.groups;
  const [header, ...rows] = node.children.map((row) => ({
    line: linesOf(row, reading).line,
    cells: row.children.map((cell) => inlineLines(cell.children, reading.source)[0]),
  }));
  const names = header?.cells.map((cell) => withoutBackticks(cell?.text ?? "")) ?? [];
  for (const { line, cells } of rows) {
    const record = createPart("record", "", line, {
      depth,
      group,
      struck: cells.slice(0, 3).some((cell) => cell?.struck),
    });
    for (const [i, name] of names.entries()) adopt(record, createPart("field", cells[i]?.text ?? "", line, { name }));
    if (cells.some(Boolean)) reading.blocks.push(record);
  }
}

function addCode(node: Code, depth: number, reading: Reading): void {
  const { line, endLine } = linesOf(node, reading);
  const raw = rawOf(node, reading);
  const fence = /^\s*(`+|~+)/.exec(raw)?.[1] ?? "";
  const lastLine = raw.slice(raw.lastIndexOf("\n") + 1).replace(/^[\s>]+/, "");
  if (endLine === line || !lastLine.startsWith(fence) || /[^`~]/.test(lastLine)) reading.unclosed.push(line);
  reading.blocks.push(createPart("code", node.value, line, { endLine, depth, name: node.lang ?? "" }));
}

function linesOf(node: RootContent, { linesBefore }: Reading): { line: number; endLine: number } {
  const { start, end } = node.position ?? {};
  return { line: linesBefore + (start?.line ?? 1), endLine: linesBefore + (end?.line ?? 1) };
}

function rawOf(node: RootContent, { source }: Reading, most = Number.POSITIVE_INFINITY): string {
  const start = node.position?.start.offset ?? 0;
  return source.slice(start, Math.min(start + most, node.position?.end.offset ?? 0));
}
