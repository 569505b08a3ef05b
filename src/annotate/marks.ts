import type { StepHead } from "../decompose/index.js";
import {
  conceptIn,
  conceptsIn,
  hasConcept,
  holdsOnly,
  type Kind,
  type Reader,
  scanLabels,
  statusOfValue,
} from "../vocabulary/index.js";
import type { Sentence } from "./sentence.js";
import { Words } from "./words.js";

const NAME_END = /[:：]| [—–-] /;
const LONGEST_KIND = 30;

/** Whether the plan calls a step manual, optional or parallel: in brackets, in a field, or in the title's own words. */
export function readMarks({ title, marks }: StepHead, sentences: readonly Sentence[], reader: Reader): Kind<"marks">[] {
  const fields = sentences.filter(({ field, under, text }) => field === "kind" && !under && text.length < LONGEST_KIND);
  const stated = fields.flatMap(({ part, text }) => {
    const status = statusOfValue(text);
    return status === "open" ? [] : marksIn(status === "done" ? (part.name ?? part.text) : text);
  });
  const { hits } = scanLabels(title);
  const isForAPerson = hits.some(
    ({ start, concepts }) =>
      concepts.includes("marks.person") && (start === 0 || !new Words(title, reader).asksForChange()),
  );
  const name = title.split(NAME_END, 1)[0] ?? "";
  const isBarrier =
    hasConcept(scanLabels(name).hits, "marks.barrier") && holdsOnly(name, ["marks.barrier", "qualifiers", "nouns"]);
  return [
    ...new Set([
      ...marks,
      ...stated,
      ...(isBarrier ? ["barrier" as const] : []),
      ...(isForAPerson || isDoneByHand(name, reader) ? ["manual" as const] : []),
    ]),
  ];
}

function marksIn(text: string): Kind<"marks">[] {
  return scanLabels(text).hits.flatMap((hit) => conceptsIn(hit, "marks"));
}

/** "Manual testing" and "Manually rotate the key" are; "Write the user manual" and "Manual retry button" are not. */
function isDoneByHand(name: string, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(name, "triggers");
  if (!tokens.slice(0, 2).some(({ raw }) => marksIn(raw).includes("manual"))) return false;
  const isAlone = !hasConcept(hits, "joins") && tokens.every(({ kind }) => kind !== "break");
  const isCheck = hits.some((hit) => hit.start < 3 && ["test", "review"].includes(conceptIn(hit, "objects") ?? ""));
  const isAdverb = reader.hasEnding(tokens[0]?.word ?? "", "adverb");
  return isAdverb || (isAlone && isCheck && !hasConcept(hits, "verbs.make"));
}
