import { getWording, type Wording } from "../messages/index.js";
import type { Reviewed, Step, StepReview } from "../result.js";
import { oneLine } from "../text/index.js";
import { fenced, paragraphs } from "./text.js";

/** Claude Code gives a model only a preview of longer output. It counts bytes, so they are counted here. */
const LONGEST = 29_000;
const MOST_NAMED = 12;

interface Asked {
  argument: string;
  companions: readonly string[];
  split: string | undefined;
  section: string | undefined;
}

/** The drafts that have had no second reading, as many as fit, with all that a reader needs to judge and mend them. */
export function renderReview(result: Reviewed, { argument, companions, ...reading }: Asked): string {
  const { review: words } = getWording(result.locale);
  const { review } = result;
  const due = result.steps.filter(({ id, inScope }) => inScope && !review.steps[id - 1]?.held?.reviewed);
  if (due.length === 0) return `${words.nothing}\n`;
  const plan = `'${oneLine(argument).replaceAll("'", "'\\''")}'`;
  const id = due[0]?.id ?? 1;
  const example = [
    ...Object.entries(reading).flatMap(([name, value]) => (value ? `${name}: ${JSON.stringify(value)}` : [])),
    `steps:\n  - id: ${id}\n    tags: [impl, db]\n    task: "…"\n    acceptance: ["…", "…"]\n  - id: ${id + 1}`,
  ].join("\n");
  const custom = review.tags.filter((tag) => !(tag in words.tags));
  const head = [
    words.intro(oneLine([result.plan.path, ...companions.slice(0, MOST_NAMED)].join(", ")), result.steps.length),
    words.tagsIntro,
    Object.entries(words.tags)
      .map(([tag, meaning]) => `- ${tag}: ${meaning}`)
      .join("\n"),
    custom.length > 0 && words.customTags(custom.join(", ")),
    words.tagRules,
    words.task,
    words.checks(review.checks.slice(0, MOST_NAMED).map(oneLine)),
    words.answer,
    fenced(`plan-orquestar set ${plan} - <<'ANSWER'\n${example}\nANSWER`, "sh"),
    words.fields,
    words.drafts,
  ];
  const countBytes = (text: string) => Buffer.byteLength(text) + 2;
  let size = countBytes(paragraphs(head));
  const entries: string[] = [];
  for (const step of due) {
    const entry = renderEntry(step, result, words);
    size += countBytes(entry);
    if (size > LONGEST && entries.length > 0) break;
    entries.push(entry);
  }
  const rest = due.slice(entries.length);
  const range = `--scope=range:${rest[0]?.id}-${rest.at(-1)?.id}`;
  return paragraphs([...head, ...entries, rest.length > 0 ? words.more(rest.length, range) : words.end]);
}

function renderEntry(step: Step, { review, locale }: Reviewed, words: Wording["review"]): string {
  const { title, room, least, hasGuard, checks } = review.steps[step.id - 1] as StepReview;
  const isSettled = step.status === "done" || step.status === "cancelled";
  const facts = {
    id: step.id,
    at: `${step.source}:${step.line}-${step.endLine}`,
    status: step.status,
    ...(step.manual && { manual: true }),
    tags: step.tags,
    ...(step.dependsOn.length > 0 && { dependsOn: step.dependsOn }),
    ...(step.corrected.length > 0 && { corrected: step.corrected }),
  };
  if (isSettled) return JSON.stringify({ ...facts, title: step.heading });
  const draft = /#step-\d+\] (.*)"$/.exec(step.command ?? "")?.[1];
  return [
    JSON.stringify({ ...facts, ...(checks.length > 0 && { checks }) }),
    `${words.draft}: ${draft}`,
    `${words.frame}: ${title}. <task>; ${getWording(locale).task.acceptance}: <acceptance>${hasGuard ? words.guard : ""}`,
    words.room(least, room),
  ].join("\n");
}
