import type { Part } from "../part.js";
import { readBlocks } from "./blocks.js";
import { outline } from "./outline.js";
import { parseBlocks } from "./tree.js";
import { toMarkdown } from "./typed-lines.js";
import { findWithdrawn } from "./withdrawn.js";

export interface Markdown {
  root: Part;
  /** The lines as written, without what is struck or commented out. */
  lines: string[];
  /** Lines on which a fence or comment opens and never closes. */
  unclosed: number[];
}

const LINK_DEFINITION = /^\[([^[\]\n]{1,60})\]: <?([^\s<>`]+)/gm;

/** The one reader of Markdown: of a whole plan, and of each string in JSON or YAML. */
export function readMarkdown(written: readonly string[]): Markdown {
  const lines = toMarkdown(written);
  const text = lines.join("\n");
  const blocks = parseBlocks(lines);
  const { visibility, kept } = findWithdrawn(blocks, text);
  const targets = new Map(
    [...text.matchAll(LINK_DEFINITION)].map(([, name = "", url = ""]) => [name.toLowerCase(), url]),
  );
  const { parts, unclosed } = readBlocks(blocks, { text, visibility, targets }, written);
  const shown = kept.split("\n").map((line, i) => (line === lines[i] ? (written[i] ?? "") : line.trimEnd()));
  return { root: outline(parts), lines: shown, unclosed };
}
