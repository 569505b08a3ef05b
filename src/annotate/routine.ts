import { conceptsIn, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import type { Sentence } from "./sentence.js";

const ROUTINES = ["commit", "rerun", "testFirst", "routine"];
const MOST_WORDS_BEFORE = 2;
/** With more words after its cue, a sentence has something of its own to say. */
const MOST_WORDS_AFTER = { commit: 3, rerun: 6, other: 1 };

/** The test-and-commit routine that a plan repeats in every step, where it says nothing of this one. */
export function isRoutine({ text, commands, leads, part }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  const at = hits.findIndex((found) => conceptsIn(found, "cues").some((cue) => ROUTINES.includes(cue)));
  const hit = hits[at];
  if (!hit || hit.start > MOST_WORDS_BEFORE || tokens[hit.start]?.kind !== "word") return false;
  if (hasConcept(hits.slice(0, at), "negations")) return false;
  const rest = tokens.length - hit.end;
  if (hit.concepts.includes("cues.commit"))
    return hit.start === 0 && (rest <= MOST_WORDS_AFTER.commit || !reader.hasCue(text, "condition"));
  if (!hit.concepts.includes("cues.rerun"))
    return rest <= MOST_WORDS_AFTER.other || (hit.concepts.includes("cues.routine") && hit.start > 0);
  const statesOutcome = !leads && part.label?.kind !== "step" && reader.hasCue(text, "outcome");
  const saysMore = commands.length > 0 || statesOutcome || reader.hasCue(text, "condition", "opening");
  return rest <= MOST_WORDS_AFTER.rerun && !saysMore;
}
