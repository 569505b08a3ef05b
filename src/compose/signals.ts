import type { Meaning, Plan, PlanStep, Sentence, TagWord, Vote } from "../annotate/index.js";
import { CODE_TAGS, type Fact, type SignalName, TOPIC_TAGS } from "../catalog/index.js";
import { share } from "../collections.js";
import { tagOfFile } from "../vocabulary/index.js";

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

const MOST_SENTENCES = 80;
const MOST_ASIDES = 30;
const VAGUE = 0.5;
const PLAN_PURPOSES = ["refactor", "migration", "test"] as const;
/** What a word of the plan's title, and the share of steps that name a purpose, each add to the lean towards it. */
const LEAN = { title: 0.5, steps: 2.5 };
/** So many words of one topic leave no doubt. */
const TOPIC_WORDS = 3.5;

const capped = (weight: number) => Math.min(1, weight);
const weakened = (hints: readonly Vote[]) => hints.map((hint) => ({ ...hint, weight: hint.weight / 3 }));
const isTopic = ({ tag }: Vote) => TOPIC_TAGS.includes(tag);

/** The evidence of each step: its title's verb and object, the files that it touches, its body and its surroundings. */
export function gatherSignals(plan: Plan): Signals[] {
  const named = contextVotes(plan.titleWords);
  const all = plan.steps.map((step) => {
    const signals: Signals = { byTag: new Map(), facts: [], claims: [] };
    addTitle(signals, step);
    // Where the title says no more than that something changes, the rest of the step has the word.
    const open = signals.claims.includes("titleIsSpecific") ? "" : "Open";
    addBody(signals, step, open);
    addFiles(signals, step, open);
    tally(signals, `phase${open}`, "context", contextVotes(step.phaseWords));
    tally(signals, `plan${open}`, "context", named);
    if (step.id === plan.steps.length && step.id > 2) signals.facts.push("isLast");
    return signals;
  });
  addSiblings(all, named);
  return all;
}

function addTitle(signals: Signals, { opening, line }: PlanStep): void {
  const title = opening.meaning();
  for (const { tag, words, by, position, hasVerb } of title.purposes) {
    const name = position === "first" ? by : hasVerb && by !== "noun" ? (`${position}Verb` as const) : position;
    tally(signals, name, "direct", [{ tag, words, line, weight: 1 }]);
    if (position !== "first") continue;
    if (TOPIC_TAGS.includes(tag)) continue;
    signals.claims.push(`says.${tag}` as Fact);
    if (!CODE_TAGS.includes(tag) && !signals.claims.includes("titleIsNotCode")) signals.claims.push("titleIsNotCode");
    if (tag !== "impl" && !signals.claims.includes("titleIsSpecific")) signals.claims.push("titleIsSpecific");
  }
  const { terms, hints } = countWords(title.words);
  tally(signals, "headHint", "hint", title.head);
  tally(signals, "titleTerm", "direct", terms);
  tally(signals, "titleHint", "hint", hints, (weight) => capped(weight / 1.5));
  if (total(terms, "security") > 0) signals.facts.push("hasSecurity");
  if (total(terms, "db") + total(hints, "db") > 1) signals.facts.push("hasData");
}

function addBody(signals: Signals, step: PlanStep, open: Open): void {
  const sentences = selectWork(step);
  const body = sentences.filter(({ part }) => part.kind !== "code");
  const code = sentences.filter(({ part }) => part.kind === "code");
  const samples = gather(code, "sample");
  const work = workVotes(body);
  const { terms, hints } = countWords(gather(body, "words"));
  const allWork = total(work);
  // One mention decides a step of two sentences; a long step has to keep to the subject.
  const dense = (weight: number) => capped(weight / Math.sqrt(1 + body.length / 1.5) / 1.2);
  tally(signals, `work${open}`, "direct", work, (weight) => weight / (allWork + 1));
  const opening = body.filter(({ line, part }) => line === body[0]?.line && part === body[0].part);
  tally(signals, `opening${open}`, "direct", workVotes(opening));
  tally(
    signals,
    "edit",
    "direct",
    gather(
      sentences.filter(({ act, isOrder, isTest }) => act === "work" && isOrder && !isTest),
      "edit",
    ),
  );
  tally(signals, "story", "direct", gather(body, "story"));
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
  const said = countWords(gather([step.opening, ...sentences, ...selectAsides(step)], "words").filter(isTopic));
  tally(signals, `spread${open}`, "hint", [...said.terms, ...weakened(said.hints)], (weight) =>
    capped(weight / TOPIC_WORDS),
  );
  tally(signals, "identifier", "direct", gather([step.opening, ...body], "identifier").slice(0, 1));
  if (total(terms, "db") + total(hints, "db") > 1 && !signals.facts.includes("hasData")) signals.facts.push("hasData");
  if (samples.length > 0) signals.facts.push("hasSample");
  if (work.length > 1 && total(work, "impl") < allWork / 2) signals.facts.push("hasLittleCode");
}

