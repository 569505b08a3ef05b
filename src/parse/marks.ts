import { LIMITS, pastLimit } from "../limits.js";

/** What may start a new piece of a plan. A run of one sign counts once, unless it can nest. */
const MARK = /([\n\r|[\]<&\\`])\1*|[.!?)+-] |[*_>。！？]/g;

/** Time goes with the pieces of a plan more than with its bytes, whatever its format and however many its files. */
export function checkMarks(texts: Iterable<string>): void {
  const all = [...texts];
  if (all.reduce((sum, text) => sum + text.length, 0) <= LIMITS.marks) return;
  const count = all.reduce((sum, text) => sum + (text.replaceAll("\r\n", "\n").match(MARK)?.length ?? 0), 0);
  if (count > LIMITS.marks) throw pastLimit("marks");
}
