import { allLanguages, type Language, languages } from "../catalog/index.js";
import { memoize } from "../collections.js";
import { tokenize } from "../text/index.js";
import type { Cue, TableName } from "./concepts.js";
import { conceptIn, conceptsIn, createLexicon, type Hit, type Scan } from "./lexicon.js";
import { compileTerms, createStemmer } from "./terms.js";

/** Finds vocabulary in the sentences of one plan: its own language's, and English, which every plan borrows from. */
export type Reader = ReturnType<typeof createReader>;

const ENGLISH = "en";

/** The plans of one process share it, so that each word is looked up once. */
const loadVocabulary = memoize((language) => {
  const active = [...new Set([language, ENGLISH])].flatMap((code) => {
    const rules = languages[code];
    return rules ? { ...rules, stem: createStemmer(rules) } : [];
  });
  const load = (name: TableName) => createLexicon(active.map(({ terms, stem }) => ({ table: terms[name], stem })));
  return {
    active,
    lexicons: { triggers: load("triggers"), cues: load("cues"), risks: load("risks"), uses: load("uses") },
  };
});

export function createReader(language: string, customTriggers: Record<string, string[]>) {
  const { active, lexicons: builtIn } = loadVocabulary(language);
  const { head = "last", verbAt = [] } = active[0] ?? {};
  const custom = createLexicon(active.map(({ stem }) => ({ table: compileTerms(customTriggers, stem), stem })));
  const lexicons = { ...builtIn, custom: Object.keys(customTriggers).length > 0 ? custom : () => [] };
  // A reader goes when its plan does, so it can keep sentences of any length.
  const read = memoize((text) => ({ tokens: tokenize(text), scans: {} as Record<string, Scan> }), Infinity);

  function scan(text: string, table: TableName | "custom"): Scan {
    const { tokens, scans } = read(text);
    scans[table] ??= { tokens, hits: lexicons[table](tokens) };
    return scans[table];
  }

  const readCues = memoize((text) => {
    const { tokens, hits } = scan(text, "cues");
    const found = { anywhere: [] as Cue[], opening: [] as Cue[] };
    let opening = 0;
    for (const hit of hits) {
      const isOpening = hit.start === opening || (verbAt[0] === "last" && hit.end >= tokens.length - 3);
      const cues = tokens[hit.start]?.kind === "word" ? conceptsIn(hit, "cues") : [];
      found.anywhere.push(...cues);
      if (isOpening) found.opening.push(...cues);
      if (hit.start === opening && hit.concepts.includes("fillers")) opening = hit.end;
    }
    return found;
  }, Infinity);

  return {
    language,
    head,
    verbAt,
    scan,
    /** Whether the text has a cue such as "check" or "prohibit": anywhere, or as its opening words. */
    hasCue: (text: string, cue: Cue, where?: "opening") => readCues(text)[where ?? "anywhere"].includes(cue),
    /** The verb that makes the text an order: its first word but for fillers, or any in a language that puts it last. */
    findVerb(text: string): Hit | undefined {
      const { tokens, hits } = scan(text, "triggers");
      const isVerb = (hit: Hit) => conceptIn(hit, "verbs") !== undefined && tokens[hit.start]?.kind === "word";
      if (verbAt.length > 1) return hits.find(isVerb);
      const at = hits.findIndex((hit) => !hit.concepts.includes("fillers"));
      const first = hits[at];
      return first && isVerb(first) && first.start === at && tokens.length > first.end ? first : undefined;
    },
    /** Whether the word is listed as a verb just as it is written. "Generic" only has the stem of one. */
    isListedVerb: (word: string) =>
      active.some(({ terms }) => terms.triggers.next?.[`=${word}`]?.concepts?.some((one) => one.startsWith("verbs."))),
    hasEnding: (word: string, kind: keyof Language["endings"]) =>
      active.some(({ endings }) => endings[kind]?.some((ending) => word.endsWith(ending))),
  };
}

/** The language whose telling words are most frequent in `prose`; English in doubt. */
export function detectLanguage(prose: string): string {
  const votes = new Map([[ENGLISH, 0]]);
  for (const { word, kind, raw } of tokenize(prose)) {
    // A lone capital is a label or an initial, as in "Option A"; and "a" is a word in most languages.
    if (kind !== "word" || (raw.length === 1 && raw !== word) || word === "a") continue;
    const languages = allLanguages.markers[`=${word}`]?.split(" ") ?? [];
    for (const code of languages) votes.set(code, (votes.get(code) ?? 0) + 1 / languages.length);
  }
  // Plans in other languages are full of English terms, and never the other way round.
  votes.set(ENGLISH, (votes.get(ENGLISH) ?? 0) * 0.7);
  const ranked = [...votes].sort(([a, x], [b, y]) => y - x || rank(a) - rank(b));
  return ranked[0]?.[0] ?? ENGLISH;
}

/** Ties go to the languages that reports are written in. */
function rank(code: string): number {
  return code === ENGLISH ? 0 : code === "es" ? 1 : 2;
}
