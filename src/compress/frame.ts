import type { PlanStep, Sentence } from "../annotate/index.js";
import { fill } from "../messages/index.js";
import { gist, withoutBackticks } from "../text/index.js";
import { stockShare, withoutFinalStop } from "../vocabulary/index.js";
import { citeLines, isQuotable, quote, type Style, withContext } from "./quote.js";

export interface Subject {
  step: PlanStep;
  tags: readonly string[];
  /** The project's own commands that check this step's files. */
  checks: readonly string[];
  /** What a line must say of a step that is not to run now, or nothing. */
  hold: string;
  brief: string | undefined;
  style: Style;
  /** The most UTF-16 units that fit between the quotes. */
  room: number;
  /** What someone wrote, which is said whole and instead of the plan's words. An empty guard takes the plan's away. */
  written: { task: string; criteria: { text: string; sentences: Sentence[] }[]; guard: string | undefined };
}

const MOST_GUARD_ITEMS = 40;
const LONGEST_CONTEXT = 200;
/** "Implementation plan" names nothing. */
const MOSTLY = 0.5;

/** What stands around a step's work, whether that is quoted or written. */
export function frameStep({ step, brief, style, hold, written }: Subject) {
  const { phrases } = style;
  const { opening, conditions, struck, names, file: plan } = step;
  const range = style.source ? ` (${citeLines([step], style)})` : "";
  const provisos = withContext([opening], () => false).slice(1);
  const title = withoutFinalStop(withoutBackticks(opening.text)) ? withoutFinalStop(opening.text) : names.fullTitle;
  const isTitled = !struck && [...provisos, ...conditions, ...(opening.text ? [opening] : [])].every(isQuotable);
  const isNew = (text: string) => text.length < LONGEST_CONTEXT && !gist(step.title).includes(gist(text));
  const goal = plan.goal?.field === "goal" && isQuotable(plan.goal) ? plan.goal.text : "";
  const cited = step.criteriaElsewhere.filter(({ source }) => source !== step.source);
  return {
    /** Nothing where it cannot be quoted, and `number` must stand for it. */
    title: isTitled ? names.prefix + title + range : undefined,
    number: fill(phrases.step, step.id) + range,
    conditions: [
      hold,
      ...quote(provisos, style).map(({ text }) => text),
      ...conditions.map(({ text }) => fill(phrases.under, withoutFinalStop(text))),
    ],
    brief: brief ? fill(phrases.readBrief, brief) : "",
    cited: cited.length > 0 ? fill(phrases.cited, citeLines(cited, style)) : "",
    guards:
      written.guard !== undefined || struck || !step.guard[0] ? [written.guard ?? ""] : quoteGuard(step.guard, style),
    /** What may lengthen a short task: true context first, then fixed sentences. */
    context: [
      ...(isNew(goal) ? [fill(phrases.goal, goal)] : []),
      ...(isNew(plan.title) && stockShare(plan.title) < MOSTLY ? [fill(phrases.partOf, plan.title)] : []),
      ...phrases.padding,
    ],
  };
}

/** The ways to say a scope guard, the fullest first: word for word, its whole leading items, or only where it is. */
function quoteGuard(guard: readonly Sentence[], style: Style): string[] {
  const items = guard.filter(({ leads }) => !leads);
  const pointer = fill(style.phrases.inFull, citeLines(guard, style));
  const end = items.findIndex((item, i) => i === MOST_GUARD_ITEMS || !isQuotable(item));
  const texts = items.slice(0, end < 0 ? undefined : end).map((_, i) => {
    const said = withContext(items.slice(0, i + 1), ({ act, restricts }) => act === "exclude" || restricts);
    const text = quote(said, style)
      .map((root) => root.text)
      .join("; ");
    return i === items.length - 1 ? text : `${text} (${pointer})`;
  });
  return [...texts.reverse().filter((text) => /[^\s.;,:。；，：`]/.test(text)), pointer];
}
