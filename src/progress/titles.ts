import type { PlanStep } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import { withoutRemarks } from "../decompose/index.js";
import { gist, slug } from "../text/index.js";
import { readLabel, sameNumber } from "../vocabulary/index.js";
import { TRAILERS, type Trailer } from "./commit.js";

/** A longer title is not quoted whole. Stored trailers depend on this number. */
const LONGEST_WHOLE_TITLE = 80;
/** In letters and digits. Fewer say too little about which step was meant. */
const SHORTEST_OPENING = 20;
const ELLIPSIS = /(?:…|\.\.\.)$/;
const CLAUSE_END = /[.!?,;:](?= )|[(—–。！？，；：（、]| -+ /g;
const SENTENCE_END = /[.!?。！？]/;
/** "C++" and "C#" are different words. */
const SIGN_OF_NAME = /(?<=[a-z]\+?)[+#](?!\w)/gi;
const ID = /^#?\d+[.:]?(?: |$)/;

const finders = new WeakMap<readonly PlanStep[], (title: string) => PlanStep[]>();

/** All that a trailer may mean, so that the caller can refuse to guess: single steps, or the tasks of a phase. */
export function findNamed({ key, value }: Trailer, steps: readonly PlanStep[]): PlanStep[][] {
  if (key === TRAILERS.phase) return [findNumbered(value, steps)].filter((found) => found[0]);
  const title = value.replace(ID, "");
  const find = finders.get(steps) ?? indexTitles(steps);
  finders.set(steps, find);
  const titled = find(title).map((step) => [step]);
  if (titled[0]) return titled;
  // The phase was a step in another split.
  const name = slug(readLabel(title)?.rest || title);
  return groupBy(steps, ({ phases }) => phases.find((one) => name && slug(one.title) === name)?.part);
}

/** "F2" is the plan's own number 2: a phase, or a step. */
function findNumbered(value: string, steps: readonly PlanStep[]): PlanStep[] {
  const { index } = (steps[0] as PlanStep).file;
  const written = readLabel(value)?.number ?? value;
  const number = sameNumber(written).replace(/^f(?=\d)/, "");
  const target = index.lookUp(undefined, written) ?? index.lookUp("phase", number) ?? index.lookUp(undefined, number);
  const ids = target?.level === "inside" ? [] : (index.lookUp("phase", number) ?? target)?.ids;
  return steps.filter(({ id }) => ids?.includes(id));
}

function indexTitles(steps: readonly PlanStep[]): (title: string) => PlanStep[] {
  const keyed = steps.map((step) => ({
    step,
    whole: toKey(step.title),
    // As the step's own trailer has it, and as its line says it, from where the installed command copies it.
    shown: toKey(step.names.title),
    said: toKey(step.opening.text),
    openings: listOpenings(step.title),
  }));
  const find = (title: string) => {
    const key = toKey(title);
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
    const key = toKey(title.slice(0, index));
    return key.length >= SHORTEST_OPENING || SENTENCE_END.test(end) ? [key] : [];
  });
}

function toKey(title: string): string {
  return gist(title.replace(SIGN_OF_NAME, (sign) => `${sign.charCodeAt(0)}`));
}
