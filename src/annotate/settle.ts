import { gist } from "../text/fold.js";
import type { Reader } from "../vocabulary/reader.js";
import { joinScripts } from "./scripts.js";
import type { Sentence } from "./sentence.js";

const LONGEST_NAME = 32;

/** What only the sentences after one can tell about it. */
export function settle(sentences: readonly Sentence[], reader: Reader): void {
  joinScripts(sentences);
  joinProcedures(sentences, reader);
  let goesOn = false;
  for (const sentence of sentences.toReversed()) {
    const result = sentence.items.find(({ tie }) => tie === "result");
    if (result && sentence.act === "work" && sentence.commands.every(({ effect }) => effect !== "changes"))
      sentence.act = result.act = "check";
    if (result && reader.hasCue(result.text, "success") && gist(result.text).length < 16 && !result.restricts)
      result.act = "ritual";
    sentence.expectsFailure ||= result?.expectsFailure ?? false;
    // A run that fails before the work is done is the middle of a step, not its end.
    if (
      sentence.act === "check" &&
      sentence.expectsFailure &&
      goesOn &&
      sentence.tie !== "result" &&
      (result || sentence.field !== "acceptance")
    )
      for (const one of [sentence, ...sentence.items]) one.act = "ritual";
    const items = sentence.items.filter(({ act }) => act !== "ritual" && act !== "fact");
    if (sentence.leads && sentence.items.length > 0 && items.length === 0 && !sentence.isOrder) sentence.act = "fact";
    const onlyChecks = items.length > 0 && items.every(({ act }) => act === "check");
    // "Run everything" above a command only names it.
    const isRun =
      sentence.items.length > 0 &&
      (onlyChecks || items.length === 0) &&
      reader.verbOf(sentence.text)?.concepts.includes("verbs.run");
    if (
      sentence.act === "work" &&
      isRun &&
      !sentence.restricts &&
      sentence.text.length < LONGEST_NAME &&
      !sentence.text.includes("`")
    )
      sentence.act = "ritual";
    if (sentence.act === "work" && onlyChecks && sentence.leads && sentence.files.length === 0) sentence.act = "check";
    if (
      sentence.act === "check" &&
      (sentence.leads || sentence.field === "action") &&
      items.some(({ tie }) => tie === "item") &&
      items.every(({ act }) => act !== "check")
    )
      sentence.act = "work";
    goesOn ||=
      sentence.tie !== "result" &&
      !sentence.expectsFailure &&
      (sentence.act === "check" || (sentence.act === "work" && !sentence.isTest));
  }
}

/** "Open the page" checks nothing: it leads up to the next point, "the list is sorted". */
function joinProcedures(sentences: readonly Sentence[], reader: Reader): void {
  const isMove = ({ act, text, items, commands }: Sentence) =>
    act === "check" &&
    items.length === 0 &&
    commands.every(({ effect }) => effect !== "checks") &&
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
  const hasOwn = ({ items }: Sentence) =>
    items.some(({ act, tie }) => act === "check" && (tie === "item" || tie === "sequel"));
  const criteria = sentences.filter(
    (sentence) =>
      sentence.act === "check" &&
      sentence.tie !== "result" &&
      sentence.tie !== "proviso" &&
      !sentence.leads &&
      !hasOwn(sentence),
  );
  const key = ({ text, line, under }: Sentence) => (text ? `${under?.act === "check" && under.text}\n${text}` : line);
  return [...new Map(criteria.map((criterion) => [key(criterion), criterion])).values()];
}
