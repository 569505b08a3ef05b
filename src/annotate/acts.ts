import { gist } from "../text/fold.js";
import { readClauses } from "../vocabulary/clauses.js";
import type { Cue } from "../vocabulary/concepts.js";
import { holdsOnly, saysNone, scanLabels } from "../vocabulary/labels.js";
import type { Hit } from "../vocabulary/lexicon.js";
import { conceptIn, conceptsIn, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import { NAMED } from "./fields.js";
import type { Act, Sentence } from "./sentence.js";

const FACTS = ["status", "tags", "agents", "kind", "id", "blocks", "ignore"];
const CHANGING_VERBS = ["make", "impl", "refactor", "remove", "migration", "docs"];
const LONGEST_LABEL = 6;
const CROSSED = /^[❌⛔🚫✗✘]/u;

/** What a sentence does, by its own words and by the act that it inherits from what it stands under. */
export function actOf(sentence: Sentence, inherited: Act | undefined, reader: Reader): Act {
  const { text, field, commands, leads, sample } = sentence;
  const opens = (cue: Cue) => reader.hasCue(text, cue, "opening");
  if (
    FACTS.includes(field) ||
    (sample === undefined && !sentence.leads && isOnlyAFigure(text)) ||
    (sample === undefined && gist(text) === "") ||
    isReference(sentence, reader) ||
    reader.hasCue(text, "handover")
  )
    return "fact";
  if (field === "outOfScope" || inherited === "exclude") return saysNone(text) ? "fact" : "exclude";
  if (inherited === "forbid") return inherited;
  if (commands.length > 0 && commands.every(({ effect }) => effect === "commits")) return "ritual";
  const acts = commands.some(({ effect }) => effect === "changes") || ordersAnAction(text, reader);
  if (!acts && (inherited === "ritual" || isRitual(sentence, reader))) return "ritual";
  const changes = asksForChange(text, reader);
  if (!changes && (reader.hasCue(text, "exclude") || (leads && leavesOut(text, reader)))) return "exclude";
  if (field === "acceptance" || field === "expected" || inherited === "check") {
    const writesTests =
      sentence.isTest && (changes || (sentence.part.box !== undefined && sentence.part.label !== undefined));
    return acts || writesTests ? (opens("prohibit") ? "forbid" : "work") : "check";
  }
  if (
    field === "cites" &&
    !sentence.under &&
    sentence.part.text.endsWith(text) &&
    NAMED.test(sentence.part.text) &&
    sentence.part.kind === "item" &&
    !sentence.isOrder &&
    !sentence.restricts &&
    !reader.hasCue(text, "must")
  )
    return "background";
  if (field === "note" || inherited === "background") return opens("prohibit") ? "forbid" : "background";
  if (forbids(sentence, reader)) return "forbid";
  if (!acts && !changes && isCheck(sentence, reader)) return "check";
  if (field === "limit" || field === "needs" || inherited === "limit" || opens("proviso")) return "limit";
  const isByWork = hasConcept(reader.scan(text, "uses").hits, "uses.create") || saysHow(text, reader);
  if (opens("keep") && !isByWork) return "limit";
  return !sentence.isOrder && !leads && reader.hasCue(text, "today") && !reader.hasCue(text, "must")
    ? "background"
    : "work";
}

export function asksForChange(text: string, reader: Reader): boolean {
  const verbs = conceptsIn(reader.verbOf(text.replace(/^[\w ]{1,20}: /, "")), "verbs");
  return verbs.some((verb) => CHANGING_VERBS.includes(verb)) && !reader.hasCue(text, "check", "opening");
}

/** "Expected: FAIL" and "run it to see it fail". A request that must fail, or "0 failures", is another matter. */
export function expectsFailure(text: string, reader: Reader): boolean {
  if (/\bFAILS?\b|\bRED\b/.test(text)) return true;
  return reader.hasCue(text, "failing") && !reader.hasCue(text, "outcome") && !isNegative(text, reader);
}

export function isNegative(text: string, reader: Reader): boolean {
  return (
    CROSSED.test(text) || hasConcept(reader.scan(text, "cues").hits, "negations") || reader.hasCue(text, "prohibit")
  );
}

/** "2 plans", "3-4 days", "TBD". */
function isOnlyAFigure(text: string): boolean {
  return (
    text.length < 24 &&
    /^~?\d+(?:[-–.]\d+)? ?\D+$|^[A-Z]{3}$/.test(text) &&
    holdsOnly(text, ["particles", "fields.action", "nouns"])
  );
}

/** "AC: 1, 3" and "Depends on: Step 2" point elsewhere. "Requires: the owner's consent" is a condition. */
function isReference({ field, text, sample }: Sentence, reader: Reader): boolean {
  // "Depends on Step 1." is a sentence of order.
  const isOrder = field === "action" && /\d/.test(text) && reader.hasCue(text, "needs", "opening");
  if (isOrder) return holdsOnly(text.replace(/^\S+/, ""), ["nouns", "particles", "qualifiers"]);
  if (field !== "needs" && field !== "cites" && field !== "acceptance") return false;
  const { hits, tokens } = scanLabels(text);
  if (field !== "needs")
    return sample === undefined && !text.includes("`") && holdsOnly(text, ["nouns", "particles", "fields.cites"]);
  const isStep = (hit: Hit) =>
    conceptIn(hit, "nouns") &&
    !hit.concepts.includes("external") &&
    /^(?:\d|[A-Z]\b|[A-Z]+-?\d)/.test(tokens[hit.end]?.raw ?? "");
  const namesStep =
    hits.some((hit) => isStep(hit) || hit.concepts.includes("particles.none")) ||
    reader.hasCue(text, "previous") ||
    reader.hasCue(text, "everything");
  return namesStep || !text.includes(" ") || /^[A-Za-z]*\d/.test(tokens[0]?.raw ?? "0") || /^[A-Z]+-?\d/.test(text);
}

function forbids({ text, isOrder, leads }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  if (
    reader.hasCue(text, "reminder", "opening") ||
    (reader.hasCue(text, "prevent", "opening") && saysHow(text, reader))
  )
    return false;
  if (reader.hasCue(text, "prohibit", "opening") || (hits[0]?.start === 0 && hits[0].concepts.includes("negations")))
    return true;
  if (reader.hasCue(text, "condition", "opening") || reader.hasCue(text, "check", "opening")) return false;
  const label = NAMED.exec(text)?.[1] ?? (leads ? text : "");
  const isLabel = label !== "" && !isOrder && reader.scan(label, "cues").tokens.length <= LONGEST_LABEL + 2;
  return (isLabel && isNegative(label, reader)) || (!isOrder && tokens.length < 40 && reader.hasCue(text, "prohibit"));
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

/** "It must not include yet:". */
function leavesOut(text: string, reader: Reader): boolean {
  const isNegated = isNegative(text, reader) && reader.hasCue(text, "includes") && !reader.hasCue(text, "condition");
  return isNegated || hasConcept(scanLabels(text).hits, "fields.outOfScope");
}

/** "Deploy to staging", but not "Delete button is hidden". */
function ordersAnAction(text: string, reader: Reader): boolean {
  if (!reader.hasCue(text, "action", "opening")) return false;
  const { tokens, hits } = reader.scan(text, "uses");
  const isLink = hits.some(
    ({ start, concepts }) => start === 1 && (concepts.includes("fillers") || concepts.includes("places")),
  );
  return isLink || tokens[1]?.kind === "code";
}

function isCheck({ text, commands, isBare, leads }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  const runsCheck = commands.some(({ effect }) => effect === "checks");
  if (isBare) return runsCheck;
  if (reader.hasCue(text, "outcome") || (runsCheck && reader.hasCue(text, "each"))) return true;
  if (reader.hasCue(text, "check", "opening")) return leads || tokens.length > 3;
  const words = reader.scan(text, "triggers").hits;
  const namesCheck = hasConcept(words, "objects.test") || hasConcept(words, "objects.build") || text.includes("`");
  if (namesCheck && hits.some((hit) => hit.end > tokens.length - 3 && hit.concepts.includes("cues.passing")))
    return true;
  return (
    words[0]?.start === 0 && words[0].concepts.includes("verbs.run") && (runsCheck || reader.hasCue(text, "check"))
  );
}

/** The test-and-commit routine that a plan repeats in every step, where it says nothing of this one. */
function isRitual({ text, commands, leads, part }: Sentence, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(text, "cues");
  const hit = hits.find((found) =>
    conceptsIn(found, "cues").some((cue) => ["commit", "rerun", "testFirst", "routine"].includes(cue)),
  );
  if (
    !hit ||
    hit.start > 2 ||
    tokens[hit.start]?.kind !== "word" ||
    hasConcept(hits.slice(0, hits.indexOf(hit)), "negations")
  )
    return false;
  const rest = tokens.length - hit.end;
  if (hit.concepts.includes("cues.commit")) return hit.start === 0 && (rest < 4 || !reader.hasCue(text, "condition"));
  if (hit.concepts.includes("cues.rerun"))
    return (
      commands.length === 0 &&
      rest < 7 &&
      (leads || part.label?.kind === "step" || !reader.hasCue(text, "outcome")) &&
      !reader.hasCue(text, "condition", "opening")
    );
  return rest < 2 || (hit.concepts.includes("cues.routine") && hit.start > 0);
}

export function isPlainOrder({ text, act, isOrder, leads }: Sentence, reader: Reader): boolean {
  if (
    act !== "work" ||
    !isOrder ||
    leads ||
    !/^[A-Za-zÀ-ÿ]+ [^;:—(&][^;:—]+$/.test(text) ||
    reader.verbOf(text)?.start !== 0
  )
    return false;
  const isPlain = opensPlainly(text, reader) && asksForChange(text, reader);
  const isFirm = !reader.hasCue(text, "subject") && !reader.hasCue(text, "choice") && !reader.hasCue(text, "pointer");
  return isPlain && isFirm && readClauses(text, reader).filter((clause) => clause.verb).length === 1;
}

export function isPlace({ text, isOrder, isTest, files, inlines, part }: Sentence, reader: Reader): boolean {
  const isNumbered = part.box !== undefined || (part.label?.firm === true && part.label.kind !== "other");
  const namesCode = files.length > 0 || inlines.some(({ kind }) => kind === "code");
  return isNumbered || namesCode || isTest || (isOrder && opensPlainly(text, reader));
}

export function opensPlainly(text: string, reader: Reader): boolean {
  const verb = reader.scan(text, "cues").tokens[0]?.word ?? "";
  return !reader.hasEnding(verb, "noun") && !reader.hasEnding(verb, "inflected");
}
