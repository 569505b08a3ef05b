import { kindOfFile } from "../catalog/files.js";
import { type Scan, wordsOf } from "../catalog/lexicon.js";
import type { Reader } from "../catalog/reader.js";
import type { Passage } from "./passages.js";

/** Words that speak for a tag, and how strongly. */
export interface Clue {
  words: string;
  line: number;
  weight: number;
}

const WEIGHTS = {
  title: { topic: 3, hint: 1.5 },
  body: { topic: 1.5, hint: 0.5 },
  file: 1,
  code: 0.5,
  sql: 3,
};
const NEGATION_REACH = 4;
const SQL = /\b(?:CREATE|ALTER|DROP) (?:UNIQUE )?(?:TABLE|INDEX|VIEW|POLICY)\b|\bADD COLUMN\b/i;

/** The clues for a subject that any kind of work can touch: security, or the database. Each word counts once. */
export function topicClues(
  tag: string,
  passages: readonly Passage[],
  files: readonly string[],
  reader: Reader,
): Clue[] {
  const clues = new Map<string, Clue>();
  const note = (key: string, clue: Clue) => {
    const known = clues.get(key);
    // A word that keeps coming back says a little more than one that is said once.
    if (!known || clue.weight > known.weight) clues.set(key, clue);
    else known.weight = Math.min(known.weight + clue.weight / 4, Math.max(known.weight, clue.weight * 1.75));
  };
  for (const { text, line, place } of passages) {
    if (place === "code") {
      const statement = tag === "db" ? SQL.exec(text)?.[0] : undefined;
      if (statement) note("sql", { words: statement, line, weight: WEIGHTS.sql });
      continue;
    }
    const scan = reader.scan(text, "triggers");
    for (const hit of scan.hits) {
      const strength = hit.concepts.includes(`topics.${tag}`)
        ? "topic"
        : hit.concepts.includes(`hints.${tag}`) && "hint";
      if (!strength || isNegated(hit.start, scan)) continue;
      const token = scan.tokens[hit.start];
      const weight = WEIGHTS[place][strength] * (token?.kind === "code" ? WEIGHTS.code : 1);
      note(token?.word.slice(0, 5) ?? "", { words: wordsOf(hit, scan.tokens), line, weight });
    }
  }
  const line = passages[0]?.line ?? 1;
  for (const file of files) {
    if (tag === "db" && kindOfFile(file) === "db") note("file", { words: file, line, weight: WEIGHTS.sql });
    else if (reader.scan(`\`${file}\``, "triggers").hits.some((hit) => hit.concepts.includes(`topics.${tag}`))) {
      note("file", { words: file, line, weight: WEIGHTS.file });
    }
  }
  return [...clues.values()].sort((a, b) => b.weight - a.weight);
}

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
