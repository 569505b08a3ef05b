import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";
import { stemmer as german } from "@orama/stemmers/german";
import { stemmer as italian } from "@orama/stemmers/italian";
import { stemmer as portuguese } from "@orama/stemmers/portuguese";
import { stemmer as russian } from "@orama/stemmers/russian";
import { stemmer as spanish } from "@orama/stemmers/spanish";
import { remembered } from "../remembered.js";
import type { Stemmer } from "./terms.js";

export const STEMMERS = { english, french, german, italian, portuguese, russian, spanish };
export type StemmerName = keyof typeof STEMMERS;

const LONGEST_WORD = 40;

/**
 * A stemmer that works each word out once. It leaves derived words alone but for their plural, since a "location" is not
 * an order to "locate".
 */
export function stemmerFor({
  stemmer: name,
  derived,
}: {
  stemmer?: StemmerName | undefined;
  derived: string[];
}): Stemmer | undefined {
  if (!name) return undefined;
  const derivation = new RegExp(`^(.{3,}(?:${derived.join("|") || "^"}))(?:e?s)?$`);
  return remembered((word) =>
    word.length < 3 || word.length > LONGEST_WORD ? word : (derivation.exec(word)?.[1] ?? STEMMERS[name](word)),
  );
}
