import type { Token } from "markdown-it";
import { inlineTokens, isPlain } from "./syntax.js";

/** A piece of a paragraph. Its offsets count in the paragraph's source, and its line from 0. */
export interface Phrase {
  kind: "text" | "code" | "html" | "image" | "link" | "emphasis" | "strong";
  /** What it says, or a link's target. */
  value: string;
  from: number;
  to: number;
  line: number;
  children: Phrase[];
}

const KINDS: Record<string, Phrase["kind"]> = {
  code_inline: "code",
  html_inline: "html",
  image: "image",
  link_open: "link",
  em_open: "emphasis",
  strong_open: "strong",
};

/**
 * The phrases of `content`, placed in `source`, which also has the marks of the lists and quotes around it.
 * The parser keeps no positions within a block, so each token is looked for after the one before it.
 */
export function phrasesOf(content: string, source: string): Phrase[] {
  if (isPlain(content)) return [{ kind: "text", value: content, from: 0, to: source.length, line: 0, children: [] }];
  const top: Phrase[] = [];
  const open: Phrase[] = [];
  let at = 0;
  let line = 0;
  let lineEnd = source.indexOf("\n");

  function pass(written: string): number {
    const found = source.indexOf(written, at);
    if (found < 0) return at;
    at = found + written.length;
    return found;
  }

  for (const token of inlineTokens(content)) {
    if (token.nesting < 0) {
      pass(token.type !== "link_close" ? token.markup : token.info === "auto" ? ">" : ")");
      const closed = open.pop();
      if (closed) closed.to = at;
      continue;
    }
    const kind = KINDS[token.type] ?? "text";
    const value = saidBy(token);
    if (kind === "text" && value === "") continue;
    const from = pass(openingOf(token, value));
    if (kind === "code") pass(token.markup);
    if (kind === "image") pass(")");
    for (; lineEnd >= 0 && lineEnd < from; line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    const siblings = open.at(-1)?.children ?? top;
    const last = siblings.at(-1);
    if (kind === "text" && last?.kind === "text") {
      last.value += value;
      last.to = at;
    } else {
      const phrase = { kind, value, from, to: at, line, children: [] };
      siblings.push(phrase);
      if (token.nesting > 0) open.push(phrase);
    }
  }
  return top;
}

function saidBy(token: Token): string {
  if (token.type === "link_open") return `${token.attrGet("href")}`;
  if (token.type === "image") return token.children?.map(saidBy).join("") ?? "";
  return token.tag === "br" ? "\n" : token.content;
}

/** How a token starts in the source. */
function openingOf({ type, info, markup }: Token, value: string): string {
  if (type === "link_open") return info === "auto" ? "<" : "[";
  return type === "image" ? "![" : markup || value;
}
