import { posix } from "node:path";
import type { Mention, PlanStep, Sentence } from "../annotate/index.js";
import { fill } from "../messages/index.js";
import { CODE_SPAN, inert, withoutBackticks } from "../text/index.js";
import { type Criterion, joinWithAnd } from "./criteria.js";
import type { Levels } from "./levels.js";
import { joinSentences, quote, type Style } from "./quote.js";

/** A task while it is being filled. */
export interface Draft {
  /** The title and what must stand beside it. */
  opening: readonly string[];
  work: readonly Sentence[];
  files: readonly Mention[];
  context: readonly string[];
  criteria: readonly Criterion[];
  guard: string;
  /** All that there is to say, so that the task can tell what it leaves out. Nothing for a written task. */
  due?: Levels & { criteria: readonly Criterion[] };
}

export const EMPTY_DRAFT: Draft = { opening: [], work: [], files: [], context: [], criteria: [], guard: "" };
export const MOST_CRITERIA = 3;
const MOST_NAMES = 4;
/** The words that divide a task. In the plan's own text they lose their colon, so that they divide nothing. */
const DIVIDERS = /:(?= |$)(?<=(?:Acceptance|Aceptación|Out of scope|Fuera de alcance):)/g;
const CODE_OR_DIVIDER = new RegExp(`${CODE_SPAN.source}|;+(?= |$)`, "g");

/** The task as it is printed between the quotes. */
export function printTask(draft: Draft, { source, id }: PlanStep, style: Style): string {
  const { phrases } = style;
  const work = [...draft.opening, ...printWork(draft.work, style)];
  const said = [...work, ...draft.criteria.flatMap(({ text, sentences }) => (sentences[0] ? [] : text))].join();
  const unsaid = draft.files.filter(
    ({ name, use }) => !said.includes(name) && !(use === "delete" && said.includes(posix.basename(name))),
  );
  const named = (isGone: boolean) =>
    unsaid.flatMap(({ name, use }) => ((use === "delete") === isGone ? `\`${name}\`` : []));
  const [kept, gone] = [named(false), named(true)];
  const body = joinSentences([
    ...work,
    kept.length > 0 ? fill(phrases.files[Number(kept.length > 1)] ?? "", kept.join(", ")) : "",
    gone.length > 0 ? fill(phrases.remove, joinWithAnd(gone, phrases)) : "",
    ...draft.context,
    printLeftOut(draft, work.join(" "), style),
  ]);
  const criteria = `${phrases.acceptance}: ${printCriteria(draft.criteria).join("; ")}`;
  const guard = draft.guard ? `; ${phrases.outOfScope}: ${plainText(draft.guard)}` : "";
  return inert(`[Plan: ${source || "inline"}#step-${id}] ${plainText(body)}; ${criteria}${guard}`);
}

/** Items that are no sentences make one list, and keep the name of their field. */
export function printWork(work: readonly Sentence[], style: Style): string[] {
  const texts: string[] = [];
  let before: Sentence | undefined;
  for (const { root, text } of quote(work, style)) {
    const { field, isOrder, part } = root;
    const isPhrase =
      !isOrder &&
      root.act === "work" &&
      !/[:：]|[.。] /.test(text) &&
      !(part.kind === "item" && /[.。]$/.test(root.text));
    const label = isPhrase && (field === "goal" || field === "deliverable") ? style.phrases.labels[field] : "{}";
    if (isPhrase && part.kind === "item" && before && before.part.group === part.group)
      texts.push(`${texts.pop()}; ${text}`);
    else
      texts.push(
        fill(
          before?.field === field ? "{}" : label,
          text.replace(/^[a-z](?=[a-z]+ )/, (first) => first.toUpperCase()),
        ),
      );
    before = isPhrase ? root : undefined;
  }
  return texts;
}

/** A line has three places, so the last holds any further criteria. */
export function printCriteria(criteria: readonly Criterion[]): string[] {
  const texts = criteria.map(({ text }) => {
    const undivided = text.replace(CODE_OR_DIVIDER, (match) => (match[0] === "`" ? match.replace(/; +/g, ";") : ","));
    return plainText(undivided).replace(/;+(?= |$)/g, ",");
  });
  return texts.length > MOST_CRITERIA
    ? [...texts.slice(0, MOST_CRITERIA - 1), joinSentences(texts.slice(MOST_CRITERIA - 1))]
    : texts;
}

function printLeftOut({ due, work, files, criteria }: Draft, text: string, { phrases }: Style): string {
  if (!due) return "";
  const said = new Set([...work, ...criteria.flatMap(({ sentences }) => sentences)]);
  const lacks = (sentences: readonly Sentence[]) => sentences.some((one) => !said.has(one));
  if ([due.tasks, due.tests, ...due.limits, ...due.lists.map((list) => list.slice(0, 1))].some(lacks))
    return fill(phrases.leftOut, phrases.rest);
  const lacksFile = files.length === 0 && due.files.some(({ name }) => !text.includes(name));
  const code = due.code.filter(({ under }) => !(under?.leads && said.has(under)));
  const names = work.length > 0 ? [] : [...new Set(code.flatMap((one) => one.defines))];
  const isNamed = names.length > 0 && names.length <= MOST_NAMES;
  const kinds = [
    (lacksFile || [...due.lists, ...due.details, due.background].some(lacks)) && phrases.details,
    lacks(code) && (isNamed ? fill(phrases.defining, `\`${names.join(", ")}\``) : phrases.code),
    due.criteria.some(({ sentences }) => lacks(sentences)) && phrases.criteria,
  ].filter((kind) => kind !== false);
  return kinds.length > 0 ? fill(phrases.leftOut, joinWithAnd(kinds, phrases)) : "";
}

export function plainText(text: string): string {
  return withoutBackticks(text).replace(DIVIDERS, " -").trim();
}
