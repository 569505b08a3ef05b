import type { Act, Mention, PlanStep, Sentence } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import { isHeading } from "../parse/index.js";
import { gist } from "../text/index.js";
import { listUnder } from "./quote.js";

/** What is left to do in a step, by its worth. A group is said whole or not at all. */
export interface Levels {
  /** The top-level items, and apart from them the tests that go with the work. */
  tasks: Sentence[];
  tests: Sentence[];
  limits: Sentence[][];
  /** Each task's list, and each label with its list; but not one whose items only announce code. */
  lists: Sentence[][];
  /** The further sentences of each paragraph, and the lists within lists. */
  details: Sentence[][];
  background: Sentence[];
  code: Sentence[];
  files: Mention[];
}

/** No line holds more. */
const MOST_SENTENCES = 200;
/** "`a` → `b`" is a change, although it has no verb. */
const OLD_TO_NEW = /^`[^`]+` ?(?:→|->|=>) ?`/;
/** Outside a list, so few words are a label or a remark: "Changes.", "New file.". */
const FRAGMENT = /^\(?(?:[\w'.-]+\)? ?){1,3}$/;

/** `isAboutTests` where those are the work itself. */
export function sortByWorth(step: PlanStep, isAboutTests: boolean): Levels {
  const left = step.sentences.filter(({ isLeft }) => isLeft).slice(0, MOST_SENTENCES);
  const said = new Set([gist(step.opening.text)]);
  const isCode = ({ part, commands, under, sample }: Sentence) =>
    sample !== undefined || (part.kind === "code" && commands.length === 0 && !under?.leads);
  const isWorthSaying = (one: Sentence) => {
    const { text, act, tie, leads, isOrder, isBare, commands, items, part } = one;
    const isFileEntry = isBare && commands.length === 0 && (act === "work" || one.under?.leads);
    if (tie === "proviso" || tie === "result" || isCode(one) || isFileEntry) return false;
    const announcesCode = items.some(isCode) && (isOrder || act !== "work" || part.label !== undefined);
    if (leads) return announcesCode || listUnder(one).some((item) => /\D/.test(gist(item.text)));
    return (
      !((part.kind === "text" || tie === "sequel") && !isOrder && FRAGMENT.test(text)) &&
      !said.has(gist(text)) &&
      said.add(gist(text))
    );
  };
  const worthSaying = left.filter(isWorthSaying);
  const doing = (...acts: Act[]) => worthSaying.filter(({ act }) => acts.includes(act));
  // Where only the routine is left, or the step only describes a fault, that is the work.
  const isStandIn = ({ act, part, field }: Sentence) =>
    act === "routine" ? step.isPartlyDone && part.box !== undefined : field === "action";
  const work = doing("work").length > 0 ? doing("work") : doing("routine", "background").filter(isStandIn);
  const limits = doing("forbid", "limit").filter(({ act, under, tie }) => tie !== "item" || under?.act !== act);
  const top = work.filter(({ under }) => !under);

  const isItem = ({ isOrder, part, leads, field, text }: Sentence) =>
    field !== "files" &&
    (field !== "deliverable" || isOrder) &&
    ((isOrder && text.includes(" ")) ||
      part.box !== undefined ||
      OLD_TO_NEW.test(text) ||
      (leads ? isHeading(part) && part.label !== undefined : part.kind !== "text"));
  const goal = top.find(({ field, leads }) => field === "goal" && !leads);
  const items = top.filter((one) => one === goal || (one.field !== "goal" && isItem(one)));
  const prose = top.filter(({ leads, field }) => !leads && field !== "files");
  const tasks = items.some((one) => one !== goal) ? items : prose;
  const isTest = (one: Sentence) => one.isTest && !isAboutTests && tasks.some((other) => !other.isTest);
  const lists = top.map((one) => (one.leads || tasks.includes(one) ? [one, ...listUnder(one)] : []));
  const listed = new Set([...tasks, ...lists.flat()]);
  const rest = work.filter((one) => !listed.has(one) && one.field !== "files");
  return {
    tasks: tasks.filter((one) => !isTest(one)),
    tests: tasks.filter(isTest),
    limits: [...limits, ...step.around].map((one) => [one, ...listUnder(one)]),
    lists: lists
      .filter((list) => list.length > 1 && !list.slice(1).some(({ leads, items }) => leads && items.some(isCode)))
      .sort(([a], [b]) => Number(a?.isTest) - Number(b?.isTest)),
    details: groupBy(rest, ({ tie, under, part }) => (tie === "item" && under) || part).map((group) =>
      group.flatMap((one) => [one, ...(one.tie === "item" && one.under ? listUnder(one.under) : [])]),
    ),
    background: doing("background"),
    code: left.filter((one) => /work|background/.test(one.act) && isCode(one)),
    files: step.files.filter(({ isEntry }) => isEntry),
  };
}
