import { hasOrnamentalTick } from "../decompose/index.js";
import type { Part } from "../parse/index.js";
import type { Claim, Status } from "../result.js";
import { gist } from "../text/index.js";
import {
  hasConcept,
  isOnHold,
  labelConcepts,
  saysNone,
  scanLabels,
  statusOfBox,
  statusOfFlag,
  statusOfValue,
} from "../vocabulary/index.js";
import { NAMED } from "./fields.js";
import type { OwnStep } from "./plan.js";
import type { Sentence } from "./sentence.js";

/** A tick or a box, where a longer cell is the row's name. */
const LONGEST_MARK = 3;
/** "Blocked:" puts a step on hold; a shorter word may only start a remark. */
const SHORTEST_HOLD = 7;
/** A longer value describes something, and names no status. */
const STATUS_WORDS = /^[^`❌🔴]{2,30}$/u;

export type Said = Omit<Claim, "from">;

export const at = (status: Status | undefined, { line }: { line: number }): Said | undefined =>
  status && { status, line };

/** "Superseded in part", "mostly cancelled". */
export function isHedged(text: string): boolean {
  const { hits } = scanLabels(text.split(/[.,;(]/, 1)[0] ?? "");
  return hasConcept(hits, "particles.hedge") || hasConcept(hits, "status.in-progress");
}

/** What the value of a field says. Under a name that can only mean a status, a few unknown words are an unknown status. */
export function readValue({ text, line, part }: Pick<Sentence, "text" | "line" | "part">): Said | undefined {
  const name = part.name ?? NAMED.exec(part.text)?.[1] ?? part.parent?.text ?? "";
  const status = statusOfValue((name.includes("%") && /^\d+$/.test(text)) || text === "100" ? `${text}%` : text);
  const isUnknown =
    labelConcepts(name, "columns").includes("status") && STATUS_WORDS.test(text) && /^\D{2}/.test(gist(text));
  return status || !isUnknown ? at(status, { line }) : { status: "unclear", line, words: text };
}

/** What its title, its fields and its cells state. */
export function readStated({ part, struck, status, sentences }: OwnStep): (Said | undefined)[] {
  if (struck)
    return [at(isOnHold(status) ? status : part.box === " " && status !== "done" ? "cancelled" : "done", part)];
  if (part.box !== undefined && statusOfBox(part.box) === "done") return [at("done", part)];
  const inTitle = hasOrnamentalTick(part) || (part.box !== undefined && status === "done") ? undefined : status;
  const ofField = (sentence: Sentence, i: number) => {
    const { field, part: holder, under } = sentence;
    if (under) return undefined;
    // Only the first sentence of a field is its value.
    if (field === "status")
      return sentences[i - 1]?.field === field && sentences[i - 1]?.part === holder ? undefined : readValue(sentence);
    const [opening, name = ""] = (holder.box === undefined && NAMED.exec(holder.text)) || [];
    const [named] = opening && !saysNone(holder.text.slice(opening.length)) ? labelConcepts(name, "status") : [];
    return isOnHold(named) && name.length >= SHORTEST_HOLD ? at(named, sentence) : undefined;
  };
  // A mark in any other column says that the row concerns that column.
  const ofCell = ({ name = "", text, struck }: Part, i: number) => {
    if (struck) return undefined;
    if (name !== "" && i > 0) return statusOfFlag(name, text);
    return text.length <= LONGEST_MARK ? statusOfValue(text) : undefined;
  };
  const cells = part.kind === "record" ? part.children.map((cell, i) => at(ofCell(cell, i), cell)) : [];
  // "Implemented as a cache" does not finish a step by itself, but it agrees with a tick.
  const agrees = ({ field, text }: Sentence) =>
    inTitle === "done" &&
    field === "status" &&
    statusOfValue(text.split(" ", 1)[0] ?? "") === "done" &&
    !isHedged(text);
  // "On hold" or "Done." as the whole first line, unless it heads a list.
  const [first, second] = part.children;
  const isLone =
    first?.kind === "text" &&
    !first.struck &&
    !/[:：]$/.test(first.text) &&
    second?.kind !== "item" &&
    !first.children[0];
  const [lone] =
    isLone && !labelConcepts(first.text, "particles")[0]
      ? labelConcepts(first.text, "status").filter((one) => one === "done" || isOnHold(one))
      : [];
  const isTicked = part.kind === "heading" && / \[[xX]\]$/.test(part.text);
  return [
    at(isTicked ? "done" : inTitle, part),
    first && at(lone, first),
    ...sentences.map((one, i) => (agrees(one) ? undefined : ofField(one, i))),
    ...cells,
  ];
}

/** Its own box, or all the boxes of its work and criteria. A ticked task finishes those under it. */
export function readBoxes({ part, sentences }: OwnStep): Said | undefined {
  if (part.box !== undefined && statusOfBox(part.box) !== "open") return at(statusOfBox(part.box), part);
  const isInTicked = ({ parent }: Part) => parent?.kind === "item" && parent.box === "x";
  const own = sentences.filter(
    ({ field, act, part: holder }) => field !== "needs" && act !== "exclude" && !isInTicked(holder),
  );
  const boxes = own.filter((sentence) => sentence.part.box !== undefined);
  const isTask = ({ field, under, part: { kind } }: Sentence) =>
    field === "action" && !under && kind !== "text" && kind !== "code";
  const tasks = boxes.length > 0 ? boxes : part.kind === "record" ? [] : own.filter(isTask);
  const [first] = tasks.filter(({ status }) => status);
  if (!first) return part.box === undefined ? undefined : at("open", part);
  const last = tasks.at(-1)?.order ?? 0;
  const goesOn = own.some(
    ({ act, isOrder, under, status, order, part: { kind } }) =>
      kind === "text" && act === "work" && isOrder && !under && !status && order > last,
  );
  const isDone =
    !goesOn && part.box === undefined && tasks.every(({ status }) => status === "done" || status === "cancelled");
  const started = tasks.find(({ status, act }) => act === "work" && (status === "done" || status === "in-progress"));
  return at(isDone ? "done" : started ? "in-progress" : "open", isDone ? first : (started ?? first));
}
