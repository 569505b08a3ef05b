import type { Reference } from "../../decompose/index.js";
import type { Part } from "../../parse/index.js";
import { conceptsIn, type Hit, hasConcept, holdsOnly, isNegated } from "../../vocabulary/index.js";
import type { ReadFile } from "../remarks.js";
import { Words } from "../words.js";
import { listIds, type OrderBook } from "./book.js";

/** Where something is said of order, and the book that takes it. */
export interface Place {
  book: OrderBook;
  file: ReadFile;
  /** The steps that it is about, unless it names others. */
  subject: number[];
  /** What holds the step that says it. Nothing outside the steps. */
  within: Part | undefined;
  /** What the section is about. An arrow is a dependency only under "Dependencies"; under "Order" it is mere order. */
  topic: "needs" | "order" | undefined;
  line: number;
}

const ARROW = /→|-+>|=>|⟶|➜|─+[▶►>]/;
const CLAUSE_END = /[;—)]| - |\([a-z]|, (?!\S+ ?\d|\d|[A-Z]|\S{1,3} \S+ ?\d|\S{1,3} \d)/;
const CUE_REACH = 48;
/** A colon this near is the cue's own, as in "Depends on: 2". */
const CUE_LENGTH = 12;

/** "Task 3 depends on Task 1", "after step 2", "Phase 1 before Phase 2", "1 → 2", "2 and 3 in parallel". */
export function readOrderSentence(sentence: string, place: Place): void {
  const { book, subject, within, topic, line } = place;
  const { index, reader, steps } = place.file;
  const words = new Words(sentence, reader);
  const upTo = (end: RegExp) => words.read(sentence.split(end, 1)[0] ?? "");
  // In "3 → can start after 2", the arrow only leads to a remark.
  const isRemark = () => words.read(sentence.split(ARROW)[1]?.split(/[(\d]/, 1)[0] ?? "").has("after");
  const isChain = topic === "needs" && ARROW.test(sentence) && !upTo(/:/).has("needs") && !isRemark();
  // "Depends on 2 and 3" has nothing but the numbers.
  const numbers = /\d[^(;]*/.exec(sentence);
  const isBareNeed =
    numbers !== null &&
    words.opens("needs") &&
    upTo(/\d/).length < 3 &&
    holdsOnly(numbers[0].replace(/, [a-z]{4}.*/, ""), ["particles.also", "particles.through"]);
  const referencesIn = (text: string) => {
    const named = topic ? index.findNames(text) : [];
    const numbered = index
      .find(text, { bare: isChain || isBareNeed, within })
      .filter(({ ids, at }) => ids && !named.some((name) => at >= name.at && at < name.end));
    return [...named, ...numbered].sort((a, b) => a.at - b.at);
  };
  if (isChain) {
    // A colon follows a step's number, or a name for the whole chain. An arrow back starts a remark.
    const stages = sentence.split(ARROW).map(
      (stage) =>
        stage
          .replace(/(?:←|<-).*/, "")
          .split(": ")
          .map(referencesIn)
          .find(({ length }) => length > 0) ?? [],
    );
    for (const [i, stage] of stages.entries()) book.link(listIds(stage), listIds(stages[i - 1] ?? []), line);
    return;
  }
  const references = referencesIn(sentence);
  const relations = findRelations(words, references);
  const opening = relations[0]?.subjects ?? references;
  // Inside a step, "after step 2" is about that step, whatever else the sentence names.
  let about = opening.length > 0 && (!within || relations[0]?.kind === "precedes") ? listIds(opening) : subject;
  for (const { kind, subjects, objects } of relations) {
    if (!within && subjects.length > 0) about = listIds(subjects);
    // A step that says what happens after a later one only looks ahead.
    const ids = listIds(objects).filter((id) => kind !== "after" || !within || id < (subject[0] ?? 0));
    if (kind !== "precedes") book.link(about, ids, line);
    else if (topic || opening.length > 0) book.link(ids, about, line);
    if (kind !== "precedes" && topic && about.length === 1) book.state(about);
  }
  if (relations.length === 0 && !upTo(/[(,;]/).hasNegation()) {
    const precedeTheRest = (ids: number[]) =>
      book.link(
        steps.map(({ id }) => id).filter((id) => id > Math.max(...ids)),
        ids,
        line,
      );
    if (words.has("needs") || words.has("after")) book.link(about, findImplied(words, about, place.file), line);
    if (about.length === 0 && words.has("each") && words.has("previous") && words.has("needs"))
      for (const { id } of steps.slice(1)) book.link([id], [id - 1], line);
    if (opening.length === 1 && saysBeforeTheRest(words)) precedeTheRest(listIds(opening));
    if (within && words.has("neededByAll")) precedeTheRest(subject);
  }
  if (words.has("parallel")) readParallel(words, opening, place);
}

/** "The previous step", "all earlier tasks". */
export function findImplied(words: Words, [first = 1]: number[], { steps }: ReadFile): number[] {
  const count = words.has("everything") ? steps.length : Number(words.has("previous"));
  return count > 0 ? steps.flatMap(({ id }) => (id < first ? id : [])).slice(-count) : [];
}

function readParallel(words: Words, references: readonly Reference[], { book, within, subject }: Place): void {
  const { hits, tokens } = words.scan();
  const cue = hits.find(({ concepts }) => concepts.includes("cues.parallel"));
  const isDenied = hits.some(
    ({ start, concepts }) =>
      start < (cue?.start ?? 0) &&
      concepts.some((concept) => concept === "negations" || concept === "cues.prohibit") &&
      tokens.slice(start, cue?.start).every(({ kind }) => kind !== "break"),
  );
  // In "Wave 1: tasks 2 and 3 are independent", the wave is only the heading.
  const named = references.filter(
    ({ ids, end }) => references.length === 1 || ids?.length === 1 || end > words.text.indexOf(":"),
  );
  const ids = [...new Set([...(within ? subject : []), ...listIds(named)])];
  if (isDenied) for (const { apart } of book.pick(ids)) apart.push(...ids);
  // "The phases can run in parallel" says nothing of the steps inside one phase, and "if…" is no promise.
  else if (!named.some(({ isGroup }) => isGroup) && !words.opens("condition")) book.group(ids);
}

/** Each word of order that a reference follows closely, with the references before it that are its own, and those that it governs. */
function findRelations(words: Words, references: readonly Reference[]) {
  const sentence = words.text;
  const { tokens, hits } = words.scan();
  const locate = (hit: Hit) => tokens[hit.start]?.at ?? 0;
  const cues = hits.flatMap((hit, i) => {
    const kinds = conceptsIn(hit, "cues");
    // "Do not start until step 2" and "cannot begin before step 2" need it.
    const waits = (kinds.includes("until") || kinds.includes("precedes")) && hasConcept(hits.slice(0, i), "cues.waits");
    const kind = waits ? "needs" : kinds.find((cue) => cue === "needs" || cue === "after" || cue === "precedes");
    return kind ? [{ kind, at: locate(hit), isDenied: !waits && isNegated(hit.start, { tokens, hits }) }] : [];
  });
  let free = 0;
  return cues.flatMap(({ kind, at, isDenied }, i) => {
    const reach = references.filter(
      (reference) => reference.at > at && reference.at < (cues[i + 1]?.at ?? sentence.length),
    );
    const [first] = reach;
    if (!first || first.at - at > CUE_REACH || /[.;:] /.test(sentence.slice(at + CUE_LENGTH, first.at))) return [];
    const turn = hits.find(
      (hit) =>
        locate(hit) > first.end &&
        conceptsIn(hit, "cues").some((cue) => cue === "proviso" || cue === "parallel" || cue === "may"),
    );
    const stop = sentence.slice(first.end).search(CLAUSE_END);
    const end = Math.min(stop < 0 ? sentence.length : first.end + stop, turn ? locate(turn) : sentence.length);
    const subjects = references.filter((reference) => reference.at >= free && reference.at < at);
    free = end;
    return isDenied ? [] : [{ kind, subjects, objects: reach.filter((reference) => reference.at < end) }];
  });
}

/** "Phase 0 comes before any other", "Task 1 blocks everything else". */
function saysBeforeTheRest(words: Words): boolean {
  const { hits } = words.scan();
  const follows = (hit: Hit, before: Hit) => before.concepts.includes("cues.precedes") && hit.start - before.end < 2;
  return hits.some(
    (hit, i) => hit.concepts.includes("cues.others") && hits.slice(0, i).some((before) => follows(hit, before)),
  );
}
