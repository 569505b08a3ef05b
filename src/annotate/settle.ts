import { gist } from "../text/fold.js";
import type { Reader } from "../vocabulary/reader.js";
import { joinScripts } from "./scripts.js";
import { type Act, hasEffect, type Sentence } from "./sentence.js";

const LONGEST_NAME = 32;
/** "All tests pass" adds nothing to its command; a longer result may. */
const LONGEST_SUCCESS = 15;

/** What only the sentences after one can tell about it. */
export function settle(sentences: readonly Sentence[], reader: Reader): void {
  joinScripts(sentences);
  joinProcedures(sentences, reader);
  let goesOn = false;
  for (const sentence of sentences.toReversed()) {
    const result = sentence.items.find(({ tie }) => tie === "result");
    if (result && sentence.act === "work" && !hasEffect(sentence.commands, "changes"))
      sentence.act = result.act = "check";
    const onlySaysSuccess =
      result && reader.hasCue(result.text, "success") && gist(result.text).length <= LONGEST_SUCCESS;
    if (onlySaysSuccess && !result.restricts) result.act = "routine";
    sentence.expectsFailure ||= result?.expectsFailure ?? false;
    const { act, tie, field, expectsFailure } = sentence;
    // A run that fails before the work is done is the middle of a step, not its end.
    const fails = expectsFailure || (result !== undefined && sentence.under?.expectsFailure === true);
    const isFailingRun = act === "check" && fails && tie !== "result" && (result || field !== "acceptance");
    if (isFailingRun && goesOn) for (const one of [sentence, ...sentence.items]) one.act = "routine";
    sentence.act = actByItems(sentence, reader);
    const isSubstance = sentence.act === "check" || (sentence.act === "work" && !sentence.isTest);
    goesOn ||= isSubstance && tie !== "result" && !expectsFailure;
  }
}

/** A lead-in does what its items do. */
function actByItems({ act, text, field, items, leads, isOrder, restricts, files }: Sentence, reader: Reader): Act {
  if (items.length === 0) return act;
  const said = items.filter((item) => item.act !== "routine" && item.act !== "fact");
  if (leads && !isOrder && said.length === 0) return "fact";
  const checks = said.filter((item) => item.act === "check");
  if (act === "work" && checks.length === said.length) {
    // "Run everything" above a command only names it.
    const isName = !restricts && text.length < LONGEST_NAME && !text.includes("`");
    if (isName && reader.verbOf(text)?.concepts.includes("verbs.run")) return "routine";
    if (leads && checks.length > 0 && files.length === 0) return "check";
  }
  const listsWork = checks.length === 0 && said.some(({ tie }) => tie === "item");
  return act === "check" && (leads || field === "action") && listsWork ? "work" : act;
}

/** "Open the page" checks nothing: it leads up to the next point, "the list is sorted". */
function joinProcedures(sentences: readonly Sentence[], reader: Reader): void {
  const isMove = ({ act, text, items, commands }: Sentence) =>
    act === "check" &&
    items.length === 0 &&
    !hasEffect(commands, "checks") &&
    reader.hasCue(text, "move", "opening") &&
    !/→|->|[:;—]/.test(text) &&
    !(["check", "outcome", "must", "passing"] as const).some((cue) => reader.hasCue(text, cue));
  sentences.forEach((move, i) => {
    const next = sentences[i + 1];
    if (next?.act !== "check" || next.tie !== "item" || next.part.group !== move.part.group || !isMove(move)) return;
    next.under?.items.splice(next.under.items.indexOf(next), 1);
    move.items.push(Object.assign(next, { under: move, tie: "sequel" as const }));
  });
}

/** The sentences that each make one criterion, with what they stand under. A lead-in is none by itself. */
export function criteriaIn(sentences: readonly Sentence[]): Sentence[] {
  const isOwn = ({ act, tie }: Sentence) => act === "check" && (tie === "item" || tie === "sequel");
  const criteria = sentences.filter((sentence) => isOwn(sentence) && !sentence.leads && !sentence.items.some(isOwn));
  const key = ({ text, line, under }: Sentence) => (text ? `${under?.act === "check" && under.text}\n${text}` : line);
  return [...new Map(criteria.map((criterion) => [key(criterion), criterion])).values()];
}
