import type { Token } from "markdown-it";
import { LIMITS, pastLimit } from "../../limits.js";
import { leadsIn } from "../../text/sentences.js";
import { withoutBackticks } from "../../text/visible.js";
import { adopt, createPart, type Part, setProse } from "../part.js";
import { joinProse, plainProse, sliceProse } from "../prose.js";
import type { Markdown } from "./index.js";
import { type Page, readCells, readContent, startPage } from "./page.js";
import { type EndTag, paragraphParts } from "./paragraph.js";
import { withoutWithdrawn } from "./withdrawn.js";

export interface Blocks extends Omit<Markdown, "root"> {
  /** In plan order, not yet nested. */
  blocks: (Part | EndTag)[];
}

interface Walk extends Blocks {
  page: Page;
  /** The items that are open, each with the place of its first block. */
  items: { item: Part; at: number }[];
  groups: number;
  /** The group of the list that is open at each depth, or was last. */
  lists: number[];
  hasHeadings: boolean;
}

const PLAIN_BOX = /^\[([ xX])\]\s+/;
const CHECKBOX = /^\[( ?.? ?)\](\*?)(?: |$)/;

export function readBlocks(written: readonly string[]): Blocks {
  const page = startPage(written);
  const walk: Walk = {
    lines: [...written],
    blocks: [],
    unclosed: [],
    page,
    items: [],
    groups: 0,
    lists: [],
    hasHeadings: false,
  };
  const { tokens, withdrawals, starts } = page;
  tokens.forEach((token, at) => void addBlock(token, tokens, at, walk));
  const { open } = withdrawals;
  if (open) walk.unclosed.push(starts.findIndex((start) => start > open.from));
  const kept = withoutWithdrawn(withdrawals).split("\n");
  const visible = written.map((line, i) => (kept[i] === page.lines[i] ? line : (kept[i] ?? "").trimEnd()));
  return { blocks: walk.blocks, lines: visible, unclosed: walk.unclosed };
}

function addBlock(token: Token, tokens: readonly Token[], at: number, walk: Walk): void {
  const { type, map } = token;
  const depth = walk.items.length;
  if (type === "list_item_close") closeItem(walk);
  if (!map) return;
  const [line, endLine] = [map[0] + 1, map[1]];
  if (depth > LIMITS.nesting) throw pastLimit("nesting", line);
  if (type === "paragraph_open") addParagraph(tokens[at + 1] as Token, tokens[at - 1], walk);
  else if (type === "list_item_open") openItem(token, line, walk);
  else if (type === "heading_open") addHeading(token, tokens[at + 1] as Token, line, endLine, walk);
  else if (type === "table_open") addTable(tokens, at, walk);
  else if (type.endsWith("list_open")) {
    // Markdown ends a list at an item that is indented unevenly.
    const before = tokens[at - 1];
    if (!before?.type.endsWith("list_close") || before.markup !== token.markup) walk.lists[depth] = ++walk.groups;
  } else if (walk.page.withdrawals.open) return;
  else if (type === "fence") addCode(token, line, endLine, walk);
  else if (type === "hr") walk.blocks.push(createPart("rule", line, { depth }));
  else if (type === "html_block") {
    const { starts, withdrawals } = walk.page;
    withdrawals.ranges.push([withdrawals.text.indexOf("<!--", starts[line - 1]), (starts[endLine] ?? 0) - 1]);
    if (!token.content.includes("-->")) walk.unclosed.push(line);
  }
}

function addParagraph({ content, map }: Token, before: Token | undefined, walk: Walk): void {
  const depth = walk.items.length;
  const item = before?.type === "list_item_open" ? walk.items.at(-1)?.item : undefined;
  const [box = "", mark] = (item && PLAIN_BOX.exec(content)) || [];
  if (item && box) item.box = mark === " " ? " " : "x";
  const line = (map?.[0] ?? 0) + (box.includes("\n") ? 2 : 1);
  paragraphParts(readContent(content.slice(box.length), line, map?.[1] ?? line, walk.page), depth).forEach(
    (part, i) => {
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
    },
  );
}

