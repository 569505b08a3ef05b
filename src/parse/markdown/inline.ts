import { gist } from "../../text/fold.js";
import { visible } from "../../text/visible.js";
import { scanLabels } from "../../vocabulary/labels.js";
import { hasConcept } from "../../vocabulary/lexicon.js";
import { readLabel } from "../../vocabulary/numbering.js";
import { statusOfValue } from "../../vocabulary/status.js";
import { type Inline, type Prose, plainProse, sliceProse } from "../prose.js";
import type { Page } from "./page.js";
import { type Phrase, phrasesOf } from "./phrases.js";
import { takeMark, WITHDRAWING_MARK } from "./withdrawn.js";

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
const BLOCK_TAG = /^<\/?(?:p|div|center|details|summary|hr|h[1-6])(?:\s[^>]*)?\/?>$|^<img\s/;
const REFERENCE_LINK = /(?<=^|\s)\[([^[\]]{2,200})\]\[([^[\]]{1,60})\]|\[\^\w{1,20}\]/g;
/** Text without any of these is written as it is. */
const NEEDS_CARE = /[^ -~]|[[\\`~%<>{}]| {2}/;
const WINDOWS_PATH = /\\[A-Za-z]/;

/** The content of a paragraph, heading or cell, its first line, and where it stands in the page's text. */
interface Block {
  content: string;
  line: number;
  from: number;
  to: number;
}

export function inlineLines(block: Block, { withdrawals, targets }: Page): TextLine[] {
  const source = withdrawals.text.slice(block.from, block.to);
  const raw = ({ from, to }: Phrase) => source.slice(from, to);
  const isMark = (mark: string, at: number) => takeMark(mark, block.from + at, block.to, withdrawals);
  const lines: OpenLine[] = [];
  let { line } = block;
  let current = startLine();

  function startLine(): OpenLine {
    const started = { text: "", inlines: [], line, bold: "", struck: false, strikes: [] };
    lines.push(started);
    return started;
  }

  function put(text: string): void {
    const [at, last] = [current.text.length, current.strikes.at(-1)];
    if (!withdrawals.open) current.text += at === 0 || current.text.endsWith(" ") ? text.trimStart() : text;
    else if (withdrawals.open.isStrike && last?.at === at) last.text += text;
    else if (withdrawals.open.isStrike) current.strikes.push({ at, text });
  }

  function mark(kind: Inline["kind"], from: number, value: string): void {
    if (current.text.length > from) current.inlines.push({ kind, from, to: current.text.length, line, value });
  }

  function write(text: string): void {
    text.split("\n").forEach((piece, i) => {
      if (i > 0) line++;
      if (i > 0 && withdrawals.open?.isStrike) put(" ");
      else if (i > 0) current = startLine();
      const [plain = "", ...links] = visible(piece)
        .replaceAll("`", "'")
        .replace(/\s\s+|\t/g, " ")
        .split(REFERENCE_LINK);
      put(plain);
      for (let at = 0; at < links.length; at += 3) {
        const [from, target] = [current.text.length, targets.get(links[at + 1]?.toLowerCase() ?? "")];
        put(links[at] ?? "");
        if (target) mark("link", from, visible(target));
        put(links[at + 2] ?? "");
      }
    });
  }

  function writeText(value: string, node: Phrase): void {
    if (!NEEDS_CARE.test(value)) return void put(value);
    let at = node.from - 1;
    withPathsWhole(value, raw(node))
      .split(WITHDRAWING_MARK)
      .forEach((piece, i) => {
        const found = i % 2 === 0 ? -1 : source.indexOf(piece, at + 1);
        if (found >= 0) at = found + piece.length - 1;
        if (found < 0 || found >= node.to || !isMark(piece, found)) write(piece);
      });
  }

  /** Formatting goes; `Vec<T>`, `<task>` and a tag that is talked about are the plan's own words. */
  function writeHtml(html: string, node: Phrase): void {
    const endsLine = /^\s*(?:$|\n|<\/)/.test(source.slice(node.to, node.to + 4));
    const name = INLINE_TAG.exec(html)?.[1];
    if (html.startsWith("<!--")) withdrawals.ranges.push([block.from + node.from, block.from + node.to]);
    else if (/^<br ?\/?>$/.test(html) && (endsLine || !/ $/.test(current.text) || source.includes("|"))) put(" ");
    else if (isMark(html, node.from) || (name && source.includes(`</${name}>`))) return;
    else if (!BLOCK_TAG.test(html) || !(current.text === "" || (endsLine && /^<(?:\/|img)/.test(html)))) write(html);
  }

  function visit(node: Phrase): void {
    line = block.line + node.line;
    const [started, from] = [current, current.text.length];
    if (node.kind === "code") {
      const value = node.value;
      put(`\`${value.replaceAll("`", "'").replaceAll("\t", " ")}\``);
      mark("code", from, value);
    } else if (node.kind === "html") writeHtml(node.value, node);
    else if (node.kind === "text") writeText(node.value, node);
    else if (node.kind === "image") write(node.value);
    else if (node.kind !== "link" && isLiteral(raw(node), source.charAt(node.from - 1))) writeText(raw(node), node);
    else {
      node.children.forEach(visit);
      if (node.kind === "link" && started === current) mark("link", from, visible(node.value).replaceAll("`", "'"));
      if (node.kind === "strong" && !/[A-Za-z]{2}/.test(started.text.slice(0, from)))
        started.bold = started.text.slice(from).trim();
    }
  }

  phrasesOf(block.content, source).forEach(visit);
  return lines.map(finish).filter(({ text }) => text !== "");
}

function finish({ text, inlines, line, bold, strikes }: OpenLine): TextLine {
  const [strike] = strikes;
  if (!strike || !strikesWholeLine(text.slice(0, strike.at), text.slice(strikes.at(-1)?.at), strikes.length)) {
    const prose = sliceProse({ text, inlines: [...plainProse(text, line).inlines, ...inlines] }, 0);
    return { text: prose.text, inlines: prose.inlines, line, bold, struck: false };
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

/** Markdown reads the marks in `__init__.py`, in `src/*.ts, lib/*.ts` and in `2*3*4` as emphasis. */
function isLiteral(marked: string, before: string): boolean {
  if (/^__[a-z_]+__$/.test(marked)) return true;
  return marked.startsWith("*") && (/[/\w.]/.test(before) || /^\*+[./][\w*]/.test(marked));
}

/** Markdown reads the backslash in `C:\app\.env` as an escape. */
function withPathsWhole(value: string, raw: string): string {
  if (!value.includes("\\")) return value;
  const paths = raw.split(/\s/).filter((word) => WINDOWS_PATH.test(word) && !word.includes("\\\\", 2));
  return paths.reduce((text, path) => text.replace(path.replace(/\\([!-/:-@[-`{-~])/g, "$1"), () => path), value);
}
