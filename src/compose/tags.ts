import { weights } from "../catalog/builtin.js";
import { CODE_TAGS, TOPIC_TAGS } from "../catalog/catalog.js";
import { isNegated, wordsOf } from "../catalog/lexicon.js";
import type { Reader } from "../catalog/reader.js";
import type { TagEvidence } from "../result.js";
import type { Passage } from "./passages.js";
import type { Clue, Signal } from "./signals.js";

const CODE_IN_DOUBT = -0.8;
const NEAR_MISS = -2;
const MOST_CLUES = 3;

/** Adds to each step what the other steps of its plan are about, by their own titles, files and bodies. */
export function withSiblings(steps: readonly Signal[][]): Signal[][] {
  const shown = (signals: readonly Signal[], tag: string) =>
    Math.max(
      0,
      ...signals
        .filter((signal) => signal.tag === tag && !signal.isContext && !/Hint|identifier/.test(signal.name))
        .map(({ strength }) => strength),
    );
  const tags = Object.keys(weights);
  const each = steps.map((signals) => tags.map((tag) => shown(signals, tag)));
  const sums = tags.map((_, t) => each.reduce((sum, own) => sum + (own[t] ?? 0), 0));
  return steps.map((signals, i) => [
    ...signals,
    ...tags.map(
      (tag, t): Signal => ({
        name: "siblings",
        tag,
        strength: ((sums[t] ?? 0) - (each[i]?.[t] ?? 0)) / (steps.length + 1),
        clues: [],
        isContext: true,
      }),
    ),
  ]);
}

/** The strength of each signal that bears on a tag; nothing if no word speaks for the tag at all. */
export function featuresOf(tag: string, signals: readonly Signal[]): Record<string, number> | undefined {
  const isEligible =
    signals.some((signal) => signal.tag === tag && !signal.isContext) ||
    // A step of a migration or a refactoring is often worded as a plain change.
    (CODE_TAGS.includes(tag) &&
      signals.some((signal) => signal.tag === tag && signal.clues.length > 0) &&
      signals.some((signal) => CODE_TAGS.includes(signal.tag ?? "") && !signal.isContext));
  if (!isEligible) return undefined;
  const features: Record<string, number> = { bias: 1 };
  for (const { name, tag: own, strength } of signals) {
    if (own === undefined || own === tag) features[name] = Math.max(features[name] ?? 0, strength);
  }
  const isFirst = (signal: Signal) => ["verb", "object", "noun"].includes(signal.name);
  // What the title says first counts against the other tags, unless it names them too.
  const isNamed = signals.some((signal) => signal.tag === tag && (isFirst(signal) || signal.name === "joinedVerb"));
  for (const name of isNamed ? Object.keys(features) : []) if (/^says|^titleIs/.test(name)) delete features[name];
  return features;
}

/** Weighs a step's signals. Gives every tag that they carry, and the near misses. */
export function weigh(signals: readonly Signal[], table = weights): TagEvidence[] {
  const scored = Object.entries(table).flatMap(([tag, worth]) => {
    const features = featuresOf(tag, signals);
    const score = Object.entries(features ?? {}).reduce(
      (sum, [name, strength]) => sum + strength * (worth[name] ?? 0),
      0,
    );
    return features ? [{ tag, score, given: score > 0 || isOrdered(tag, signals) }] : [];
  });
  const purposes = scored.filter(({ tag }) => !TOPIC_TAGS.includes(tag)).sort((a, b) => b.score - a.score);
  // A step that changes code must not get a chain that cannot write it, so a close call goes to the code tag.
  const code = purposes.find(({ tag }) => CODE_TAGS.includes(tag));
  if (
    code &&
    code.score > CODE_IN_DOUBT &&
    signals.some(({ tag, name }) => tag === code.tag && !name.endsWith("Hint") && name !== "siblings") &&
    !purposes.some(({ tag, given }) => given && (CODE_TAGS.includes(tag) || tag === "test"))
  )
    code.given = true;
  const topic = scored.find(({ tag, given }) => given && TOPIC_TAGS.includes(tag));
  const hasPurpose = purposes.some(({ given }) => given);
  const best = purposes.find(
    ({ tag }) =>
      tag === "impl" ||
      signals.some((signal) => signal.tag === tag && !signal.isContext && !signal.name.endsWith("Hint")),
  );
  if (best && !hasPurpose) best.given = true;
  const evidence = scored
    .filter(({ given, score }) => given || score > NEAR_MISS)
    .map(({ tag, given }) => ({ tag, given, clues: cluesFor(tag, signals, table[tag]) }));
  // Work on the database or on security that is nothing else is code.
  if (topic && !best && !hasPurpose)
    evidence.push({ tag: "impl", given: true, clues: cluesFor(topic.tag, signals, table[topic.tag]) });
  return evidence;
}

/** A title that opens with a verb such as "refactor" or "document" is taken at its word. */
function isOrdered(tag: string, signals: readonly Signal[]): boolean {
  return tag !== "impl" && signals.some((signal) => signal.tag === tag && signal.name === "verb");
}

function cluesFor(tag: string, signals: readonly Signal[], worth: Record<string, number> = {}): Clue[] {
  const value = ({ name, strength }: Signal) =>
    strength * (worth[name] ?? 0) + (["verb", "object", "noun"].includes(name) ? 9 : 0);
  const clues = signals
    .filter((signal) => signal.tag === tag)
    .sort((a, b) => value(b) - value(a))
    .flatMap((signal) => signal.clues);
  const isRepeat = (clue: Clue, i: number) =>
    clues.slice(0, i).some(({ words }) => words.toLowerCase().includes(clue.words.toLowerCase()));
  return clues.filter((clue, i) => !isRepeat(clue, i)).slice(0, MOST_CLUES);
}

/** The tags that a catalogue's own trigger words give. They are the user's corrections, so one mention is enough. */
export function customTags(passages: readonly Passage[], reader: Reader): TagEvidence[] {
  const found = new Map<string, Clue[]>();
  for (const { text, line } of passages.filter(({ place }) => place !== "code")) {
    const { hits, tokens } = reader.scan(text, "custom");
    for (const hit of hits.filter(({ start }) => !isNegated(start, reader.scan(text, "triggers")))) {
      for (const tag of hit.concepts)
        found.set(tag, [...(found.get(tag) ?? []), { words: wordsOf(hit, tokens), line }]);
    }
  }
  return [...found].map(([tag, clues]) => ({ tag, given: true, clues: clues.slice(0, MOST_CLUES) }));
}
