import { CJK, startsLowerCase } from "./fold.js";

const OPENERS = "([{（「";
const CLOSERS = ")]}）」";
const ABBREVIATION = /(?:^|[\s(.])(?:[a-z]|vs|ej|etc|cf|approx|incl|bzw|ggf)\.$/i;
const SENTENCE_END = /[.!?](?= )|[。！？]/g;
const INNER_STOP = /[.!?] |[。！？]./;
/** Brackets end a clause only where nothing of it follows them. */
const BEFORE_LAST_BRACKETS = " (?=\\((?:[^()]|\\([^()]*\\))*(?:\\)(?:[.;:]| [—–-]|$)|$))";
const CLAUSE_END = new RegExp(`[;,](?= )|:(?= [^'"])| [—–] | -+ |${BEFORE_LAST_BRACKETS}|[，；：、]`, "g");
const UNSPACED = new RegExp(`[${CJK}]`);

/** Where `pattern` matches outside code spans, quotes and brackets. */
function openMatches(text: string, pattern: RegExp): RegExpExecArray[] {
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

export function sentences(text: string): string[] {
  if (!INNER_STOP.test(text)) return text.trim() ? [text.trim()] : [];
  const found: string[] = [];
  let start = 0;
  for (const { index } of openMatches(text, SENTENCE_END)) {
    const sentence = text.slice(start, index + 1);
    const goesOn = text.charAt(index) === "." && startsLowerCase(text.charAt(index + 2));
    if (goesOn || ABBREVIATION.test(sentence.slice(-9))) continue;
    found.push(sentence.trim());
    start = index + 1;
  }
  found.push(text.slice(start).trim());
  return found.filter(Boolean);
}

/** The items of "a, b; c", leaving code and brackets whole. */
export function listed(text: string, separator = /[;,](?= )|[，；、]/g): string[] {
  const cuts = openMatches(text, separator);
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, i) => text.slice(start, cuts[i]?.index).trim()).filter(Boolean);
}

/** The longest run of whole leading clauses within `limit`, if it still says something. */
export function leadingClauses(text: string, limit: number): string | undefined {
  if (text.length <= limit) return text;
  const shortest = UNSPACED.test(text) ? 8 : 24;
  const cuts = openMatches(text.slice(0, limit + 400), CLAUSE_END).filter(
    ({ index }) => index >= shortest && index <= limit,
  );
  // What comes before a colon or a bracket is often only a name.
  const cut = cuts.findLast((match) => !isComma(match) && (/[;；—–-]/.test(match[0]) || match.index >= shortest * 2));
  // A single comma may end only an opening phrase ("If it fails, …"); a later one is in a list, which can be left open.
  const inList = cuts
    .filter((match) => isComma(match) && match.index < limit - 2)
    .slice(1)
    .at(-1);
  if (inList && (!cut || cut.index < inList.index / 2)) return `${text.slice(0, inList.index)}, …`;
  return cut && text.slice(0, cut.index);
}

function isComma([mark]: RegExpExecArray): boolean {
  return ",，、".includes(mark);
}

/** At most `limit` long, cut at a clause if possible, else between words and with an ellipsis. */
export function shorten(text: string, limit: number): string {
  const clauses = leadingClauses(text, limit);
  if (clauses !== undefined && clauses.length >= Math.min(text.length, limit / 3)) return clauses;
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
