import type { PlanStep } from "../annotate/plan.js";
import { binds, leadsOf, type Mention, type Sentence } from "../annotate/sentence.js";
import { fill, type Wording } from "../messages/index.js";
import { withoutFinalStop } from "../text/sentences.js";
import { kindOfFile } from "../vocabulary/files.js";
import { isExact, withItsOwn } from "./say.js";

const MOST_NAMED = 3;
const LONGEST_NAMES = 100;

/** What must exist, be gone or have changed, by the orders that hold without a condition. */
export function namedOutcomes(
  step: PlanStep,
  isLeft: (sentence: Sentence) => boolean,
  language: string,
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
  const orders = [step.opening, ...step.sentences].filter(
    (sentence) =>
      sentence.isPlainOrder &&
      isLeft(sentence) &&
      sentence.text.length < LONGEST_NAMES &&
      isExact(sentence) &&
      withItsOwn(sentence, binds).size === 1,
  );
  const [order] =
    step.conditions.length > 0
      ? []
      : orders.sort((a, b) => Number(a.isTest) - Number(b.isTest) || b.text.length - a.text.length);
  const done = order ? [asOutcome(withoutFinalStop(order.text), language, task)] : [];
  return outcomes.length > 0
    ? outcomes
    : [
        ...(order === step.opening ? [] : done),
        ...say(
          changed
            .filter(isPlain)
            .map(({ name }) => name)
            .filter((name) => !name.endsWith("/")),
          [],
          task.changed,
        ),
        ...done,
      ].slice(0, 1);
}

/** "Reject old links" as what holds afterwards: "the change rejects old links". */
function asOutcome(order: string, language: string, { outcome }: Wording["task"]): string {
  const [verb = "", ...rest] = order.split(" ");
  const plain = verb.toLowerCase();
  if (language !== outcome.language) return fill(outcome.foreign, order);
  const [ending, replacement] = outcome.endings.find(([from = ""]) => plain.endsWith(from)) ?? [];
  return ending === undefined
    ? fill(outcome.foreign, order)
    : fill(outcome.own, [plain.slice(0, plain.length - ending.length) + replacement, ...rest].join(" "));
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
