import { layoutFacts } from "../catalog/index.js";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/index.js";
import { quoteWord } from "../text/index.js";

/** What may start a new piece of a plan. A run of one sign counts once, unless it can nest. */
const MARK = /([\n\r|[\]<&\\`])\1*|[.!?)+-] |[*_>。！？]/g;
const CONTAINER_MARKS = new RegExp(`^(?: *(?:>|[-+*] |\\d{1,9}[.)] )){${LIMITS.nesting + 1}}`);
const RULE = /^[-*_ ]{3,200}$/;
const DELIMITER_ROW = /^[\s>|:-]+$/;
const WIDEST_INDENT = LIMITS.nesting * 8;

/** Time goes with the pieces of a plan more than with its bytes, whatever its format and however many its files. */
export function checkMarks(texts: Iterable<string>): void {
  const all = [...texts];
  if (all.reduce((sum, text) => sum + text.length, 0) <= LIMITS.marks) return;
  const count = all.reduce((sum, text) => sum + (text.replaceAll("\r\n", "\n").match(MARK)?.length ?? 0), 0);
  if (count > LIMITS.marks) throw pastLimit("marks");
}

/** Refuses, before the parser sees them, the shapes that would take it minutes or gigabytes. */
export function checkLineLimits(lines: readonly string[]): void {
  let columns = 0;
  let cells = 0;
  lines.forEach((line, index) => {
    const tooDeep = line.length - line.trimStart().length > WIDEST_INDENT || CONTAINER_MARKS.test(line);
    if (tooDeep && !RULE.test(line)) throw pastLimit("nesting", index + 1);
    if (line.length > LIMITS.blockCharacters) throw pastLimit("blockCharacters", index + 1);
    if (line === "") columns = 0;
    else if (columns === 0 && line.includes("-") && DELIMITER_ROW.test(line)) columns = line.match(/-+/g)?.length ?? 0;
    cells += columns > 1 ? columns : 0;
    if (cells > LIMITS.cells) throw pastLimit("cells", index + 1);
  });
}

/** Which side of a merge is meant, only a person can say. Inside a fence, the markers are an example. */
export function refuseConflict(lines: readonly string[]): void {
  let [isFenced, start] = [false, 0];
  for (const [i, line] of lines.entries()) {
    if (/^ *(?:```|~~~)/.test(line)) isFenced = !isFenced;
    else if (/^<{7}(?: |$)/.test(line) && !isFenced) start = i + 1;
    else if (start && /^>{7}(?: |$)/.test(line)) throw new PlanError("merge-conflict", { line: start });
  }
}

/** Refuses a markup that would only be misread, and says how to convert it. `start` is the beginning of its text. */
export function refuseMarkup(path: string, start: string): void {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  const markup = layoutFacts.markups.find(
    ({ extensions, starts }) =>
      extensions.includes(extension) ||
      (starts && /^\s*[<{%=]/.test(start) && new RegExp(`^\\s*(?:${starts})`, "i").test(start)),
  );
  if (!markup) return;
  throw new PlanError("other-markup", {
    name: markup.name,
    command: markup.convert.split("{}").join(quoteWord(path.replace(/^-/, "./-") || "plan")),
  });
}
