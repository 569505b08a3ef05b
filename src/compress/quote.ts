import { posix } from "node:path";
import type { Sentence } from "../annotate/index.js";
import { groupBy } from "../collections.js";
import { fill, type Wording } from "../messages/index.js";
import type { Span } from "../parse/index.js";
import { CJK, CODE_SPAN } from "../text/index.js";
import { withoutFinalStop } from "../vocabulary/index.js";

/** The fixed phrases of a line, and the file that its bare line numbers mean. An inline plan has none. */
export interface Style {
  phrases: Wording["task"];
  source: string;
}

const ENDS_CJK = new RegExp(`[${CJK}）]$`);
const NOT_QUOTABLE = /[`\t]|(?:Acceptance|Aceptación|of scope|de alcance): /;
/** A call or a bracket shows by itself where it ends. */
const SELF_CONTAINED = /['"]|^[\w.]+\(.*\)$|^[[{(].*[\]})]$/;
const COLON = /: |：/;
const MOST_PASSAGES = 5;

/** Whether a line can hold the sentence exactly: its code has no backticks, tabs or dividers of the line. */
export function isQuotable({ text, inlines }: Sentence): boolean {
  return text !== "" && inlines.every(({ kind, value }) => kind !== "code" || !NOT_QUOTABLE.test(value));
}

/** The sentences with their provisos and results, and with those of their lead-ins that are `needed`. */
export function withContext(sentences: readonly Sentence[], needed: (lead: Sentence) => boolean): Sentence[] {
  const found = new Set(sentences);
  for (const { items, under } of found) {
    for (const item of items) if (/proviso|result/.test(item.tie) && item.act !== "routine") found.add(item);
    for (let lead = under; lead; lead = lead.under) if (lead.act !== "routine" && needed(lead)) found.add(lead);
  }
  return [...found];
}

/** The items that complete a sentence. Its files, code and checks are said apart. */
export function listUnder(lead: Sentence): Sentence[] {
  const acts = [lead.act, "forbid", "limit", ...(lead.leads ? ["background"] : [])];
  return lead.items.filter(
    ({ tie, act, field, sample, isLeft }) =>
      tie === "item" && isLeft && acts.includes(act) && field === lead.field && sample === undefined,
  );
}

/** Each chosen sentence that stands under no other, with the chosen ones below it, in the plan's order. */
export function quote(chosen: readonly Sentence[], style: Style): { root: Sentence; text: string }[] {
  const said = new Set(chosen);
  const findHolder = ({ under }: Sentence): Sentence | undefined =>
    !under || said.has(under) ? under : findHolder(under);
  const inOrder = [...said].sort((a, b) => a.order - b.order);

  function say(sentence: Sentence, isInner: boolean): string {
    const below = inOrder.filter((other) => findHolder(other) === sentence);
    const [results = [], items = []] = ["result", "item"].map((kind) => below.filter(({ tie }) => tie === kind));
    // Each criterion holds by itself. Part of any other list would pass for all of it.
    const isList =
      items.length > 0 &&
      (listUnder(sentence).every((item) => said.has(item)) || (items[0]?.act === "check" && !sentence.restricts));
    let text = quoteSentence(sentence, results.length > 0, style);
    if (results.length > 0) text += ` → ${results.map((result) => say(result, true)).join(", ")}`;
    if (isList) {
      const texts = items.map((item) => say(item, true));
      const list = items[1]?.part === sentence.part ? joinSentences(texts) : texts.join("; ");
      text += isInner && items.length > 1 ? ` (${list})` : `${COLON.test(text + list) ? " —" : ":"} ${list}`;
    } else if (sentence.leads && sentence.items.length > 0) {
      const pointer = pointTo(withItems(sentence).slice(1), style);
      text += isInner || COLON.test(text) ? ` (${pointer})` : `: ${pointer}`;
    }
    const after = below.filter((other) => !results.includes(other) && !(isList && items.includes(other)));
    return joinSentences([text, ...after.map((other) => say(other, isInner))]);
  }
  return inOrder.filter((sentence) => !findHolder(sentence)).map((root) => ({ root, text: say(root, false) }));
}

function quoteSentence(sentence: Sentence, hasResult: boolean, style: Style): string {
  const { text, act, commands, isBare, under, expectsFailure, items } = sentence;
  if (!isQuotable(sentence)) return pointTo([sentence], style);
  const words = quoteCode(withoutFinalStop(text), act === "check");
  if (!isBare || commands.length === 0) return words;
  if (act === "work") return under ? words : fill(style.phrases.run, words);
  const isPlain = act === "check" && !hasResult && !under?.restricts && !under?.expectsFailure && !expectsFailure;
  return isPlain && (commands[0]?.effect === "checks" || items.length > 0)
    ? fill(style.phrases.succeeds, words)
    : words;
}

/** Without its backticks, code of several words would run into the sentence; but not a command that opens a criterion. */
export function quoteCode(text: string, isCriterion: boolean): string {
  return text.replace(CODE_SPAN, (span, at: number) => {
    const code = span.slice(1, -1);
    const isClear = isCriterion && at === 0 && !text.startsWith(" -", span.length);
    return code.includes(" ") && !isClear && !SELF_CONTAINED.test(code) ? `\`'${code}'\`` : span;
  });
}

const withItems = (sentence: Sentence): Sentence[] => [sentence, ...sentence.items.flatMap(withItems)];

function pointTo(sentences: readonly Sentence[], style: Style): string {
  const spans = sentences.map(({ line, part }) => ({ ...part, line }));
  return style.source ? fill(style.phrases.see, citeLines(spans, style)) : style.phrases.seePlan;
}

/** "lines 3-9". Another file is named, with each of its passages, since what lies between them is not the step's. */
export function citeLines(spans: readonly Span[], { phrases, source: home }: Style): string {
  const files = groupBy(spans, ({ source }) => source).map((own) => {
    const source = own[0]?.source ?? home;
    const numbers = passages(own, source === home ? Infinity : 2).join(", ");
    const lines = fill(/\D/.test(numbers) ? phrases.lines : phrases.line, numbers);
    return source === home ? lines : `${posix.relative(posix.dirname(`/${home}`), `/${source}`)}, ${lines}`;
  });
  return home ? files.join(", ") : phrases.inPlan;
}

/** Spans within `gap` lines of each other are one passage. The gap grows until the passages are few. */
function passages(spans: readonly Span[], gap: number): string[] {
  const found: [from: number, to: number][] = [];
  for (const { line, endLine } of spans.toSorted((a, b) => a.line - b.line)) {
    const last = found.at(-1);
    if (last && line - last[1] < gap) last[1] = Math.max(last[1], endLine);
    else found.push([line, endLine]);
  }
  return found.length > MOST_PASSAGES ? passages(spans, gap * 2) : found.map((ends) => [...new Set(ends)].join("-"));
}

/** Sentences with a stop between them and none at the end. */
export function joinSentences(texts: readonly string[]): string {
  return texts.map(withoutFinalStop).reduce((joined, sentence) => {
    if (joined === "" || sentence === "") return joined + sentence;
    return joined + (/[!?…！？]$/.test(joined) ? " " : ENDS_CJK.test(joined) ? "。" : ". ") + sentence;
  }, "");
}
