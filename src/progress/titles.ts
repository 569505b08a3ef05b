import type { PlanStep } from "../annotate/index.js";
import { withoutRemarks } from "../decompose/index.js";
import { gist } from "../text/index.js";
import { readLabel } from "../vocabulary/index.js";

/** A longer title is not quoted whole. Stored trailers depend on this number. */
const LONGEST_WHOLE_TITLE = 80;
/** In letters and digits. Fewer say too little about which step was meant. */
const SHORTEST_OPENING = 20;
const ELLIPSIS = /(?:…|\.\.\.)$/;
const CLAUSE_END = /[.!?,;:](?= )|[(—–。！？，；：（、]| -+ /g;
const SENTENCE_END = /[.!?。！？]/;
/** "C++" and "C#" are different words. */
const SIGN_OF_NAME = /(?<=[a-z]\+?)[+#](?!\w)/gi;

/** Gives every step that a trailer's title may mean, so that the caller can refuse to guess between them. */
export function titleFinder(steps: readonly PlanStep[]): (title: string) => PlanStep[] {
  const keyed = steps.map((step) => ({
    step,
    whole: keyOf(step.title),
    // As the step's own trailer has it, and as its line says it, from where the installed command copies it.
    shown: keyOf(step.names.title),
    said: keyOf(step.opening.text),
    openings: listOpenings(step.title),
  }));
  const find = (title: string) => {
    const key = keyOf(title);
    if (key === "") return [];
    const isCut = ELLIPSIS.test(title);
    const equal = keyed.filter(
      ({ step, whole, shown, said }) =>
        [whole, shown, said].includes(key) && (!isCut || ELLIPSIS.test(step.names.title)),
    );
    const longer = keyed.filter(({ whole, openings }) =>
      isCut
        ? key.length >= SHORTEST_OPENING && whole !== key && whole.startsWith(key)
        : equal.length === 0 && openings.includes(key),
    );
    return [...new Set([...equal, ...longer])].map(({ step }) => step);
  };
  return (title) => {
    // A stored trailer may have its heading's remarks, such as "(Week 4)".
    const found = [title, withoutRemarks(title)].flatMap((one) => [find(one), afterLabel(one, find)]);
    return found.find((some) => some.length > 0) ?? [];
  };
}

/** Only a label may be dropped: without its first word, "Backend: add tests" would be another step's title. */
function afterLabel(title: string, find: (title: string) => PlanStep[]): PlanStep[] {
  const label = readLabel(title);
  const colon = title.indexOf(": ");
  const found = find(label?.rest ?? (colon > 0 ? title.slice(colon + 2) : ""));
  const isLabelOf = ({ label: own }: PlanStep) =>
    label
      ? ["phase", "task", "step"].includes(label.kind) || label.series === own?.series
      : own !== undefined && ` ${title.slice(0, colon)}`.endsWith(` ${own.text}`);
  return found.some(isLabelOf) ? found : [];
}

/** Where a long title is cut without an ellipsis: after a sentence, or after a clause that says enough. */
function listOpenings(title: string): string[] {
  if (title.length <= LONGEST_WHOLE_TITLE) return [];
  return [...title.slice(0, 1000).matchAll(CLAUSE_END)].flatMap(({ 0: end, index }) => {
    const key = keyOf(title.slice(0, index));
    return key.length >= SHORTEST_OPENING || SENTENCE_END.test(end) ? [key] : [];
  });
}

function keyOf(title: string): string {
  return gist(title.replace(SIGN_OF_NAME, (sign) => `${sign.charCodeAt(0)}`));
}
