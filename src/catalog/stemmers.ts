import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";
import { stemmer as german } from "@orama/stemmers/german";
import { stemmer as italian } from "@orama/stemmers/italian";
import { stemmer as portuguese } from "@orama/stemmers/portuguese";
import { stemmer as russian } from "@orama/stemmers/russian";
import { stemmer as spanish } from "@orama/stemmers/spanish";
import type { Stemmer } from "./terms.js";

export const STEMMERS = { english, french, german, italian, portuguese, russian, spanish };
export type StemmerName = keyof typeof STEMMERS;

const LONGEST_WORD = 40;

/** A stemmer that works each word out once. */
export function stemmerFor(name: StemmerName | undefined): Stemmer | undefined {
  if (!name) return undefined;
  const stems = new Map<string, string>();
  return (word) => {
    if (word.length < 3 || word.length > LONGEST_WORD) return word;
    let stem = stems.get(word);
    if (stem === undefined) {
      stem = STEMMERS[name](word);
      stems.set(word, stem);
    }
    return stem;
  };
}
