import { allTongues, type Tongue, tongues } from "../catalog/builtin.js";
import { type Token, tokenize } from "../text/tokens.js";
import type { Cue } from "./concepts.js";
import { conceptIn, createLexicon, type Hit, type Lexicon, type Scan } from "./lexicon.js";
import { stemmerFor } from "./stemmers.js";
import { compileTerms } from "./terms.js";

type TableName = "triggers" | "cues" | "risks" | "uses" | "custom";

/** Finds vocabulary in the sentences of one plan: its own language's, and English, which every plan borrows from. */
export interface Reader extends Pick<Tongue, "head" | "verbAt"> {
  language: string;
  scan(text: string, table: TableName): Scan;
  /** The verb that makes the text an order: its first word but for fillers, or any in a language that puts it last. */
  verbOf(text: string): Hit | undefined;
  hasEnding(word: string, kind: keyof Tongue["endings"]): boolean;
  /** Whether the text has a cue such as "check" or "prohibit": anywhere, or as its opening words. */
  hasCue(text: string, cue: Cue, where?: "opening"): boolean;
}

const ENGLISH = "en";

export function createReader(language: string, customTriggers: Record<string, string[]>): Reader {
  const active = [...new Set([language, ENGLISH])].flatMap((code) => {
    const tongue = tongues[code];
    return tongue ? [{ tongue, stem: stemmerFor(tongue) }] : [];
  });
  const lexiconOf = (table: TableName): Lexicon =>
    createLexicon(
      active.map(({ tongue, stem }) => ({
        table: table === "custom" ? compileTerms(customTriggers, stem) : tongue[table],
        stem,
      })),
    );
  const lexicons: Partial<Record<TableName, Lexicon>> = {};
  const seen = new Map<string, { tokens: Token[] } & Partial<Record<TableName, Scan>>>();
  const { head = "last", verbAt = [] } = active[0]?.tongue ?? {};

  function scan(text: string, table: TableName): Scan {
    let known = seen.get(text);
    if (!known) {
      known = { tokens: tokenize(text) };
      seen.set(text, known);
    }
    if (known[table]) return known[table];
    lexicons[table] ??= lexiconOf(table);
    known[table] = { tokens: known.tokens, hits: lexicons[table](known.tokens) };
    return known[table];
  }

  function hasCue(text: string, cue: Cue, where?: "opening"): boolean {
    const { tokens, hits } = scan(text, "cues");
    const concept = `cues.${cue}` as const;
    let opening = 0;
    for (const hit of hits) {
      const isOpening = hit.start === opening || (verbAt[0] === "last" && hit.end >= tokens.length - 3);
      if (hit.concepts.includes(concept) && tokens[hit.start]?.kind === "word" && (!where || isOpening)) return true;
      if (hit.start === opening && hit.concepts.includes("fillers")) opening = hit.end;
    }
    return false;
  }

  function verbOf(text: string): Hit | undefined {
    const { tokens, hits } = scan(text, "triggers");
    const isVerb = (hit: Hit) => conceptIn(hit, "verbs") !== undefined && tokens[hit.start]?.kind === "word";
    if (verbAt.length > 1) return hits.find(isVerb);
    const at = hits.findIndex((hit) => !hit.concepts.includes("fillers"));
    const first = hits[at];
    return first && isVerb(first) && first.start === at && tokens.length > first.end ? first : undefined;
  }

  const hasEnding: Reader["hasEnding"] = (word, kind) =>
    active.some(({ tongue }) => tongue.endings[kind]?.some((ending) => word.endsWith(ending)));

  return { language, head, verbAt, scan, hasCue, hasEnding, verbOf };
}

/** The language whose telling words are most frequent in `prose`; English in doubt. */
export function detectTongue(prose: string): string {
  const votes = new Map([[ENGLISH, 0]]);
  for (const { word, kind, raw } of tokenize(prose)) {
    // A lone capital is a label or an initial, as in "Option A"; and "a" is a word in most languages.
    if (kind !== "word" || (raw.length === 1 && raw !== word) || word === "a") continue;
    const languages = allTongues.markers[`=${word}`]?.split(" ") ?? [];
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
