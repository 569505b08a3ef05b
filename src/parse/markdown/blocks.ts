import type { Code, Heading, ListItem, Nodes, Paragraph, Table } from "mdast";
import { withoutBackticks } from "../../text/index.js";
import { leadsIn } from "../../vocabulary/index.js";
import { adopt, createPart, type Part, setProse } from "../part.js";
import { joinProse, plainProse, sliceProse } from "../prose.js";
import { type Page, readLines } from "./inline.js";
import { type EndTag, isDetailsTag, splitParagraph } from "./paragraph.js";
import { type Block, end, start } from "./tree.js";
import { SHOWN } from "./withdrawn.js";

interface Walk {
  page: Page;
  /** As written, since the parser saw typed lists rewritten. */
  lines: readonly string[];
  parts: (Part | EndTag)[];
  unclosed: number[];
  /** The items that are open, each with the place of its first block. */
  items: { item: Part; at: number }[];
  groups: number;
  /** The list that is open at each depth. */
  lists: { marker: string; group: number }[];
  hasHeadings: boolean;
}

const PLAIN_BOX = /^\[([ xX])\](?:[ \t]+|(?=\n))/;
const CHECKBOX = /^\[( ?.? ?)\](\*?)(?: |$)/;

/** The parts of these blocks in plan order, not yet nested, and the lines on which a fence or comment never closes. */
export function readBlocks(
  blocks: readonly Block[],
  page: Page,
  lines: readonly string[],
): Pick<Walk, "parts" | "unclosed"> {
  const walk: Walk = { page, lines, parts: [], unclosed: [], items: [], groups: 0, lists: [], hasHeadings: false };
  blocks.forEach(({ node, items }, i) => {
    while (walk.items.length > items.length) closeItem(walk);
    walk.lists.length = items.length + Number(node.type === "listItem");
    const before = blocks[i - 1]?.node;
    if (node.type === "paragraph" && before?.type === "listItem") takeBox(node, walk);
    addBlock(node, items.length, walk);
  });
  while (walk.items.length > 0) closeItem(walk);
  return walk;
}

function addBlock(node: Nodes, depth: number, walk: Walk): void {
  const { line, offset } = start(node);
  if (node.type === "paragraph") addParagraph(node, depth, walk);
  else if (node.type === "listItem") openItem(node, depth, walk);
  else if (node.type === "heading") addHeading(node, depth, walk);
  else if (node.type === "table") addTable(node, depth, walk);
  else if (node.type === "html" && !node.value.includes("-->")) walk.unclosed.push(line);
  else if (walk.page.visibility[offset] !== SHOWN) return;
  else if (node.type === "code") addCode(node, depth, walk);
  else if (node.type === "thematicBreak") walk.parts.push(createPart("rule", line, { depth }));
}

function takeBox({ children: [text] }: Paragraph, { items }: Walk): void {
  const [box, mark] = (text?.type === "text" && PLAIN_BOX.exec(text.value)) || [];
  const item = items.at(-1)?.item;
  if (!box || !item || text?.type !== "text") return;
  item.box = mark === " " ? " " : "x";
  text.value = text.value.slice(box.length);
}

function addParagraph(node: Paragraph, depth: number, walk: Walk): void {
  splitParagraph(readLines(node, walk.page), depth).forEach((part, i) => {
    const isAtMargin = i > 0 && depth > 0 && /^\S/.test(walk.lines[part.line - 1] ?? "");
    if (isAtMargin && "kind" in part && endsItem(part)) part.depth = 0;
    walk.parts.push(part);
  });
}

/** Markdown lets an item run on at the margin, but "Step 2" or "Acceptance:" there starts something new. */
function endsItem({ text, bold, label }: Part): boolean {
  return leadsIn(text) || bold === text || (!!bold && /^.?[:：]/.test(text.slice(bold.length - 1))) || !!label?.firm;
}

