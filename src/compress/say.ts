import type { Sentence } from "../annotate/sentence.js";
import { fill, type Wording } from "../messages/index.js";
import type { Span } from "../parse/part.js";
import { isHeading } from "../parse/part.js";
import { CJK } from "../text/fold.js";
import { withoutFinalStop } from "../text/sentences.js";
import { CODE_SPAN } from "../text/tokens.js";
import { linesElsewhere } from "./elsewhere.js";
import { listOf } from "./lists.js";

/** The words of a line, and whether it can point to lines of a file. */
export interface Voice {
  task: Wording["task"];
  hasFile: boolean;
  /** The file that bare line numbers mean. */
  source: string;
}

const ENDS_CJK = new RegExp(`[${CJK}）]$`);
const SHORT_ITEM = 40;
const MOST_NAMES = 5;

/** Whether a line can hold the sentence's code exactly: it has no backticks, tabs or dividers of its own. */
export function isExact({ text, inlines }: Sentence): boolean {
  return (
    text !== "" &&
    inlines.every(
      ({ kind, value }) => kind !== "code" || !/[`\t]|(?:Acceptance|Aceptación|of scope|de alcance): /.test(value),
    )
  );
}

/** A sentence, with all that it is never said without. `needsLead` chooses among what it stands under. */
export function withItsOwn(
  sentence: Sentence,
  needsLead: (lead: Sentence) => boolean,
  found = new Set<Sentence>(),
): Set<Sentence> {
  if (found.has(sentence) || (sentence.act === "ritual" && found.size > 0)) return found;
  found.add(sentence);
  for (const item of sentence.items)
    if (item.tie === "proviso" || item.tie === "result") withItsOwn(item, needsLead, found);
  for (let lead = sentence.under; lead; lead = lead.under) if (needsLead(lead)) withItsOwn(lead, needsLead, found);
  return found;
}

export function linesOf(spans: readonly Span[], { task, hasFile, source }: Voice): string {
  if (spans.some((span) => span.source !== source)) return linesElsewhere(spans, source, task);
  const [from, to] = [Math.min(...spans.map(({ line }) => line)), Math.max(...spans.map(({ endLine }) => endLine))];
  return !hasFile ? task.inPlan : from === to ? fill(task.line, from) : fill(task.lines, from, to);
}

/** Each chosen sentence that stands under no other, with the chosen ones below it. */
export function sayAll(chosen: ReadonlySet<Sentence>, voice: Voice): { root: Sentence; text: string }[] {
  const holderOf = ({ under }: Sentence): Sentence | undefined =>
    !under || chosen.has(under) ? under : holderOf(under);
  const inOrder = [...chosen].sort((a, b) => a.order - b.order);

  function say(sentence: Sentence, isInner: boolean): string {
    const below = inOrder.filter((other) => holderOf(other) === sentence);
    const isAlone = below.length === 0 && !sentence.leads && sentence.models.length === 0;
    if (isAlone) return joinSentences([wordsOf(sentence, false, voice)]);
    // The file of a heading is where its items happen.
    const place = isHeading(sentence.part)
      ? below.find(({ isBare, files, items }) => isBare && files.length > 0 && !items.some((item) => chosen.has(item)))
      : undefined;
    const said = (...ties: Sentence["tie"][]) =>
      below.filter((item) => ties.includes(item.tie) && item !== place).map((item) => say(item, true));
    const [results, items] = [said("result"), [...said("item"), ...pointerFor(sentence, below, chosen, voice)]];
    let text = [wordsOf(sentence, results.length > 0, voice), results.join(", ")].filter(Boolean).join(" → ");
    if (place) text += ` (${say(place, true)})`;
    for (const { name, line } of voice.hasFile ? sentence.models : [])
      text += ` (${name}: ${fill(voice.task.line, line)})`;
    const list = items.join(items.every((item) => item.length < SHORT_ITEM && !item.includes(",")) ? ", " : "; ");
    const isBracketed = isInner && !(sentence.leads && items.length === 1);
    if (list)
      text = isBracketed
        ? `${text} (${list})`
        : `${text}${!sentence.leads && /[:：] /.test(text) ? " —" : ":"} ${list}`;
    const after = below.filter(({ tie }) => tie === "sequel" || tie === "proviso").map((item) => say(item, isInner));
    return isInner && after.length > 0 ? `${text} (${joinSentences(after)})` : joinSentences([text, ...after]);
  }
  return inOrder.filter((sentence) => !holderOf(sentence)).map((root) => ({ root, text: say(root, false) }));
}

/** A lead-in says nothing without its items, and one that restricts could mislead with only some of them. */
function pointerFor(lead: Sentence, said: readonly Sentence[], chosen: ReadonlySet<Sentence>, voice: Voice): string[] {
  const left = lead.leads
    ? lead.items.filter((item) => item.tie === "item" && item.act === lead.act && !chosen.has(item))
    : [];
  const [first] = left;
  if (!first || (said.length > 0 && (!lead.restricts || lead.act === "check"))) return [];
  return [first.sample === undefined ? fill(voice.task.see, linesOf(left, voice)) : wordsOf(first, false, voice)];
}

function wordsOf(sentence: Sentence, hasResult: boolean, voice: Voice): string {
  const { text, act, names, commands, isBare, under, topic } = sentence;
  const { task } = voice;
  if (!isExact(sentence)) {
    const defined = sentence.sample === undefined ? [] : names.slice(0, MOST_NAMES).map(({ name }) => name);
    const pointer = fill(
      act === "check" ? task.checksAt : under ? task.codeAt : task.followCode,
      linesOf([sentence], voice),
    );
    const said =
      defined.length > 0
        ? fill(
            task.defining,
            pointer,
            listOf(
              defined.map((name) => `\`${name}\``),
              task,
            ),
          )
        : pointer;
    // A lead-in that orders something has said what the code is for.
    return topic && !under?.isOrder ? `${said} (${withoutFinalStop(topic.name)})` : said;
  }
  const quoted = (span: string, at: number) => (at === 0 && act === "check" ? span : quotedCode(span));
  const words = text.includes("`") ? withoutFinalStop(text).replace(CODE_SPAN, quoted) : withoutFinalStop(text);
  if (!isBare || commands.length === 0)
    return !under &&
      act === "work" &&
      (sentence.isOrder || sentence.part.kind === "item") &&
      !sentence.text.startsWith("`")
      ? words.replace(/^[a-z](?=[a-z-]+ )/, (first) => first.toUpperCase())
      : words;
  if (act === "work") return under ? words : fill(task.run, words);
  const isPlain =
    act === "check" && !hasResult && !under?.restricts && !under?.expectsFailure && !sentence.expectsFailure;
  return isPlain && (commands[0]?.effect === "checks" || sentence.items.length > 0)
    ? fill(task.succeeds, words)
    : words;
}

/** Without its backticks, code of several words would run into the sentence. */
export function quotedCode(span: string): string {
  const code = span.slice(1, -1);
  return code.includes(" ") && !/['"]/.test(code) && !/^[\w.]+\(.*\)$|^[[{(].*[\]})]$/.test(code)
    ? `\`'${code}'\``
    : span;
}

/** Sentences with a stop between them and none at the end. */
export function joinSentences(texts: readonly string[]): string {
  return texts.reduce((joined, text) => {
    const sentence = withoutFinalStop(text);
    if (joined === "" || sentence === "") return joined + sentence;
    const stop = /[!?…！？]$/.test(joined) ? " " : ENDS_CJK.test(joined) ? "。" : ". ";
    return joined + stop + sentence;
  }, "");
}
