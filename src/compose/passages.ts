import type { PlanStep } from "../annotate/plan.js";
import { isRitual } from "../decompose/criteria.js";
import { leadsIn, sentences } from "../text/sentences.js";
import type { Reader } from "../vocabulary/reader.js";

/** A piece of a step that says what the step does. */
export interface Passage {
  text: string;
  line: number;
  place: "title" | "body" | "code";
}

const WORK_ROLES = ["action", "goal", "deliverable"];
const MOST_PASSAGES = 80;

/** A step without its ritual, prohibitions, scope guard and background. */
export function passagesOf(step: PlanStep, reader: Reader): Passage[] {
  const passages: Passage[] = [{ text: step.title, line: step.line, place: "title" }];
  const saysWork =
    step.statements.filter(({ role, part }) => WORK_ROLES.includes(role) && part.kind !== "code").length > 1;
  for (const { role, text, part, parent } of step.statements) {
    if (parent && leadsIn(parent.text) && reader.hasCue(parent.text, "prohibit", "opening")) continue;
    // Some plans give a step nothing but criteria, which then are the work.
    if (!WORK_ROLES.includes(role) && (saysWork || role !== "acceptance")) continue;
    if (passages.length > MOST_PASSAGES) break;
    if (part.kind === "code") passages.push({ text, line: part.line, place: "code" });
    for (const sentence of part.kind === "code" ? [] : sentences(text)) {
      const isAside =
        isRitual(sentence, reader) ||
        reader.hasCue(sentence, "exclude") ||
        reader.hasCue(sentence, "prohibit", "opening");
      if (!isAside) passages.push({ text: sentence, line: part.line, place: "body" });
    }
  }
  return passages;
}
