import type { PhrasingContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { oneLine } from "../../text/visible.js";

/** One source line of a paragraph, without markup but for backticks around code. */
export interface TextLine {
  text: string;
  bold: string;
  struck: boolean;
  /** Counted from the paragraph's first line. */
  offset: number;
}

const FORMATTING =
  "a|b|i|u|s|p|em|strong|del|br|hr|img|sub|sup|kbd|code|span|div|font|small|center|details|summary|h[1-6]";
const FORMATTING_TAG = new RegExp(`^</?(?:${FORMATTING})(?:\\s[^>]*)?/?>$`);
const REFERENCE_LINK = /(?<=^|\s)\[([^[\]]{2,200})\]\[[^[\]]{1,60}\]|\[\^\w{1,20}\]/g;
const STRIKE = /~~(.{1,2000}?)~~/g;
/** Struck from its start, or all of it after a label such as "Step 1:". */
const STRUCK_LINE = /^[\W\d]{0,8}~~|^[^\s~]{1,12} \d[\w.]{0,6}\W{1,3}~~[^~]+~~$/;
const WINDOWS_PATH = /\\[A-Za-z]/;

export function inlineLines(nodes: readonly PhrasingContent[], source: string): TextLine[] {
  let current: TextLine = { text: "", bold: "", struck: false, offset: 0 };
  const lines = [current];
  const firstLine = nodes[0]?.position?.start.line ?? 1;
  const raw = (node: PhrasingContent) => source.slice(node.position?.start.offset, node.position?.end.offset);

  function write(text: string, node: PhrasingContent): void {
    text.split("\n").forEach((piece, i) => {
      if (i > 0) {
        const offset = Math.min((node.position?.start.line ?? 0) + i, node.position?.end.line ?? 0) - firstLine;
        current = { text: "", bold: "", struck: false, offset };
        lines.push(current);
      }
      current.text += piece;
    });
  }

  function visit(node: PhrasingContent): void {
    if (node.type === "inlineCode") current.text += `\`${node.value.replaceAll("`", "'")}\``;
    else if (node.type === "break") write("\n", node);
    else if (node.type === "html") current.text += htmlText(node.value);
    else if (node.type === "text")
      write(node.value.includes("\\") ? withPathsWhole(node.value, raw(node)) : node.value, node);
    else if (!("children" in node)) current.text += textOf(node);
    else if (node.type !== "link" && isPartOfName(node, source)) write(raw(node), node);
    else {
      const [line, before] = [current, current.text];
      node.children.forEach(visit);
      if (node.type === "strong" && !/[A-Za-z]{2}/.test(before)) line.bold = oneLine(line.text.slice(before.length));
    }
  }

  nodes.forEach(visit);
  for (const line of lines) {
    line.struck = STRUCK_LINE.test(line.text);
    line.text = oneLine(line.text.replace(STRIKE, "$1").replace(REFERENCE_LINK, "$1"));
  }
  return lines.filter((line) => line.text !== "");
}

/** Comments and formatting go; `Vec<T>` and `<task>` are the plan's own words. */
function htmlText(html: string): string {
  if (html.startsWith("<!--")) return "";
  if (FORMATTING_TAG.test(html)) return html.startsWith("<br") ? " " : "";
  return html;
}

/** Markdown reads the marks in `__init__.py` and in `src/*.ts, lib/*.ts` as emphasis. */
function isPartOfName(node: PhrasingContent, source: string): boolean {
  const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
  const marked = source.slice(start, end);
  if (/^__[a-z_]+__$/.test(marked)) return true;
  return marked.startsWith("*") && (source.charAt(start - 1) === "/" || /^\*+[./]\w/.test(marked));
}

/** Markdown reads the backslash in `C:\app\.env` as an escape. */
function withPathsWhole(value: string, raw: string): string {
  const paths = raw.split(/\s/).filter((word) => WINDOWS_PATH.test(word) && !word.includes("\\\\", 2));
  return paths.reduce((text, path) => text.replace(path.replace(/\\([!-/:-@[-`{-~])/g, "$1"), () => path), value);
}
