import * as z from "zod";
import { FEATURES } from "../catalog/features.js";
import { LABEL_GROUPS, LABEL_LISTS, WORD_GROUPS, WORD_LISTS } from "./concepts.js";
import { STEMMERS, type StemmerName } from "./stemmers.js";

const terms = z.array(z.string().min(1));
type Terms = string[] | undefined;
type Entries = Record<string, Terms | Record<string, Terms>>;

function section(groups: Record<string, readonly string[]>, lists: readonly string[]): z.ZodType<Entries> {
  return z.strictObject({
    ...Object.fromEntries(lists.map((name) => [name, terms.optional()])),
    ...Object.fromEntries(
      Object.entries(groups).map(([name, keys]) => [name, z.partialRecord(z.enum(keys), terms).optional()]),
    ),
  });
}

export const vocabularySchema = z.strictObject({
  stemmer: z.enum(Object.keys(STEMMERS) as StemmerName[]).optional(),
  derived: terms.default([]),
  endings: z.strictObject({ noun: terms, inflected: terms, adverb: terms, means: terms }).partial().default({}),
  head: z.enum(["first", "last"]),
  verbAt: z.array(z.enum(["first", "last"])).default(["first"]),
  common: terms,
  labels: section(LABEL_GROUPS, [...LABEL_LISTS, "numbers"]),
  words: section(WORD_GROUPS, WORD_LISTS),
});

export const fileFactsSchema = z.strictObject({
  languages: z.record(z.string(), z.strictObject({ markers: terms, extensions: terms })),
  sharedMarkers: z.record(z.string(), terms),
  uncounted: terms,
  kinds: z.record(z.enum(["test", "build", "prompt", "config", "docs", "db", "asset"]), terms),
  notFiles: terms,
});

const patterns = <const Key extends string>(...keys: [Key, ...Key[]]) => z.record(z.enum(keys), terms);

export const codeFactsSchema = z.strictObject({
  programs: terms,
  fences: patterns("shell", "plain"),
  commands: patterns("commits", "prepares", "changes", "checks"),
  samples: patterns("db", "build", "test", "docs", "impl"),
  risks: patterns("destructive", "schema"),
  writers: terms,
  definitions: terms,
});

export const weightsSchema = z.record(z.string(), z.partialRecord(z.enum(FEATURES), z.number()));
