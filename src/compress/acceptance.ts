import { hasCodeTag } from "../catalog/catalog.js";
import { kindOfFile } from "../catalog/files.js";
import type { Criterion } from "../decompose/criteria.js";
import type { PlanStep } from "../decompose/plan.js";
import type { Wording } from "../messages/index.js";
import { withoutFinalStop } from "../text/sentences.js";
import { oneLine } from "../text/visible.js";

export interface Acceptance {
  text: string;
  /** The sentence that it came from. */
  source: string;
  /** A command cannot be cut short. */
  isCommand: boolean;
}

const MOST_FILES = 2;

/** Every criterion of a step, the most useful first: what is not yet met, and a command to run among the first three. */
export function acceptanceOf(step: PlanStep, words: Wording): Acceptance[] {
  const unmet = step.criteria.filter(({ met }) => !met);
  const criteria = unmet.length > 0 && !step.done ? unmet : [...step.criteria];
  const runnable = criteria.findIndex(({ command }) => command !== "");
  if (runnable > 1) criteria.splice(1, 0, ...criteria.splice(runnable, 1));
  const stated = criteria.map((criterion) => ({
    text: say(criterion, words),
    source: criterion.source,
    isCommand: criterion.command !== "",
  }));
  return stated.filter(({ text }) => text.replaceAll("`", "").trim() !== "");
}

function say({ command, outcome }: Criterion, words: Wording): string {
  const result = withoutFinalStop(outcome);
  if (!command) return result;
  const code = `\`${oneLine(command).replaceAll("`", "'")}\``;
  return result ? `${code} → ${result}` : words.task.succeeds(code);
}

/** For a step that states none: criteria from what it delivers. They name only files that the step names. */
export function derivedAcceptance(step: PlanStep, tags: readonly string[], words: Wording): Acceptance[] {
  const { derived } = words.task;
  const purpose = hasCodeTag(tags)
    ? (tags.find((tag) => tag === "impl" || tag === "migration") ?? "refactor")
    : tags.find((tag) => tag !== "db" && tag !== "security");
  const kinds = purpose === "test" || purpose === "docs" || purpose === "build" ? [purpose] : [];
  const files = step.files.filter((file) => kinds.some((kind) => kindOfFile(file) === kind));
  const where = files.length <= MOST_FILES && files.join().length < 80 ? files.join(", ") : "";
  const deliverable = step.statements.find(
    ({ role, part, text }) => role === "deliverable" && part.kind !== "code" && !/[:：]$/.test(text),
  );
  const main = Object.hasOwn(derived, purpose ?? "") ? derived[purpose as keyof typeof derived] : derived.review;
  const extras = (["db", "security"] as const)
    .filter((tag) => tags.includes(tag) && hasCodeTag(tags))
    .map((tag) => derived[tag](""));
  const delivered = deliverable
    ? [{ text: words.task.delivered(withoutFinalStop(deliverable.text)), source: deliverable.text, isCommand: false }]
    : [];
  return [...delivered, ...[main(where), ...extras.slice(-1)].map((text) => ({ text, source: "", isCommand: false }))];
}
