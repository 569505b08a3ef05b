import { startsLowerCase } from "../text/index.js";
import { labelConcepts } from "./labels.js";

const OPENERS = "([{（「";
const CLOSERS = ")]}）」";
const LAST_WORD = /(?:^|[\s(.])([^\s(.]{1,8})\.$/;
const SENTENCE_END = /[.!?](?= )|[。！？]/g;
const PATH = /^[\w.-]+\/[\w./-]+\.[a-z]+ /;
const INNER_STOP = /[.!?] |[。！？]./;

/** Where `pattern` matches outside code spans, quotes and brackets. */
export function openMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  let at = 0;
  let depth = 0;
  let quote = "";
  for (const match of text.matchAll(pattern)) {
    for (; at < match.index; at++) {
      const char = text.charAt(at);
      if (quote) quote = char === quote ? "" : quote;
      else if ((char === "`" || char === '"') && text.includes(char, at + 1)) quote = char;
      else if (OPENERS.includes(char)) depth++;
      else if (CLOSERS.includes(char) && depth > 0) depth--;
    }
    if (depth === 0 && !quote) found.push(match);
  }
  return found;
}

/** Where each sentence ends. */
export function sentenceEnds(text: string): number[] {
  const stops = (INNER_STOP.test(text) ? openMatches(text, SENTENCE_END) : []).filter(({ 0: stop, index }) => {
    const word = LAST_WORD.exec(text.slice(Math.max(0, index - 9), index + 1))?.[1] ?? "";
    const isShort = /^[a-z]$/i.test(word) || labelConcepts(word, "particles").includes("abbreviation");
    const goesOn =
      stop < "\u3000" && startsLowerCase(text.charAt(index + 2)) && !PATH.test(text.slice(index + 2, index + 60));
    return index < text.length - 1 && !isShort && !goesOn;
  });
  return [...stops.map(({ index }) => index + 1), text.length];
}

/** The items of "a, b; c", leaving code and brackets whole. */
export function listed(text: string, separator = /[;,](?= )|[，；、]/g): string[] {
  const cuts = openMatches(text, separator);
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, i) => text.slice(start, cuts[i]?.index).trim()).filter(Boolean);
}

/** A name for a table: at most `limit` long, cut between words and with an ellipsis. No line uses it. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = text.slice(0, limit);
  const between = openMatches(head, / /g).at(-1)?.index ?? 0;
  const space = between > limit / 3 ? between : head.lastIndexOf(" ");
  const kept = space > 0 ? head.slice(0, space) : head.slice(0, -1).replace(/[\ud800-\udbff]$/, "");
  return `${withoutFinalStop(kept)}…`;
}

/** It ends with a colon, so it introduces what follows. */
export function leadsIn(text: string): boolean {
  return text.endsWith(":") || text.endsWith("：");
}

export function withoutFinalStop(text: string): string {
  let end = text.length;
  while (end > 0 && " .;,:。；，：".includes(text.charAt(end - 1))) end--;
  // The dots of `go test ./...` and `cd ..` belong to the command.
  return /^\.{2,}/.test(text.slice(end)) && /[/ ]/.test(text.charAt(end - 1)) ? text.trimEnd() : text.slice(0, end);
}
