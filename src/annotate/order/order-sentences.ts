import type { Reference } from "../../decompose/targets.js";
import type { Part } from "../../parse/part.js";
import { conceptsIn, type Hit, hasConcept, isNegated } from "../../vocabulary/lexicon.js";
import { nounKind } from "../../vocabulary/numbering.js";
import type { Reader } from "../../vocabulary/reader.js";
import { implied, link, type OrderBook, state } from "./links.js";

export interface Place {
  within: Part | undefined;
  /** What the section is about. An arrow is a dependency only under "Dependencies"; under "Order" it is mere order. */
  topic: "needs" | "order" | undefined;
  line: number;
}

const ARROW = /→|-+>|=>|⟶|➜|─+[▶►>]/;
const CLAUSE_END = /[;—]| - |\([a-z]|, (?!\S+ ?\d|\d|[A-Z]|and |y )|\b(?:but|pero|can|may|puede)\b/;
const CUE_REACH = 48;

/** "Task 3 depends on Task 1", "after step 2", "Phase 1 before Phase 2", "1 → 2", "2 and 3 in parallel". */
export function readSentence(sentence: string, subject: number[], place: Place, book: OrderBook): void {
  const { within, topic: isAboutOrder, line } = place;
  const { index, reader } = book.plan;
  const isChain = place.topic === "needs" && ARROW.test(sentence) && !reader.hasCue(sentence, "needs");
  const referencesIn = (text: string) => {
    const numbered = index.find(text, { bare: isChain, within }).filter(({ ids }) => ids);
    const named = isAboutOrder ? index.findNames(text) : [];
    return [...named, ...numbered.filter(({ at }) => !named.some((name) => at >= name.at && at < name.end))].sort(
      (a, b) => a.at - b.at,
    );
  };
  if (isChain) {
    const stages = sentence.split(ARROW).map((stage) => idsOf(referencesIn(stage.replace(/^.*: /, ""))));
    for (const [i, stage] of stages.entries()) link(stage, stages[i - 1] ?? [], line, book);
    return;
  }
  const references = referencesIn(sentence);
  const cues = orderCues(sentence, references, reader);
  const isParallel = reader.hasCue(sentence, "parallel") && !isNegative(sentence, reader);
  const opening = references.filter(({ at }) => at < (cues[0]?.at ?? sentence.length));
  // Inside a step, "after step 2" is about that step, whatever else the sentence names.
  const about = opening.length > 0 && (within === undefined || cues[0]?.kind === "precedes") ? idsOf(opening) : subject;
  for (const { kind, ids } of cues) {
    if (kind === "needs") link(about, ids, line, book);
    else if (isAboutOrder || opening.length > 0) link(ids, about, line, book);
    if (kind === "needs" && isAboutOrder) state(about, book);
  }
  if (cues.length === 0 && reader.hasCue(sentence, "needs") && !isNegative(sentence, reader)) {
    link(about, implied(sentence, about, book), line, book);
  }
  if (cues.length === 0 && opening.length === 1 && precedesTheRest(sentence, reader)) {
    const later = book.plan.steps.slice(Math.max(...idsOf(opening))).map(({ id }) => id);
    link(later, idsOf(opening), line, book);
  }
  if (isParallel) groupSideBySide(sentence, opening, within ? subject : [], book);
}

function groupSideBySide(sentence: string, references: readonly Reference[], own: number[], book: OrderBook): void {
  // In "Wave 1: tasks 2 and 3 are independent", the wave is only the heading.
  const named = references.filter(
    ({ ids, end }) => references.length === 1 || ids?.length === 1 || end > sentence.indexOf(":"),
  );
  // "The phases can run in parallel" says nothing of the steps inside one phase.
  const isPhase = ({ text, ids }: Reference) =>
    (ids?.length ?? 0) > 1 && nounKind(text.split(" ")[0] ?? "") === "phase";
  const isEachOwn = book.plan.steps.every(({ phases }) => phases.length === 0);
  if (!isEachOwn && named.some(isPhase)) return;
  const group = ++book.groups;
  for (const id of new Set([...own, ...idsOf(named)])) book.orders[id - 1]?.groups.push(group);
}

function idsOf(references: readonly Reference[]): number[] {
  return references.flatMap(({ ids }) => ids ?? []);
}

/** Each word of order that a reference follows closely, with the steps that it governs. */
function orderCues(
  sentence: string,
  references: readonly Reference[],
  reader: Reader,
): { kind: string; at: number; ids: number[] }[] {
  const { tokens, hits } = reader.scan(sentence, "cues");
  let from = 0;
  const cues = hits.flatMap((hit) => {
    const kind = conceptsIn(hit, "cues").find((cue) => cue === "needs" || cue === "precedes");
    const at = kind ? sentence.indexOf(tokens[hit.start]?.raw ?? "", from) : -1;
    if (!kind || at < 0) return [];
    from = at + 1;
    return isNegated(hit.start, { tokens, hits }) ? [] : [{ kind, at }];
  });
  return cues.flatMap(({ kind, at }, i) => {
    const reach = references.filter(
      (reference) => reference.at > at && reference.at < (cues[i + 1]?.at ?? sentence.length),
    );
    const [first] = reach;
    if (!first || first.at - at > CUE_REACH || /[.;:] /.test(sentence.slice(at + 12, first.at))) return [];
    const stop = sentence.slice(first.end).search(CLAUSE_END);
    return [{ kind, at, ids: idsOf(reach.filter((reference) => stop < 0 || reference.at < first.end + stop)) }];
  });
}

/** "Phase 0 comes before any other", "Task 1 blocks everything else". */
function precedesTheRest(sentence: string, reader: Reader): boolean {
  const { hits } = reader.scan(sentence, "cues");
  const isRest = (hit: Hit, i: number) =>
    hit.concepts.includes("cues.others") &&
    hits.slice(0, i).some((before) => before.concepts.includes("cues.precedes") && hit.start - before.end < 2);
  return hits.some(isRest) && !isNegative(sentence, reader);
}

function isNegative(sentence: string, reader: Reader): boolean {
  return (
    /\bcannot\b|n't\b/.test(sentence) ||
    hasConcept(reader.scan(sentence.split(/[(,;]/, 1)[0] ?? "", "cues").hits, "negations")
  );
}
