import type { Plan, PlanStep } from "../annotate/plan.js";
import type { Sentence } from "../annotate/sentence.js";
import { CODE_TAGS, TOPIC_TAGS } from "../catalog/catalog.js";
import type { Fact, SignalName } from "../catalog/features.js";
import type { Token } from "../text/tokens.js";
import { readClauses } from "../vocabulary/clauses.js";
import { kindOfFile } from "../vocabulary/files.js";
import type { Reader } from "../vocabulary/reader.js";
import { purposesOf } from "./purpose.js";
import { addSiblings } from "./siblings.js";
import { editVotes, fileVotes, sampleVotes, storyVotes, total, type Vote, wordVotes, workVotes } from "./votes.js";
import { withoutCitedFiles, workOf } from "./work.js";

/** One kind of evidence for a tag, from 0 to 1. catalog/weights.yaml says what each is worth. */
export interface Signal {
  name: SignalName;
  /** The step's own words, as `direct` evidence or a mere `hint`; or `context`, which can only support those. */
  grade: "direct" | "hint" | "context";
  strength: number;
  votes: Vote[];
}

export interface Signals {
  byTag: Map<string, Signal[]>;
  /** What holds of the whole step. Every tag weighs these. */
  facts: Fact[];
  /** What the title says first. These count against the tags that it does not name. */
  claims: Fact[];
}

type Open = "" | "Open";

const MOST_ASIDES = 30;
/** So many words of one topic leave no doubt. */
const TOPIC_WORDS = 3.5;

const capped = (weight: number) => Math.min(1, weight);
const weakened = (hints: readonly Vote[]) => hints.map((hint) => ({ ...hint, weight: hint.weight / 3 }));
const isTopic = ({ tag }: Vote) => TOPIC_TAGS.includes(tag);

/** The evidence of each step: its title's verb and object, the files that it touches, its body and its surroundings. */
export function signalsOf(plan: Plan): Signals[] {
  const named = contextVotes(plan.title, 1, plan.reader);
  const all = plan.steps.map((step) => {
    const signals: Signals = { byTag: new Map(), facts: [], claims: [] };
    addTitle(signals, step, plan.reader);
    // Where the title says no more than that something changes, the rest of the step has the word.
    const open = signals.claims.includes("titleIsSpecific") ? "" : "Open";
    addBody(signals, step, open, plan.reader);
    addFiles(signals, step, open);
    const [phase] = step.phases;
    if (phase) tally(signals, `phase${open}`, "context", contextVotes(phase.title, phase.part.line, plan.reader));
    tally(signals, `plan${open}`, "context", named);
    if (step.id === plan.steps.length && step.id > 2) signals.facts.push("isLast");
    return signals;
  });
  addSiblings(all, named);
  return all;
}

