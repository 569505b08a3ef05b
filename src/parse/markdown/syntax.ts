import MarkdownIt, { type StateBlock, type StateInline, type Token } from "markdown-it";
import { allowAnyIndentation, textOf } from "./indentation.js";

/**
 * Plans indent freely and put Markdown inside `<details>` and `<task>`, so indentation is not code and only a comment is
 * an HTML block. Link definitions are read apart, so no part of a plan changes how another is parsed.
 */
const parser = new MarkdownIt({ html: true });
const { ruler } = parser.block;
ruler.enableOnly("html_block");
const [htmlBlock] = ruler.getRules("");
const comment = (state: StateBlock, line: number, end: number, isTrial: boolean) =>
  textOf(state, line).startsWith("<!--") && htmlBlock?.(state, line, end, isTrial) === true;
ruler.at("html_block", comment, { alt: ["paragraph", "blockquote"] });
ruler.enableOnly(["table", "fence", "blockquote", "hr", "list", "html_block", "heading", "lheading", "paragraph"]);
allowAnyIndentation(parser.block);
// What is struck out may span paragraphs, so withdrawn.ts pairs those marks.
parser.disable(["strikethrough", "linkify"]);
parser.inline.ruler.at("text", plainText);
// No HTML is made, so a link's target stays as it was written.
Object.assign(parser, { validateLink: () => true, normalizeLink: String, normalizeLinkText: String });

/** The stars around a comment of MDX are no emphasis. */
const PLAIN_TEXT = /[^\n!&*<[\\\]_`]+|(?<=\{\/)\*|\*(?=\/\})/y;

/** The parser's own rule also stops at each sign that some plugin may use, such as a hyphen or a colon. */
function plainText(state: StateInline, isTrial: boolean): boolean {
  PLAIN_TEXT.lastIndex = state.pos;
  if (!PLAIN_TEXT.test(state.src)) return false;
  const end = Math.min(PLAIN_TEXT.lastIndex, state.posMax);
  if (!isTrial) state.pending += state.src.slice(state.pos, end);
  state.pos = end;
  return true;
}

/** The blocks of a text, in which the content of each paragraph, heading and cell is still unparsed. */
export function blockTokens(text: string): Token[] {
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  return tokens;
}

/** Whether the content of a block is one line without markup. */
export function isPlain(content: string): boolean {
  PLAIN_TEXT.lastIndex = 0;
  return PLAIN_TEXT.test(content) && PLAIN_TEXT.lastIndex === content.length;
}

export function inlineTokens(content: string): Token[] {
  const tokens: Token[] = [];
  parser.inline.parse(content, parser, {}, tokens);
  return tokens;
}
