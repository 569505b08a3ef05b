import { CJK, startsLowerCase, startsUpperCase } from "../../text/index.js";
import { fieldRole, keyWords, readLabel } from "../../vocabulary/index.js";
import { adopt, createPart, type Part, setProse } from "../part.js";
import { joinProse, type Prose, plainProse, sliceProse } from "../prose.js";
import type { TextLine } from "./inline.js";

/** Closes the element of this name. */
export interface EndTag {
  closes: string;
  line: number;
}

const START_TAG = /^<([a-z][\w-]{1,40})((?: +[\w-]+=(?:"[^"]*"|'[^']*')| open)*) *>/;
const END_TAG = /<\/([a-z][\w-]{1,40})>/;
const ATTRIBUTE = /([\w-]+)=(?:"([^"]*)"|'([^']*)')/g;
const LINK_DEFINITION = /^\[[^\]]+\]: \S+(?: ".*")?$/;
const DECORATION = /^[-=_~*─━═+|# ]{3,}$/;
const NAMED_VALUE = /^[^\s:：`]{1,24}(?: [^\s:：`]{1,24}){0,3} ?(?::(?: |$)|：)/;
const RUNS_CODE = /^(?:\S+: )?`[^`]+ [^`]+`$/;
const STARTS_CJK = new RegExp(`^[${CJK}]`);
const SHORT_LINE = 56;

/** Markdown joins a paragraph's lines. Plans put fields, steps and tags on lines of their own, which this parts again. */
export function splitParagraph(lines: readonly TextLine[], depth: number): (Part | EndTag)[] {
  const found: (Part | EndTag)[] = [];
  let open: Part | undefined;
  let previous = "";
  for (const whole of lines) {
    const { text, bold, struck, line } = whole;
    if (LINK_DEFINITION.test(text) || DECORATION.test(text)) continue;
    for (const piece of splitAtTags(whole)) {
      if ("line" in piece) {
        found.push(piece);
        open = undefined;
      } else if (open && !open.struck && continues(previous, piece.text, bold, open)) {
        if (!struck) setProse(open, joinProse(open, STARTS_CJK.test(piece.text) ? "" : " ", piece));
        open.endLine = line;
      } else {
        open = setProse(createPart("text", line, { depth, bold, struck }), piece);
        found.push(open);
      }
    }
    previous = text;
  }
  return found;
}

function continues(previous: string, text: string, bold: string, open: Part): boolean {
  const ended = /[.:!?。：]$/.test(previous);
  const short = previous.length < SHORT_LINE && !previous.endsWith(",");
  if (short && open.text === previous && readLabel(previous)?.firm) return false;
  if (bold && (ended || short || bold === text || NAMED_VALUE.test(text) || fieldRole(bold))) return false;
  if (startsLowerCase(text)) return !(NAMED_VALUE.test(text) && fieldRole(text.slice(0, text.indexOf(":"))));
  if (NAMED_VALUE.test(text) || readLabel(text)?.firm || open.bold === open.text) return false;
  const isNewCode = short && open.bold !== "" && previous.endsWith("`") && text.startsWith("`");
  if (RUNS_CODE.test(previous) && startsUpperCase(text)) return false;
  const startsSentence =
    isNewCode || startsUpperCase(text) || STARTS_CJK.test(text) || /^[\u2190-\u2bff\ud83c-\ud83e]/.test(text);
  return !(startsSentence && (ended || short));
}

/** A line as the tags that it starts with, its text, and the tags that it ends with. */
function splitAtTags(whole: TextLine): (Prose | Part | EndTag)[] {
  const { line } = whole;
  const pieces: (Prose | Part | EndTag)[] = [];
  for (let rest: Prose = { text: whole.text, inlines: whole.inlines }; rest.text; ) {
    const { text } = rest;
    if (!text.includes("<")) return [...pieces, rest];
    const [start, end] = [START_TAG.exec(text), END_TAG.exec(text)];
    if (start?.[1] && (start[0] === text || end || fieldRole(keyWords(start[1])))) {
      pieces.push(element(start[1], start[2] ?? "", line));
      rest = sliceProse(rest, start[0].length);
    } else if (end?.[1] && endsElement(text, end)) {
      pieces.push(...(end.index > 0 ? [sliceProse(rest, 0, end.index)] : []), { closes: end[1], line });
      rest = sliceProse(rest, end.index + end[0].length);
    } else return [...pieces, rest];
  }
  return pieces;
}

/** An end tag stands last in its line, but for that of a `<summary>`, and closes nothing that the sentence opened. */
function endsElement(text: string, { 0: tag, 1: name, index }: RegExpExecArray): boolean {
  const isLast = name === "summary" || /^ ?(?:<|$)/.test(text.slice(index + tag.length));
  return isLast && !text.slice(0, index).includes(`<${name}`);
}

function element(name: string, attributes: string, line: number): Part {
  const part = createPart("field", line, { name });
  for (const [, key = "", double, single] of attributes.matchAll(ATTRIBUTE)) {
    adopt(part, setProse(createPart("field", line, { name: key }), plainProse(double ?? single ?? "", line)));
  }
  return part;
}

export function isDetailsTag(block: Part | EndTag | undefined): boolean {
  const name = block && ("closes" in block ? block.closes : block.kind === "field" && block.name);
  return name === "details" || name === "summary";
}
