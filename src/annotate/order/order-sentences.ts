import type { Reference } from "../../decompose/index.js";
import type { Part } from "../../parse/index.js";
import { conceptsIn, type Hit, hasConcept, holdsOnly, isNegated, type Reader } from "../../vocabulary/index.js";
import { idsOf, implied, link, type OrderBook, state } from "./links.js";

export interface Place {
  /** What holds the step that says it. Nothing outside the steps. */
  within: Part | undefined;
  /** What the section is about. An arrow is a dependency only under "Dependencies"; under "Order" it is mere order. */
  topic: "needs" | "order" | undefined;
  line: number;
}

/** A word of order, the references before it that are its own, and those that it governs. */
interface Relation {
  kind: "needs" | "after" | "precedes";
  subjects: Reference[];
  objects: Reference[];
}

const ARROW = /→|-+>|=>|⟶|➜|─+[▶►>]/;
const CLAUSE_END = /[;—)]| - |\([a-z]|, (?!\S+ ?\d|\d|[A-Z]|\S{1,3} \S+ ?\d|\S{1,3} \d)/;
const CUE_REACH = 48;
/** A colon this near is the cue's own, as in "Depends on: 2". */
const CUE_LENGTH = 12;

/** "Task 3 depends on Task 1", "after step 2", "Phase 1 before Phase 2", "1 → 2", "2 and 3 in parallel". */
export function readOrderSentence(sentence: string, subject: number[], place: Place, book: OrderBook): void {
  const { within, topic, line } = place;
  const { index, reader, steps } = book.file;
  const isChain = topic === "needs" && ARROW.test(sentence) && !reader.hasCue(sentence.split(":", 1)[0] ?? "", "needs");
  // "Depends on 2 and 3" has nothing but the numbers.
  const numbers = /\d[^(;]*/.exec(sentence);
  const isBareNeed =
    numbers !== null &&
    reader.hasCue(sentence, "needs", "opening") &&
    reader.scan(sentence.slice(0, numbers.index), "cues").tokens.length < 3 &&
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
    for (const [i, stage] of stages.entries()) link(idsOf(stage), idsOf(stages[i - 1] ?? []), line, book);
    return;
  }
  const references = referencesIn(sentence);
  const relations = relationsIn(sentence, references, reader);
  const opening = relations[0]?.subjects ?? references;
  // Inside a step, "after step 2" is about that step, whatever else the sentence names.
  let about = opening.length > 0 && (!within || relations[0]?.kind === "precedes") ? idsOf(opening) : subject;
  for (const { kind, subjects, objects } of relations) {
    if (!within && subjects.length > 0) about = idsOf(subjects);
    // A step that says what happens after a later one only looks ahead.
    const ids = idsOf(objects).filter((id) => kind !== "after" || !within || id < (subject[0] ?? 0));
    if (kind !== "precedes") link(about, ids, line, book);
    else if (topic || opening.length > 0) link(ids, about, line, book);
    if (kind !== "precedes" && topic && about.length === 1) state(about, book);
  }
  const isNegative = hasConcept(reader.scan(sentence.split(/[(,;]/, 1)[0] ?? "", "cues").hits, "negations");
  if (relations.length === 0 && !isNegative) {
    if (reader.hasCue(sentence, "needs") || reader.hasCue(sentence, "after"))
      link(about, implied(sentence, about, book), line, book);
    const isRule = about.length === 0 && reader.hasCue(sentence, "each") && reader.hasCue(sentence, "previous");
    if (isRule && reader.hasCue(sentence, "needs"))
      for (const { id } of steps.slice(1)) link([id], [id - 1], line, book);
    const blockTheRest = (ids: number[]) => {
      const later = steps.map(({ id }) => id).filter((id) => id > Math.max(...ids));
      link(later, ids, line, book);
    };
    if (opening.length === 1 && precedesTheRest(sentence, reader)) blockTheRest(idsOf(opening));
    if (within && reader.hasCue(sentence, "neededByAll")) blockTheRest(subject);
  }
  if (reader.hasCue(sentence, "parallel")) readParallel(sentence, opening, within ? subject : [], book);
}

function readParallel(
  sentence: string,
  references: readonly Reference[],
  own: number[],
  { file: plan, orders, counts }: OrderBook,
): void {
  const { hits, tokens } = plan.reader.scan(sentence, "cues");
  const cue = hits.find(({ concepts }) => concepts.includes("cues.parallel"));
  const isDenied = hits.some(
    ({ start, concepts }) =>
      start < (cue?.start ?? 0) &&
      concepts.some((concept) => concept === "negations" || concept === "cues.prohibit") &&
      tokens.slice(start, cue?.start).every(({ kind }) => kind !== "break"),
  );
  // In "Wave 1: tasks 2 and 3 are independent", the wave is only the heading.
  const named = references.filter(
    ({ ids, end }) => references.length === 1 || ids?.length === 1 || end > sentence.indexOf(":"),
  );
  const ids = [...new Set([...own, ...idsOf(named)])];
  if (isDenied) for (const id of ids) orders[id - 1]?.apart.push(...ids);
  // "The phases can run in parallel" says nothing of the steps inside one phase, and "if…" is no promise.
  else if (!named.some(({ isGroup }) => isGroup) && !plan.reader.hasCue(sentence, "condition", "opening")) {
    const group = ++counts.groups;
    for (const id of ids) orders[id - 1]?.groups.push(group);
  }
}

/** Each word of order that a reference follows closely. */
function relationsIn(sentence: string, references: readonly Reference[], reader: Reader): Relation[] {
  const { tokens, hits } = reader.scan(sentence, "cues");
  const startOf = (hit: Hit) => tokens[hit.start]?.at ?? 0;
  const cues = hits.flatMap((hit, i) => {
    const kinds = conceptsIn(hit, "cues");
    // "Do not start until step 2" and "cannot begin before step 2" need it.
    const waits = (kinds.includes("until") || kinds.includes("precedes")) && hasConcept(hits.slice(0, i), "cues.waits");
    const kind = waits ? "needs" : kinds.find((cue) => cue === "needs" || cue === "after" || cue === "precedes");
    return kind ? [{ kind, at: startOf(hit), isDenied: !waits && isNegated(hit.start, { tokens, hits }) }] : [];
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
        startOf(hit) > first.end &&
        conceptsIn(hit, "cues").some((cue) => cue === "proviso" || cue === "parallel" || cue === "may"),
    );
    const stop = sentence.slice(first.end).search(CLAUSE_END);
    const end = Math.min(stop < 0 ? sentence.length : first.end + stop, turn ? startOf(turn) : sentence.length);
    const subjects = references.filter((reference) => reference.at >= free && reference.at < at);
    free = end;
    return isDenied ? [] : [{ kind, subjects, objects: reach.filter((reference) => reference.at < end) }];
  });
}

/** "Phase 0 comes before any other", "Task 1 blocks everything else". */
function precedesTheRest(sentence: string, reader: Reader): boolean {
  const { hits } = reader.scan(sentence, "cues");
  const follows = (hit: Hit, before: Hit) => before.concepts.includes("cues.precedes") && hit.start - before.end < 2;
  return hits.some(
    (hit, i) => hit.concepts.includes("cues.others") && hits.slice(0, i).some((before) => follows(hit, before)),
  );
}
