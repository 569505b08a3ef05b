import { hasCodeTag } from "../catalog/catalog.js";
import { kindOfFile } from "../catalog/files.js";
import type { Criterion } from "../decompose/criteria.js";
import type { PlanStep } from "../decompose/plan.js";
import type { Wording } from "../messages/index.js";
import { gist } from "../text/fold.js";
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
const LONGEST_NAMES = 80;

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
  return stated.filter(({ text }) => gist(text) !== "");
}

function say({ command, outcome }: Criterion, words: Wording): string {
  const result = withoutFinalStop(outcome);
  if (!command) return result;
  const code = `\`${oneLine(command).replaceAll("`", "'")}\``;
  return result ? `${code} → ${result}` : words.task.succeeds(code);
}

/** For a step that states none: criteria from what it delivers. They name only files and code that the step names. */
export function derivedAcceptance(step: PlanStep, tags: readonly string[], { task }: Wording): Acceptance[] {
  const code = ["migration", "impl", "refactor"].find((tag) => tags.includes(tag));
  const purposes = tags.filter(
    (tag) => tag === code || !["db", "security", "impl", "refactor", "migration"].includes(tag),
  );
  const topics = code ? tags.filter((tag) => tag === "db" || tag === "security").reverse() : [];
  const known = [...purposes, ...topics].filter((tag): tag is keyof typeof task.derived =>
    Object.hasOwn(task.derived, tag),
  );
  const derived = (known.length > 0 ? known : ["review" as const]).map((tag) => ({
    text: task.derived[tag](subjectOf(step, tag)),
    source: "",
  }));
  const deliverable = step.statements.find(
    ({ role, part, text }) => role === "deliverable" && part.kind !== "code" && !/[:：]$/.test(text),
  );
  const delivered = deliverable
    ? [{ text: task.delivered(withoutFinalStop(deliverable.text)), source: deliverable.text }]
    : [];
  return [...delivered, ...derived].map((criterion) => ({ ...criterion, isCommand: false }));
}

/** The names of the files that the step delivers for a tag, if they are few. */
function subjectOf({ mainFiles }: PlanStep, tag: string): string {
  const kinds = hasCodeTag([tag]) ? ["source", "asset", "db"] : [tag];
  const files = mainFiles.filter((file) => kinds.includes(kindOfFile(file) ?? "") && !/[*/]$|\*/.test(file));
  const names = [...new Set(files.map((file) => file.slice(file.lastIndexOf("/") + 1)))];
  return names.length <= MOST_FILES && names.join().length < LONGEST_NAMES ? names.join(", ") : "";
}
