import { remembered } from "../remembered.js";
import type { Token } from "../text/tokens.js";
import type { Concept, Group, Kind } from "./concepts.js";
import { lookUp } from "./dictionary.js";
import { GOES_ON, type Stemmer, type TermTable } from "./terms.js";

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

type Meaning = Concept | typeof GOES_ON;

/** A word, as one lexicon knows it. */
interface Entry {
  /** What it means alone. */
  concepts: Concept[];
  /** Its keys in each source. */
  keys: string[][];
  /** The keys from which a phrase may go on. */
  paths: { source: number; key: string }[];
}

const NOTHING: never[] = [];
const meaningsIn = remembered((packed) => packed.split(" ") as Meaning[]);

/** "verbs.test" as "verbs" and "test". A concept without a group has no kind. */
export const partsOf = remembered((concept) => {
  const [group = "", kind] = concept.split(".");
  return { group, kind };
});

export function createLexicon(sources: readonly TermSource[]): Lexicon {
  const entryOf = remembered(enter);

  function meaningsOf(source: number, key: string): Meaning[] {
    const meanings = lookUp(sources[source]?.table.entries ?? NOTHING, key);
    return meanings ? meaningsIn(meanings) : NOTHING;
  }

  function enter(word: string): Entry {
    const exact: Concept[] = [];
    const inflected: Concept[] = [];
    const paths: Entry["paths"] = [];
    const keys = sources.map((source) => keysOf(word, source));
    for (let source = 0; source < keys.length; source++) {
      for (const key of keys[source] ?? NOTHING) {
        for (const concept of meaningsOf(source, key)) {
          if (concept === GOES_ON) paths.push({ source, key });
          else (key.startsWith("~") ? inflected : exact).push(concept);
        }
      }
    }
    // A word listed as written does not also mean what its stem does: "author" is not "authorize".
    return { concepts: exact.length > 0 ? exact : inflected, keys, paths };
  }

  function extend(hit: Hit, source: number, phrase: string, tokens: readonly Token[], next: number): void {
    const word = tokens[next]?.word;
    if (word === undefined) return;
    for (const key of entryOf(word).keys[source] ?? NOTHING) {
      const longer = `${phrase} ${key}`;
      for (const concept of meaningsOf(source, longer)) {
        if (concept === GOES_ON) extend(hit, source, longer, tokens, next + 1);
        else if (next + 1 >= hit.end) {
          hit.concepts = next + 1 === hit.end ? [...hit.concepts, concept] : [concept];
          hit.end = next + 1;
        }
      }
    }
  }

  return (tokens) => {
    const hits: Hit[] = [];
    for (let start = 0; start < tokens.length; start++) {
      const { word } = tokens[start] as Token;
      const { concepts, paths } = entryOf(word);
      if (paths.length === 0 && concepts.length === 0) continue;
      const hit = { start, end: start + 1, concepts };
      if (paths.length > 0) for (const { source, key } of paths) extend(hit, source, key, tokens, start + 1);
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
