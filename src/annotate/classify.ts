import { hasLetters } from "../text/index.js";
import {
  type Cue,
  conceptIn,
  conceptsIn,
  type Hit,
  hasConcept,
  holdsOnly,
  labelConcepts,
  type Reader,
  saysNone,
  scanLabels,
  statusOfValue,
} from "../vocabulary/index.js";
import { NAMED } from "./fields.js";
import { type Act, hasEffect, isAmongCriteria, type Sentence } from "./sentence.js";
import { asksForChange, isAt, isFileEntry, isNegative, opensPlainly } from "./wording.js";

/** Past these many words, a negation is more likely a detail than the point of the label or sentence. */
const LONGEST_LABEL = 8;
const LONGEST_PROHIBITION = 39;
/** "Check the docs" is too short to say what must hold. */
const SHORTEST_CHECK = 4;
/** "The tests pass" has its verdict among its last words. */
const VERDICT_REACH = 3;
const COMMIT_MESSAGE = /^`(?:feat|fix|test|docs|chore|refactor)(?:\([^()]+\))?: [^`]+ [^`]+`$/;

/** What a sentence does, by its own words and by the act that it inherits. The first rule that fits decides. */
export function classify(sentence: Sentence, inherited: Act | undefined, reader: Reader): Act {
  const { text, field, commands, leads, part } = sentence;
  const opens = (cue: Cue) => reader.hasCue(text, cue, "opening");
  if (isFact(sentence, reader)) return "fact";
  if (field === "outOfScope" || inherited === "exclude") return saysNone(text) ? "fact" : "exclude";
  if (inherited === "forbid") return inherited;
  if (COMMIT_MESSAGE.test(text) || (commands.length > 0 && commands.every(({ effect }) => effect === "commits")))
    return "routine";
  const acts = hasEffect(commands, "changes") || ordersAnAction(text, reader);
  if (!acts && (inherited === "routine" || isRoutine(sentence, reader))) return "routine";
  const changes = asksForChange(text, reader);
  const excludes = saysOutOfScope(text, reader) || (leads && leavesOut(text, reader));
  if (excludes && !(changes && opensPlainly(text, reader))) return "exclude";
  // Among the criteria, a file's bare name is something to deliver.
  const check = () => (commands.length === 0 && isFileEntry(sentence, reader) ? "work" : "check");
  if (isAmongCriteria(sentence) || inherited === "check") {
    const writesTests = sentence.isTest && (changes || (part.box !== undefined && part.label !== undefined));
    return acts || writesTests ? (opens("prohibit") ? "forbid" : "work") : check();
  }
  if (isCitedEntry(sentence, reader)) return "background";
  if (field === "note" || inherited === "background") return opens("prohibit") ? "forbid" : "background";
  if (forbids(sentence, reader)) return "forbid";
  if (!acts && !changes && isCheck(sentence, reader)) return check();
  if (field === "limit" || field === "needs" || inherited === "limit" || opens("proviso")) return "limit";
  const isByWork = () => hasConcept(reader.scan(text, "uses").hits, "uses.create") || saysHow(text, reader);
  if (opens("keep") && !isByWork()) return "limit";
  const describesToday = !sentence.isOrder && !leads && reader.hasCue(text, "today") && !reader.hasCue(text, "must");
  return describesToday ? "background" : "work";
}

/** "- Design: the notes on caching" among the references, unless it asks for something. */
function isCitedEntry({ field, under, part, text, isOrder, restricts }: Sentence, reader: Reader): boolean {
  const isEntry = field === "cites" && !under && part.kind === "item" && NAMED.test(part.text);
  return isEntry && part.text.endsWith(text) && !isOrder && !restricts && !reader.hasCue(text, "must");
}

function forbids({ text, isOrder, leads }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  const opens = (cue: Cue) => reader.hasCue(text, cue, "opening");
  if (opens("reminder") || (opens("prevent") && saysHow(text, reader))) return false;
  if (opens("prohibit") || isAt(hits, 0, "negations")) return true;
  if (isOrder || opens("condition") || opens("check")) return false;
  const label = NAMED.exec(text)?.[1] ?? (leads ? text : "");
  if (reader.scan(label, "cues").tokens.length <= LONGEST_LABEL && isNegative(label, reader)) return true;
  return tokens.length <= LONGEST_PROHIBITION && reader.hasCue(text, "prohibit");
}

/** The "by adding" of "Avoid double clicks by adding a guard", or a gerund that needs no "by". */
function saysHow(text: string, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  const isMeans = (at: number) => hits.some(({ end, concepts }) => end === at && concepts.includes("cues.means"));
  return tokens.some(
    ({ word, kind }, at) =>
      at > 1 &&
      kind === "word" &&
      ((word.length > 7 && reader.hasEnding(word, "means")) || (reader.hasEnding(word, "noun") && isMeans(at))),
  );
}

/** "Printing is out of scope", but not "unclear, out-of-scope" or "the out of scope banner". */
function saysOutOfScope(text: string, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  const isListed = (start: number, end: number) =>
    (/^[,、]$/.test(tokens[start - 1]?.word ?? "") || isAt(hits, start - 1, "joins")) &&
    (tokens[end]?.kind !== "word" || isAt(hits, end, "joins"));
  const isNamed = (start: number, end: number) => isAt(hits, start - 1, "fillers") && tokens[end]?.kind === "word";
  return hits.some(
    ({ start, end, concepts }) =>
      concepts.includes("cues.exclude") &&
      tokens[start]?.kind === "word" &&
      !isListed(start, end) &&
      !isNamed(start, end),
  );
}

/** "It must not include yet:". */
function leavesOut(text: string, reader: Reader): boolean {
  const isNegated = isNegative(text, reader) && reader.hasCue(text, "includes") && !reader.hasCue(text, "condition");
  return isNegated || hasConcept(scanLabels(text).hits, "fields.outOfScope");
}

/** "Deploy to staging", but not "Delete button is hidden". */
function ordersAnAction(text: string, reader: Reader): boolean {
  if (!reader.hasCue(text, "action", "opening")) return false;
  const { tokens, hits } = reader.scan(text, "uses");
  return isAt(hits, 1, "fillers", "places") || tokens[1]?.kind === "code";
}

function isCheck({ text, commands, isBare, leads, part }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  const runsCheck = hasEffect(commands, "checks");
  if (isBare) return runsCheck;
  if (reader.hasCue(text, "outcome") || (runsCheck && reader.hasCue(text, "each"))) return true;
  // An open task stays a task, though it says "Confirm".
  if (reader.hasCue(text, "check", "opening") && part.box !== undefined && !runsCheck) return false;
  if (reader.hasCue(text, "check", "opening")) return leads || tokens.length >= SHORTEST_CHECK;
  const words = reader.scan(text, "triggers").hits;
  const namesCheck = hasConcept(words, "objects.test") || hasConcept(words, "objects.build") || text.includes("`");
  const closing = hits.filter(({ end }) => end > tokens.length - VERDICT_REACH);
  if (namesCheck && hasConcept(closing, "cues.passing")) return true;
  return isAt(words, 0, "verbs.run") && (runsCheck || reader.hasCue(text, "check"));
}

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
  if (hasConcept(hits.slice(0, at), "negations") || hasConcept(hits.slice(0, at), "cues.prohibit")) return false;
  const rest = tokens.length - hit.end;
  if (hit.concepts.includes("cues.commit"))
    return hit.start === 0 && (rest <= MOST_WORDS_AFTER.commit || !reader.hasCue(text, "condition"));
  if (!hit.concepts.includes("cues.rerun"))
    return rest <= MOST_WORDS_AFTER.other || (hit.concepts.includes("cues.routine") && hit.start > 0);
  const statesOutcome = !leads && part.label?.kind !== "step" && reader.hasCue(text, "outcome");
  const saysMore = commands.length > 0 || statesOutcome || reader.hasCue(text, "condition", "opening");
  return rest <= MOST_WORDS_AFTER.rerun && !saysMore;
}
