import type { PlanStep } from "../annotate/plan.js";
import { hasCodeTag, TOPIC_TAGS } from "../catalog/catalog.js";
import type { Criterion } from "../decompose/criteria.js";
import type { Wording } from "../messages/index.js";
import { gist } from "../text/fold.js";
import { leadsIn, withoutFinalStop } from "../text/sentences.js";
import { oneLine } from "../text/visible.js";
import { filesIn, kindOfFile } from "../vocabulary/files.js";

export interface Acceptance {
  text: string;
  /** The sentences that it came from. */
  sources: string[];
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
    sources: [criterion.source],
    isCommand: criterion.command !== "",
  }));
  return stated.filter(({ text }) => gist(text) !== "");
}

function say({ command, outcome }: Criterion, words: Wording): string {
  const result = withoutFinalStop(outcome);
  if (!command) return result;
  // "; " divides the criteria, and a comma in its place would make another command.
  const code = `\`${oneLine(command).replaceAll("`", "'").replaceAll("; ", ";")}\``;
  return result ? `${code} → ${result}` : words.task.succeeds(code);
}

/** For a step that states none: criteria from what it delivers. They name only files and things that the step names. */
export function derivedAcceptance(step: PlanStep, tags: readonly string[], { task }: Wording): Acceptance[] {
  // A change to nothing but CI files or documents is checked as those are, and has no tests to pass.
  const isCovered = (file: string) => kindOfFile(file) !== "db" && tags.includes(kindOfFile(file) ?? "");
  const listed = listedFiles(step);
  const hasOwnCheck = listed.length > 0 && listed.every(isCovered);
  const code = ["migration", "impl", "refactor"].find((tag) => tags.includes(tag) && !(tag === "impl" && hasOwnCheck));
  const wanted = tags.filter((tag) => (TOPIC_TAGS.includes(tag) ? code : tag === code || !hasCodeTag([tag])));
  const known = wanted.filter((tag): tag is keyof typeof task.derived => Object.hasOwn(task.derived, tag));
  const derived = (known.length > 0 ? known : ["review" as const]).map((tag) =>
    task.derived[tag](subjectOf(step, tag)),
  );
  const sources = step.statements.flatMap(({ role, part, text }) =>
    role === "deliverable" && part.kind !== "code" && !leadsIn(text) ? [text] : [],
  );
  const delivered =
    sources.length > 0 ? [{ text: task.delivered(sources.map(withoutFinalStop).join(", ")), sources }] : [];
  return [...delivered, ...derived.map((text) => ({ text, sources: [] }))].map((criterion) => ({
    ...criterion,
    isCommand: false,
  }));
}

/** The names of the files that the step lists, or has in its title, for a tag; nothing if they are many. */
function subjectOf(step: PlanStep, tag: string): string {
  const kinds = tag === "impl" ? ["source", "asset", "db"] : [tag];
  const listed = listedFiles(step);
  const own = listed.length > 0 ? listed : filesIn(step.title);
  const files = own.filter((file) => kinds.includes(kindOfFile(file) ?? "") && !/\*|\/$/.test(file));
  const names = [...new Set(files.map((file) => file.slice(file.lastIndexOf("/") + 1)))];
  return names.length <= MOST_FILES && names.join().length < LONGEST_NAMES ? names.join(", ") : "";
}

function listedFiles({ mainFiles, statements }: PlanStep): string[] {
  return statements.some(({ role }) => role === "files") ? mainFiles : [];
}