function addFiles(signals: Signals, { files, line }: PlanStep, open: Open): void {
  const main = files.some(({ isListed }) => isListed) ? files.filter(({ isListed }) => isListed) : files;
  // Configuration speaks for no tag.
  const votes = main.map(({ name }) => ({ tag: tagOfFile(name) ?? "", words: name, line, weight: 1 }));
  tally(signals, `files${open}`, "direct", votes, (weight) => weight / (votes.length + 0.25));
  if (total(votes, "impl") > 0) signals.facts.push("hasSource");
  else if (total(votes, "") < votes.length && total(votes, "db") === 0) signals.facts.push("hasOtherFilesOnly");
  if (votes.length > 0 && votes.every(({ tag }) => tag === "test" || tag === "build"))
    signals.facts.push("hasNoProductFile");
}

function contextVotes(words: readonly TagWord[]): Vote[] {
  const { terms, verbs, hints } = countWords(words);
  return [...terms, ...verbs, ...weakened(hints)];
}

/** A word counts less each time that it returns. */
function countWords(words: readonly TagWord[]): Record<"terms" | "hints" | "verbs", Vote[]> {
  const found: ReturnType<typeof countWords> = { terms: [], hints: [], verbs: [] };
  const seen = new Map<string, number>();
  for (const { tag, words: said, line, weight, group, stem } of words) {
    const times = (seen.get(stem) ?? 0) + 1;
    seen.set(stem, times);
    found[group === "hints" || group === "verbs" ? group : "terms"].push({
      tag,
      words: said,
      line,
      weight: weight / times,
    });
  }
  return found;
}

/** One vote for each sentence, shared among the things that it says to do. */
function workVotes(sentences: readonly Sentence[]): Vote[] {
  return sentences.flatMap(({ meaning, line }) =>
    meaning().purposes.map(({ tag, words, by }, _, all) => ({
      tag,
      words,
      line,
      weight: (by === "plain" || by === "noun" ? VAGUE : 1) / all.length,
    })),
  );
}

function gather<Key extends "words" | "sample" | "edit" | "story" | "identifier">(
  sentences: readonly Sentence[],
  key: Key,
) {
  return sentences.flatMap<Meaning[Key][number]>(({ meaning }) => meaning()[key]);
}

function total(votes: readonly Vote[], tag?: string): number {
  return votes.reduce((sum, vote) => (tag === undefined || vote.tag === tag ? sum + vote.weight : sum), 0);
}

/** What a step does, beside its title. Some plans give a step nothing but criteria, which then are the work. */
export function selectWork(step: PlanStep): Sentence[] {
  const sentences = step.sentences.filter(({ isLeft }) => isLeft);
  const work = sentences.filter(({ act, isBare, commands }) => act === "work" && (!isBare || commands.length > 0));
  const saysWork = work.filter(({ part }) => part.kind !== "code").length > 1;
  const checks = sentences.filter(
    ({ act, field, part }) => act === "check" && part.kind !== "code" && (!saysWork || field === "action"),
  );
  return [...work, ...checks].sort((a, b) => a.order - b.order).slice(0, MOST_SENTENCES);
}

function selectAsides({ sentences }: PlanStep): Sentence[] {
  const asides = sentences.filter(
    ({ act, part, isLeft }) => isLeft && ["background", "check", "limit"].includes(act) && part.kind !== "code",
  );
  return asides.slice(0, MOST_ASIDES);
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

/** A plain step of a refactoring, say, leans to the purpose that the plan's title and the other steps show. */
function addSiblings(all: readonly Signals[], title: readonly Vote[]): void {
  const plain = all.length > 1 ? all.filter(({ claims }) => !claims.includes("titleIsSpecific")) : [];
  for (const tag of PLAN_PURPOSES) {
    const votes = title.filter((vote) => vote.tag === tag);
    const steps = share(all, ({ claims }) => claims.includes(`says.${tag}`));
    const strength = Math.min(1, total(votes) * LEAN.title + steps * LEAN.steps);
    for (const { byTag } of strength > 0 ? plain : [])
      byTag.set(tag, [...(byTag.get(tag) ?? []), { name: "purpose", grade: "context", strength, votes }]);
  }
}
