import { memoize } from "../collections.js";
import type { Token } from "../text/index.js";
import type { Concept, Group, Kind } from "./concepts.js";
import type { Stemmer, TermNode, TermTable } from "./terms.js";

/** A term found in a text, from token `start` up to but not including `end`. */
export interface Hit {
  start: number;
  end: number;
  concepts: Concept[];
}

export interface Scan {
  tokens: Token[];
  hits: Hit[];
}

/** Finds terms from left to right. The longest wins, so "json schema" hides "schema". */
export type Lexicon = (tokens: readonly Token[]) => Hit[];

export function createLexicon(sources: readonly { table: TermTable; stem?: Stemmer | undefined }[]): Lexicon {
  const lookUp = memoize((word) => {
    const keys = sources.map(({ table, stem }) => listKeys(word, table, stem));
    const [written, inflected]: [Concept[], Concept[]] = [[], []];
    const openings: { node: TermNode; source: number }[] = [];
    sources.forEach(({ table }, source) => {
      for (const key of keys[source] ?? []) {
        const node = table.next?.[key];
        if (node?.concepts) (key.startsWith("~") ? inflected : written).push(...node.concepts);
        if (node?.next) openings.push({ node, source });
      }
    });
    // A word listed as written does not also mean what its stem does: "author" is not "authorize".
    return { keys, openings, concepts: written.length > 0 ? written : inflected };
  });

  /** Lengthens a hit by each phrase that goes on from `node` with the token at `at`. */
  function extend(hit: Hit, node: TermNode, source: number, tokens: readonly Token[], at: number): void {
    const token = tokens[at];
    if (!token || !node.next) return;
    for (const key of lookUp(token.word).keys[source] ?? []) {
      const longer = node.next[key];
      if (longer?.concepts && at + 1 >= hit.end) {
        hit.concepts = at + 1 === hit.end ? hit.concepts.concat(longer.concepts) : longer.concepts;
        hit.end = at + 1;
      }
      if (longer) extend(hit, longer, source, tokens, at + 1);
    }
  }

  return (tokens) => {
    const hits: Hit[] = [];
    for (let start = 0; start < tokens.length; ) {
      const { concepts, openings } = lookUp((tokens[start] as Token).word);
      const hit = { start, end: start + 1, concepts };
      if (openings.length > 0) for (const { node, source } of openings) extend(hit, node, source, tokens, start + 1);
      if (hit.concepts.length > 0) hits.push(hit);
      start = hit.end;
    }
    return hits;
  };
}

function listKeys(word: string, { affixes }: TermTable, stem?: Stemmer): string[] {
  const fitting = affixes.filter((affix) => word.startsWith(affix[0] ?? "") && word.endsWith(affix[1] ?? ""));
  return (stem ? [`=${word}`, `~${stem(word)}`] : [`=${word}`]).concat(fitting.map((affix) => affix.join("*")));
}

export function hasConcept(hits: readonly Hit[], concept: Concept): boolean {
  return hits.some(({ concepts }) => concepts.includes(concept));
}

/** The rest of the hit's first concept in a group: "test" for "verbs.test" in the group "verbs". */
export function conceptIn<G extends Group>(hit: Hit | undefined, group: G): Kind<G> | undefined {
  return conceptsIn(hit, group)[0];
}

export function conceptsIn<G extends Group>(hit: Hit | undefined, group: G): Kind<G>[] {
  const inGroup = hit?.concepts.filter((concept) => concept[group.length] === "." && concept.startsWith(group));
  return inGroup?.map((concept) => concept.slice(group.length + 1) as Kind<G>) ?? [];
}

/** The words of a hit as the plan wrote them. */
export function quoteHit(hit: Pick<Hit, "start" | "end">, tokens: readonly Token[]): string {
  if (hit.end - hit.start === 1) return tokens[hit.start]?.raw ?? "";
  const raws = tokens.slice(hit.start, hit.end).map((token) => token.raw);
  if (raws.every((raw) => raw.length === 1 && raw > "\u3000")) return raws.join("");
  return [...new Set(raws)].join(" ");
}

const NEGATION_REACH = 4;

/** Whether a negation stands shortly before a token, in the same clause. */
export function isNegated(at: number, { tokens, hits }: Scan): boolean {
  return hits.some(
    (hit) =>
      hit.end <= at &&
      at - hit.end < NEGATION_REACH &&
      hit.concepts.includes("negations") &&
      tokens.slice(hit.start, at).every((token) => token.kind === "word" || token.raw === tokens[at]?.raw),
  );
}
