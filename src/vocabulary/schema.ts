import * as z from "zod";
import { FIELD_ROLES } from "./concepts.js";
import { STEMMERS, type StemmerName } from "./stemmers.js";

const terms = z.array(z.string().min(1));
const groups = <const Key extends string>(...keys: [Key, ...Key[]]) => z.partialRecord(z.enum(keys), terms).optional();
const PURPOSES = [
  "impl",
  "refactor",
  "migration",
  "design",
  "plan",
  "test",
  "build",
  "docs",
  "lookup",
  "review",
] as const;

export const vocabularySchema = z.strictObject({
  stemmer: z.enum(Object.keys(STEMMERS) as StemmerName[]).optional(),
  derived: terms.default([]),
  head: z.enum(["first", "last"]),
  verbAt: z.array(z.enum(["first", "last"])).default(["first"]),
  common: terms,
  labels: z.strictObject({
    nouns: groups("phase", "task", "step", "other"),
    numbers: terms.optional(),
    ordinals: terms.optional(),
    fields: groups(...FIELD_ROLES),
    qualifiers: terms.optional(),
    sections: groups("work", "order", "context"),
    status: groups("done", "open"),
    marks: groups("manual", "optional", "parallel"),
    particles: groups("measure", "none", "through", "also"),
    trailing: terms.optional(),
  }),
  words: z.strictObject({
    fillers: terms.optional(),
    joins: terms.optional(),
    places: terms.optional(),
    prepositions: terms.optional(),
    negations: terms.optional(),
    verbs: groups(...PURPOSES, "loop", "make", "remove", "run", "other"),
    objects: groups(...PURPOSES, "loop"),
    topics: groups("security", "db"),
    hints: groups(...PURPOSES, "security", "db", "loop"),
    neutral: terms.optional(),
    risks: groups("authentication", "payments", "schema", "production", "destructive", "data", "harmless"),
    cues: groups(
      "check",
      "outcome",
      "passing",
      "failing",
      "ritual",
      "prohibit",
      "exclude",
      "needs",
      "precedes",
      "parallel",
      "others",
      "everything",
      "previous",
      "pointer",
      "likeness",
      "story",
      "meta",
    ),
  }),
});

export const fileFactsSchema = z.strictObject({
  languages: z.record(z.string(), z.strictObject({ markers: terms, extensions: terms })),
  sharedMarkers: z.record(z.string(), terms),
  uncounted: terms,
  kinds: z.record(z.enum(["test", "build", "prompt", "config", "docs", "db", "asset"]), terms),
  notFiles: terms,
  programs: terms,
});

export const weightsSchema = z.record(z.string(), z.record(z.string(), z.number()));
