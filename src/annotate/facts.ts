import { hasLetters } from "../text/fold.js";
import { holdsOnly, labelConcepts, scanLabels } from "../vocabulary/labels.js";
import { conceptIn, type Hit, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import { statusOfValue } from "../vocabulary/status.js";
import type { Sentence } from "./sentence.js";

const FACTS = ["status", "tags", "agents", "kind", "id", "blocks", "ignore"];
const FIGURE = /^~?\d+(?:[-–.]\d+)? ?\D+$|^[A-Z]{3}$/;
const STEP_NUMBER = /^(?:\d|[A-Z]\b|[A-Z]+-?\d)/;

/** It is about the step itself, or says nothing. */
export function isFact(sentence: Sentence, reader: Reader): boolean {
  const { text, field, leads, sample } = sentence;
  if (FACTS.includes(field) || reader.hasCue(text, "handover") || isProgressNote(text)) return true;
  if (sample !== undefined) return field === "needs";
  return !hasLetters(text) || (!leads && isOnlyAFigure(text)) || isReference(sentence, reader);
}

/** "[DONE: the north sheet]", "Already implemented: the parser". A plain "Done:" starts a criterion. */
function isProgressNote(text: string): boolean {
  const name = /^[[(]?([^:：]{2,30})[:：] ?\S/.exec(text)?.[1];
  return name !== undefined && statusOfValue(name, true) === "done" && !labelConcepts(name, "particles")[0];
}

/** "2 plans", "3-4 days", "TBD". */
function isOnlyAFigure(text: string): boolean {
  return FIGURE.test(text) && holdsOnly(text, ["particles", "fields.action", "nouns"]);
}

/** "AC: 1, 3", "Depends on: Step 2" and "Depends on Step 1." point elsewhere. */
function isReference({ field, text }: Sentence, reader: Reader): boolean {
  if (field === "needs") return namesSteps(text, reader);
  if (field === "cites" || field === "acceptance")
    return !text.includes("`") && holdsOnly(text, ["nouns", "particles", "fields.cites"]);
  const statesOrder = field === "action" && /\d/.test(text) && reader.hasCue(text, "needs", "opening");
  return statesOrder && holdsOnly(text.replace(/^\S+/, ""), ["nouns", "particles", "qualifiers"]);
}

/** Any other prerequisite, such as "the owner's consent", is a condition. */
function namesSteps(text: string, reader: Reader): boolean {
  const { hits, tokens } = scanLabels(text);
  const isStep = (hit: Hit) =>
    conceptIn(hit, "nouns") && !hit.concepts.includes("external") && STEP_NUMBER.test(tokens[hit.end]?.raw ?? "");
  const isId = !text.includes(" ") || /^[A-Za-z]*\d/.test(tokens[0]?.raw ?? "0") || /^[A-Z]+-?\d/.test(text);
  const isImplied = reader.hasCue(text, "previous") || reader.hasCue(text, "everything");
  return isId || isImplied || hits.some(isStep) || hasConcept(hits, "particles.none");
}
