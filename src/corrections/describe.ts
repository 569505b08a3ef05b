import type { Plan } from "../annotate/plan.js";
import type { Run } from "../assemble-step.js";
import { type Description, describe, type Subject } from "../compress/describe.js";
import { plainText } from "../compress/draft.js";
import type { Voice } from "../compress/say.js";
import { describeWritten, frameOf } from "../compress/written.js";
import type { CorrectedField } from "../result.js";
import { ownKey } from "./apply.js";
import { digestOf } from "./digest.js";
import { FIELDS } from "./format.js";

/** A step's task, with what was written for it where that fits, and the fields that corrections decide. */
export function describeCorrected(
  subject: Subject,
  plan: Plan,
  voice: Voice,
  run: Run,
): Description & { corrected: CorrectedField[] } {
  const { step } = subject;
  const held = run.held.get(step.id);
  const drafted = describe(subject, plan, voice);
  const written = (held?.task || held?.acceptance) && describeWritten(held, drafted, subject, plan, voice);
  const { description, excess = 0, said = [] } = written || {};
  run.fixed.push(...said);
  if (written && !description)
    run.problems.push({ code: "correction-unfit", args: { step: step.id }, line: step.line, step: step.id });
  if (run.options.review) {
    const { title, guard, room, least } = frameOf(subject, voice);
    const [key, digest, checks] = [ownKey(step, run.plan), digestOf(step), [...subject.checks]];
    run.reviews.push({
      key,
      digest,
      held,
      title: plainText(title),
      hasGuard: guard !== "",
      room,
      least,
      excess,
      checks,
    });
  }
  const corrected = FIELDS.filter((field) => held?.[field] && (description || !["task", "acceptance"].includes(field)));
  return { ...(description ?? drafted), corrected };
}
