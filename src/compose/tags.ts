import { hasCodeTag } from "../catalog/catalog.js";
import { kindOfFile } from "../catalog/files.js";
import { wordsOf } from "../catalog/lexicon.js";
import type { Reader } from "../catalog/reader.js";
import { share } from "../decompose/part.js";
import type { PlanStep } from "../decompose/plan.js";
import type { TagEvidence } from "../result.js";
import { type Clause, readClauses } from "./clauses.js";
import type { Passage } from "./passages.js";
import { purposesOf } from "./purpose.js";
import { type Clue, isNegated, topicClues } from "./topics.js";

type Votes = Map<string, Clue[]>;

const TOPIC_THRESHOLD = { security: 3, db: 3 };
const TAG_OF_FILES = {
  test: "test",
  docs: "docs",
  build: "build",
  source: "impl",
  asset: "impl",
  db: "impl",
  config: undefined,
};

/** What a step is for: by its title's verb and object first, then by its files, then by its body. */
export function inferTags(
  step: PlanStep,
  passages: readonly Passage[],
  reader: Reader,
  hasCustom: boolean,
): TagEvidence[] {
  const titleClauses = readClauses(step.title, reader);
  const title = votesOf([{ clauses: titleClauses, line: step.line }]);
  const sentences = passages
    .filter(({ place }) => place === "body")
    .map(({ text, line }) => ({ clauses: readClauses(text, reader), line }));
  const body = votesOf(sentences);
  const files = fileVotes(step);
  const given: Votes = new Map(title);
  const signs = { titleClauses, body, files, hasCodeSample: passages.some(isCodeSample) };

  redirectPlainTitle(given, signs);
  if (given.size === 0) takeFromBody(given, signs);
  if (given.size === 0) takeProductNoun(given, [{ clauses: titleClauses, line: step.line }, ...sentences], passages);
  addFromBody(given, signs);

  const near: Votes = new Map([...body].filter(([tag]) => !given.has(tag)));
  for (const tag of ["db", "security"] as const) {
    const clues = topicClues(tag, passages, step.files, reader);
    const isProductWork = hasCodeTag([...given.keys()]) || given.size === 0 || given.has("build");
    const counted = isProductWork ? clues : clues.filter((clue) => clue.line === step.line || passages.length < 4);
    (weightOf(counted) >= TOPIC_THRESHOLD[tag] * lengthFactor(sentences.length) ? given : near).set(tag, clues);
  }
  settleData(given, titleClauses, step);
  if (hasCustom) addCustom(given, passages, reader);

  const evidence = (votes: Votes, isGiven: boolean) =>
    [...votes]
      .filter(([, clues]) => clues.length > 0)
      .map(([tag, clues]) => ({ tag, given: isGiven, clues: distinct(clues) }));
  return [...evidence(given, true), ...evidence(near, false).filter(({ tag }) => !given.has(tag))];
}

interface Signs {
  titleClauses: Clause[];
  body: Votes;
  files: Votes;
  hasCodeSample: boolean;
}

/** One mention decides a step of two sentences; a long step has to keep to the subject. */
function lengthFactor(sentences: number): number {
  return sentences <= 3 ? 0.5 : sentences <= 8 ? 0.75 : 1;
}

function isCodeSample({ place, text }: Passage): boolean {
  return place === "code" && /[{};=]|\bdef |\bimport /.test(text);
}

function votesOf(sentences: readonly { clauses: Clause[]; line: number }[]): Votes {
  const votes: Votes = new Map();
  for (const { clauses, line } of sentences) {
    const purposes = purposesOf(clauses);
    for (const { tag, words } of purposes) vote(votes, tag, { words, line, weight: 1 / purposes.length });
  }
  return votes;
}

function fileVotes(step: PlanStep): Votes {
  const votes: Votes = new Map();
  for (const file of step.files) {
    const tag = TAG_OF_FILES[kindOfFile(file) ?? "config"];
    if (tag) vote(votes, tag, { words: file, line: step.line, weight: 1 });
  }
  return votes;
}

function vote(votes: Votes, tag: string, clue: Clue): void {
  votes.set(tag, [...(votes.get(tag) ?? []), clue]);
}

function weightOf(clues: readonly Clue[] = []): number {
  return clues.reduce((sum, clue) => sum + clue.weight, 0);
}

function shareOf(votes: Votes, ...tags: string[]): number {
  const total = weightOf([...votes.values()].flat());
  return total === 0 ? 0 : weightOf(tags.flatMap((tag) => votes.get(tag) ?? [])) / total;
}

