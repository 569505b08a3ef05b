import { isChanged, isUnconditional, type PlanStep } from "../annotate/index.js";
import { type Catalog, CODE_TAGS, type Feature, type SignalName, TOPIC_TAGS, weights } from "../catalog/index.js";
import { indexBy } from "../collections.js";
import type { TagEvidence } from "../result.js";
import { kindOfFile } from "../vocabulary/index.js";
import { type Signal, type Signals, selectWork } from "./signals.js";

interface Scored {
  tag: string;
  own: Signal[];
  score: number;
  given: boolean;
}

/** A tag is given above 0. These are the scores above which a code tag gets the benefit of the doubt, and a miss is near. */
const CODE_IN_DOUBT = -1;
const NEAR_MISS = -3;
const SURE = 1;
const MOST_CLUES = 3;
const FIRST_IN_TITLE: SignalName[] = ["verb", "object", "plain", "noun"];
const INCIDENTAL: SignalName[] = ["titleTerm", "bodyTerm", "bodyTermOpen", "identifier"];

const isOwn = ({ grade }: Signal) => grade !== "context";
const isDirect = ({ grade }: Signal) => grade === "direct";
/** Something that the step does, where a term is only a word that it uses. */
const isDeed = (signal: Signal) => isDirect(signal) && !INCIDENTAL.includes(signal.name);
const has = (signals: readonly Signal[], wanted: SignalName) => signals.some(({ name }) => name === wanted);

/** The signals that bear on a tag; nothing if no word speaks for the tag at all. */
export function listFeatures(
  tag: string,
  { byTag, facts, claims }: Signals,
): { name: Feature; strength: number }[] | undefined {
  const own = byTag.get(tag);
  // A step that is worded as a plain change may still be of the kind that its phase or plan is about.
  const isEligible =
    own?.some((signal) => isOwn(signal) || signal.name === "purpose") ||
    (CODE_TAGS.includes(tag) && CODE_TAGS.some((other) => byTag.get(other)?.some(isOwn)));
  if (!own || !isEligible) return undefined;
  const isNamed = own.some(({ name }) => FIRST_IN_TITLE.includes(name) || name === "joinedVerb");
  return [...own, ...["bias" as const, ...facts, ...(isNamed ? [] : claims)].map((name) => ({ name, strength: 1 }))];
}

/** The tags that a step's words give, and the near misses. */
export function inferTags(step: PlanStep, signals: Signals, { chains, roles }: Catalog): TagEvidence[] {
  // A catalogue's own trigger words are the user's corrections, so one mention is enough.
  const words = [step.opening, ...selectWork(step)].flatMap(({ part, meaning }) =>
    part.kind === "code" ? [] : meaning().custom,
  );
  const custom = [...indexBy(words, ({ tag }) => tag)].map(([tag, votes]) => given(tag, votes));
  const evidence = [...weigh(signals).filter(({ tag }) => !custom.some((own) => own.tag === tag)), ...custom];
  if (evidence.some(({ tag, given }) => given && chains[tag]?.some((role) => roles[role]?.does === "write")))
    return evidence;
  // Planners and reviewers only read. A step that has no others, and orders a change to a document, gets `docs` too.
  const [clue] = [step.opening, ...step.sentences].flatMap((one) => {
    const document = one.files.find((file) => isChanged(file) && kindOfFile(file.name) === "docs");
    const isOrdered =
      document &&
      one.act === "work" &&
      one.isLeft &&
      isUnconditional(one) &&
      (one.field === "files" || one.meaning().asksForChange);
    return isOrdered ? { words: document.name, line: one.line } : [];
  });
  return clue ? [...evidence.filter(({ tag }) => tag !== "docs"), given("docs", [clue])] : evidence;
}

function given(tag: string, clues: TagEvidence["clues"]): TagEvidence {
  return { tag, given: true, clues: clues.slice(0, MOST_CLUES).map(({ words, line }) => ({ words, line })) };
}

/** Weighs a step's signals. Gives every tag that they carry, and the near misses. */
function weigh(signals: Signals): TagEvidence[] {
  const scored = [...signals.byTag].flatMap(([tag, own]): Scored[] => {
    const [worth, features] = [weights[tag], listFeatures(tag, signals)];
    if (!worth || !features) return [];
    const sum = features.reduce((sum, { name, strength }) => sum + strength * (worth[name] ?? 0), 0);
    // "Update X" is not product code where every file is a test or belongs to the build.
    const isAway = tag === "impl" && signals.facts.includes("hasNoProductFile") && !has(own, "verb");
    const score = isAway ? Math.min(sum, CODE_IN_DOUBT) : sum;
    // A title that opens with a verb such as "refactor" or "document" is taken at its word.
    return [{ tag, own, score, given: score > 0 || (tag !== "impl" && has(own, "verb")) }];
  });
  scored.sort((a, b) => b.score - a.score);
  settlePurpose(scored);
  return scored
    .filter(({ given, score }) => given || score > NEAR_MISS)
    .map(({ tag, given, own }) => ({ tag, given, clues: cluesFor(own, weights[tag]) }));
}

/** Every step with any evidence gets a tag that says what the work is, and one that changes code gets a code tag. */
function settlePurpose(scored: Scored[]): void {
  const purposes = scored.filter(({ tag }) => !TOPIC_TAGS.includes(tag));
  const topic = scored.find(({ tag, given }) => given && TOPIC_TAGS.includes(tag));
  if (!purposes.some(({ given }) => given)) {
    const best = purposes.find(({ tag, own }) => tag === "impl" || own.some(isDirect));
    if (best) best.given = true;
    else if (topic) scored.push({ ...topic, tag: "impl" });
  }
  // A refactoring or a migration changes code anyway, so a doubtful `impl` beside it adds nothing.
  const lesser = purposes.filter(({ tag, given }) => given && CODE_TAGS.includes(tag)).slice(1);
  for (const other of lesser) if (other.tag === "impl" && other.score < SURE) other.given = false;
  const gives = (...tags: readonly string[]) => purposes.some(({ tag, given }) => given && tags.includes(tag));
  // A step that checks, documents or tests uses the words of code without writing any.
  if (purposes.some(({ tag, given }) => given && !CODE_TAGS.includes(tag)))
    for (const code of purposes) if (CODE_TAGS.includes(code.tag)) code.given &&= code.own.some(isDeed);
  if (gives(...CODE_TAGS, "test")) return;
  // Whatever its title says, a step that orders a change to a source file, or tells a story, needs a writer.
  const asked = purposes.find(({ own }) => has(own, "edit") || (has(own, "story") && !gives("docs", "build")));
  const likely = purposes.find(
    ({ tag, score, own }) => CODE_TAGS.includes(tag) && score > CODE_IN_DOUBT && own.some(isDeed),
  );
  const code = likely ?? asked;
  if (code) code.given = true;
}

/** The title's words first, then the rest by what they added. */
function cluesFor(signals: readonly Signal[], worth: Partial<Record<Feature, number>> = {}): TagEvidence["clues"] {
  const value = ({ name, strength }: Signal) => (FIRST_IN_TITLE.includes(name) ? 99 : strength * (worth[name] ?? 0));
  const clues: TagEvidence["clues"] = [];
  for (const { votes } of signals.toSorted((a, b) => value(b) - value(a))) {
    for (const { words, line } of votes.toSorted((a, b) => b.weight - a.weight)) {
      if (!clues.some((clue) => clue.words.toLowerCase().includes(words.toLowerCase()))) clues.push({ words, line });
      if (clues.length === MOST_CLUES) return clues;
    }
  }
  return clues;
}
