// Reads, checks and compiles catalog/. The build runs this module once and bundles its exports as plain data,
// so the published program does none of this.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { tokenize } from "../text/tokens.js";
import { compileTerms, createStemmer } from "../vocabulary/terms.js";
import {
  checkFactsSchema,
  codeFactsSchema,
  fileFactsSchema,
  layoutFactsSchema,
  vocabularySchema,
  weightsSchema,
} from "./builtin-schemas.js";
import type { Catalog } from "./catalog.js";
import { buildCatalog } from "./catalog-file.js";

export type Language = ReturnType<typeof compileLanguage>;
export type FileFacts = typeof fileFacts;

type TermGroups = Record<string, string[] | Record<string, string[] | undefined> | undefined>;

const folder = new URL("../../catalog/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, folder), "utf8");
const readYaml = (path: string): unknown => parse(read(path));

const vocabularies = readdirSync(new URL("vocabulary", folder))
  .sort()
  .map((file) => ({ code: file.replace(".yaml", ""), ...vocabularySchema.parse(readYaml(`vocabulary/${file}`)) }));

/** `{ verbs: { test: […] } }` as `{ "verbs.test": […] }`, with all the inputs merged. */
function flatten(...inputs: TermGroups[]): Record<string, string[]> {
  const flat: Record<string, string[]> = {};
  for (const [group, value] of inputs.flatMap((input) => Object.entries(input))) {
    const lists = Array.isArray(value) ? [["", value] as const] : Object.entries(value ?? {});
    for (const [key, terms = []] of lists) {
      const concept = key ? `${group}.${key}` : group;
      flat[concept] = [...(flat[concept] ?? []), ...terms];
    }
  }
  return flat;
}

export const catalogs: Record<string, Catalog> = {};
for (const file of readdirSync(new URL("agents", folder)).sort()) {
  catalogs[file.replace(".json", "")] = buildCatalog(JSON.parse(read(`agents/${file}`)), file, catalogs);
}

export const fileFacts = fileFactsSchema.parse(readYaml("files.yaml"));

export const codeFacts = codeFactsSchema.parse(readYaml("code.yaml"));

export const checkFacts = checkFactsSchema.parse(readYaml("checks.yaml"));

export const layoutFacts = layoutFactsSchema.parse(readYaml("layouts.yaml"));

export const weights = weightsSchema.parse(readYaml("weights.yaml"));

export const templates = { command: read("orchestrate.md"), skill: read("skill.md") };

/** The words of headings and field names, in all languages at once: a plan may mix them. */
const labels = compileTerms(
  flatten(
    ...vocabularies.map(({ labels: { numbers = [], ...rest } }) => ({
      ...rest,
      numbers: Object.fromEntries((numbers as string[]).map((word, value) => [value, [word]])),
    })),
  ),
);

function compileLanguage({ stemmer, derived, endings, head, verbAt, words }: (typeof vocabularies)[number]) {
  const { cues, risks, uses, ...triggers } = words;
  const { negations, fillers, joins, places, prepositions } = triggers;
  const compile = (groups: TermGroups) => compileTerms(flatten(groups), createStemmer({ stemmer, derived }));
  const terms = {
    triggers: compile(triggers),
    cues: compile({ cues, negations, fillers, joins }),
    risks: compile({ risks, negations, "verbs.remove": flatten(triggers)["verbs.remove"] }),
    uses: compile({ uses, negations, fillers, joins, places, prepositions }),
  };
  return { stemmer, derived, endings, head, verbAt, terms };
}

export const languages = Object.fromEntries(vocabularies.map((one) => [one.code, compileLanguage(one)]));

/** A word to the languages that it points to. */
const markers: Record<string, string> = {};
for (const { code, common, labels, words } of vocabularies) {
  const { verbs, objects, topics } = words;
  const terms = Object.values(flatten({ common, nouns: labels.nouns, verbs, objects, topics })).flat();
  const found = terms
    .filter((term) => !term.includes(" "))
    .flatMap(tokenize)
    .map(({ word }) => `=${word}`);
  for (const key of new Set(found)) markers[key] = markers[key] ? `${markers[key]} ${code}` : code;
}

/** In one object, so that the bundle can put off parsing each until it is used. */
export const allLanguages = { labels, markers };
