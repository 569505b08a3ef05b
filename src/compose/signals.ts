import { TOPIC_TAGS } from "../catalog/catalog.js";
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
  prompt: "impl",
};
const IN_CODE = 0.5;
const SQL = /\b(?:CREATE|ALTER|DROP) (?:UNIQUE )?(?:TABLE|INDEX|VIEW|POLICY)\b|\bADD COLUMN\b|\bINSERT INTO\b/i;
const SAMPLES: [string, RegExp][] = [
  [
    "build",
    /^\s*(?:- )?(?:runs-on|uses|jobs|services):|^FROM \S+|"(?:devD|d)ependencies"|^dependencies:|^\[(?:dev-)?dependencies\]|(?:npm|pnpm|yarn|bun|pip|cargo) (?:install|add) /m,
  ],
  ["test", /\b(?:describe|it|test)\(|def test_|func Test|#\[test\]|@Test|\[Fact\]/],
  ["docs", /^#{2,3} \S/m],
];
const SOURCE = /[{};=]|\bdef |\bimport /;

/** The evidence of one step: its title's verb and object, the files that it touches, its body and its surroundings. */
export function signalsOf(step: PlanStep, passages: readonly Passage[], plan: Plan): Signal[] {
  const { reader } = plan;
  const body = passages.filter(({ place }) => place === "body");
  const code = passages.filter(({ place }) => place === "code");
  const clauses = readClauses(step.title, reader);
  const purposes = purposesOf(clauses);
  const { kinds = [], words: head = "" } = clauses[0]?.head ?? {};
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
  const samples = code.flatMap(({ text, line }) =>
    SAMPLES.flatMap(
      ([tag, pattern]) =>
        pattern
          .exec(text)
          ?.slice(0, 1)
          .map((words) => ({ tag, words: words.trim(), line, weight: 1 })) ?? [],
    ).slice(0, 1),
  );
  const asides = step.statements
    .filter(({ role, part }) => (role === "note" || role === "acceptance") && part.kind !== "code")
    .slice(0, 12)
    .map(({ text, part }) => ({ text, line: part.line }));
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
    ...kinds.map((tag) => ({ name: "headHint", tag, strength: 1, clues: [{ words: head, line: step.line }] })),
    ...tally("titleTerm", inTitle.terms, (weight) => Math.min(1, weight)),
    ...tally("titleHint", inTitle.hints, (weight) => Math.min(1, weight / 1.5)),
    ...tally(`files${open}`, files, (weight) => weight / (files.length + 0.25)),
    ...tally("fileTerm", inFiles.terms.filter(isTopic), (weight) => Math.min(1, weight)),
    ...tally(`work${open}`, work, (weight) => weight / (total(work) + 1)),
    ...tally(`bodyTerm${open}`, [...inBody.terms, ...sql], dense),
    ...tally(
      `opening${open}`,
      work.filter(({ line }) => line === body[0]?.line),
      (weight) => Math.min(1, weight),
    ),
    ...tally("codeKind", samples, (weight) => weight / (code.length + 0.25)),
    ...tally("aside", termsIn(asides, reader).terms.filter(isTopic), (weight) => Math.min(1, weight / 2)),
    ...tally("onlyTerm", body.length <= 3 ? inBody.terms.filter(isTopic) : [], (weight) => Math.min(1, weight)),
    ...tally("bodyHint", inBody.hints, (weight) => dense(weight / 2)),
    ...(identifier[0] ? [{ name: "identifier", tag: "impl", strength: 1, clues: [identifier[0]] }] : []),
    ...contextSignals(step, plan, open),
    ...purposes.flatMap(({ tag, position }) =>
      fact(`says${tag.charAt(0).toUpperCase()}${tag.slice(1)}`, position === "first"),
    ),
    ...fact("titleIsSpecific", isSpecific),

    ...fact(
      "hasData",
      sql.length > 0 ||
        [inTitle, inBody].some(({ terms, hints }) => [...terms, ...hints].filter(({ tag }) => tag === "db").length > 1),
    ),
    ...fact("hasSample", sample),
    ...fact(
      "hasSecurity",
      inTitle.terms.some(({ tag }) => tag === "security"),
    ),
    ...fact(
      "hasOtherFilesOnly",
      files.some(({ tag }) => tag !== "") && files.every(({ tag }) => tag !== "impl" && tag !== "db"),
    ),
    ...fact("hasTestsOnly", files.length > 0 && files.every(({ tag }) => tag === "test")),
    ...fact("hasLittleCode", work.length > 1 && total(work.filter(({ tag }) => tag === "impl")) < total(work) / 2),
    ...fact(
      "hasSource",
      files.some(({ tag }) => tag === "impl"),
    ),
    ...fact("isLast", step.id === plan.steps.length && step.id > 2),
  ];
}

function contextSignals({ phases }: PlanStep, { title, goal, reader }: Plan, open: string): Signal[] {
  const around = (name: string, texts: { text: string; line: number }[]) => {
    const { terms, verbs, hints } = termsIn(texts, reader);
    return tally(name, [...terms, ...verbs, ...hints.map((hint) => ({ ...hint, weight: hint.weight / 3 }))], (weight) =>
      Math.min(1, weight),
    ).map((signal) => ({
      ...signal,
      isContext: true as const,
    }));
  };
  return [
    ...around(
      `phase${open}`,
      phases.slice(0, 1).map((phase) => ({ text: phase.title, line: phase.part.line })),
    ),
    ...around(`plan${open}`, [{ text: title, line: 1 }]),
    ...around("goal", [{ text: goal, line: 1 }]),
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

function isTopic({ tag }: Vote): boolean {
  return TOPIC_TAGS.includes(tag);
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
