import type { Plan, PlanStep } from "../annotate/plan.js";
import { TOPIC_TAGS } from "../catalog/catalog.js";
import { readClauses } from "../vocabulary/clauses.js";
import { kindOfFile } from "../vocabulary/files.js";
import type { Reader } from "../vocabulary/reader.js";
import type { Passage } from "./passages.js";
import { purposesOf } from "./purpose.js";
import { fileVotes, sampleVotes, type Text, total, type Vote, wordVotes, workVotes } from "./votes.js";

/** One kind of evidence for a tag, from 0 to 1. catalog/weights.yaml says what each is worth. */
export interface Signal {
  name: string;
  /** The step's own words, as `direct` evidence or a mere `hint`; or `context`, which can only support those. */
  grade: "direct" | "hint" | "context";
  strength: number;
  votes: Vote[];
}

export interface Signals {
  byTag: Map<string, Signal[]>;
  /** What holds of the whole step. Every tag weighs these. */
  facts: string[];
  /** What the title says first. These count against the tags that it does not name. */
  claims: string[];
}

const SOURCE = /[{};=]|\bdef |\bimport /;
const MOST_ASIDES = 12;

const capped = (weight: number) => Math.min(1, weight);
const isTopic = ({ tag }: Vote) => TOPIC_TAGS.includes(tag);

/** The evidence of each step: its title's verb and object, the files that it touches, its body and its surroundings. */
export function signalsOf(plan: Plan, passages: readonly Passage[][]): Signals[] {
  const around = { plan: contextVotes(plan.title, 1, plan.reader), goal: contextVotes(plan.goal, 1, plan.reader) };
  const all = plan.steps.map((step, i) => {
    const signals: Signals = { byTag: new Map(), facts: [], claims: [] };
    addTitle(signals, step, plan.reader);
    // Where the title says no more than that something changes, the rest of the step has the word.
    const open = signals.claims.includes("titleIsSpecific") ? "" : "Open";
    addBody(signals, step, passages[i] ?? [], open, plan.reader);
    addFiles(signals, step, open, plan.reader);
    const [phase] = step.phases;
    if (phase) tally(signals, `phase${open}`, "context", contextVotes(phase.title, phase.part.line, plan.reader));
    tally(signals, `plan${open}`, "context", around.plan);
    tally(signals, "goal", "context", around.goal);
    if (step.id === plan.steps.length && step.id > 2) signals.facts.push("isLast");
    return signals;
  });
  addSiblings(all);
  return all;
}

function addTitle(signals: Signals, { title, line }: PlanStep, reader: Reader): void {
  const clauses = readClauses(title, reader);
  for (const { tag, words, by, position, hasVerb } of purposesOf(clauses)) {
    const name = position === "first" ? by : hasVerb && by !== "noun" ? `${position}Verb` : position;
    tally(signals, name, "direct", [{ tag, words, line, weight: 1 }]);
    if (position !== "first") continue;
    signals.claims.push(`says${tag.charAt(0).toUpperCase()}${tag.slice(1)}`);
    if (tag !== "impl" && !signals.claims.includes("titleIsSpecific")) signals.claims.push("titleIsSpecific");
  }
  const { kinds = [], words = "" } = clauses[0]?.head ?? {};
  const { terms, hints } = wordVotes([{ text: title, line }], reader);
  tally(
    signals,
    "headHint",
    "hint",
    kinds.map((tag) => ({ tag, words, line, weight: 1 })),
  );
  tally(signals, "titleTerm", "direct", terms);
  tally(signals, "titleHint", "hint", hints, (weight) => capped(weight / 1.5));
  if (total(terms, "security") > 0) signals.facts.push("hasSecurity");
  if (total(terms, "db") + total(hints, "db") > 1) signals.facts.push("hasData");
}

