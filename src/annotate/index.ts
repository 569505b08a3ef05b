import type { Outline } from "../decompose/index.js";
import { isHeading } from "../parse/part.js";
import type { Reader } from "../vocabulary/reader.js";
import { NAMED } from "./fields.js";
import { readOrders } from "./order/dependencies.js";
import type { Plan, Remark } from "./plan.js";
import { readRemarks } from "./remarks.js";
import { shareCriteria } from "./shared-criteria.js";
import { readStatuses } from "./status.js";
import { readStep } from "./step.js";

const SHORTEST_GOAL = { characters: 16, words: 5 };

/** Reads each sentence of a plan once. */
export function annotate(outline: Outline): Plan {
  const { heads, ...shared } = outline;
  const steps = heads.map((head) => readStep(head, outline));
  const remarks = readRemarks(outline, steps);
  readStatuses(steps, remarks, outline);
  for (const step of steps) {
    const last = step.sentences.findLast(({ act }) => act === "check" || act === "work");
    step.failsFirst = [...step.conditions, ...step.around, step.opening, ...(last ? [last] : [])].some(
      ({ expectsFailure }) => expectsFailure,
    );
  }
  const general = remarks.filter(({ about, part }) => about.length === 0 && part.kind !== "code");
  return {
    ...shared,
    steps,
    goal: goalIn(general, steps[0]?.line ?? 0, outline.reader),
    constraints: general.filter(({ field }) => field === "limit"),
    nonGoals: general.filter(({ act }) => act === "exclude"),
    standingChecks: shareCriteria(steps, remarks, outline),
    orders: readOrders(steps, remarks, outline),
  };
}

function goalIn(remarks: readonly Remark[], firstStepLine: number, reader: Reader): Remark | undefined {
  const prose = remarks.filter(
    ({ part, text, line }) =>
      part.parent?.kind !== "record" &&
      !isHeading(part) &&
      text.length >= SHORTEST_GOAL.characters &&
      line <= firstStepLine,
  );
  const isOpening = ({ field, part }: Remark) =>
    field === "action" &&
    part.kind === "text" &&
    !part.bold &&
    /[.。]$/.test(part.text) &&
    (part.parent?.depth ?? 0) < 2;
  const goal = prose.find(({ field }) => field === "goal") ?? prose.slice(0, 2).find(isOpening);
  if (goal?.act !== "work" || goal.leads || NAMED.test(goal.text) || goal.items.some(({ tie }) => tie !== "sequel"))
    return undefined;
  const isAboutItself = reader.hasCue(goal.text, "meta", "opening") || reader.hasCue(goal.text, "pointer");
  return isAboutItself || reader.scan(goal.text, "cues").tokens.length < SHORTEST_GOAL.words ? undefined : goal;
}
