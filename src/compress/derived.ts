import type { PlanStep } from "../annotate/plan.js";
import { binds, leadsOf, type Mention, type Sentence } from "../annotate/sentence.js";
import { fill, type Wording } from "../messages/index.js";
import { withoutFinalStop } from "../text/sentences.js";
import { kindOfFile } from "../vocabulary/files.js";
import { isExact, withItsOwn } from "./say.js";

type Phrases = Wording["task"];

const MOST_NAMED = 5;
const LONGEST = { names: 130, order: 110 };

/**
 * What must exist, be gone or happen once the step is done, the most telling first. Only orders that hold without a
 * condition count, and `sentences` are those that are left to do.
 */
export function outcomesOf(step: PlanStep, sentences: readonly Sentence[], language: string, task: Phrases): string[] {
  const isFirm = (sentence: Sentence) =>
    [sentence, ...leadsOf(sentence)].every(
      ({ restricts, items }) => !restricts && items.every(({ tie }) => tie !== "proviso"),
    );
  const work = step.conditions.length > 0 ? [] : [step.opening, ...sentences].filter(({ act }) => act === "work");
  const firm = work.filter(
    (one) => isFirm(one) && (one.isOrder || one.isBare || one.leads || one.sample !== undefined),
  );
  // The code that a change shows was there before it.
  const changes = ({ topic, files }: Sentence) =>
    topic?.kind === "changed" || files.some(({ use }) => use === "change");
  const files = firm.flatMap((sentence) => sentence.files);
  const names = firm
    .filter(({ isTest, sample, under }) => !isTest && (sample === undefined || !changes(under ?? step.opening)))
    .flatMap((sentence) => sentence.names);
  const named = (mentions: Mention[], ...uses: Mention["use"][]) =>
    mentions.filter(({ name, use }) => uses.includes(use) && !/[*{<]|\.\.\./.test(name)).map(({ name }) => name);
  const [made, removed] = [named([...files, ...names], "create"), named([...files, ...names], "delete")];
  const say = (phrases: readonly string[], all: readonly string[], but: readonly string[] = []) => {
    const kept = few(all.filter((name) => !but.includes(name)));
    return kept.length > 0 ? [fill(phrases[kept.length > 1 ? 1 : 0] ?? "", listOf(kept, task))] : [];
  };
  const topics = (kind: string) => {
    const own = work.filter((one) => one !== step.opening && one.topic?.kind === kind && isFirm(one));
    return own.filter(({ under }) => !own.some((other) => other === under)).flatMap(({ topic }) => topic?.name ?? []);
  };
  const isListed = (name: string) => step.files.some((file) => file.isListed && file.name.endsWith(name));
  const changed = [...named(files, "change"), ...named(files, "write").filter(isListed)].filter(
    (name) => !name.endsWith("/"),
  );

  const built = topics("created");
  const orders = work
    .filter(
      (one) =>
        one.isPlainOrder &&
        !one.isTest &&
        one.text.length < LONGEST.order &&
        isExact(one) &&
        withItsOwn(one, binds).size === 1,
    )
    .filter(
      (one) =>
        (built.length < 2 || one.topic?.kind !== "created") &&
        (made.length === 1 || !made.some((name) => one.text.includes(name))),
    )
    .sort((a, b) => Number(a === step.opening) - Number(b === step.opening) || b.text.length - a.text.length);
  // An order says more of the one thing that it creates than its name does.
  const spelledOut = orders.find(
    ({ text }) => made.length === 1 && text.includes(made.join()) && text.length > made.join().length + 30,
  );
  if (spelledOut)
    return [spelledOut, ...orders.filter((order) => order !== spelledOut && order !== step.opening).slice(0, 1)].map(
      ({ text }) => asOutcome(text, language, task),
    );
  const defined = say(task.defines, named(names, "create"), removed);
  const coversMore = built.length > Math.max(1, new Set(named(names, "create")).size);
  return [
    ...(coversMore ? say(task.inPlace, built) : defined),
    ...say(task.gone, asFiles(removed), asFiles(made)),
    ...say(step.failsFirst ? task.testsExist : task.testsPass, topics("tested")),
    ...(built.length > 1 ? [] : say(task.exists, asFiles(named(files, "create")), asFiles(removed))),
    ...orders
      .filter((order) => order !== step.opening)
      .slice(0, 2)
      .map(({ text }) => asOutcome(text, language, task)),
    ...(coversMore ? defined : built.length > 1 ? say(task.inPlace, built) : []),
    ...(firm.length < 2 && topics("thing").length > 1 ? say(task.inPlace, topics("thing")) : []),
  ].concat(
    orders.includes(step.opening) && built.length < 2 && defined.length === 0
      ? asOutcome(step.opening.text, language, task)
      : [],
    say(task.changed, asFiles(changed)),
  );
}

export function listOf(names: readonly string[], task: Phrases): string {
  return names.length > 1 ? fill(task.and, names.slice(0, -1).join(", "), names.at(-1) ?? "") : names.join();
}

/** As many as a line has room for. */
export function few(names: readonly string[]): string[] {
  let length = 0;
  return [...new Set(names)].slice(0, MOST_NAMED).filter((name) => {
    length += name.length;
    return length <= LONGEST.names;
  });
}

/** A long path by its file's name, since the task gives it whole; tests last. */
function asFiles(names: readonly string[]): string[] {
  const isTest = (name: string) => Number(kindOfFile(name) === "test");
  return names
    .toSorted((a, b) => isTest(a) - isTest(b))
    .map((name) => `\`${name.length > 36 ? name.replace(/.*\/(?=.)/, "") : name}\``);
}

/** "Reject old links" as what holds afterwards: "the change rejects old links". */
function asOutcome(order: string, language: string, { outcome }: Phrases): string {
  const [verb = "", ...rest] = withoutFinalStop(order).split(" ");
  const plain = verb.toLowerCase();
  const [ending, replacement] =
    (language === outcome.language && outcome.endings.find(([from = ""]) => plain.endsWith(from))) || [];
  if (ending === undefined) return fill(outcome.foreign, withoutFinalStop(order));
  return fill(outcome.own, [plain.slice(0, plain.length - ending.length) + replacement, ...rest].join(" "));
}
