import type { StepHead } from "../decompose/index.js";
import { fill, type Wording } from "../messages/index.js";
import { shorten, withoutFinalStop } from "../text/sentences.js";
import { withoutBackticks } from "../text/visible.js";
import { sameNumber } from "../vocabulary/numbering.js";

const LONGEST_TITLE = 80;

export interface Names {
  /** At most 80 characters. */
  title: string;
  /** What goes before the title wherever the plan's own label differs from the id. */
  prefix: string;
  fullTitle: string;
}

export function namesOf({ id, label, title, part }: StepHead, words: Wording): Names {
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