function addHeading({ tag }: Token, { content }: Token, line: number, endLine: number, walk: Walk): void {
  const depth = walk.items.length;
  // In plain text, a rule right under a paragraph ends it: only its last line can be a heading, and only a short one.
  const underlined = endLine > line;
  const lines = readContent(content, line, underlined ? endLine - 1 : line, walk.page);
  const title = underlined && (lines.length > 1 || /[.。]$/.test(lines[0]?.text ?? "")) ? undefined : lines.pop();
  for (const part of paragraphParts(lines, depth)) walk.blocks.push(part);
  if (!title) return void (underlined && walk.blocks.push(createPart("rule", endLine, { depth })));
  // Where the other headings stand at the margin, this is a comment in an indented code sample.
  const indented = (walk.page.lines[line - 1] ?? "").search(/[^\s>]/) > 3 + depth * 2;
  const kind = indented && walk.hasHeadings && tag === "h1" ? "code" : "heading";
  walk.hasHeadings ||= !indented;
  const rank = kind === "heading" ? Number(tag.slice(1)) : depth;
  walk.blocks.push(setProse(createPart(kind, line, { endLine, depth: rank, struck: title.struck }), title));
}

function openItem({ info: number }: Token, line: number, walk: Walk): void {
  const depth = walk.items.length;
  const item = createPart("item", line, { depth, group: walk.lists[depth] ?? 0 });
  if (number) item.number = number;
  walk.items.push({ item, at: walk.page.withdrawals.open ? -1 : walk.blocks.push(item) });
}

/** An item's first paragraph becomes its own text. */
function closeItem({ items, blocks }: Walk): void {
  const { item, at = -1 } = items.pop() ?? {};
  const first = blocks[at];
  if (!item || !first || !("kind" in first) || (first.kind !== "text" && first.kind !== "heading")) return;
  blocks.splice(at, 1);
  // Plans also use `[~]`, `[-]`, `[]` and others. `[P]` is a tag, not a box.
  const box = item.box === undefined ? CHECKBOX.exec(first.text) : null;
  if (box && box[1] !== "P") item.box = box[1]?.trim() || " ";
  const prose = sliceProse(first, box && item.box ? box[0].length : 0);
  setProse(item, box?.[2] ? joinProse(plainProse("*", item.line), " ", prose) : prose);
  Object.assign(item, { endLine: first.endLine, bold: first.bold, struck: first.struck });
}

function addTable(tokens: readonly Token[], start: number, walk: Walk): void {
  const [depth, group] = [walk.items.length, ++walk.groups];
  const written: { line: number; contents: string[] }[] = [];
  for (let at = start; tokens[at] && tokens[at]?.type !== "table_close"; at++) {
    const { type, map, content } = tokens[at] as Token;
    if (type === "tr_open") written.push({ line: (map?.[0] ?? 0) + 1, contents: [] });
    if (type === "inline") written.at(-1)?.contents.push(content);
  }
  const [header, ...rows] = written.map(({ line, contents }) => ({
    line,
    cells: readCells(contents, line, walk.page),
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

/** From the lines as they were written, since the parser saw typed lists rewritten. */
function addCode({ info, markup }: Token, line: number, endLine: number, walk: Walk): void {
  const [opening = "", last = ""] = [walk.page.lines[line - 1], walk.lines[endLine - 1]?.replace(/^[\s>]+/, "")];
  const isClosed = endLine > line && last.startsWith(markup) && !/[^`~]/.test(last);
  if (!isClosed) walk.unclosed.push(line);
  const margin = opening.slice(0, opening.indexOf(markup));
  const pastMargin = margin.includes(">") ? /[^\s>]|$/ : /\S|$/;
  const text = walk.lines
    .slice(line, isClosed ? endLine - 1 : endLine)
    .map((own) => own.slice(Math.min(margin.length, own.search(pastMargin))))
    .join("\n");
  const name = info.trim().split(" ", 1)[0] ?? "";
  walk.blocks.push(createPart("code", line, { text, endLine, depth: walk.items.length, name }));
}
