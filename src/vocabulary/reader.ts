import { allLanguages, type Language, languages } from "../catalog/index.js";
import { memoize } from "../collections.js";
import { type Token, tokenize } from "../text/index.js";
import { COLUMNS, type Column, type Cue } from "./concepts.js";
import { conceptIn, conceptsIn, createLexicon, type Hit, type Lexicon, type Scan } from "./lexicon.js";
import { compileTerms, createStemmer } from "./terms.js";

type TableName = Column | "custom";

/** Finds vocabulary in the sentences of one plan: its own language's, and English, which every plan borrows from. */
export interface Reader extends Pick<Language, "head" | "verbAt"> {
  language: string;
  scan(text: string, table: TableName): Scan;
  /** The verb that makes the text an order: its first word but for fillers, or any in a language that puts it last. */
  findVerb(text: string): Hit | undefined;
  /** Whether the word is listed as a verb just as it is written. "Generic" only has the stem of one. */
  isListedVerb(word: string): boolean;
  hasEnding(word: string, kind: keyof Language["endings"]): boolean;
  /** Whether the text has a cue such as "check" or "prohibit": anywhere, or as its opening words. */
  hasCue(text: string, cue: Cue, where?: "opening"): boolean;
}

/** What has been asked about one text so far. */
interface Known extends Record<TableName, Scan | undefined> {
  text: string;
  tokens: Token[];
  hitsIn: ReturnType<Lexicon>;
  cuesAt: Record<"anywhere" | "opening", Cue[]> | undefined;
  verb: Hit | null | undefined;
}

const ENGLISH = "en";

/** The plans of one process share it, so that each word is looked up once. */
const loadVocabulary = memoize((language) => {
  const active = [...new Set([language, ENGLISH])].flatMap((code) => {
    const rules = languages[code];
    return rules ? [{ rules, table: rules.terms, stem: createStemmer(rules) }] : [];
  });
  return { active, lexicon: createLexicon(active) };
});

export function createReader(language: string, customTriggers: Record<string, string[]>): Reader {
  const { active, lexicon } = loadVocabulary(language);
  let custom: Lexicon | undefined;
  const seen = new Map<string, Known>();
  let last: Known | undefined;
  const { head = "last", verbAt = [] } = active[0]?.rules ?? {};

  /** Most questions are about the same text as the one before. */
  function knownOf(text: string): Known {
    if (last?.text !== text) last = seen.get(text);
    if (!last) {
      const none = undefined;
      const tokens = tokenize(text);
      last = {
        text,
        tokens,
        hitsIn: lexicon(tokens),
        triggers: none,
        cues: none,
        risks: none,
        uses: none,
        custom: none,
        cuesAt: none,
        verb: none,
      };
      seen.set(text, last);
    }
    return last;
  }

  function scan(text: string, table: TableName): Scan {
    const known = knownOf(text);
    const found = known[table];
    if (found) return found;
    const { tokens, hitsIn } = known;
    known[table] = { tokens, hits: table === "custom" ? customHits(tokens) : hitsIn(COLUMNS.indexOf(table)) };
    return known[table];
  }

  function customHits(tokens: readonly Token[]): Hit[] {
    custom ??= createLexicon(active.map(({ stem }) => ({ table: compileTerms([customTriggers], stem), stem })));
    return custom(tokens)();
  }

  function hasCue(text: string, cue: Cue, where?: "opening"): boolean {
    const known = knownOf(text);
    known.cuesAt ??= cuesIn(scan(text, "cues"));
    return (where ? known.cuesAt.opening : known.cuesAt.anywhere).includes(cue);
  }

  function cuesIn({ tokens, hits }: Scan): NonNullable<Known["cuesAt"]> {
    const found: Known["cuesAt"] = { anywhere: [], opening: [] };
    let opening = 0;
    for (const hit of hits) {
      const isOpening = hit.start === opening || (verbAt[0] === "last" && hit.end >= tokens.length - 3);
      const cues = tokens[hit.start]?.kind === "word" ? conceptsIn(hit, "cues") : [];
      found.anywhere.push(...cues);
      if (isOpening) found.opening.push(...cues);
      if (hit.start === opening && hit.concepts.includes("fillers")) opening = hit.end;
    }
    return found;
  }

  function findVerb(text: string): Hit | undefined {
    const known = knownOf(text);
    if (known.verb === undefined) known.verb = verbIn(scan(text, "triggers")) ?? null;
    return known.verb ?? undefined;
  }

  function verbIn({ tokens, hits }: Scan): Hit | undefined {
    const isVerb = (hit: Hit) => conceptIn(hit, "verbs") !== undefined && tokens[hit.start]?.kind === "word";
    if (verbAt.length > 1) return hits.find(isVerb);
    const at = hits.findIndex((hit) => !hit.concepts.includes("fillers"));
    const first = hits[at];
    return first && isVerb(first) && first.start === at && tokens.length > first.end ? first : undefined;
  }

  const hasEnding: Reader["hasEnding"] = (word, kind) =>
    active.some(({ rules }) => rules.endings[kind]?.some((ending) => word.endsWith(ending)));

  const isListedVerb = (word: string) => active.some(({ table }) => table.entries[`=${word}`]?.includes("verbs."));

  return { language, head, verbAt, scan, hasCue, hasEnding, findVerb, isListedVerb };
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
