import type { Root } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { htmlFlow } from "micromark-core-commonmark";
import { gfmTable } from "micromark-extension-gfm-table";
import type { Construct, Extension, State, TokenType } from "micromark-util-types";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { TYPED_CODE } from "./typed-code.js";

/** What these marks withdraw may span paragraphs, so each becomes an `html` node, and withdrawn.ts pairs them. */
const WITHDRAWING_MARK = /~~|%%|\{\/\*|\*\/\}|-->/y;
const COMMENT_START = /<!--/y;
const WITHDRAWING_TAG = /<!--|<\/?(?:del|s|strike)>/iy;
const RUN_OF_SIGNS = /(.)\1*/y;
const TOO_LONG_A_RUN = /([*_])\1{6,}/y;
/** Pairing signs takes quadratic time, so this far into a paragraph, after about a thousand of them, they are text. */
const MOST_EVENTS = 4000;
/** `html` nodes are not joined with the text around them, so later code can tell them from it. */
const TEXT: TokenType[] = ["data"];
const HTML: TokenType[] = ["htmlText", "htmlTextData"];

/**
 * Plans indent freely and put Markdown inside `<details>` and `<task>`, so indentation is not code and only a comment is
 * an HTML block. Link definitions are read apart, so no part of a plan changes how another is parsed.
 */
export function parseTree(source: string): Root {
  const lengthAt = (pattern: RegExp, offset: number) => {
    pattern.lastIndex = offset;
    return pattern.exec(source)?.[0].length ?? 0;
  };
  const comment: Construct = {
    ...htmlFlow,
    name: "comment",
    tokenize(effects, ok, nok) {
      return lengthAt(COMMENT_START, this.now().offset) ? htmlFlow.tokenize.call(this, effects, ok, nok) : nok;
    },
  };
  const token = (types: TokenType[], pattern: RegExp, from = 0) =>
    takeToken(types, (offset, events) => (events < from ? 0 : lengthAt(pattern, offset)));
  // At each sign, the last of these is tried first.
  const extensions: Extension[] = [
    { disable: { null: ["codeIndented", "definition", "htmlFlow"] }, flow: bySign("<", comment) },
    { text: bySign("*_[<\\", token(HTML, TYPED_CODE)) },
    { text: bySign("*_[]<&\\", token(TEXT, RUN_OF_SIGNS, MOST_EVENTS)) },
    { text: bySign("*_", token(TEXT, TOO_LONG_A_RUN)) },
    { text: bySign("<", token(HTML, WITHDRAWING_TAG, MOST_EVENTS)) },
    { text: bySign("<", { ...token(HTML, COMMENT_START), add: "after" }) },
    // Each construct is tried at every line or sign, so a text gets only those that it can need.
    { text: bySign(source.includes("-->") ? "~%{*-" : "~%{*", token(HTML, WITHDRAWING_MARK)) },
    /\| *:?-|-:? *\|/.test(source) ? gfmTable() : {},
  ];
  return unified()
    .use(remarkParse)
    .data({ micromarkExtensions: extensions, fromMarkdownExtensions: [gfmTableFromMarkdown()] })
    .parse(source);
}

function bySign(signs: string, construct: Construct): Record<number, Construct> {
  return Object.fromEntries([...signs].map((sign) => [sign.charCodeAt(0), construct]));
}

/** A construct that takes as many characters as `measure` says. */
function takeToken(types: TokenType[], measure: (offset: number, eventsBefore: number) => number): Construct {
  return {
    tokenize(effects, ok, nok) {
      let left = measure(this.now().offset, this.events.length);
      if (left === 0) return nok;
      for (const type of types) effects.enter(type);
      const take: State = (code) => {
        effects.consume(code);
        if (--left > 0) return take;
        for (const type of types.toReversed()) effects.exit(type);
        return ok;
      };
      return take;
    },
  };
}
