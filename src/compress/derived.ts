import type { PlanStep } from "../annotate/plan.js";
import { leadsOf, type Mention, type Sentence } from "../annotate/sentence.js";
import { fill, type Wording } from "../messages/index.js";
import { kindOfFile } from "../vocabulary/files.js";

const MOST_NAMED = 3;
const LONGEST_NAMES = 100;

/** What must exist, be gone or have changed, by the orders that hold without a condition. */
export function namedOutcomes(
  step: PlanStep,
  isLeft: (sentence: Sentence) => boolean,
  task: Wording["task"],
): string[] {
  const isFirm = (sentence: Sentence) =>
    sentence.act === "work" &&
    isLeft(sentence) &&
    [sentence, ...leadsOf(sentence)].every(
      ({ restricts, items }) => !restricts && items.every(({ tie }) => tie !== "proviso"),
    );
  const firm = step.conditions.length > 0 ? [] : [step.opening, ...step.sentences].filter(isFirm);
  const isPlain = ({ name }: Mention) => !/[*{<]|\.\.\./.test(name);
  const named = (mentions: Mention[], use: Mention["use"]) =>
    mentions.filter((found) => found.use === use && isPlain(found)).map(({ name }) => name);
  const files = firm.flatMap((sentence) => sentence.files);
  const names = firm.filter(({ isTest }) => !isTest).flatMap((sentence) => sentence.names);
  const [made, removed] = [
    [...named(names, "create"), ...named(files, "create")],
    [...named(files, "delete"), ...named(names, "delete")],
  ];
  const touched = step.files.filter(({ name }) => files.some((file) => name.endsWith(file.name)));
  const changed = [...named(touched, "change"), ...named(touched, "write")].filter((name) => !name.endsWith("/"));
  const say = (all: string[], but: string[], [one, many]: readonly string[]) => {
    const kept = few(all.filter((name) => !but.includes(name)));
    return kept.length === 0 ? [] : [fill((kept.length === 1 ? one : many) ?? "", `\`${kept.join(", ")}\``)];
  };
  const outcomes = [...say(made, removed, task.exists), ...say(removed, made, task.gone)];
  return outcomes.length > 0 ? outcomes : say(changed, [], task.changed);
}

/** The files by their own names, since the task gives their paths; tests last. */
function few(names: readonly string[]): string[] {
  const isTest = (name: string) => Number(kindOfFile(name) === "test");
  const short = names
    .toSorted((a, b) => isTest(a) - isTest(b))
    .map((name) => (name.length > 36 ? name.replace(/.*\/(?=.)/, "") : name));
  let length = 0;
  return [...new Set(short)].slice(0, MOST_NAMED).filter((name) => {
    length += name.length;
    return length <= LONGEST_NAMES;
  });
}
