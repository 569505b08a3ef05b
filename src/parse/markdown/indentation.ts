import type { ParserBlock, StateBlock } from "markdown-it";

/** A line that is indented further than this within its container is code to Markdown. */
const WIDEST_MARGIN = 3;
const MAY_START_BLOCK = /^(?:[-+*] |\d+[.)] |[#>|]|```|~~~|---|<!--)/;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;

/** Lets a block start at any indentation, by moving each line to the margin just before the parser looks at it. */
export function allowAnyIndentation(parser: ParserBlock): void {
  const outdentThis = (state: StateBlock, line: number, end: number, isTrial: boolean) => {
    outdent(state, line, end);
    if (!isTrial) outdent(state, closingFence(state, line, end), end);
    return false;
  };
  // Only a paragraph's lines get this far, and the next one may start a block.
  const outdentNext = (state: StateBlock, line: number, end: number) => {
    outdent(state, line + 1, end);
    return false;
  };
  parser.ruler.before("table", "outdent", outdentThis, { alt: ["blockquote"] });
  parser.ruler.before("lheading", "outdent-next", outdentNext, { alt: ["paragraph"] });
  parser.State = class extends parser.State {
    /** Without their indentation, which is no longer what the parser measured. */
    override getLines(start: number, end: number): string {
      let text = textOf(this, start);
      for (let line = start + 1; line < end; line++) text += `\n${textOf(this, line)}`;
      return text;
    }
  };
}

/** Moves a line and the indented ones after it. What stands further in than those above it stays as far in. */
function outdent(state: StateBlock, start: number, end: number): void {
  const { sCount: indents, blkIndent, listIndent } = state;
  let least = indents[start] ?? 0;
  const margin = (least >= blkIndent ? blkIndent : Math.max(listIndent, 0)) + WIDEST_MARGIN;
  if (least <= margin) return;
  for (let line = start; line < end; line++) {
    if (state.isEmpty(line)) continue;
    const indent = indents[line] ?? 0;
    // An item's text may run on further to the left.
    if (indent < least && !state.isEmpty(line - 1) && !MAY_START_BLOCK.test(textOf(state, line))) continue;
    if (indent <= margin) return;
    least = Math.min(least, indent);
    indents[line] = margin + indent - least;
  }
}

/** The line that closes the fence which `start` opens, or else `end`. */
function closingFence(state: StateBlock, start: number, end: number): number {
  const fence = FENCE.exec(textOf(state, start))?.[0];
  for (let line = start + 1; fence && line < end; line++) {
    const text = textOf(state, line);
    if (text !== "" && (state.sCount[line] ?? 0) < state.blkIndent) break;
    if (text.startsWith(fence) && FENCE.exec(text)?.[0] === text) return line;
  }
  return end;
}

/** A line without its indentation and the marks of the lists and quotes around it. */
export function textOf({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string {
  return src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]);
}
