import type { Nodes } from "mdast";
import { LIMITS, pastLimit } from "../../limits.js";
import { checkLineLimits } from "../refusals.js";
import { parseTree } from "./syntax.js";

/** A list item, or a block that holds no others. Positions count in the whole text. */
export interface Block {
  node: Nodes;
  /** The line of each item around it, up to the item's content. Empty if a deeper item starts on that line too. */
  items: string[];
}

const WINDOW_LINES = 80;
/** A paragraph's lines take quadratic time too, so a longer one than this is read as several. */
const PARAGRAPH_LINES = 300;
const NOWHERE = { line: 1, column: 1, offset: 0 };

export const start = (node?: Nodes) => (node?.position?.start ?? NOWHERE) as typeof NOWHERE;
export const end = (node?: Nodes) => (node?.position?.end ?? NOWHERE) as typeof NOWHERE;

/**
 * The blocks of a text, in order. remark's time grows with the square of a text's list items, so it is given a window
 * of lines at a time. A window's last block may go on past its end, so the next window starts with that block.
 */
export function parseBlocks(lines: readonly string[], windowLines = WINDOW_LINES): Block[] {
  checkLineLimits(lines);
  const blocks: Block[] = [];
  let [first, offset, size, openItems] = [0, 0, windowLines, [] as string[]];
  while (true) {
    const window = [...openItems, ...lines.slice(first, first + size)];
    const root = parseTree(window.join("\n"));
    const linesBefore = first - openItems.length;
    move(root, linesBefore, offset - length(openItems));
    const found = flatten(root, [], (line) => window[line - linesBefore - 1] ?? "").filter(
      ({ node }) => start(node).line > first,
    );
    if (first + size >= lines.length) return blocks.concat(found);
    const last = found.at(-1);
    const isEndless = last?.node.type === "paragraph" && end(last.node).line - start(last.node).line > PARAGRAPH_LINES;
    const next = isEndless ? first + size : start(last?.node).line - 1;
    const whole = found.filter(({ node }) => start(node).line <= next);
    size = whole.length > 0 ? windowLines : size * 4;
    if (whole.length === 0) continue;
    for (const block of whole) blocks.push(block);
    offset += length(lines.slice(first, next));
    first = next;
    // The items that the block stands in are opened again, each with an empty heading, which no line continues.
    openItems = found[whole.length]?.items.flatMap((marks) => (marks ? `${marks}#` : [])) ?? [];
  }
}

function length(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0);
}

function move(node: Nodes, lines: number, characters: number): void {
  for (const point of [start(node), end(node)]) {
    point.line += lines;
    point.offset += characters;
  }
  if ("children" in node) for (const child of node.children) move(child, lines, characters);
}

function flatten(node: Nodes, items: string[], readLine: (line: number) => string): Block[] {
  const { line, offset } = start(node);
  if (items.length > LIMITS.nesting) throw pastLimit("nesting", line);
  if (node.type === "listItem") {
    const [text, at] = [readLine(line), start(node).column - 1];
    const marks = text.slice(0, at) + /^\s*\S+\s*/.exec(`${text.slice(at)} `)?.[0];
    const inner = [...(/[^\s>]/.test(text.slice(0, at)) ? items.with(-1, "") : items), marks];
    return [{ node, items }, ...node.children.flatMap((child) => flatten(child, inner, readLine))];
  }
  if (node.type === "root" || node.type === "list" || node.type === "blockquote")
    return node.children.flatMap((child) => flatten(child, items, readLine));
  const isProse = node.type === "paragraph" || node.type === "heading";
  if (isProse && end(node).offset - offset > LIMITS.blockCharacters) throw pastLimit("blockCharacters", line);
  return [{ node, items }];
}
