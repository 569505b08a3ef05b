import { isChanged, type Sentence } from "../annotate/sentence.js";
import { codeFacts } from "../catalog/builtin.js";
import { CODE_TAGS } from "../catalog/catalog.js";
import type { Prose } from "../parse/prose.js";
import { lineAt } from "../parse/prose.js";
import { readClauses } from "../vocabulary/clauses.js";
import { tagOfFile } from "../vocabulary/files.js";
import { conceptsIn, type Hit, hasConcept, isNegated, partsOf, type Scan, wordsOf } from "../vocabulary/lexicon.js";
import { patternTable } from "../vocabulary/patterns.js";
import type { Reader } from "../vocabulary/reader.js";
import { purposesOf } from "./purpose.js";

/** Words of the plan that speak for a tag. */
export interface Vote {
  tag: string;
  words: string;
  line: number;
  weight: number;
}

export interface Text extends Prose {
  line: number;
}

const IN_CODE = 0.5;
const VAGUE = 0.5;
const SAMPLES = patternTable(codeFacts.samples);

/** The words of each tag in some texts, unless negated. A word counts less in code, and less each time it returns. */
export function wordVotes(
  texts: readonly Text[],
  reader: Reader,
  only?: readonly string[],
): Record<"terms" | "hints" | "verbs", Vote[]> {
  const found: Record<"terms" | "hints" | "verbs", Vote[]> = { terms: [], hints: [], verbs: [] };
  const seen = new Map<string, number>();
  for (const prose of texts) {
    const scan = reader.scan(prose.text, "triggers");
    const hasNegation = hasConcept(scan.hits, "negations");
    for (const hit of scan.hits) {
      if (hasNegation && isRuledOut(hit, scan)) continue;
      const token = scan.tokens[hit.start];
      // "Data" and "rows" only say something as the object of a verb; see purpose.ts.
      if (hit.concepts.includes("hints.db") && hit.concepts.includes("hints.impl")) continue;
      for (const concept of hit.concepts) {
        const { group, kind: tag } = partsOf(concept);
        if (!tag || (only && !only.includes(tag))) continue;
        const key = concept + token?.word.slice(0, 5);
        const times = (seen.get(key) ?? 0) + 1;
        seen.set(key, times);
        const list = group === "hints" ? found.hints : group === "verbs" ? found.verbs : found.terms;
        const weight = (token?.kind === "code" ? IN_CODE : 1) / times;
        list.push({
          tag,
          words: wordsOf(hit, scan.tokens),
          line: lineAt(prose, token?.at ?? 0) ?? prose.line,
          weight,
        });
      }
    }
  }
  return found;
}

/** A negation also covers the last thing of a pair: "without a login prompt or a password". */
function isRuledOut(hit: Hit, scan: Scan): boolean {
  const before = scan.hits.findLast(({ end, concepts }) => end <= hit.start && !concepts.includes("fillers"));
  const isPaired =
    before?.concepts.includes("joins") && hit.start - before.end < 2 && conceptsIn(hit, "verbs").length === 0;
  return isNegated(hit.start, scan) || (before !== undefined && isPaired === true && isNegated(before.start - 1, scan));
}

/** One vote for each sentence, shared among the things that it says to do. */
export function workVotes(sentences: readonly Text[], reader: Reader): Vote[] {
  const votes: Vote[] = [];
  for (const { text, line } of sentences) {
    const purposes = purposesOf(readClauses(text, reader));
    for (const { tag, words, by } of purposes)
      votes.push({ tag, words, line, weight: (by === "plain" || by === "noun" ? VAGUE : 1) / purposes.length });
  }
  return votes;
}

/** The orders to change a source file, or to build something in one. */
export function editVotes(sentences: readonly Sentence[], reader: Reader): Vote[] {
  return sentences.flatMap(({ act, text, line, files, isOrder, isTest }) => {
    if (act !== "work" || !isOrder || isTest) return [];
    const clauses = readClauses(text, reader);
    const [first] = purposesOf(clauses);
    const place = clauses[0]?.places.find(({ kinds, isFile }) => isFile && kinds.includes("impl"));
    const changed = files.find((file) => isChanged(file) && tagOfFile(file.name) === "impl");
    const words = changed?.name ?? (place && first?.by === "verb" ? first.words : undefined);
    if (!words || !first || !CODE_TAGS.includes(first.tag)) return [];
    // To rename or upgrade something needs a writer too, but says nothing for `impl` beside another code tag.
    return [{ tag: "impl", words, line, weight: first.tag === "impl" ? 1 : 0 }];
  });
}

/** The "I want" of a user story, which a vocabulary marks by listing it under both `make` and `impl`. */
export function storyVotes(sentences: readonly Text[], reader: Reader): Vote[] {
  return sentences.flatMap(({ text, line }) => {
    const { hits, tokens } = reader.scan(text, "triggers");
    const wish = hits.find(({ concepts }) => concepts.includes("verbs.make") && concepts.includes("verbs.impl"));
    return wish ? [{ tag: "impl", words: wordsOf(wish, tokens), line, weight: 1 }] : [];
  });
}

/** One vote for each file. Configuration speaks for no tag. */
export function fileVotes(files: readonly string[], line: number): Vote[] {
  return files.map((words) => ({ tag: tagOfFile(words) ?? "", words, line, weight: 1 }));
}

export function sampleVotes(samples: readonly Sentence[]): Vote[] {
  return samples.flatMap(({ sample, commands, text, line }) => {
    const found = SAMPLES.first(sample ?? commands[0]?.text ?? text);
    return found ? [{ tag: found.key, words: found.words, line, weight: 1 }] : [];
  });
}

export function total(votes: readonly Vote[], tag?: string): number {
  let sum = 0;
  for (const vote of votes) if (tag === undefined || vote.tag === tag) sum += vote.weight;
  return sum;
}
