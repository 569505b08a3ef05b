import type { PlanStep } from "../annotate/plan.js";
import { fill, type Wording } from "../messages/index.js";
import { shorten, withoutFinalStop } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";
import { sameNumber } from "../vocabulary/numbering.js";
import { citedCriteria } from "./elsewhere.js";
import { isExact, linesOf, sayAll, type Voice, withItsOwn } from "./say.js";

const LONGEST_TITLE = 80;

export interface Names {
  /** At most 80 characters. */
  title: string;
  /** What goes before the title wherever the plan's own label differs from the id. */
  prefix: string;
  fullTitle: string;
}

export function namesOf({ id, label, title, part }: PlanStep, words: Wording): Names {
  const own = withoutFinalStop(withoutBackticks(title)) ? withoutFinalStop(title) : "";
  const fullTitle = own || (part.kind === "root" ? words.report.wholePlan : fill(words.task.step, id));
  // An id such as "setup-db" is a name, and cannot be mistaken for a position.
  const differs =
    label &&
    !/^[a-z][a-z_-]{3,}$/i.test(label.number) &&
    sameNumber(label.number) !== `${id}` &&
    label.text !== fullTitle;
  const shown = label?.kind === "bare" ? fill(words.task.step, label.text) : label?.text;
  return {
    fullTitle,
    title: withoutBackticks(shorten(fullTitle, LONGEST_TITLE)).trim(),
    prefix: differs ? `${shown}: ` : "",
  };
}

/** How a task starts: with the whole title and the conditions on it, or, where that cannot be said, with its number. */
export function openingsOf(
  { step, names, brief }: { step: PlanStep; names: Names; brief: string | undefined },
  voice: Voice,
): { titled: string[] | undefined; untitled: string[] } {
  const { task, hasFile } = voice;
  const { opening, conditions, struck } = step;
  const range = hasFile ? ` (${linesOf([step], voice)})` : "";
  const briefFirst = brief ? [fill(task.readBrief, brief)] : [];
  const provisos = [...withItsOwn(opening, () => false)].filter((sentence) => sentence !== opening);
  const title = withoutFinalStop(withoutBackticks(opening.text)) ? withoutFinalStop(opening.text) : names.fullTitle;
  const isSayable = !struck && [...provisos, ...conditions, ...(opening.text ? [opening] : [])].every(isExact);
  const titled = [
    names.prefix + title + range,
    ...sayAll(new Set(provisos), voice).map(({ text }) => text),
    ...conditions.map(({ text }) => fill(task.under, withoutFinalStop(text))),
    ...(citedCriteria(step).length > 0 ? [fill(task.cited, linesOf(citedCriteria(step), voice))] : []),
    ...briefFirst,
  ];
  const untitled = [fill(task.step, step.id) + range, struck ? task.struck : task.readLines, ...briefFirst];
  return { titled: isSayable ? titled : undefined, untitled };
}