/** "Update the export job" says only that something changes. If all that changes is tests, docs or CI, that is the work. */
function redirectPlainTitle(given: Votes, { files, body }: Signs): void {
  if (given.size !== 1 || !given.has("impl")) return;
  for (const tag of ["test", "docs", "build"]) {
    const isOnlyFiles = shareOf(files, tag) === 1 && (tag !== "test" || shareOf(body, "impl") <= 0.5);
    const isOnlyWork = !files.has("impl") && shareOf(body, tag) > 0.7 && weightOf(body.get(tag)) >= 2;
    if (!isOnlyFiles && !isOnlyWork) continue;
    given.clear();
    given.set(tag, (isOnlyFiles ? files : body).get(tag) ?? []);
  }
}

function takeFromBody(given: Votes, signs: Signs): void {
  const { body, files } = signs;
  const ranked = [...body].sort(([, a], [, b]) => weightOf(b) - weightOf(a));
  const code = ranked.find(([tag]) => hasCodeTag([tag]));
  const isCode = shareOf(body, "impl", "refactor", "migration") >= 0.3 || files.has("impl");
  const [tag, clues] = (isCode ? (code ?? ["impl", files.get("impl")]) : (ranked[0] ?? [...files][0])) ?? [];
  if (tag && clues) given.set(tag, clues);
  redirectPlainTitle(given, signs);
}

/** "Search index" or "The `Parser` class" has no verb, but names something to build. */
function takeProductNoun(
  given: Votes,
  sentences: readonly { clauses: Clause[]; line: number }[],
  passages: readonly Passage[],
): void {
  const isTalk = sentences[0]?.clauses[0]?.verb?.kinds.includes("other");
  const namesProduct = sentences.some(({ clauses }) =>
    clauses.some((clause) => clause.hasCode || clause.hints.length > 0),
  );
  const [first] = passages;
  if (first && !isTalk && (namesProduct || passages.some(isCodeSample)))
    given.set("impl", [{ words: first.text, line: first.line, weight: 1 }]);
}

/** The body adds a tag only where it is mostly about something that the title left out. */
function addFromBody(given: Votes, { body, files, hasCodeSample }: Signs): void {
  const has = (...tags: string[]) => tags.some((tag) => given.has(tag));
  const codeShare = shareOf(body, "impl", "refactor", "migration");
  const writesCode = weightOf(body.get("impl")) >= 2 ? codeShare >= 0.6 : codeShare >= 0.5 && files.has("impl");
  if (
    !hasCodeTag([...given.keys()]) &&
    !has("test", "docs", "build") &&
    (writesCode || (has("design") && hasCodeSample && files.has("impl")))
  ) {
    given.set("impl", body.get("impl") ?? body.get("refactor") ?? files.get("impl") ?? []);
  }
  if (has("impl") && shareOf(body, "refactor") >= 0.5) given.set("refactor", body.get("refactor") ?? []);
  if (has("refactor") && !has("impl") && shareOf(body, "impl") >= 0.6) given.set("impl", body.get("impl") ?? []);
}

/** Moving data or a schema is database work, not a change of platform; and database work is code. */
function settleData(given: Votes, titleClauses: readonly Clause[], step: PlanStep): void {
  const migration = given.get("migration");
  const isVerb = titleClauses.some((clause) => clause.verb?.kinds.includes("migration"));
  if (migration && given.has("db") && !isVerb) {
    given.delete("migration");
    given.set("impl", given.get("impl") ?? migration);
  }
  const topic = given.get("db") ?? given.get("security");
  const isOnlyTopics = share([...given.keys()], (tag) => tag === "db" || tag === "security") === 1;
  if (topic && isOnlyTopics && step.title !== "") given.set("impl", topic);
}

function addCustom(given: Votes, passages: readonly Passage[], reader: Reader): void {
  for (const { text, line } of passages.filter(({ place }) => place !== "code")) {
    const scan = reader.scan(text, "custom");
    for (const hit of scan.hits.filter(({ start }) => !isNegated(start, reader.scan(text, "triggers")))) {
      for (const tag of hit.concepts) vote(given, tag, { words: wordsOf(hit, scan.tokens), line, weight: 1 });
    }
  }
}

function distinct(clues: readonly Clue[]): TagEvidence["clues"] {
  const byWords = new Map(clues.toReversed().map(({ words, line }) => [words.toLowerCase(), { words, line }]));
  return [...byWords.values()].reverse().slice(0, 3);
}
