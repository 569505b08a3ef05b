import { CJK, startsLowerCase, startsUpperCase } from "../../text/fold.js";
import { fieldRole } from "../../vocabulary/labels.js";
import { readLabel } from "../../vocabulary/numbering.js";
import { createPart, type Part } from "../part.js";
import type { TextLine } from "./inline.js";

/** Closes the element of this name. */
export interface EndTag {
  closes: string;
  line: number;
}

const START_TAG = /^<([a-z][\w-]{1,40})((?: +[\w-]+=(?:"[^"]*"|'[^']*'))*) *>/;
const END_TAG = /<\/([a-z][\w-]{1,40})>/;
const ATTRIBUTE = /([\w-]+)=(?:"([^"]*)"|'([^']*)')/g;
const LINK_DEFINITION = /^\[[^\]]+\]: \S+(?: ".*")?$/;
const DECORATION = /^[-=_~*─━═+|# ]{3,}$/;
const NAMED_VALUE = /^[^\s:：`]{1,24}(?: [^\s:：`]{1,24}){0,3} ?(?::(?: |$)|：)/;
const STARTS_CJK = new RegExp(`^[${CJK}]`);
const SHORT_LINE = 56;

/** Markdown joins a paragraph's lines. Plans put fields, steps and tags on lines of their own, which this parts again. */
export function paragraphParts(lines: readonly TextLine[], firstLine: number, depth: number): (Part | EndTag)[] {
  const found: (Part | EndTag)[] = [];
  let open: Part | undefined;
  let previous = "";
  for (const { text, bold, struck, offset } of lines) {
    const line = firstLine + offset;
    if (LINK_DEFINITION.test(text) || DECORATION.test(text)) continue;
    for (const piece of splitAtTags(text, line)) {
      if (typeof piece !== "string") {
        found.push(piece);
        open = undefined;
      } else if (open && continues(previous, piece, bold, open)) {
        open.text += STARTS_CJK.test(piece) ? piece : ` ${piece}`;
        open.endLine = line;
      } else {
        open = createPart("text", piece, line, { depth, bold, struck });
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
  if (bold && (ended || short || bold === text || NAMED_VALUE.test(text))) return false;
  if (startsLowerCase(text)) return !(NAMED_VALUE.test(text) && fieldRole(text.slice(0, text.indexOf(":"))));
  if (NAMED_VALUE.test(text) || readLabel(text)?.firm || open.bold === open.text) return false;
  const isNewCode = short && open.bold !== "" && previous.endsWith("`") && text.startsWith("`");
  const startsSentence =
    isNewCode || startsUpperCase(text) || STARTS_CJK.test(text) || /^[\u2190-\u2bff\ud83c-\ud83e]/.test(text);
  return !(startsSentence && (ended || short));
}

/** A line as the tags that it starts with, its text, and the tags that it ends with. */
function splitAtTags(text: string, line: number): (string | Part | EndTag)[] {
  if (!text.includes("<")) return [text];
  const pieces: (string | Part | EndTag)[] = [];
  let rest = text;
  while (rest) {
    const start = START_TAG.exec(rest);
    const end = END_TAG.exec(rest);
    if (start?.[1] && (start[0] === rest || end || fieldRole(start[1].replace(/[_-]/g, " ")))) {
      pieces.push(element(start[1], start[2] ?? "", line));
      rest = rest.slice(start[0].length).trim();
    } else if (end?.[1] && /^ ?(?:<|$)/.test(rest.slice(end.index + end[0].length)) && !opensInText(rest, end)) {
      if (end.index > 0) pieces.push(rest.slice(0, end.index).trim());
      pieces.push({ closes: end[1], line });
      rest = rest.slice(end.index + end[0].length).trim();
    } else return [...pieces, rest];
  }
  return pieces;
}

function opensInText(text: string, end: RegExpExecArray): boolean {
  return text.slice(0, end.index).includes(`<${end[1]}`);
}

function element(name: string, attributes: string, line: number): Part {
  const part = createPart("field", "", line, { name });
  for (const [, key = "", double, single] of attributes.matchAll(ATTRIBUTE)) {
    part.children.push(createPart("field", double ?? single ?? "", line, { name: key, parent: part }));
  }
  return part;
}
