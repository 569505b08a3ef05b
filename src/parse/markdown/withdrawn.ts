import type { Html, Nodes } from "mdast";
import { type Block, end, start } from "./tree.js";

export const [SHOWN, STRUCK, HIDDEN] = [0, 1, 2];

/** The marks that strike or comment text out, each with the mark that ends it. */
const CLOSERS = new Map([
  ["~~", "~~"],
  ["%%", "%%"],
  ["<!--", "-->"],
  ["{/*", "*/}"],
  ["<del>", "</del>"],
  ["<s>", "</s>"],
  ["<strike>", "</strike>"],
]);

/**
 * How each character of a text shows, and the text without what is withdrawn, in which line numbers stay. Struck text
 * ends in its own paragraph, where a reader still sees it. A mark that is never closed is only text.
 */
export function findWithdrawn(blocks: readonly Block[], text: string): { visibility: Uint8Array; kept: string } {
  const marks = blocks.flatMap(({ node }) => listMarks(node, node));
  const next = new Map<string, Html>();
  const closers = new Map<Html, Html | undefined>();
  for (const { node, name } of marks.toReversed()) {
    closers.set(node, next.get(CLOSERS.get(name) ?? ""));
    next.set(name, node);
  }
  const visibility = new Uint8Array(text.length);
  let [kept, at] = ["", 0];
  for (const { node, name, block } of marks) {
    const { offset: from, column } = start(node);
    const isComment = node === block || /^<!--./s.test(node.value);
    const closer = isComment ? node : closers.get(node);
    if (!closer || from < at || (name === "%%" && /\w/.test(text.charAt(from - 1)))) continue;
    const isNear = end(closer).offset <= end(block).offset;
    if (!isNear && name !== "<!--" && /[^\s>]/.test(text.slice(from - column + 1, from))) continue;
    kept += text.slice(at, from) + "\n".repeat(end(closer).line - start(node).line);
    at = end(closer).offset;
    visibility.fill(HIDDEN, from, at);
    if (isNear && /^(?:~|<[ds])/.test(name)) visibility.fill(STRUCK, end(node).offset, start(closer).offset);
  }
  return { visibility, kept: kept + text.slice(at) };
}

function listMarks(node: Nodes, block: Nodes): { node: Html; name: string; block: Nodes }[] {
  if (node.type === "html") return [{ node, name: node.value.toLowerCase().replace(/\s[^>]*/, ""), block }];
  if (!("children" in node) || node.type === "listItem") return [];
  return node.children.flatMap((child) => listMarks(child, child.type === "tableCell" ? child : block));
}
