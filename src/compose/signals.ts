import type { Meaning, Plan, PlanStep, Sentence, TagWord, Vote, VoteKind } from "../annotate/index.js";
import { CODE_TAGS, type Fact, type SignalName, TOPIC_TAGS } from "../catalog/index.js";
import { indexBy, share } from "../collections.js";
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
const isTopic = ({ tag }: { tag: string }) => TOPIC_TAGS.includes(tag);

/** The evidence of each step: its title's verb and object, the files that it touches, its body and its surroundings. */
export function gatherSignals({ steps, titleWords }: Plan): Signals[] {
  const named = contextVotes(titleWords);
  const all = steps.map((step) => readSignals(step, named, step.id === steps.length && step.id > 2));
  addSiblings(all, named);
  return all;
}

function readSignals(step: PlanStep, named: readonly Vote[], isLast: boolean): Signals {
  const byTag: Signals["byTag"] = new Map();
  /** Adds one signal for each tag that the votes speak for. */
  function tally(name: SignalName, grade: Signal["grade"], votes: readonly Vote[], scale = capped): void {
    for (const [tag, own] of indexBy(votes, ({ tag }) => tag)) {
      const signals = byTag.get(tag) ?? [];
      if (!signals.some((signal) => signal.name === name))
        byTag.set(tag, [...signals, { name, grade, strength: scale(total(own)), votes: own }]);
    }
  }

  const { opening, line, files } = step;
  const title = opening.meaning();
  for (const { tag, words, by, position, hasVerb } of title.purposes) {
    const name = position === "first" ? by : hasVerb && by !== "noun" ? (`${position}Verb` as const) : position;
    tally(name, "direct", [{ tag, words, line, weight: 1 }]);
  }
  const inTitle = countWords(title.words);
  tally("headHint", "hint", title.head);
  tally("titleTerm", "direct", inTitle.terms);
  tally("titleHint", "hint", inTitle.hints, (weight) => capped(weight / 1.5));
  const says = title.purposes.filter((one) => one.position === "first" && !isTopic(one)).map(({ tag }) => tag);
  const titleIsSpecific = says.some((tag) => tag !== "impl");
  // Where the title says no more than that something changes, the rest of the step has the word.
  const open = titleIsSpecific ? "" : "Open";

  const sentences = selectWork(step);
  const body = sentences.filter(({ part }) => part.kind !== "code");
  const code = sentences.filter(({ part }) => part.kind === "code");
  const first = body.filter(({ line, part }) => line === body[0]?.line && part === body[0].part);
  const orders = sentences.filter(({ act, isOrder, isTest }) => act === "work" && isOrder && !isTest);
  const [work, samples] = [workVotes(body), gather(code, "sample")];
  const { terms, hints } = countWords(gather(body, "words"));
  // One mention decides a step of two sentences; a long step has to keep to the subject.
  const dense = (weight: number) => capped(weight / Math.sqrt(1 + body.length / 1.5) / 1.2);
  tally(`work${open}`, "direct", work, (weight) => weight / (total(work) + 1));
  tally(`opening${open}`, "direct", workVotes(first));
  tally("edit", "direct", gather(orders, "edit"));
  tally("story", "direct", gather(body, "story"));
  tally(`bodyTerm${open}`, "direct", terms, dense);
  tally("onlyTerm", "direct", body.length <= 3 ? terms.filter(isTopic) : []);
  tally(`bodyHint${open}`, "hint", hints, (weight) => dense(weight / 2));
  const telling = samples.filter(({ tag }) => tag !== "impl");
  tally("sample", "direct", telling, (weight) => weight / (code.length + 0.25));
  // However long a step is, several different words of one topic are no accident.
  const said = countWords(gather([opening, ...sentences, ...selectAsides(step)], "words").filter(isTopic));
  tally(`spread${open}`, "hint", [...said.terms, ...weakened(said.hints)], (weight) => capped(weight / TOPIC_WORDS));
  tally("identifier", "direct", gather([opening, ...body], "identifier").slice(0, 1));

  const main = files.some(({ isListed }) => isListed) ? files.filter(({ isListed }) => isListed) : files;
  // Configuration speaks for no tag.
  const kinds = main.map(({ name }) => ({ tag: tagOfFile(name) ?? "", words: name, line, weight: 1 }));
  tally(`files${open}`, "direct", kinds, (weight) => weight / (kinds.length + 0.25));
  tally(`phase${open}`, "context", contextVotes(step.phaseWords));
  tally(`plan${open}`, "context", named);

  const hasSource = total(kinds, "impl") > 0;
  const facts = listFacts({
    hasSecurity: total(inTitle.terms, "security") > 0,
    hasData: [inTitle, { terms, hints }].some((own) => total(own.terms, "db") + total(own.hints, "db") > 1),
    hasSample: samples.length > 0,
    hasLittleCode: work.length > 1 && total(work, "impl") < total(work) / 2,
    hasSource,
    hasOtherFilesOnly: !hasSource && total(kinds, "") < kinds.length && total(kinds, "db") === 0,
    hasNoProductFile: kinds.length > 0 && kinds.every(({ tag }) => tag === "test" || tag === "build"),
    isLast,
  });
  const claims = listFacts({ titleIsNotCode: says.some((tag) => !CODE_TAGS.includes(tag)), titleIsSpecific });
  return { byTag, facts, claims: [...says.map((tag) => `says.${tag}` as Fact), ...claims] };
}

function listFacts(holds: Partial<Record<Fact, boolean>>): Fact[] {
  return (Object.keys(holds) as Fact[]).filter((fact) => holds[fact]);
}

function contextVotes(words: readonly TagWord[]): Vote[] {
  const { terms, verbs, hints } = countWords(words);
  return [...terms, ...verbs, ...weakened(hints)];
}

/** A word counts less each time that it returns. */
function countWords(words: readonly TagWord[]): Record<"terms" | "hints" | "verbs", Vote[]> {
  const found: ReturnType<typeof countWords> = { terms: [], hints: [], verbs: [] };
  const seen = new Map<string, number>();
  for (const word of words) {
    const { stem, group, weight } = word;
    const times = (seen.get(stem) ?? 0) + 1;
    seen.set(stem, times);
    found[group === "hints" || group === "verbs" ? group : "terms"].push({ ...word, weight: weight / times });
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

function gather<Key extends VoteKind | "words">(sentences: readonly Sentence[], key: Key) {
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
