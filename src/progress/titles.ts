import type { PlanStep } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import { withoutRemarks } from "../decompose/index.js";
import { gist, slug } from "../text/index.js";
import { readLabel, sameNumber } from "../vocabulary/index.js";
import { TRAILERS, type Trailer } from "./commit.js";

/** In letters and digits. Fewer say too little about which step was meant. */
const SHORTEST_OPENING = 20;
const ELLIPSIS = /(?:…|\.\.\.)$/;
/** "C++" and "C#" are different words. */
const SIGN_OF_NAME = /(?<=[a-z]\+?)[+#](?!\w)/gi;
const ID = /^#?\d+[.:]?(?: |$)/;

const toKey = (title: string) => gist(title.replace(SIGN_OF_NAME, (sign) => `${sign.charCodeAt(0)}`));

/** Finds all that a trailer may mean, so that the caller can refuse to guess: single steps, or the tasks of a phase. */
export function createFinder(steps: readonly PlanStep[]) {
  const keyed = steps.map((step) => ({
    step,
    // Whole, as its own trailer has it, and as its line says it, from where the installed command copies it.
    keys: [step.title, step.names.title, step.opening.text].map(toKey),
  }));
  function findTitled(title: string, id: number): PlanStep[] {
    const [key, isCut] = [toKey(title), ELLIPSIS.test(title)];
    const equal = keyed.filter(
      ({ step, keys }) => key && keys.includes(key) && (!isCut || ELLIPSIS.test(step.names.title)),
    );
    const saysEnough = key.length >= SHORTEST_OPENING || (!isCut && /[.!?。]$/.test(title));
    // Without an ellipsis, only the id shows that a long title was cut.
    const mayBeCut = (step: PlanStep) => isCut || (!equal[0] && step.id === id && step.title !== step.names.title);
    const longer = keyed.filter(
      ({ step, keys: [whole] }) => saysEnough && mayBeCut(step) && whole !== key && whole?.startsWith(key),
    );
    return [...new Set([...equal, ...longer])].map(({ step }) => step);
  }
  return ({ key, value }: Trailer): PlanStep[][] => {
    if (key === TRAILERS.phase) return [findNumbered(value, steps)].filter((found) => found[0]);
    const title = value.replace(ID, "");
    const find = (one: string) => findTitled(one, Number.parseInt(value, 10));
    // A stored trailer may have its heading's remarks, such as "(Week 4)".
    const titled = [title, withoutRemarks(title)]
      .flatMap((one) => [find(one), afterLabel(one, find)])
      .find((some) => some[0]);
    // A phase was a step in another split.
    const name = slug(readLabel(title)?.rest || title);
    return (
      titled?.map((step) => [step]) ??
      groupBy(steps, ({ phases }) => phases.find((one) => name && slug(one.title) === name)?.part)
    );
  };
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
