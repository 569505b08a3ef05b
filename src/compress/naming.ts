import type { PlanStep } from "../annotate/plan.js";
import type { Wording } from "../messages/index.js";
import { shorten, withoutFinalStop } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";
import { sameNumber } from "../vocabulary/numbering.js";
import type { Detail } from "./details.js";
import { joinSentences } from "./prose.js";

const LONGEST_TITLE = 80;
const LONGEST_SENTENCE = 240;

export interface Names {
  /** At most 80 characters. */
  title: string;
  /** What goes before the title wherever the plan's own label differs from the id. */
  prefix: string;
  fullTitle: string;
}

export function namesOf({ id, label, title, part }: PlanStep, words: Wording): Names {
  const own = withoutFinalStop(withoutBackticks(title)) ? withoutFinalStop(title) : "";
  const fullTitle = own || (part.kind === "root" ? words.report.wholePlan : `${words.report.step} ${id}`);
  // An id such as "setup-db" is a name, and cannot be mistaken for a position.
  const differs =
    label &&
    !/^[a-z][a-z_-]{3,}$/i.test(label.number) &&
    sameNumber(label.number) !== `${id}` &&
    label.text !== fullTitle;
  const shown = label?.kind === "bare" ? `${words.report.step} ${label.text}` : label?.text;
  return {
    fullTitle,
    title: withoutBackticks(shorten(fullTitle, LONGEST_TITLE)).trim(),
    prefix: differs ? `${shown}: ` : "",
  };
}

/** One to three sentences. */
export function intentOf(fullTitle: string, details: readonly Detail[]): string {
  const work = details.filter(({ kind, announces, text }) => kind === "work" && !announces && text !== "");
  const first = (work.length > 0 ? work : details.filter(({ kind }) => kind === "check")).slice(0, 3);
  const said = first.map(({ text }) => shorten(text, LONGEST_SENTENCE));
  const opening = said.length === 0 || fullTitle.length > LONGEST_TITLE ? [shorten(fullTitle, LONGEST_SENTENCE)] : [];
  const intent = withoutBackticks(joinSentences([...opening, ...said].slice(0, 3)));
  return /[!?…！？]$/.test(intent) ? intent : `${intent}.`;
}