function addTitle(signals: Signals, { opening, line }: PlanStep, reader: Reader): void {
  const title = withoutCitedFiles(opening);
  const clauses = readClauses(title.text, reader);
  for (const { tag, words, by, position, hasVerb } of purposesOf(clauses)) {
    const name = position === "first" ? by : hasVerb && by !== "noun" ? (`${position}Verb` as const) : position;
    tally(signals, name, "direct", [{ tag, words, line, weight: 1 }]);
    if (position !== "first") continue;
    if (TOPIC_TAGS.includes(tag)) continue;
    signals.claims.push(`says.${tag}` as Fact);
    if (!CODE_TAGS.includes(tag) && !signals.claims.includes("titleIsNotCode")) signals.claims.push("titleIsNotCode");
    if (tag !== "impl" && !signals.claims.includes("titleIsSpecific")) signals.claims.push("titleIsSpecific");
  }
  const { kinds = [], words = "" } = clauses[0]?.head ?? {};
  const { terms, hints } = wordVotes([title], reader);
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

function addBody(signals: Signals, step: PlanStep, open: Open, reader: Reader): void {
  const asked = workOf(step);
  const sentences = asked.map(withoutCitedFiles);
  const body = sentences.filter(({ part }) => part.kind !== "code");
  const code = sentences.filter(({ part }) => part.kind === "code");
  const samples = sampleVotes(code);
  const work = workVotes(body, reader);
  const { terms, hints } = wordVotes(body, reader);
  const allWork = total(work);
  // One mention decides a step of two sentences; a long step has to keep to the subject.
  const dense = (weight: number) => capped(weight / Math.sqrt(1 + body.length / 1.5) / 1.2);
  tally(signals, `work${open}`, "direct", work, (weight) => weight / (allWork + 1));
  const opening = body.filter(({ line, part }) => line === body[0]?.line && part === body[0].part);
  tally(signals, `opening${open}`, "direct", workVotes(opening, reader));
  tally(signals, "edit", "direct", editVotes(asked, reader));
  tally(signals, "story", "direct", storyVotes(body, reader));
  tally(signals, `bodyTerm${open}`, "direct", terms, dense);
  tally(signals, "onlyTerm", "direct", body.length <= 3 ? terms.filter(isTopic) : []);
  tally(signals, `bodyHint${open}`, "hint", hints, (weight) => dense(weight / 2));
  tally(
    signals,
    "sample",
    "direct",
    samples.filter(({ tag }) => tag !== "impl"),
    (weight) => weight / (code.length + 0.25),
  );
  // However long a step is, several different words of one topic are no accident.
  const said = wordVotes([withoutCitedFiles(step.opening), ...sentences, ...asidesOf(step)], reader, TOPIC_TAGS);
  tally(signals, `spread${open}`, "hint", [...said.terms, ...weakened(said.hints)], (weight) =>
    capped(weight / TOPIC_WORDS),
  );
  tally(signals, "identifier", "direct", identifierVote([withoutCitedFiles(step.opening), ...body], reader));
  if (total(terms, "db") + total(hints, "db") > 1 && !signals.facts.includes("hasData")) signals.facts.push("hasData");
  if (samples.length > 0) signals.facts.push("hasSample");
  if (work.length > 1 && total(work, "impl") < allWork / 2) signals.facts.push("hasLittleCode");
}

function addFiles(signals: Signals, { files, line }: PlanStep, open: Open): void {
  const main = files.some(({ isListed }) => isListed) ? files.filter(({ isListed }) => isListed) : files;
  const votes = fileVotes(
    main.map(({ name }) => name),
    line,
  );
  tally(signals, `files${open}`, "direct", votes, (weight) => weight / (votes.length + 0.25));
  if (total(votes, "impl") > 0) signals.facts.push("hasSource");
  else if (total(votes, "") < votes.length && total(votes, "db") === 0) signals.facts.push("hasOtherFilesOnly");
  if (votes.length > 0 && votes.every(({ tag }) => tag === "test" || tag === "build"))
    signals.facts.push("hasNoProductFile");
}

function contextVotes(text: string, line: number, reader: Reader): Vote[] {
  const { terms, verbs, hints } = wordVotes([{ text, inlines: [], line }], reader);
  return [...terms, ...verbs, ...weakened(hints)];
}

function asidesOf({ sentences }: PlanStep): Sentence[] {
  const asides = sentences.filter(
    ({ act, part, isLeft }) => isLeft && ["background", "check", "limit"].includes(act) && part.kind !== "code",
  );
  return asides.slice(0, MOST_ASIDES).map(withoutCitedFiles);
}

/** A step that names a piece of code is likely to change some. */
function identifierVote(sentences: readonly Sentence[], reader: Reader): Vote[] {
  const isSource = ({ kind, raw }: Token) =>
    kind === "code" && !/^x+$/.test(raw) && (kindOfFile(raw) ?? "source") === "source";
  for (const { text, line } of sentences) {
    const token = reader.scan(text, "triggers").tokens.find(isSource);
    if (token) return [{ tag: "impl", words: token.raw, line, weight: 1 }];
  }
  return [];
}

/** Adds one signal for each tag that the votes speak for. */
function tally(
  { byTag }: Signals,
  name: SignalName,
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
