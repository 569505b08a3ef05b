import { type FileKind, kindOfFile } from "../catalog/files.js";
import { isNegated, wordsOf } from "../catalog/lexicon.js";
import type { Reader } from "../catalog/reader.js";
import type { Plan, PlanStep } from "../decompose/plan.js";
import { readClauses } from "./clauses.js";
import type { Passage } from "./passages.js";
import { purposesOf } from "./purpose.js";

/** One kind of evidence for a tag, from 0 to 1. catalog/weights.yaml says what each is worth. */
export interface Signal {
  name: string;
  /** Nothing for a fact about the whole step, which every tag weighs. */
  tag: string | undefined;
  strength: number;
  clues: Clue[];
  /** It comes from around the step, and can only support what the step itself shows. */
  isContext?: true;
}

export interface Clue {
  words: string;
  line: number;
}

interface Vote extends Clue {
  tag: string;
  weight: number;
}

const TAG_OF_FILE: Partial<Record<FileKind, string>> = {
  test: "test",
  docs: "docs",
  build: "build",
  db: "db",
  source: "impl",
  asset: "impl",
};
const IN_CODE = 0.5;
const SQL = /\b(?:CREATE|ALTER|DROP) (?:UNIQUE )?(?:TABLE|INDEX|VIEW|POLICY)\b|\bADD COLUMN\b|\bINSERT INTO\b/i;
const SOURCE = /[{};=]|\bdef |\bimport /;

/** The evidence of one step: its title's verb and object, the files that it touches, its body and its surroundings. */
export function signalsOf(step: PlanStep, passages: readonly Passage[], plan: Plan): Signal[] {
  const { reader } = plan;
  const body = passages.filter(({ place }) => place === "body");
  const code = passages.filter(({ place }) => place === "code");
  const purposes = purposesOf(readClauses(step.title, reader));
  const isSpecific = purposes.some(({ tag, position }) => tag !== "impl" && position === "first");
  // Where the title says no more than that something changes, the files and the body have the word.
  const open = isSpecific ? "" : "Open";
  const inTitle = termsIn([{ text: step.title, line: step.line }], reader);
  const inBody = termsIn(body, reader);
  const inFiles = termsIn(
    step.files.map((file) => ({ text: `\`${file}\``, line: step.line })),
    reader,
  );
  const work = body.flatMap(({ text, line }) =>
    purposesOf(readClauses(text, reader)).map(({ tag, words }, _, all) => ({
      tag,
      words,
      line,
      weight: 1 / all.length,
    })),
  );
  const files = step.mainFiles.map((file) => ({
    tag: TAG_OF_FILE[kindOfFile(file) ?? "config"] ?? "",
    words: file,
    line: step.line,
    weight: 1,
  }));
  const sql = code.flatMap(
    ({ text, line }) => SQL.exec(text)?.map((words) => ({ tag: "db", words, line, weight: 1 })) ?? [],
  );
  const sample = code.find(({ text }) => SOURCE.test(text));
  const identifier = [{ text: step.title, line: step.line }, ...body].flatMap(({ text, line }) =>
    reader
      .scan(text, "triggers")
      .tokens.filter(({ kind }) => kind === "code")
      .slice(0, 1)
      .map(({ raw }) => ({ words: raw, line })),
  );
  // One mention decides a step of two sentences; a long step has to keep to the subject.
  const dense = (weight: number) => Math.min(1, weight / Math.sqrt(1 + body.length / 1.5) / 1.2);
  const fact = (name: string, holds: unknown): Signal[] =>
    holds ? [{ name, tag: undefined, strength: 1, clues: [] }] : [];
  return [
    ...purposes.map(({ tag, words, by, position }) => ({
      name: position === "first" ? by : by === "verb" ? `${position}Verb` : position,
      tag,
      strength: 1,
      clues: [{ words, line: step.line }],
    })),
    ...tally("titleTerm", inTitle.terms, (weight) => Math.min(1, weight)),
    ...tally("titleHint", inTitle.hints, (weight) => Math.min(1, weight / 1.5)),
    ...tally(`files${open}`, files, (weight) => weight / (files.length + 0.25)),
    ...tally(
      "fileTerm",
      inFiles.terms.filter(({ tag }) => tag === "security" || tag === "db"),
      (weight) => Math.min(1, weight),
    ),
    ...tally(`work${open}`, work, (weight) => weight / (total(work) + 1)),
    ...tally(`bodyTerm${open}`, [...inBody.terms, ...sql], dense),
    ...tally("bodyHint", inBody.hints, (weight) => dense(weight / 2)),
    ...(identifier[0] ? [{ name: "identifier", tag: "impl", strength: 1, clues: [identifier[0]] }] : []),
    ...contextSignals(step, plan),
    ...fact("titleIsSpecific", isSpecific),
    ...fact(
      "titleIsCode",
      purposes.some(({ tag, position }) => tag === "impl" && position === "first"),
    ),
    ...fact(
      "hasData",
      sql.length > 0 ||
        [inTitle, inBody].some(({ terms, hints }) => [...terms, ...hints].filter(({ tag }) => tag === "db").length > 1),
    ),
    ...fact("hasSample", sample),
    ...fact(
      "hasSource",
      files.some(({ tag }) => tag === "impl"),
    ),
    ...fact("isLast", step.id === plan.steps.length && step.id > 2),
  ];
}

