import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";
import { stemmer as german } from "@orama/stemmers/german";
import { stemmer as italian } from "@orama/stemmers/italian";
import { stemmer as portuguese } from "@orama/stemmers/portuguese";
import { stemmer as russian } from "@orama/stemmers/russian";
import { stemmer as spanish } from "@orama/stemmers/spanish";
import { memoize } from "../collections.js";
import { fold } from "../text/fold.js";
import { tokenize } from "../text/tokens.js";
import type { Concept } from "./concepts.js";

export type Stemmer = (word: string) => string;

/** A node of a trie of terms. A key is `=word`, `~stem`, `prefix*` or `*suffix`. */
export interface TermNode {
  concepts?: Concept[];
  next?: Record<string, TermNode>;
}

/** Terms as plain data, which needs no work at start-up. */
export interface TermTable extends TermNode {
  /** The keys with a star, each as what stands before and after it. */
  affixes: string[][];
}

const AFFIX = /^\*[^*]+$|^[^*]+\*$/;

/** Compiles lists of terms, keyed by the concept that they stand for. */
export function compileTerms(terms: Record<string, readonly string[]>, stem?: Stemmer): TermTable {
  const root: TermNode = {};
  const affixes = new Set<string>();
  for (const [concept, list] of Object.entries(terms)) {
    for (const keys of list.flatMap((term) => spellings(term, stem))) {
      let node = root;
      for (const key of keys) {
        if (AFFIX.test(key)) affixes.add(key);
        node.next ??= {};
        node.next[key] ??= {};
        node = node.next[key];
      }
      node.concepts = [...new Set(node.concepts).add(concept as Concept)];
    }
  }
  return { ...root, affixes: [...affixes].sort((a, b) => a.length - b.length).map((key) => key.split("*")) };
}

/** The key sequences that find a term: as written, and by stem. */
function spellings(term: string, stem?: Stemmer): string[][] {
  const words = term.split(" ").flatMap((part) => {
    const tokens = tokenize(part);
    if (part.includes("*")) return [{ exact: fold(part), stems: [] }];
    const stemmed = stem && !part.startsWith("=");
    // Plans are stemmed without their accents, and some stemmers then stop earlier, so both results are kept.
    return tokens.map(({ word, raw }) => ({
      exact: `=${word}`,
      stems: stemmed ? [`~${stem(word)}`, `~${fold(stem(raw.toLowerCase()))}`] : [],
    }));
  });
  if (words.length === 0) return [];
  const byStem = [0, 1].map((i) => words.map((word) => word.stems[i] ?? word.exact));
  return words.length === 1 ? [words.map((word) => word.exact), ...byStem] : byStem;
}

export const STEMMERS = { english, french, german, italian, portuguese, russian, spanish };
export type StemmerName = keyof typeof STEMMERS;

const LONGEST_WORD = 40;

/**
 * A stemmer that works each word out once. It leaves derived words alone but for their plural, since a "location" is not
 * an order to "locate".
 */
export function createStemmer({
  stemmer: name,
  derived,
}: {
  stemmer?: StemmerName | undefined;
  derived: string[];
}): Stemmer | undefined {
  if (!name) return undefined;
  const derivation = new RegExp(`^(.{3,}(?:${derived.join("|") || "^"}))(?:e?s)?$`);
  return memoize((word) =>
    word.length < 3 || word.length > LONGEST_WORD ? word : (derivation.exec(word)?.[1] ?? STEMMERS[name](word)),
  );
}
