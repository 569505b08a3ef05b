import * as z from "zod";
import { LABEL_GROUPS, LABEL_LISTS, WORD_GROUPS, WORD_LISTS } from "../vocabulary/concepts.js";
import { STEMMERS, type StemmerName } from "../vocabulary/terms.js";
import { FEATURES } from "./features.js";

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
  // Endings that make another word, not another form of the same one.
  derived: terms.default([]),
  // Endings that show a word to be no order.
  endings: z.strictObject({ noun: terms, inflected: terms, adverb: terms, means: terms }).partial().default({}),
  // Which end of a noun phrase says what it is.
  head: z.enum(["first", "last"]),
  // Where in a clause its verb may stand, the likelier end first.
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

const pattern = z.string().refine((source) => new RegExp(source));
const names = z.array(z.string().min(1));
const sign = z.strictObject({ file: pattern, holds: pattern.optional(), orAbove: z.boolean().optional() });
const runner = sign.partial().extend({ program: z.string(), beforeFlags: z.string().optional() });

const rule = z.strictObject({
  signs: z.array(sign).min(1),
  unlessAbove: sign.optional(),
  tasks: z.enum(["scripts", "targets", "recipes"]).optional(),
  runner: z.string().optional(),
  command: z.string(),
  language: z.string().optional(),
  isFallback: z.boolean().optional(),
});

export const checkFactsSchema = z.strictObject({
  tools: z.record(z.string(), z.array(rule)),
  runners: z.record(z.string(), z.array(runner).min(1)),
  shortForms: z.record(z.string(), z.string()),
  tasks: z.strictObject({
    tests: names,
    fallbacks: names,
    call: pattern,
    callsMany: pattern,
    idle: pattern,
    usage: pattern,
    unfit: z.array(pattern),
    watchers: z.array(z.strictObject({ command: pattern, flag: z.string() })),
    programs: z.record(z.string(), pattern),
  }),
});

export type CheckRule = z.infer<typeof rule>;
export type Sign = z.infer<typeof sign>;

const words = z.array(z.string());

const layoutSchema = z.strictObject({
  tool: z.string(),
  folders: words,
  tasks: words,
  steps: z.enum(["file", "folder", "inside", "either"]).optional(),
  sign: z.string().optional(),
  isAnywhere: z.boolean().optional(),
  companions: words.default([]),
  notes: words.default([]),
  finishedIn: z.string().optional(),
  deferredIn: z.string().optional(),
  finishedBy: words.optional(),
  needsOtherFolders: z.boolean().optional(),
  statuses: z.strictObject({ files: words, key: z.string() }).optional(),
  columns: z.strictObject({ file: z.string(), key: z.string() }).optional(),
  tags: z.strictObject({ file: z.string(), key: z.string(), usual: z.string() }).optional(),
  parts: words.default([]),
  home: z.string().optional(),
  writes: z.string().optional(),
  active: z.array(z.strictObject({ file: z.string(), pattern, leadsTo: z.string().optional() })).default([]),
});

export const layoutFactsSchema = z.strictObject({
  layouts: z.array(layoutSchema),
  plans: words,
  notPlans: words,
  skipped: words,
  strays: words,
  places: pattern,
  inSeries: pattern,
  fillers: pattern,
  taskFile: z.strictObject({
    all: words,
    any: words,
    rank: z.string(),
    wave: z.string(),
    criteria: words,
    logs: z.string(),
  }),
  references: z.strictObject({ requirement: words, story: words, storyTag: z.string(), criteria: words }),
  links: z.strictObject({ list: z.string(), target: z.string(), kind: z.string(), waits: words, holdsUp: words }),
  markups: z.array(
    z.strictObject({ name: z.string(), extensions: words, starts: z.string().optional(), convert: z.string() }),
  ),
});

export type Layout = z.infer<typeof layoutSchema>;
