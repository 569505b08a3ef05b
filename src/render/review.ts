import { getWording, writeSetCommand } from "../messages/index.js";
import { looksBuilt } from "../progress/index.js";
import type { Reviewed, Step, StepReview } from "../result.js";
import { oneLine } from "../text/index.js";
import { fenced, paragraphs } from "./text.js";

/** Claude Code gives a model only a preview of longer output. It counts bytes, so they are counted here. */
const LONGEST = 29_000;
const MOST_NAMED = 12;
/** Later steps often change before their turn, when `/orchestrate next` reads them anyway. */
const MOST_UNASKED = 10;

/** The unfinished steps in scope that have had no second reading. What the code shows is for the user to settle. */
export function listUnread({ steps, review }: Reviewed): Step[] {
  const isLeft = (step: Step) => step.status !== "done" && step.status !== "cancelled" && !looksBuilt(step);
  return steps.filter((step) => step.inScope && isLeft(step) && !review.steps[step.id - 1]?.held?.reviewed);
}

/** What a second reader needs beside the plan, for as many steps as fit. It has no draft, since the reader writes each task. */
export function renderReview(result: Reviewed, argument: string, reading: Record<string, string | undefined>): string {
  const { review: words } = getWording(result.locale);
  const { review, plan, steps, scope } = result;
  const due = listUnread(result);
  if (!due[0]) return `${words.nothing}\n`;
  const example = [
    ...Object.entries(reading).flatMap(([name, value]) => (value ? `${name}: ${JSON.stringify(value)}` : [])),
    `steps:\n  - id: ${due[0].id}\n    tags: [impl, db]\n    task: "…"\n    acceptance: ["…", "…"]`,
  ].join("\n");
  const tags = review.tags.map((tag) => `- ${tag}: ${words.tags[tag] ?? words.customTag}`);
  const name = (names: string[]) => oneLine(names.slice(0, MOST_NAMED).join("; ") + (names[MOST_NAMED] ? "; …" : ""));
  const built = steps.filter(looksBuilt).map(({ id }) => id);
  const others = Object.entries(review.splits).map(([split, count]) => `split: ${split} → ${count}`);
  const head = [
    words.intro(name([plan.path, ...review.companions]), steps.length),
    [words.tagsIntro, ...tags].join("\n"),
    words.task,
    words.answer,
    fenced(`${writeSetCommand(argument, [])} - <<'ANSWER'\n${example}\nANSWER`, "sh"),
    words.fields,
    scope !== "next" && words.otherSteps(name(others), name(review.uncovered)),
    scope !== "next" &&
      result.diagnostics.flatMap(({ code, message }) => (code === "left-out" ? message : [])).join("\n"),
    built[0] !== undefined && words.built(built),
    words.steps,
  ];
  let size = Buffer.byteLength(paragraphs(head));
  const entries = due
    .map((step) => renderEntry(step, result))
    .filter((entry, i) => {
      size += Buffer.byteLength(entry) + 1;
      return i === 0 || (size <= LONGEST && (scope !== "all" || i < MOST_UNASKED));
    });
  const rest = due.slice(entries.length);
  const range = `--scope=range:${rest[0]?.id}-${rest.at(-1)?.id}`;
  return paragraphs([...head, entries.join("\n"), rest[0] !== undefined && words.more(rest.length, range)]);
}

function renderEntry(step: Step, { review, plan }: Reviewed): string {
  const { title, room, least, checks, cites } = review.steps[step.id - 1] as StepReview;
  const facts = {
    file: step.source !== plan.path && step.source,
    tags: step.tags,
    room: `${least}-${room}`,
    status: step.status !== "open" && step.status,
    dependsOn: step.dependsOn,
    manual: step.manual,
    critical: step.critical,
    outOfScope: step.outOfScope,
    cites,
    check: checks[0],
    corrected: step.corrected,
    note: step.note,
  };
  const said = Object.entries(facts).flatMap(([name, value]) => (`${value || ""}` ? `${name}: ${value}` : []));
  return oneLine([`${step.id}. ${title}`, ...said].join(" | "));
}