function addHeading(node: Heading, depth: number, walk: Walk): void {
  const [{ line, column }, { line: endLine }] = [start(node), end(node)];
  // In plain text, a rule right under a paragraph ends it: only its last line can be a heading, and only a short one.
  const underlined = endLine > line;
  const lines = readLines(node, walk.page);
  const title = underlined && (lines.length > 1 || /[.。]$/.test(lines[0]?.text ?? "")) ? undefined : lines.pop();
  walk.parts.push(...splitParagraph(lines, depth));
  if (!title) return void (underlined && walk.parts.push(createPart("rule", endLine, { depth })));
  // Where the other headings stand at the margin, this is a comment in an indented code sample.
  const indented = column > 4 + depth * 2;
  const kind = indented && walk.hasHeadings && node.depth === 1 ? "code" : "heading";
  walk.hasHeadings ||= !indented;
  const rank = kind === "heading" ? node.depth : depth;
  walk.parts.push(setProse(createPart(kind, line, { endLine, depth: rank, struck: title.struck }), title));
}

function openItem(node: ListItem, depth: number, walk: Walk): void {
  const { line, offset } = start(node);
  const [, number, marker = ""] = /(\d*)(\S)/.exec(walk.page.text.slice(offset, end(node).offset)) ?? [];
  if (walk.lists[depth]?.marker !== marker) walk.lists[depth] = { marker, group: ++walk.groups };
  const item = createPart("item", line, { depth, group: walk.lists[depth].group });
  if (number) item.number = number;
  walk.items.push({ item, at: walk.page.visibility[offset] === SHOWN ? walk.parts.push(item) : -1 });
}

/** An item's first paragraph becomes its own text. */
function closeItem({ items, parts }: Walk): void {
  const { item, at = -1 } = items.pop() ?? {};
  while (at >= 0 && isDetailsTag(parts[at])) parts.splice(at, 1);
  const first = parts[at];
  if (!item || !first || !("kind" in first) || (first.kind !== "text" && first.kind !== "heading")) return;
  parts.splice(at, 1);
  // Plans also use `[~]`, `[-]`, `[]` and others. `[P]` is a tag, not a box.
  const box = item.box === undefined ? CHECKBOX.exec(first.text) : null;
  if (box && box[1] !== "P") item.box = box[1]?.trim() || " ";
  const prose = sliceProse(first, box && item.box ? box[0].length : 0);
  setProse(item, box?.[2] ? joinProse(plainProse("*", item.line), " ", prose) : prose);
  Object.assign(item, { endLine: first.endLine, bold: first.bold, struck: first.struck });
}

function addTable({ children: [header, ...rows] }: Table, depth: number, walk: Walk): void {
  const group = ++walk.groups;
  const names = header?.children.map((cell) => withoutBackticks(readLines(cell, walk.page)[0]?.text ?? "")) ?? [];
  for (const row of rows) {
    const { line } = start(row);
    const cells = row.children.slice(0, names.length).map((cell) => readLines(cell, walk.page)[0]);
    const record = createPart("record", line, { depth, group });
    names.forEach((name, i) => {
      const cell = createPart("field", line, { name, isCell: true, struck: cells[i]?.struck });
      adopt(record, setProse(cell, cells[i] ?? cell));
    });
    if (cells.some(Boolean)) walk.parts.push(record);
  }
}

function addCode(node: Code, depth: number, { page, lines, parts, unclosed }: Walk): void {
  const { line, column, offset } = start(node);
  const endLine = end(node).line - Number(end(node).column === 1);
  const fence = /`+|~+/.exec(page.text.slice(offset, end(node).offset))?.[0] ?? "";
  const last = lines[endLine - 1]?.replace(/^[\s>]+/, "") ?? "";
  const isClosed = endLine > line && last.startsWith(fence) && !/[^`~]/.test(last);
  if (!isClosed) unclosed.push(line);
  const pastMargin = page.text.slice(offset - column + 1, offset).includes(">") ? /[^\s>]|$/ : /\S|$/;
  const text = lines
    .slice(line, isClosed ? endLine - 1 : endLine)
    .map((own) => own.slice(Math.min(column - 1, own.search(pastMargin))))
    .join("\n");
  parts.push(createPart("code", line, { text, endLine, depth, name: node.lang ?? "" }));
}
