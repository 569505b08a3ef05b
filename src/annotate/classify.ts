import { hasLetters } from "../text/index.js";
import {
  conceptIn,
  conceptsIn,
  type Hit,
  hasConcept,
  holdsOnly,
  labelConcepts,
  saysNone,
  scanLabels,
  statusOfValue,
} from "../vocabulary/index.js";
import { NAMED } from "./fields.js";
import { isFileEntry } from "./mentions.js";
import { type Act, hasEffect, isAmongCriteria, type Sentence } from "./sentence.js";
import { isAt, type Words } from "./words.js";

/** Past these many words, a negation is more likely a detail than the point of the label or sentence. */
const LONGEST_LABEL = 8;
const LONGEST_PROHIBITION = 39;
/** "Check the docs" is too short to say what must hold. */
const SHORTEST_CHECK = 4;
/** "The tests pass" has its verdict among its last words. */
const VERDICT_REACH = 3;
const COMMIT_MESSAGE = /^`(?:feat|fix|test|docs|chore|refactor)(?:\([^()]+\))?: [^`]+ [^`]+`$/;

/** What a sentence does, by its own words and by the act that it inherits. The first rule that fits decides. */
export function classify(sentence: Sentence, inherited: Act | undefined): Act {
  const { text, words, field, commands, leads, part } = sentence;
  if (isFact(sentence)) return "fact";
  if (field === "outOfScope" || inherited === "exclude") return saysNone(text) ? "fact" : "exclude";
  if (inherited === "forbid") return inherited;
  if (COMMIT_MESSAGE.test(text) || (commands.length > 0 && commands.every(({ effect }) => effect === "commits")))
    return "routine";
  const acts = hasEffect(commands, "changes") || ordersAnAction(words);
  if (!acts && (inherited === "routine" || isRoutine(sentence))) return "routine";
  const changes = words.asksForChange();
  const excludes = saysOutOfScope(words) || (leads && leavesOut(words));
  if (excludes && !(changes && words.opensPlainly())) return "exclude";
  // Among the criteria, a file's bare name is something to deliver.
  const check = () => (commands.length === 0 && isFileEntry(sentence) ? "work" : "check");
  if (isAmongCriteria(sentence) || inherited === "check") {
    const writesTests = sentence.isTest && (changes || (part.box !== undefined && part.label !== undefined));
    return acts || writesTests ? (words.opens("prohibit") ? "forbid" : "work") : check();
  }
  if (isCitedEntry(sentence)) return "background";
  if (field === "note" || inherited === "background") return words.opens("prohibit") ? "forbid" : "background";
  if (forbids(sentence)) return "forbid";
  if (!acts && !changes && isCheck(sentence)) return check();
  if (field === "limit" || field === "needs" || inherited === "limit" || words.opens("proviso")) return "limit";
  const isByWork = () => hasConcept(words.scan("uses").hits, "uses.create") || saysHow(words);
  if (words.opens("keep") && !isByWork()) return "limit";
  const describesToday = !sentence.isOrder && !leads && words.has("today") && !words.has("must");
  return describesToday ? "background" : "work";
}

/** "- Design: the notes on caching" among the references, unless it asks for something. */
function isCitedEntry({ field, under, part, text, words, isOrder, restricts }: Sentence): boolean {
  const isEntry = field === "cites" && !under && part.kind === "item" && NAMED.test(part.text);
  return isEntry && part.text.endsWith(text) && !isOrder && !restricts && !words.has("must");
}

function forbids({ text, words, isOrder, leads }: Sentence): boolean {
  if (words.opens("reminder") || (words.opens("prevent") && saysHow(words))) return false;
  if (words.opens("prohibit") || isAt(words.scan().hits, 0, "negations")) return true;
  if (isOrder || words.opens("condition") || words.opens("check")) return false;
  const label = words.read(NAMED.exec(text)?.[1] ?? (leads ? text : ""));
  return (
    (label.length <= LONGEST_LABEL && label.isNegative()) ||
    (words.length <= LONGEST_PROHIBITION && words.has("prohibit"))
  );
}

/** The "by adding" of "Avoid double clicks by adding a guard", or a gerund that needs no "by". */
function saysHow(words: Words): boolean {
  const { tokens, hits } = words.scan();
  const { hasEnding } = words.reader;
  const isMeans = (at: number) => hits.some(({ end, concepts }) => end === at && concepts.includes("cues.means"));
  return tokens.some(
    ({ word, kind }, at) =>
      at > 1 &&
      kind === "word" &&
      ((word.length > 7 && hasEnding(word, "means")) || (hasEnding(word, "noun") && isMeans(at))),
  );
}

/** "Printing is out of scope", but not "unclear, out-of-scope" or "the out of scope banner". */
function saysOutOfScope(words: Words): boolean {
  const { tokens, hits } = words.scan();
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
function leavesOut(words: Words): boolean {
  const isNegated = words.isNegative() && words.has("includes") && !words.has("condition");
  return isNegated || hasConcept(scanLabels(words.text).hits, "fields.outOfScope");
}

/** "Deploy to staging", but not "Delete button is hidden". */
function ordersAnAction(words: Words): boolean {
  if (!words.opens("action")) return false;
  const { tokens, hits } = words.scan("uses");
  return isAt(hits, 1, "fillers", "places") || tokens[1]?.kind === "code";
}

function isCheck({ text, words, commands, isBare, leads, part }: Sentence): boolean {
  const runsCheck = hasEffect(commands, "checks");
  if (isBare) return runsCheck;
  if (words.has("outcome") || (runsCheck && words.has("each"))) return true;
  // An open task stays a task, though it says "Confirm".
  if (words.opens("check")) return (part.box === undefined || runsCheck) && (leads || words.length >= SHORTEST_CHECK);
  const closing = words.scan().hits.filter(({ end }) => end > words.length - VERDICT_REACH);
  if (hasConcept(closing, "cues.passing") && (text.includes("`") || words.names("objects.test", "objects.build")))
    return true;
  return isAt(words.scan("triggers").hits, 0, "verbs.run") && (runsCheck || words.has("check"));
}

const FACTS = ["status", "tags", "agents", "kind", "id", "blocks", "ignore"];
const FIGURE = /^~?\d+(?:[-–.]\d+)? ?\D+$|^[A-Z]{3}$/;
const STEP_NUMBER = /^(?:\d|[A-Z]\b|[A-Z]+-?\d)/;

/** It is about the step itself, or says nothing. */
function isFact(sentence: Sentence): boolean {
  const { text, words, field, leads, sample } = sentence;
  if (FACTS.includes(field) || words.has("handover") || isProgressNote(text)) return true;
  if (sample !== undefined) return field === "needs";
  return !hasLetters(text) || (!leads && isOnlyAFigure(text)) || isReference(sentence);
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
function isReference({ field, text, words }: Sentence): boolean {
  if (field === "needs") return namesSteps(words);
  if (field === "cites" || field === "acceptance")
    return !text.includes("`") && holdsOnly(text, ["nouns", "particles", "fields.cites"]);
  const statesOrder = field === "action" && /\d/.test(text) && words.opens("needs");
  return statesOrder && holdsOnly(text.replace(/^\S+/, ""), ["nouns", "particles", "qualifiers"]);
}

/** Any other prerequisite, such as "the owner's consent", is a condition. */
function namesSteps(words: Words): boolean {
  const { text } = words;
  const { hits, tokens } = scanLabels(text);
  const isStep = (hit: Hit) =>
    conceptIn(hit, "nouns") && !hit.concepts.includes("external") && STEP_NUMBER.test(tokens[hit.end]?.raw ?? "");
  const isId = !text.includes(" ") || /^[A-Za-z]*\d/.test(tokens[0]?.raw ?? "0") || /^[A-Z]+-?\d/.test(text);
  const isImplied = words.has("previous") || words.has("everything");
  return isId || isImplied || hits.some(isStep) || hasConcept(hits, "particles.none");
}

const ROUTINES = ["commit", "rerun", "testFirst", "routine"];
const MOST_WORDS_BEFORE = 2;
/** With more words after its cue, a sentence has something of its own to say. */
const MOST_WORDS_AFTER = { commit: 3, rerun: 6, other: 1 };

/** The test-and-commit routine that a plan repeats in every step, where it says nothing of this one. */
function isRoutine({ words, commands, leads, part }: Sentence): boolean {
  const { tokens, hits } = words.scan();
  const at = hits.findIndex((found) => conceptsIn(found, "cues").some((cue) => ROUTINES.includes(cue)));
  const hit = hits[at];
  if (!hit || hit.start > MOST_WORDS_BEFORE || tokens[hit.start]?.kind !== "word") return false;
  if (hasConcept(hits.slice(0, at), "negations") || hasConcept(hits.slice(0, at), "cues.prohibit")) return false;
  const rest = tokens.length - hit.end;
  if (hit.concepts.includes("cues.commit"))
    return hit.start === 0 && (rest <= MOST_WORDS_AFTER.commit || !words.has("condition"));
  if (!hit.concepts.includes("cues.rerun"))
    return rest <= MOST_WORDS_AFTER.other || (hit.concepts.includes("cues.routine") && hit.start > 0);
  const statesOutcome = !leads && part.label?.kind !== "step" && words.has("outcome");
  const saysMore = commands.length > 0 || statesOutcome || words.opens("condition");
  return rest <= MOST_WORDS_AFTER.rerun && !saysMore;
}
