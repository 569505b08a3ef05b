import { remembered } from "../remembered.js";
import type { Token } from "../text/tokens.js";
import type { Concept, Group, Kind } from "./concepts.js";
import { lookUp } from "./dictionary.js";
import { GOES_ON, initialOf, type Stemmer, type TermTable } from "./terms.js";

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

/** Finds terms from left to right. The longest wins, so "json schema" hides "schema". */
export type Lexicon = (tokens: readonly Token[]) => Hit[];

/** What a key, or the opening of a phrase, means; and the initials of the keys that may follow it. */
interface Meaning {
  concepts: Concept[];
  goesOn: string;
}

/** A word, as one lexicon knows it. */
interface Entry {
  /** What it means alone. */
  concepts: Concept[];
  /** Its keys in each source. */
  keys: string[][];
  /** The keys from which a phrase may go on. */
  paths: Path[];
}

interface Path {
  source: number;
  phrase: string;
  goesOn: string;
}

const NOTHING: never[] = [];

const meaningIn = remembered((packed): Meaning => {
  const meaning: Meaning = { concepts: [], goesOn: "" };
  for (const one of packed.split(" ")) {
    if (one.startsWith(GOES_ON)) meaning.goesOn += one.slice(GOES_ON.length);
    else meaning.concepts.push(one as Concept);
  }
  return meaning;
});

/** "verbs.test" as "verbs" and "test". A concept without a group has no kind. */
export const partsOf = remembered((concept) => {
  const [group = "", kind] = concept.split(".");
  return { group, kind };
});

export function createLexicon(sources: readonly TermSource[]): Lexicon {
  const entryOf = remembered(enter);

  function meaningOf(source: number, key: string): Meaning | undefined {
    const packed = lookUp((sources[source] as TermSource).table.entries, key);
    return packed === undefined ? undefined : meaningIn(packed);
  }

  function enter(word: string): Entry {
    const entry: Entry = { concepts: NOTHING, keys: sources.map((source) => keysOf(word, source)), paths: NOTHING };
    let inflected: Concept[] = NOTHING;
    entry.keys.forEach((keys, source) => {
      for (const key of keys) {
        const meaning = meaningOf(source, key);
        if (!meaning) continue;
        if (meaning.goesOn) entry.paths = [...entry.paths, { source, phrase: key, goesOn: meaning.goesOn }];
        if (key.startsWith("~")) inflected = inflected.concat(meaning.concepts);
        else entry.concepts = entry.concepts.concat(meaning.concepts);
      }
    });
    // A word listed as written does not also mean what its stem does: "author" is not "authorize".
    if (entry.concepts.length === 0) entry.concepts = inflected;
    return entry;
  }

  function extend(hit: Hit, { source, phrase, goesOn }: Path, tokens: readonly Token[], next: number): void {
    const word = tokens[next]?.word;
    if (word === undefined) return;
    for (const key of entryOf(word).keys[source] ?? NOTHING) {
      const meaning = goesOn.includes(initialOf(key)) && meaningOf(source, `${phrase} ${key}`);
      if (!meaning) continue;
      if (meaning.concepts.length > 0 && next + 1 >= hit.end) {
        hit.concepts = next + 1 === hit.end ? hit.concepts.concat(meaning.concepts) : meaning.concepts;
        hit.end = next + 1;
      }
      if (meaning.goesOn) extend(hit, { source, phrase: `${phrase} ${key}`, goesOn: meaning.goesOn }, tokens, next + 1);
    }
  }

  return (tokens) => {
    const hits: Hit[] = [];
    for (let start = 0; start < tokens.length; start++) {
      const { word } = tokens[start] as Token;
      const { concepts, paths } = entryOf(word);
      if (paths.length === 0 && concepts.length === 0) continue;
      const hit = { start, end: start + 1, concepts };
      if (paths.length > 0) for (const path of paths) extend(hit, path, tokens, start + 1);
      if (hit.concepts.length === 0) continue;
      hits.push(hit);
      start = hit.end - 1;
    }
    return hits;
  };
}

function keysOf(word: string, { table: { affixLengths, affixEdges }, stem }: TermSource): string[] {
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
    if (concept.charAt(group.length) === "." && concept.startsWith(group)) found.push(partsOf(concept).kind ?? "");
  }
  return found as Kind<G>[];
}

/** The words of a hit as the plan wrote them. */
export function wordsOf(hit: Pick<Hit, "start" | "end">, tokens: readonly Token[]): string {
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