function addBody(signals: Signals, step: PlanStep, passages: readonly Passage[], open: string, reader: Reader): void {
  const body = passages.filter(({ place }) => place === "body");
  const code = passages.filter(({ place }) => place === "code");
  const work = workVotes(body, reader);
  const { terms, hints } = wordVotes(body, reader);
  const allWork = total(work);
  // One mention decides a step of two sentences; a long step has to keep to the subject.
  const dense = (weight: number) => capped(weight / Math.sqrt(1 + body.length / 1.5) / 1.2);
  tally(signals, `work${open}`, "direct", work, (weight) => weight / (allWork + 1));
  tally(
    signals,
    `opening${open}`,
    "direct",
    work.filter(({ line }) => line === body[0]?.line),
  );
  tally(signals, `bodyTerm${open}`, "direct", terms, dense);
  tally(signals, "onlyTerm", "direct", body.length <= 3 ? terms.filter(isTopic) : []);
  tally(signals, "bodyHint", "hint", hints, (weight) => dense(weight / 2));
  tally(signals, "sample", "direct", sampleVotes(code), (weight) => weight / (code.length + 0.25));
  tally(signals, "aside", "hint", wordVotes(asidesOf(step), reader).terms.filter(isTopic), (weight) =>
    capped(weight / 2),
  );
  tally(signals, "identifier", "direct", identifierVote(passages, reader));
  if (total(terms, "db") + total(hints, "db") > 1 && !signals.facts.includes("hasData")) signals.facts.push("hasData");
  if (code.some(({ text }) => SOURCE.test(text))) signals.facts.push("hasSample");
  if (work.length > 1 && total(work, "impl") < allWork / 2) signals.facts.push("hasLittleCode");
}

function addFiles(signals: Signals, { files, mainFiles, line }: PlanStep, open: string, reader: Reader): void {
  const votes = fileVotes(mainFiles, line);
  const named = wordVotes(
    files.map((file) => ({ text: `\`${file}\``, line })),
    reader,
  );
  tally(signals, `files${open}`, "direct", votes, (weight) => weight / (votes.length + 0.25));
  tally(signals, "fileTerm", "direct", named.terms.filter(isTopic));
  if (total(votes, "impl") > 0) signals.facts.push("hasSource");
  else if (total(votes, "") < votes.length && total(votes, "db") === 0) signals.facts.push("hasOtherFilesOnly");
  if (votes.length > 0 && votes.every(({ tag }) => tag === votes[0]?.tag)) tally(signals, "allFiles", "direct", votes);
  if (votes.length > 0 && votes.every(({ tag }) => tag === "test" || tag === "build"))
    signals.facts.push("hasNoProductFile");
}

/** What the other steps of the plan are about. */
function addSiblings(all: readonly Signals[]): void {
  const shown = (signals: readonly Signal[]) =>
    signals.reduce(
      (most, { name, grade, strength }) =>
        grade === "direct" && name !== "identifier" ? Math.max(most, strength) : most,
      0,
    );
  const sums = new Map<string, number>();
  for (const { byTag } of all) for (const [tag, own] of byTag) sums.set(tag, (sums.get(tag) ?? 0) + shown(own));
  for (const { byTag } of all) {
    for (const [tag, own] of byTag) {
      own.push({
        name: "siblings",
        grade: "context",
        strength: ((sums.get(tag) ?? 0) - shown(own)) / (all.length + 1),
        votes: [],
      });
    }
  }
}

function contextVotes(text: string, line: number, reader: Reader): Vote[] {
  const { terms, verbs, hints } = wordVotes([{ text, line }], reader);
  return [...terms, ...verbs, ...hints.map((hint) => ({ ...hint, weight: hint.weight / 3 }))];
}

function asidesOf({ statements }: PlanStep): Text[] {
  const asides = statements.filter(
    ({ role, part }) => (role === "note" || role === "acceptance") && part.kind !== "code",
  );
  return asides.slice(0, MOST_ASIDES).map(({ text, part }) => ({ text, line: part.line }));
}

/** A step that names a piece of code is likely to change some. */
function identifierVote(passages: readonly Passage[], reader: Reader): Vote[] {
  for (const { text, line, place } of passages) {
    const token =
      place === "code"
        ? undefined
        : reader
            .scan(text, "triggers")
            .tokens.find(({ kind, raw }) => kind === "code" && (kindOfFile(raw) ?? "source") === "source");
    if (token) return [{ tag: "impl", words: token.raw, line, weight: 1 }];
  }
  return [];
}

/** Adds one signal for each tag that the votes speak for. */
function tally(
  { byTag }: Signals,
  name: string,
  grade: Signal["grade"],
  votes: readonly Vote[],
  strengthOf = capped,
): void {
  for (const vote of votes) {
    const signals = byTag.get(vote.tag) ?? [];
    if (signals.length === 0) byTag.set(vote.tag, signals);
    if (signals.some((signal) => signal.name === name)) continue;
    const own = votes.filter(({ tag }) => tag === vote.tag);
    signals.push({ name, grade, strength: strengthOf(total(own)), votes: own });
  }
}
