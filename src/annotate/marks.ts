import type { StepHead } from "../decompose/index.js";
import {
  conceptsIn,
  hasConcept,
  holdsOnly,
  type Kind,
  type Reader,
  scanLabels,
  statusOfValue,
} from "../vocabulary/index.js";
import type { Sentence } from "./sentence.js";
import { isAt, Words } from "./words.js";

const NAME_END = /[:：(（—]| [–-] /;
const BY_HAND = /marks.(?:manual|person)|byPerson/;
const CHECK = /(?:verbs|objects).(?:test|review)/;
const LONGEST_KIND = 30;

/** Whether the plan calls a step manual, optional or parallel: in brackets, in a field, or in the title's own words. */
export function readMarks({ title, marks }: StepHead, sentences: readonly Sentence[], reader: Reader): Kind<"marks">[] {
  const fields = sentences.filter(({ field, under, text }) => field === "kind" && !under && text.length < LONGEST_KIND);
  const stated = fields.flatMap(({ part, text }) => {
    const status = statusOfValue(text);
    const said = status === "open" ? "" : status === "done" ? (part.name ?? part.text) : text;
    return scanLabels(said).hits.flatMap((hit) => conceptsIn(hit, "marks"));
  });
  const name = title.split(NAME_END, 1)[0] ?? "";
  const isBarrier =
    hasConcept(scanLabels(name).hits, "marks.barrier") && holdsOnly(name, ["marks.barrier", "qualifiers", "nouns"]);
  if (isBarrier) stated.push("barrier");
  if (isDoneByHand(title, reader)) stated.push("manual");
  return [...new Set([...marks, ...stated])];
}

/** "Manually rotate the key", and any clause that is a person's check, unless the title orders other work first. */
function isDoneByHand(title: string, reader: Reader): boolean {
  const clauses = title.split(NAME_END).map((text) => new Words(text, reader));
  const name = clauses[0] as Words;
  // "Search page" only starts like an order.
  const isOrder =
    name.asksForChange() && (name.names("fillers") || isAt(name.scan("uses").hits, 0, "uses.create", "uses.change"));
  return clauses.slice(0, isOrder ? 1 : undefined).some(isForAPerson);
}

/** "Manual testing", "Map manual QA" and "Check the map by hand" are; "Manual review queue" and "Review the manual" are not. */
function isForAPerson(clause: Words, place: number): boolean {
  const { reader, text } = clause;
  const who = scanLabels(text).hits.find(({ concepts }) => BY_HAND.test(concepts.join()));
  if (!who) return false;
  const { tokens, hits } = clause.scan("triggers");
  const endsAs = (at: number, kind: "adverb" | "inflected") => reader.hasEnding(tokens[at]?.word ?? "", kind);
  if (who.concepts.includes("marks.person")) return who.start === 0 || !clause.asksForChange();
  if (place === 0 && who.start === 0 && endsAs(0, "adverb")) return true;
  if (clause.asksForChange() || clause.names("joins", "verbs.make") || /[,;&+]/.test(text)) return false;
  const isAdverb = who.end - who.start > 1 || endsAs(who.start, "adverb");
  return hits.some(({ start, end, concepts }) => {
    if (!CHECK.test(concepts.join())) return false;
    const left = tokens.length - Math.max(end, who.end);
    // In "Check the files uploaded by hand", the words belong to the participle.
    if (start > who.end + 1 || who.start > end)
      return start === 0 && left === 0 && isAdverb && !endsAs(who.start - 1, "inflected");
    if (start === 0 || who.start === 0) return !isAt(hits, tokens.length - 1, "objects.impl") || left !== 1;
    return left === 0 && (isAdverb || (reader.head === "last" && !clause.names("prepositions", "places")));
  });
}
