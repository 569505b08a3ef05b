import type { Heading, Paragraph, PhrasingContent, TableCell } from "mdast";
import { toString as plainText } from "mdast-util-to-string";
import { gist, visible } from "../../text/index.js";
import { hasConcept, readLabel, scanLabels, statusOfValue } from "../../vocabulary/index.js";
import { type Inline, type Prose, plainProse, sliceProse } from "../prose.js";
import { end, start } from "./tree.js";
import { HIDDEN, SHOWN, STRUCK } from "./withdrawn.js";

/** One source line of a paragraph. */
export interface TextLine extends Prose {
  line: number;
  bold: string;
  struck: boolean;
}

interface OpenLine extends TextLine {
  /** Each struck stretch, and where it stood in the text. */
  strikes: { at: number; text: string }[];
}

const INLINE_TAG = /^<\/?(a|b|i|u|em|strong|sub|sup|kbd|code|span|font|small|mark)(?:\s[^>]*)?>$/;
const BLOCK_TAG = /^<\/?(?:p|div|center|hr|h[1-6])(?:\s[^>]*)?\/?>$|^<img\s/;
const REFERENCE_LINK = /((?<=^|\s)\[[^[\]]{2,200}\]\[[^[\]]{1,60}\]|\[\^\w{1,20}\](?!:))/;

/** The text that was parsed. */
export interface Page {
  text: string;
  /** Whether each character is shown, struck or hidden. */
  visibility: Uint8Array;
  /** What its reference links lead to, by their names. */
  targets: ReadonlyMap<string, string>;
}

export function readLines(
  block: Paragraph | Heading | TableCell,
  { text: source, visibility, targets }: Page,
): TextLine[] {
  const written = source.slice(start(block.children[0]).offset, end(block.children.at(-1)).offset);
  const lines: OpenLine[] = [];
  let { line } = start(block);
  let state: number | undefined;
  let current = startLine();

  function startLine(): OpenLine {
    const started = { text: "", inlines: [], line, bold: "", struck: false, strikes: [] };
    lines.push(started);
    return started;
  }

  function put(text: string): void {
    const [at, last] = [current.text.length, current.strikes.at(-1)];
    if (state === SHOWN) current.text += at === 0 || current.text.endsWith(" ") ? text.trimStart() : text;
    else if (state === STRUCK && last?.at === at) last.text += text;
    else if (state === STRUCK) current.strikes.push({ at, text });
  }

  function mark(kind: Inline["kind"], from: number, value: string): void {
    if (current.text.length > from) current.inlines.push({ kind, from, to: current.text.length, line, value });
  }

  function write(text: string): void {
    text.split("\n").forEach((piece, i) => {
      if (i > 0) line++;
      if (i > 0 && state === STRUCK) put(" ");
      else if (i > 0) current = startLine();
      const plain = visible(piece)
        .replaceAll("`", "'")
        .replace(/\s\s+|\t/g, " ");
      plain.split(REFERENCE_LINK).forEach((words, at) => void (at % 2 === 0 ? put(words) : putReference(words)));
    });
  }

  /** "[the guide][1]" and a footnote, if the plan defines them. "[row][column]" and "[^abc]" are code. */
  function putReference(typed: string): void {
    const [name = "", words = ""] = typed.slice(1, -1).split("][").reverse();
    const [from, target] = [current.text.length, targets.get(name.toLowerCase())];
    put(target || /^\^\d+$/.test(name) ? words : typed);
    if (target) mark("link", from, visible(target));
  }

  /** Stars that are code are nodes of their own, so these are emphasis that Markdown could not pair: "**Files: **". */
  function withoutStrayStars(text: string, node: PhrasingContent): string {
    const isStray = text.includes("**") && source.slice(start(node).offset, end(node).offset).includes("**");
    return isStray ? text.replace(/(?<!\*)\*{2,3}(?!\*)/g, "") : text;
  }

  /** Formatting goes; `Vec<T>`, `<task>` and a tag that is talked about are the plan's own words. */
  function writeHtml(html: string, after: string): void {
    const endsLine = /^\s*(?:$|\n|<\/)/.test(after);
    const name = INLINE_TAG.exec(html)?.[1];
    if (/^<br ?\/?>$/.test(html) && (endsLine || !/ $/.test(current.text) || written.includes("|"))) put(" ");
    else if (name && written.includes(`</${name}>`)) return;
    else if (!BLOCK_TAG.test(html) || !(current.text === "" || (endsLine && /^<(?:\/|img)/.test(html)))) write(html);
  }

  function visit(node: PhrasingContent): void {
    const { offset } = start(node);
    line = start(node).line;
    state = visibility[offset];
    const [started, from] = [current, current.text.length];
    if (node.type === "inlineCode") {
      const value = node.value.replace(/\n\s*/g, " ");
      put(`\`${value.replaceAll("`", "'").replaceAll("\t", " ")}\``);
      mark("code", from, value);
    } else if (node.type === "html") {
      const rest = source.slice(end(node).offset, Math.min(end(node).offset + 4, end(block.children.at(-1)).offset));
      if (state !== HIDDEN) writeHtml(node.value, rest);
    } else if (node.type === "break") write("\n");
    else if (!("children" in node)) write(withoutStrayStars(plainText(node), node));
    else {
      node.children.forEach(visit);
      if (node.type === "link" && started === current) mark("link", from, visible(node.url).replaceAll("`", "'"));
      if (node.type === "strong" && !/[A-Za-z]{2}/.test(started.text.slice(0, from)))
        started.bold = started.text.slice(from).trim();
    }
  }

  block.children.forEach(visit);
  return lines.map(finish).filter(({ text }) => text !== "");
}

function finish({ text, inlines, line, bold, strikes }: OpenLine): TextLine {
  const [strike] = strikes;
  if (!strike || !strikesWholeLine(text.slice(0, strike.at), text.slice(strikes.at(-1)?.at), strikes.length)) {
    const prose = sliceProse({ text, inlines: [...plainProse(text, line).inlines, ...inlines] }, 0);
    return { ...prose, line, bold, struck: false };
  }
  const whole = strikes.reduceRight(
    (all, { at, text: struck }) => `${all.slice(0, at) + struck} ${all.slice(at)}`,
    text,
  );
  return { ...plainProse(whole.replace(/ +([ :])/g, "$1").trim(), line), line, bold: "", struck: true };
}

/** "~~Drop it~~ (not needed)" withdraws the line. In "~~Drop it~~ Keep it", the rest takes its place. */
function strikesWholeLine(before: string, after: string, count: number): boolean {
  const isLabel = gist(before.replace(/^\[.\]/, "")) === "" || readLabel(before.trim())?.rest === "";
  const isRemark = /^ ?(?:[(:[—–]|- )/.test(after) && !hasConcept(scanLabels(after).hits, "particles.instead");
  return isLabel && count < 3 && (gist(after) === "" || isRemark || statusOfValue(after.trim()) !== undefined);
}
