import type { PlanStep } from "../annotate/plan.js";
import { leadsOf, type Mention, type Sentence } from "../annotate/sentence.js";
import { fill, type Wording } from "../messages/index.js";
import { withoutFinalStop } from "../text/sentences.js";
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
  const certain = firm.filter(
    ({ isOrder, isBare, leads, sample }) => isOrder || isBare || leads || sample !== undefined,
  );
  const files = certain.flatMap((sentence) => sentence.files);
  const names = certain.filter(({ isTest }) => !isTest).flatMap((sentence) => sentence.names);
  const changed = step.files.filter(
    ({ name, use, isListed }) =>
      (use === "change" || (use === "write" && isListed)) && files.some((file) => name.endsWith(file.name)),
  );
  const say = (all: string[], but: string[], phrase: string | readonly string[]) => {
    const kept = few(all.filter((name) => !but.includes(name)));
    const words = typeof phrase === "string" ? phrase : phrase[Number(kept.length > 1)];
    return kept.length === 0 ? [] : [fill(words ?? "", `\`${kept.join(", ")}\``)];
  };
  const [made, removed] = (["create", "delete"] as const).map((use) => named([...files, ...names], use)) as [
    string[],
    string[],
  ];
  const defined = say(named(names, "create"), removed, task.defines);
  const outcomes = [...defined, ...say(removed, made, task.gone), ...say(named(files, "create"), removed, task.exists)];
  // Failing names, the order that says most in few words.
  const orders = firm.filter(
    ({ object, isTest, under }) => object && object.name.length < LONGEST_NAMES && !isTest && !under?.leads,
  );
  const [order] = orders.sort((a, b) => b.text.length - a.text.length).flatMap(({ object }) => object ?? []);
  const done = order
    ? [
        fill(
          task.diff[order.use === "create" || order.use === "delete" ? order.use : "change"],
          withoutFinalStop(order.name),
        ),
      ]
    : [];
  return outcomes.length > 0
    ? outcomes
    : [
        ...(order === step.opening.object ? [] : done),
        ...say(
          changed
            .filter(isPlain)
            .map(({ name }) => name)
            .filter((name) => !name.endsWith("/")),
          [],
          task.diff.change,
        ),
        ...done,
      ].slice(0, 1);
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
