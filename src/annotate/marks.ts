import type { Statement } from "../decompose/statements.js";
import type { Title } from "../decompose/title.js";
import { tokenize } from "../text/tokens.js";
import { labelConcepts } from "../vocabulary/labels.js";
import { conceptIn, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import { statusOfValue } from "../vocabulary/status.js";

const LONGEST_KIND = 30;

/** Whether the plan calls a step manual, optional or parallel: in brackets, in a field, or in the title's own words. */
export function marksOf(title: Title, statements: readonly Statement[], reader: Reader): string[] {
  const fields = statements.filter(
    ({ role, parent, text }) => role === "kind" && !parent && text.length < LONGEST_KIND,
  );
  const stated = fields.flatMap(({ name, text }) => {
    const status = statusOfValue(text);
    return status === "open" ? [] : marksIn(status === "done" ? name : text);
  });
  return [...new Set([...title.marks, ...stated, ...(isDoneByHand(title.text, reader) ? ["manual"] : [])])];
}

function marksIn(text: string): string[] {
  return tokenize(text).flatMap(({ raw }) => labelConcepts(raw, "marks"));
}

/** "Manual testing" and "Manually rotate the key" are; "Write the user manual" and "Manual retry button" are not. */
function isDoneByHand(title: string, reader: Reader): boolean {
  const name = title.split(/[:：]| [—–-] /, 1)[0] ?? "";
  const { tokens, hits } = reader.scan(name, "triggers");
  if (
    !marksIn(
      tokens
        .slice(0, 2)
        .map(({ raw }) => raw)
        .join(" "),
    ).includes("manual")
  )
    return false;
  const isAlone = !hasConcept(hits, "joins") && tokens.every(({ kind }) => kind !== "break");
  const isCheck = hits.some((hit) => hit.start < 3 && /^(?:test|review)$/.test(conceptIn(hit, "objects") ?? ""));
  const isAdverb = /(?:ly|mente)$/.test(tokens[0]?.word ?? "");
  return isAdverb || (isAlone && isCheck && !hasConcept(hits, "verbs.make"));
}