function contextSignals({ phases, line }: PlanStep, { title, goal, reader }: Plan): Signal[] {
  const around = (name: string, texts: { text: string; line: number }[]) => {
    const { terms, verbs } = termsIn(texts, reader);
    return tally(name, [...terms, ...verbs], (weight) => Math.min(1, weight)).map((signal) => ({
      ...signal,
      isContext: true as const,
    }));
  };
  return [
    ...around(
      "phase",
      phases.slice(0, 1).map((phase) => ({ text: phase.title, line: phase.part.line })),
    ),
    ...around(
      "plan",
      [title, goal].map((text) => ({ text, line: Math.min(1, line) })),
    ),
  ];
}

/** The words of each tag in some sentences, unless negated. A word counts less in code, and less each time it returns. */
function termsIn(
  texts: readonly { text: string; line: number }[],
  reader: Reader,
): Record<"terms" | "hints" | "verbs", Vote[]> {
  const found: Record<"terms" | "hints" | "verbs", Vote[]> = { terms: [], hints: [], verbs: [] };
  const seen = new Map<string, number>();
  for (const { text, line } of texts) {
    const scan = reader.scan(text, "triggers");
    for (const hit of scan.hits) {
      for (const concept of hit.concepts) {
        const dot = concept.indexOf(".");
        if (dot < 0 || isNegated(hit.start, scan)) continue;
        const token = scan.tokens[hit.start];
        const key = concept + token?.word.slice(0, 5);
        const times = (seen.get(key) ?? 0) + 1;
        seen.set(key, times);
        const list = concept.startsWith("hints")
          ? found.hints
          : concept.startsWith("verbs")
            ? found.verbs
            : found.terms;
        list.push({
          tag: concept.slice(dot + 1),
          words: wordsOf(hit, scan.tokens),
          line,
          weight: (token?.kind === "code" ? IN_CODE : 1) / times,
        });
      }
    }
  }
  return found;
}

function total(votes: readonly Vote[]): number {
  return votes.reduce((sum, { weight }) => sum + weight, 0);
}

function tally(name: string, votes: readonly Vote[], strengthOf: (weight: number) => number): Signal[] {
  return [...new Set(votes.map(({ tag }) => tag))].map((tag) => {
    const own = votes.filter((vote) => vote.tag === tag);
    return {
      name,
      tag,
      strength: strengthOf(total(own)),
      clues: own
        .sort((a, b) => b.weight - a.weight)
        .slice(0, 3)
        .map(({ words, line }) => ({ words, line })),
    };
  });
}
