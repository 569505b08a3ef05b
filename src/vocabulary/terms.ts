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

export const GOES_ON = "+";
export const NEXT_COLUMN = "|";

export const initialOf = (key: string) => key.charAt(1);

export type Stemmer = (word: string) => string;

/** Terms in a form that needs no work at start-up. */
export interface TermTable {
  /**
   * A term's keys joined by spaces, to its concepts in each column, joined by spaces. A key is `=word`, `~stem`, `prefix*` or
   * `*suffix`. The opening keys of a phrase have `GOES_ON` too, with the initial of each key that may follow.
   */
  entries: Record<string, string>;
  affixLengths: number[];
  /** Each affix cut to the shortest length, joined by spaces. Few words have one of these, and the others need no look at the lengths. */
  affixEdges: string;
}

/** Compiles lists of terms, keyed by the concept that they stand for. Each of the `columns` is searched by itself. */
export function compileTerms(columns: readonly Record<string, readonly string[]>[], stem?: Stemmer): TermTable {
  const meanings = new Map<string, Set<string>[]>();
  const affixes = new Set<string>();
  columns.forEach((terms, column) => {
    for (const [concept, list] of Object.entries(terms)) {
      for (const keys of list.flatMap((term) => spellings(term, stem))) {
        keys.forEach((key, i) => {
          if (key.includes("*")) affixes.add(key);
          const [phrase, next] = [keys.slice(0, i + 1).join(" "), keys[i + 1]];
          if (!meanings.has(phrase))
            meanings.set(
              phrase,
              columns.map(() => new Set()),
            );
          meanings.get(phrase)?.[column]?.add(next ? GOES_ON + initialOf(next) : concept);
        });
      }
    }
  });
  const entries = Object.fromEntries(
    [...meanings].map(([phrase, row]) => [phrase, row.map((concepts) => [...concepts].join(" ")).join(NEXT_COLUMN)]),
  );
  const affixLengths = [...new Set([...affixes].map((key) => key.length - 1))].sort((a, b) => a - b);
  const [shortest = 0] = affixLengths;
  const edges = [...affixes].map((key) => (key.endsWith("*") ? key.slice(0, shortest) : key.slice(-shortest)));
  return { entries, affixLengths, affixEdges: [...new Set(edges)].join(" ") };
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
