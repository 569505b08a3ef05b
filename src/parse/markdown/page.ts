import type { Token } from "markdown-it";
import { LIMITS, pastLimit } from "../../limits.js";
import { inlineLines, type TextLine } from "./inline.js";
import { blockTokens } from "./syntax.js";
import { asMarkdown } from "./typed-lines.js";
import type { Withdrawals } from "./withdrawn.js";

/** The text that the parser is given, in which its blocks are found again. */
export interface Page {
  lines: string[];
  /** The offset of each line, and of one more. */
  starts: number[];
  tokens: Token[];
  withdrawals: Withdrawals;
  /** What its reference links lead to, by their names. */
  targets: ReadonlyMap<string, string>;
}

const CODE_OR_TARGET = /(?<!`)(`{1,3})(?!`).*?(?<!`)\1(?!`)|\]\([^()\s]*\)/g;
const DEFINITION = /^\[([^[\]]{1,60})\]: <?([^\s<>`]+)/;

export function startPage(written: readonly string[]): Page {
  const lines = asMarkdown(written);
  const starts = [0];
  const targets = new Map<string, string>();
  lines.forEach((line, i) => {
    starts.push((starts[i] ?? 0) + line.length + 1);
    const found = line.startsWith("[") && DEFINITION.exec(line);
    if (found) targets.set(`${found[1]}`.toLowerCase(), `${found[2]}`);
  });
  const text = lines.join("\n");
  const tokens = blockTokens(text);
  let known: string | undefined;
  const prose = () => (known ??= proseOf(lines, tokens));
  return {
    lines,
    starts,
    targets,
    tokens,
    withdrawals: { text, prose, ranges: [], ahead: new Map(), open: undefined },
  };
}

function proseOf(lines: readonly string[], tokens: readonly Token[]): string {
  const blank = (text: string) => " ".repeat(text.length);
  const kept = lines.map((line) => line.replace(CODE_OR_TARGET, blank));
  for (const { type, map } of tokens) {
    if (!map || (type !== "fence" && type !== "html_block")) continue;
    for (let line = map[0]; line < map[1]; line++) kept[line] = blank(lines[line] ?? "");
  }
  return kept.join("\n");
}

/** The content of a paragraph or heading that stands on these lines. */
export function readContent(content: string, line: number, endLine: number, page: Page): TextLine[] {
  if (content.length > LIMITS.blockCharacters) throw pastLimit("blockCharacters", line);
  const column = page.lines[line - 1]?.lastIndexOf(content.split("\n", 1)[0] ?? "") ?? 0;
  const from = (page.starts[line - 1] ?? 0) + Math.max(column, 0);
  return inlineLines({ content, line, from, to: (page.starts[endLine] ?? 0) - 1 }, page);
}

export function readCells(contents: readonly string[], line: number, page: Page): (TextLine | undefined)[] {
  const [row = "", start = 0] = [page.lines[line - 1], page.starts[line - 1]];
  let end = 0;
  const read = (content: string, written: string) => {
    const column = Math.max(row.indexOf(written, end), end);
    end = column + written.length;
    return inlineLines({ content, line, from: start + column, to: start + end }, page)[0];
  };
  const cells = contents.map((content) => read(content, content.replaceAll("|", "\\|")));
  // Cells beyond the header's say nothing, but a brief must not quote what is withdrawn in them.
  const surplus = row.slice(end);
  if (surplus.length > " |".length) read(surplus, surplus);
  return cells;
}
