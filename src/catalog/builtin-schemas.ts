import * as z from "zod";
import { LABEL_GROUPS, LABEL_LISTS, WORD_GROUPS, WORD_LISTS } from "../vocabulary/concepts.js";
import { STEMMERS, type StemmerName } from "../vocabulary/terms.js";
import { FEATURES } from "./features.js";

const object = z.strictObject;
const flag = z.boolean().optional();
const text = z.string();
const maybe = text.optional();
const words = z.array(text);
const terms = z.array(text.min(1));
type Terms = string[] | undefined;
type Entries = Record<string, Terms | Record<string, Terms>>;

function section(groups: Record<string, readonly string[]>, lists: readonly string[]): z.ZodType<Entries> {
  return object({
    ...Object.fromEntries(lists.map((name) => [name, terms.optional()])),
    ...Object.fromEntries(
      Object.entries(groups).map(([name, keys]) => [name, z.partialRecord(z.enum(keys), terms).optional()]),
    ),
  });
}

export const vocabularySchema = object({
  stemmer: z.enum(Object.keys(STEMMERS) as StemmerName[]).optional(),
  // Endings that make another word, not another form of the same one.
  derived: terms.default([]),
  // Endings that show a word to be no order.
  endings: object({ noun: terms, inflected: terms, adverb: terms, means: terms }).partial().default({}),
  // Which end of a noun phrase says what it is.
  head: z.enum(["first", "last"]),
  // Where in a clause its verb may stand, the likelier end first.
  verbAt: z.array(z.enum(["first", "last"])).default(["first"]),
  common: terms,
  labels: section(LABEL_GROUPS, [...LABEL_LISTS, "numbers"]),
  words: section(WORD_GROUPS, WORD_LISTS),
});

export const fileFactsSchema = object({
  languages: z.record(text, object({ markers: terms, extensions: terms })),
  sharedMarkers: z.record(text, terms),
  uncounted: terms,
  kinds: z.record(z.enum(["test", "build", "prompt", "config", "docs", "db", "asset"]), terms),
  notFiles: terms,
});

const patterns = <const Key extends string>(...keys: [Key, ...Key[]]) => z.record(z.enum(keys), terms);

export const codeFactsSchema = object({
  programs: terms,
  fences: patterns("shell", "plain"),
  commands: patterns("commits", "prepares", "changes", "checks"),
  samples: patterns("db", "build", "test", "docs", "impl"),
  risks: patterns("destructive", "schema"),
  writers: terms,
  definitions: terms,
});

export const weightsSchema = z.record(text, z.partialRecord(z.enum(FEATURES), z.number()));

const pattern = text.refine((source) => new RegExp(source));
const sign = object({ file: pattern, holds: pattern.optional(), orAbove: flag });
const runner = sign.partial().extend({ program: text, beforeFlags: maybe });

const rule = object({
  signs: z.array(sign).min(1),
  unlessAbove: sign.optional(),
  tasks: z.enum(["scripts", "targets", "recipes"]).optional(),
  runner: maybe,
  command: text,
  language: maybe,
  isFallback: flag,
});

export const checkFactsSchema = object({
  tools: z.record(text, z.array(rule)),
  runners: z.record(text, z.array(runner).min(1)),
  shortForms: z.record(text, text),
  tasks: object({
    tests: terms,
    fallbacks: terms,
    call: pattern,
    callsMany: pattern,
    idle: pattern,
    usage: pattern,
    unfit: z.array(pattern),
    watchers: z.array(object({ command: pattern, flag: text })),
    programs: z.record(text, pattern),
  }),
});

export type CheckRule = z.infer<typeof rule>;
export type Sign = z.infer<typeof sign>;

const layoutSchema = object({
  tool: text,
  folders: words,
  tasks: words,
  steps: z.enum(["file", "folder", "inside", "either"]).optional(),
  sign: maybe,
  isAnywhere: flag,
  companions: words.default([]),
  notes: words.default([]),
  finishedIn: maybe,
  deferredIn: maybe,
  finishedBy: words.optional(),
  needsOtherFolders: flag,
  statuses: object({ files: words, key: text }).optional(),
  columns: object({ file: text, key: text }).optional(),
  priorities: object({
    key: text,
    values: words,
    usual: maybe,
    listedAs: maybe,
    fewestNeeds: flag,
  }).optional(),
  tags: object({ file: text, key: text, usual: text }).optional(),
  parts: words.default([]),
  home: maybe,
  writes: maybe,
  active: z.array(object({ file: text, pattern, leadsTo: maybe })).default([]),
});

export const layoutFactsSchema = object({
  layouts: z.array(layoutSchema),
  plans: words,
  notPlans: words,
  skipped: words,
  strays: words,
  places: pattern,
  inSeries: pattern,
  fillers: pattern,
  taskFile: object({ all: words, any: words, rank: text, wave: text, criteria: words, logs: text }),
  references: object({ requirement: words, story: words, storyTag: text, criteria: words }),
  links: object({ list: text, target: text, kind: text, waits: words, parents: words }),
  records: object({ noWork: z.record(text, pattern), blocked: z.record(text, pattern), deferredUntil: words }),
  logs: object({ files: words, plan: pattern, entry: pattern }),
  markups: z.array(object({ name: text, extensions: words, starts: maybe, convert: text })),
});

export type Layout = z.infer<typeof layoutSchema>;
