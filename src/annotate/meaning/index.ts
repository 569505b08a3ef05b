import { CODE_TAGS, codeFacts, createMatcher } from "../../catalog/index.js";
import { lineAt, type Prose } from "../../parse/index.js";
import type { Token } from "../../text/index.js";
import {
  conceptsIn,
  type Hit,
  isNegated,
  kindOfFile,
  quoteHit,
  type Reader,
  type Scan,
  tagOfFile,
} from "../../vocabulary/index.js";
import type { Sentence } from "../sentence.js";
import { readClauses } from "./clauses.js";
import { readPurposes } from "./purpose.js";
import type { Meaning, TagWord, Vote } from "./types.js";

const IN_CODE = 0.5;
const REMOVAL_REACH = 4;
const OBJECT_REACH = 6;
const findSampleKind = createMatcher(codeFacts.samples);
const findRiskyCode = createMatcher(codeFacts.risks, "i");

export function readMeaning(sentence: Sentence): Meaning {
  const { line, files, inlines, sample, commands, part } = sentence;
  const { reader } = sentence.words;
  // A file that is only cited or forbidden says nothing of the work. Positions stay.
  const cited = files.filter(({ use }) => use === "read" || use === "avoid");
  const text = cited.reduce((all, { name }) => all.replace(name, "x".repeat(name.length)), sentence.text);
  const scan = reader.scan(text, "triggers");
  const clauses = readClauses(scan, reader);
  const purposes = readPurposes(clauses);
  const [clause] = clauses;
  const vote = (tag: string, words: string | undefined, weight = 1): Vote[] =>
    words ? [{ tag, words, line, weight }] : [];
  const isSource = ({ kind, raw }: Token) =>
    kind === "code" && !/^x+$/.test(raw) && (kindOfFile(raw) ?? "source") === "source";
  // A vocabulary marks the "I want" of a user story by listing it under both `make` and `impl`.
  const wish = scan.hits.find(({ concepts }) => concepts.includes("verbs.make") && concepts.includes("verbs.impl"));
  const code = part.kind === "code" ? findSampleKind(sample ?? commands[0]?.text ?? text) : undefined;
  const changed = files.find((file) => !cited.includes(file) && tagOfFile(file.name) === "impl")?.name;
  // To rename or upgrade something needs a writer too, but says nothing for `impl` beside another code tag.
  const [purpose] = purposes;
  return {
    purposes,
    words: findTagWords({ text, inlines, line }, reader),
    head: clause?.head?.kinds.flatMap((tag) => vote(tag, clause.head?.words)) ?? [],
    namesAThing: clause !== undefined && !clause.verb && !clause.isEmpty,
    wordCount: scan.tokens.length,
    asksForChange: sentence.words.asksForChange(),
    edit: purpose && CODE_TAGS.includes(purpose.tag) ? vote("impl", changed, Number(purpose.tag === "impl")) : [],
    story: vote("impl", wish && quoteHit(wish, scan.tokens)),
    identifier: vote("impl", scan.tokens.find(isSource)?.raw),
    sample: vote(code?.key ?? "", code?.words),
    custom: reader
      .scan(text, "custom")
      .hits.flatMap((hit) =>
        isNegated(hit.start, scan) ? [] : hit.concepts.flatMap((tag) => vote(tag, quoteHit(hit, scan.tokens))),
      ),
  };
}

/** The words of each tag in a text, unless negated. A word counts less in code. */
export function findTagWords(prose: Prose & { line: number }, reader: Reader): TagWord[] {
  const scan = reader.scan(prose.text, "triggers");
  return scan.hits.flatMap((hit) => {
    // "Data" and "rows" only say something as the object of a verb; see purpose.ts.
    const isData = hit.concepts.includes("hints.db") && hit.concepts.includes("hints.impl");
    if (isData || isRuledOut(hit, scan)) return [];
    const { kind, word, at } = scan.tokens[hit.start] as Token;
    const words = quoteHit(hit, scan.tokens);
    const line = lineAt(prose, at) ?? prose.line;
    const weight = kind === "code" ? IN_CODE : 1;
    return hit.concepts.flatMap((concept) => {
      const [group = "", tag] = concept.split(".");
      return tag ? { tag, words, line, weight, group, stem: concept + word.slice(0, 5) } : [];
    });
  });
}

/** A negation also covers the last thing of a pair: "without a login prompt or a password". */
function isRuledOut(hit: Hit, scan: Scan): boolean {
  const before = scan.hits.findLast(({ end, concepts }) => end <= hit.start && !concepts.includes("fillers"));
  const isPaired = before?.concepts.includes("joins") && hit.start - before.end < 2 && !conceptsIn(hit, "verbs")[0];
  return isNegated(hit.start, scan) || (isPaired === true && isNegated((before?.start ?? 0) - 1, scan));
}

/** Apart from the meaning, since only the work of a step that changes something is asked. */
export function readRisks({ text, words, sample, part }: Sentence) {
  return {
    riskyCode: findRiskyCode(sample ?? text),
    risks: part.kind === "code" ? [] : findRiskWords(words.scan("risks")),
  };
}

/** Whether a word opens its sentence, stands where its object would, or comes `later`. */
function findPlace(start: number, { tokens }: Scan) {
  const isInFirstClause = tokens.slice(0, start).every(({ kind }) => kind !== "break");
  return start === 0 ? "verb" : isInFirstClause && start < OBJECT_REACH ? "object" : "later";
}

/** `data` is the removal of some. `isProse` unless the words are part of an identifier or a path. */
function findRiskWords(scan: Scan) {
  return scan.hits.flatMap((hit, i) => {
    const [isProse, before] = [scan.tokens[hit.start]?.kind === "word", scan.hits[i - 1]];
    const isRemoved = isProse && before?.concepts.includes("verbs.remove") && hit.start - before.end < REMOVAL_REACH;
    return (isNegated(hit.start, scan) ? [] : conceptsIn(hit, "risks")).flatMap((risk) => {
      const start = risk !== "data" ? hit.start : isRemoved ? before?.start : undefined;
      return start === undefined
        ? []
        : { risk, isProse, place: findPlace(start, scan), words: quoteHit({ start, end: hit.end }, scan.tokens) };
    });
  });
}
