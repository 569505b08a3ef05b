import type { PlanStep } from "../annotate/plan.js";
import { binds, isFirm, type Mention, type Sentence } from "../annotate/sentence.js";
import { fill, type Wording } from "../messages/index.js";
import { withoutFinalStop } from "../text/sentences.js";
import { kindOfFile } from "../vocabulary/files.js";
import { few, listOf } from "./lists.js";
import { isExact, withItsOwn } from "./say.js";

type Phrases = Wording["task"];

const LONGEST_ORDER = 110;

/**
 * What must exist, be gone or happen once the step is done, the most telling first. Only orders that hold without a
 * condition count, and `sentences` are those that are left to do.
 */
export function outcomesOf(step: PlanStep, sentences: readonly Sentence[], language: string, task: Phrases): string[] {
  const isConditional =
    step.conditions.length > 0 ||
    step.opening.items.some(({ tie }) => tie === "proviso") ||
    sentences.some(({ act, under, restricts, field }) => act === "limit" && field === "action" && !under && restricts);
  const work = isConditional ? [] : [step.opening, ...sentences].filter((one) => one.act === "work" && isFirm(one));
  const firm = work.filter((one) => one.isOrder || one.isBare || one.leads || one.sample !== undefined);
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
    const own = new Set(work.filter((one) => one !== step.opening && one.topic?.kind === kind));
    return [...own].filter(({ under }) => !under || !own.has(under)).flatMap(({ topic }) => topic?.name ?? []);
  };
  const isListed = (name: string) => step.files.some((file) => file.isListed && file.name.endsWith(name));
  const changed = [...named(files, "change"), ...named(files, "write").filter(isListed)].filter(
    (name) => !name.endsWith("/"),
  );

  // Any edit updates a file, so the tests that a step writes must also pass.
  const writesTests = work.some(({ isTest }) => isTest) && changed.every((name) => kindOfFile(name) === "test");
  const mustPass = writesTests && !step.failsFirst;

  const built = topics("created");
  const orders = work
    .filter(
      (one) =>
        one.isPlainOrder &&
        !one.isTest &&
        one.text.length < LONGEST_ORDER &&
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
  const defined = say(task.defines, named(names, "create"), removed);
  const coversMore = built.length > Math.max(1, new Set(named(names, "create")).size);
  const exact = [
    ...(coversMore ? [] : defined),
    ...say(task.gone, asFiles(removed), asFiles(made)),
    ...say(step.failsFirst ? task.testsExist : task.testsPass, topics("tested")),
    ...(built.length > 1 || spelledOut ? [] : say(task.exists, asFiles(named(files, "create")), asFiles(removed))),
  ];
  // These say the task again in other words, which is worth doing once.
  const restated = (some: readonly Sentence[]) => some.map(({ text }) => asOutcome(text, language, task));
  const vague = [
    ...restated(orders.filter((order) => order !== step.opening)),
    ...say(mustPass ? task.testsChanged : task.changed, asFiles(changed)),
    ...restated(orders),
  ];
  const [echo] = [
    ...(built.length > 1 ? say(task.inPlace, built) : []),
    ...(spelledOut ? restated([spelledOut]) : exact.length > 0 ? [] : vague),
  ];
  return !echo ? exact : coversMore || spelledOut ? [echo, ...exact] : [...exact, echo];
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
