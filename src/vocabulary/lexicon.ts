import { memoize } from "../collections.js";
import type { Token } from "../text/index.js";
import type { Concept, Group, Kind } from "./concepts.js";
import { GOES_ON, initialOf, NEXT_COLUMN, type Stemmer, type TermTable } from "./terms.js";

/** A term found in a text, from token `start` up to but not including `end`. */
export interface Hit {
  start: number;
  end: number;
  concepts: Concept[];
}

export interface Scan {
  tokens: Token[];
  hits: Hit[];
}

export interface TermSource {
  table: TermTable;
  stem?: Stemmer | undefined;
}

/**
 * Looks a text's words up once, and then finds the terms of any column from left to right. The longest wins, so
 * "json schema" hides "schema".
 */
export type Lexicon = (tokens: readonly Token[]) => (column?: number) => Hit[];

/** What a key or phrase means in one column, and the initials of the keys that may follow it. */
interface Meaning {
  concepts: Concept[];
  goesOn: string;
}

/** A key, or several joined by spaces, that one source has. */
interface Phrase {
  source: number;
  keys: string;
  /** By column. */
  meanings: Meaning[];
}

/** A word, as one lexicon knows it. */
interface Entry {
  /** Its keys in each source. */
  keys: string[][];
  /** Those of them that the sources have. */
  known: Phrase[];
  /** By column, once asked for. */
  senses: Sense[];
}

/** What a word means alone, and the keys from which a phrase may go on. */
interface Sense {
  concepts: Concept[];
  openings: Phrase[];
}

const NOTHING: never[] = [];

const meaningIn = memoize((packed): Meaning => {
  const meaning: Meaning = { concepts: [], goesOn: "" };
  for (const one of packed.split(" ")) {
    if (one.startsWith(GOES_ON)) meaning.goesOn += one.slice(GOES_ON.length);
    else if (one) meaning.concepts.push(one as Concept);
  }
  return meaning;
});
const meaningsIn = memoize((packed) => packed.split(NEXT_COLUMN).map(meaningIn));

/** "verbs.test" as "verbs" and "test". A concept without a group has no kind. */
export const splitConcept = memoize((concept) => {
  const [group = "", kind] = concept.split(".");
  return { group, kind };
});

export function createLexicon(sources: readonly TermSource[]): Lexicon {
  function phraseOf(source: number, keys: string): Phrase | undefined {
    const packed = sources[source]?.table.entries[keys];
    return packed === undefined ? undefined : { source, keys, meanings: meaningsIn(packed) };
  }

  const entryOf = memoize((word): Entry => {
    const entry: Entry = { keys: sources.map((source) => listKeys(word, source)), known: [], senses: [] };
    entry.keys.forEach((keys, source) => {
      for (const key of keys) {
        const phrase = phraseOf(source, key);
        if (phrase) entry.known.push(phrase);
      }
    });
    return entry;
  });

  function extend(hit: Hit, phrase: Phrase, column: number, entries: readonly Entry[], next: number): void {
    const { goesOn } = phrase.meanings[column] as Meaning;
    if (goesOn === "") return;
    for (const key of entries[next]?.keys[phrase.source] ?? NOTHING) {
      const longer = goesOn.includes(initialOf(key)) && phraseOf(phrase.source, `${phrase.keys} ${key}`);
      if (!longer) continue;
      const { concepts } = longer.meanings[column] as Meaning;
      if (concepts.length > 0 && next + 1 >= hit.end) {
        hit.concepts = next + 1 === hit.end ? hit.concepts.concat(concepts) : concepts;
        hit.end = next + 1;
      }
      extend(hit, longer, column, entries, next + 1);
    }
  }

  function hitsIn(entries: readonly Entry[], column: number): Hit[] {
    const hits: Hit[] = [];
    for (let start = 0; start < entries.length; start++) {
      const entry = entries[start] as Entry;
      if (entry.known.length === 0) continue;
      entry.senses[column] ??= senseOf(entry.known, column);
      const { concepts, openings } = entry.senses[column] as Sense;
      if (concepts.length === 0 && openings.length === 0) continue;
      const hit = { start, end: start + 1, concepts };
      if (openings.length > 0) for (const phrase of openings) extend(hit, phrase, column, entries, start + 1);
      if (hit.concepts.length === 0) continue;
      hits.push(hit);
      start = hit.end - 1;
    }
    return hits;
  }

  return (tokens) => {
    const entries = tokens.map(({ word }) => entryOf(word));
    return (column = 0) => hitsIn(entries, column);
  };
}

function senseOf(known: readonly Phrase[], column: number): Sense {
  const sense: Sense = { concepts: NOTHING, openings: NOTHING };
  let inflected: Concept[] = NOTHING;
  for (const phrase of known) {
    const { concepts, goesOn } = phrase.meanings[column] as Meaning;
    if (goesOn) sense.openings = [...sense.openings, phrase];
    if (concepts.length === 0) continue;
    if (phrase.keys.startsWith("~")) inflected = inflected.concat(concepts);
    else sense.concepts = sense.concepts.concat(concepts);
  }
  // A word listed as written does not also mean what its stem does: "author" is not "authorize".
  if (sense.concepts.length === 0) sense.concepts = inflected;
  return sense;
}

function listKeys(word: string, { table: { affixLengths, affixEdges }, stem }: TermSource): string[] {
  const keys = stem ? [`=${word}`, `~${stem(word)}`] : [`=${word}`];
  const edge = affixLengths[0];
  if (!edge || !(affixEdges.includes(word.slice(0, edge)) || affixEdges.includes(word.slice(-edge)))) return keys;
  for (const length of affixLengths) {
    if (length > word.length) break;
    keys.push(`${word.slice(0, length)}*`, `*${word.slice(-length)}`);
  }
  return keys;
}

export function hasConcept(hits: readonly Hit[], concept: Concept): boolean {
  return hits.some(({ concepts }) => concepts.includes(concept));
}

/** The rest of the hit's first concept in a group: "test" for "verbs.test" in the group "verbs". */
export function conceptIn<G extends Group>(hit: Hit | undefined, group: G): Kind<G> | undefined {
  return conceptsIn(hit, group)[0];
}

export function conceptsIn<G extends Group>(hit: Hit | undefined, group: G): Kind<G>[] {
  const found: string[] = [];
  for (const concept of hit?.concepts ?? NOTHING) {
    if (concept.charAt(group.length) === "." && concept.startsWith(group)) found.push(splitConcept(concept).kind ?? "");
  }
  return found as Kind<G>[];
}

/** The words of a hit as the plan wrote them. */
export function quoteHit(hit: Pick<Hit, "start" | "end">, tokens: readonly Token[]): string {
  if (hit.end - hit.start === 1) return tokens[hit.start]?.raw ?? "";
  const raws = tokens.slice(hit.start, hit.end).map((token) => token.raw);
  if (raws.every((raw) => raw.length === 1 && raw > "\u3000")) return raws.join("");
  return [...new Set(raws)].join(" ");
}

const NEGATION_REACH = 4;

/** Whether a negation stands shortly before a token, in the same clause. */
export function isNegated(at: number, { tokens, hits }: Scan): boolean {
  return hits.some(
    (hit) =>
      hit.end <= at &&
      at - hit.end < NEGATION_REACH &&
      hit.concepts.includes("negations") &&
      tokens.slice(hit.start, at).every((token) => token.kind === "word" || token.raw === tokens[at]?.raw),
  );
}
