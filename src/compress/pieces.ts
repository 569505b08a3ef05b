import type { PlanStep } from "../annotate/plan.js";
import { leadsOf, type Sentence } from "../annotate/sentence.js";
import { gist } from "../text/fold.js";
import { isExact } from "./say.js";

/** What a step says that is worth repeating, by its worth, each in plan order. */
export interface Pieces {
  /** One sentence for each part of the work. */
  tasks: Sentence[];
  /** The further tasks of a part that has a heading, and the tests that go with the work. */
  lesser: Sentence[];
  /** How the tasks are to be done, the outer levels first. */
  details: Sentence[];
  limits: Sentence[];
  background: Sentence[];
}

const MOST_SENTENCES = 200;
/** "`a` → `b`" is a change, although it has no verb. */
const OLD_TO_NEW = /^`[^`]+` ?(?:→|->|=>) ?`/;

export function isPartlyFinished({ done, sentences }: PlanStep): boolean {
  const isFinished = sentences.some(({ act, status }) => act === "work" && status === "done");
  return !done && isFinished && sentences.some(({ status }) => status !== undefined && status !== "done");
}

/** Of a partly finished step, only its subject and what is left. `isAboutTests` where those are the work itself. */
export function piecesOf(step: PlanStep, isAboutTests: boolean): Pieces {
  const skipsFinished = isPartlyFinished(step);
  const said = new Set([gist(step.opening.text)]);
  const isNew = ({ text, under }: Sentence) => {
    const letters = gist(text);
    const key = (under?.leads ? `${under.order} ` : "") + letters;
    return text === "" || (/\D/.test(letters) && !said.has(key) && said.add(key));
  };
  const worthSaying = (sentence: Sentence) => {
    const { tie, leads, isOrder, isBare, files, commands, under, sample, names, status, act, items } = sentence;
    if (
      tie === "proviso" ||
      tie === "result" ||
      (skipsFinished && status === "done") ||
      status === "cancelled" ||
      status === "deferred"
    )
      return false;
    // A size, a version or a lone word says nothing outside a list.
    if (
      (!under?.leads || sentence.part.kind === "text") &&
      sample === undefined &&
      /^[\w.-]{1,12}$/.test(sentence.text)
    )
      return false;
    if (leads)
      return (
        items.some((item) => item.act === act) &&
        (isOrder || files.length > 0 || act === "forbid" || items.some((item) => !isExact(item)))
      );
    if (sample !== undefined)
      return !under?.leads && (!under || names.length > 0) && (!sentence.isTest || isAboutTests);
    return (!isBare || commands.length > 0 || under?.leads || act !== "work") && isNew(sentence);
  };
  const all = step.sentences.slice(0, MOST_SENTENCES).filter(worthSaying);
  const asked = all.filter(({ act }) => act === "work");
  // Where only the routine is left, that is the work.
  const isRoutine = ({ act, status, part }: Sentence) =>
    act === "ritual" && status !== "done" && part.box !== undefined;
  const work = skipsFinished && asked.length === 0 ? all.filter(isRoutine) : asked;
  const isOwn = new Set(work);
  const depthOf = (sentence: Sentence) => leadsOf(sentence).filter((lead) => isOwn.has(lead)).length;
  const hasOrders = work.some(({ isOrder, isTest }) => isOrder && (!isTest || isAboutTests));
  // Beside orders, other prose mostly says how things are today, or why.
  const isRemark = (sentence: Sentence) => {
    const { isOrder, leads, states, part, field, sample } = sentence;
    if (field === "goal") return sentence !== work.find((other) => other.field === "goal") && !isOrder;
    return (
      hasOrders &&
      !OLD_TO_NEW.test(sentence.text) &&
      !isOrder &&
      !leads &&
      !states &&
      (sample !== undefined ? sentence.names.length === 0 : part.kind === "text" && !sentence.under)
    );
  };
  const isLoose = ({ sample, under, names }: Sentence) => sample !== undefined && !under && names.length === 0;
  const outer = work.filter(
    (sentence) =>
      depthOf(sentence) === 0 && !isRemark(sentence) && (!isLoose(sentence) || sentence === work.find(isLoose)),
  );
  const isLesser = (sentence: Sentence) =>
    (sentence.isTest && !isAboutTests && outer.some(({ isTest }) => !isTest)) ||
    (sentence.under !== undefined &&
      outer.find(({ under }) => under === sentence.under) !== sentence &&
      outer.some(({ under }) => under && under !== sentence.under));
  const inner = work.filter((sentence) => !outer.includes(sentence) && !isLoose(sentence));
  const worth = (sentence: Sentence) =>
    depthOf(sentence) +
    Number(isRemark(sentence)) * 2.5 +
    Number(sentence.isTest && !isAboutTests) +
    Number(!sentence.isOrder && sentence.tie === "sequel") / 2;
  return {
    tasks: outer.filter((sentence) => !isLesser(sentence)),
    lesser: outer.filter(isLesser).sort((a, b) => Number(a.isTest) - Number(b.isTest)),
    details: inner.sort((a, b) => worth(a) - worth(b)),
    limits: [...all.filter(({ act }) => act === "forbid"), ...all.filter(({ act }) => act === "limit"), ...step.around],
    background: all.filter(({ act }) => act === "background"),
  };
}
