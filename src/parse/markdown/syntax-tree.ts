import type { Root, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemFromMarkdown } from "mdast-util-gfm-task-list-item";
import { htmlFlow } from "micromark-core-commonmark";
import { gfmTable } from "micromark-extension-gfm-table";
import { gfmTaskListItem } from "micromark-extension-gfm-task-list-item";
import type { Construct, Extension, State } from "micromark-util-types";
import { LIMITS, pastLimit } from "../../limits.js";
import { markLimit } from "./shape-limits.js";

/** Top-level nodes, with the lines that their positions refer to and how many lines and characters come before those. */
export interface Window {
  nodes: RootContent[];
  source: string;
  linesBefore: number;
  offsetBefore: number;
  /** What the reference links of the whole plan lead to, by their names. */
  targets: ReadonlyMap<string, string>;
}

const WINDOW_CHARACTERS = 8 * 1024;
/** The parser's time grows faster with lines than with characters, so a short line counts as this long. */
const LEAST_LINE = 24;
const DEFINITION = /^\[([^[\]]{1,60})\]: <?([^\s<>`]+)/;

const startsComment: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const expect =
      (rest: string): State =>
      (code) => {
        if (rest === "") {
          effects.exit("htmlFlowData");
          return ok(code);
        }
        if (code !== rest.charCodeAt(0)) return nok(code);
        effects.consume(code);
        return expect(rest.slice(1));
      };
    effects.enter("htmlFlowData");
    return expect("<!--");
  },
};

/**
 * Plans indent freely and put Markdown inside `<details>` and `<task>`, so indentation is not code and only a comment is
 * an HTML block. Link definitions are read apart, so no part of a plan changes how another is parsed.
 */
const planSyntax: Extension = {
  disable: { null: ["codeIndented", "htmlFlow", "definition"] },
  flow: {
    ["<".charCodeAt(0)]: {
      ...htmlFlow,
      name: "htmlComment",
      tokenize(effects, ok, nok) {
        return effects.check(startsComment, htmlFlow.tokenize.call(this, effects, ok, nok), nok);
      },
    },
  },
};

function parse(source: string, linesBefore: number): Root {
  const syntax = [planSyntax, gfmTaskListItem(), markLimit(linesBefore), ...(source.includes("|") ? [gfmTable()] : [])];
  const mdastExtensions = [gfmTableFromMarkdown(), gfmTaskListItemFromMarkdown()];
  return fromMarkdown(source, { extensions: syntax, mdastExtensions });
}

/**
 * Parses a long plan a window at a time, which keeps time and memory linear. A window's last block may go on past its
 * end, so it is left for the next window; a top-level block parses the same whatever came before it.
 */
export function* parseInWindows(lines: readonly string[], windowSize = WINDOW_CHARACTERS): Generator<Window> {
  const definitions = lines.flatMap((line) => (line.startsWith("[") && [DEFINITION.exec(line)]) || []);
  const targets = new Map(
    definitions.flatMap((found) => (found ? [[`${found[1]}`.toLowerCase(), `${found[2]}`]] : [])),
  );
  let offsetBefore = 0;
  let start = 0;
  let size = windowSize;
  while (start < lines.length) {
    let end = start;
    for (let taken = 0; end < lines.length && taken < size; end++) {
      taken += Math.max(lines[end]?.length ?? 0, LEAST_LINE);
    }
    const source = lines.slice(start, end).join("\n");
    const nodes = parse(source, start).children;
    for (const node of nodes) checkSize(node, start);
    const kept = end === lines.length ? end - start : dropLastBlock(nodes, end - start);
    if (kept > 0) yield { nodes, source, linesBefore: start, offsetBefore, targets };
    for (const line of lines.slice(start, start + kept)) offsetBefore += line.length + 1;
    start += kept;
    size = kept > 0 ? windowSize : size * 2 + 1;
  }
}

/** Removes the last block, or the last item if that is a list, and gives the number of lines before it. */
function dropLastBlock(nodes: RootContent[], lineCount: number): number {
  const last = nodes.at(-1);
  const dropped = last?.type === "list" && last.children.length > 1 ? last.children.pop() : nodes.pop();
  return dropped?.position ? dropped.position.start.line - 1 : lineCount;
}

/** The parser's time grows faster than the characters of a paragraph, and than the lines of any block but code. */
function checkSize(node: RootContent, linesBefore: number): void {
  if (node.type === "list" || node.type === "listItem" || node.type === "blockquote")
    for (const child of node.children) checkSize(child, linesBefore);
  if (!node.position || ["code", "html", "list"].includes(node.type)) return;
  const { start, end } = node.position;
  const isProse = node.type === "paragraph" || node.type === "heading";
  if (isProse && (end.offset ?? 0) - (start.offset ?? 0) > LIMITS.blockCharacters) {
    throw pastLimit("blockCharacters", linesBefore + start.line);
  }
  if (end.line - start.line >= LIMITS.blockLines) throw pastLimit("blockLines", linesBefore + start.line);
}
