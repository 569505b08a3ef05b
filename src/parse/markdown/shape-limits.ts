import { LIMITS, pastLimit } from "../../limits.js";

const CONTAINER_MARKS = new RegExp(`^(?: *(?:>|[-+*] |\\d{1,9}[.)] )){${LIMITS.nesting + 1}}`);
const RULE = /^[-*_ ]{3,200}$/;
const DELIMITER_ROW = /^[\s>|:-]+$/;
const WIDEST_INDENT = LIMITS.nesting * 8;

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
