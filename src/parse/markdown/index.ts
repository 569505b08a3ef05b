import type { Part } from "../part.js";
import { readBlocks } from "./blocks.js";
import { outline } from "./outline.js";
import { checkLineLimits } from "./shape-limits.js";

export interface Markdown {
  root: Part;
  /** The lines as written, without what is struck or commented out. */
  lines: string[];
  /** Lines on which a fence or comment opens and never closes. */
  unclosed: number[];
}

/** The one reader of Markdown: of a whole plan, and of each string in JSON or YAML. */
export function readMarkdown(written: readonly string[]): Markdown {
  checkLineLimits(written);
  const { blocks, ...rest } = readBlocks(written);
  return { root: outline(blocks), ...rest };
}
