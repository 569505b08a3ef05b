import { hasLetters, type Token } from "../text/index.js";
import { conceptsIn, findFiles, type Hit, isNegated, type Scan } from "../vocabulary/index.js";
import { WRITES_ITS_ARGUMENTS } from "./code.js";
import type { Mention, Sentence, Use } from "./sentence.js";
import { isAt, type Words } from "./words.js";

/** A roadmap lists the files that plan its phases, which are not its work. */
const PLAN_FILE = /\d-PLAN\.md$/;
/** The most words between a verb and its object, or a word such as "see" and what it cites. */
const REACH = 2;
const MOST_MENTIONS = 60;

/** The files of a sentence, and what it does with each. `inherited` is what its label says of them. */
export function readMentions(sentence: Sentence, inherited: Use | undefined): Mention[] {
  const { text, words, inlines, act, commands, under, isOrder, field } = sentence;
  const files = findFiles(text).slice(0, MOST_MENTIONS);
  if (files.length === 0) return [];
  const scan = words.scan("uses");
  // What is listed under "Create `.gitignore` covering:" goes into that file.
  const isContent =
    !isOrder &&
    field !== "files" &&
    under?.leads &&
    under.isOrder &&
    under.files.some(({ name, use }) => use === "create" && !name.endsWith("/"));
  let last: { end: number; use: Use } | undefined;
  return files.map(({ path: name, at }) => {
    const start = scan.tokens.findLast((token) => token.at <= at)?.at ?? 0;
    const from = scan.tokens.findIndex(({ at }) => at === start);
    const to = scan.tokens.findLastIndex(({ at }) => at === start) + 1;
    const isListed = last && wordsBetween(last.end, from, scan).length === 0;
    const stated = useAfter(to, scan) ?? (isListed ? last?.use : useBefore(from, scan));
    const isLinked = inlines.some((inline) => inline.kind === "link" && inline.from < at && at < inline.to);
    const use = stated ?? inherited ?? "write";
    last = { end: to, use: isLinked && use === "write" ? "read" : use };
    const isArgument = commands.some(({ text }) => text.includes(name) && !WRITES_ITS_ARGUMENTS.test(text));
    const isOnlyRead = isArgument || (last.use === "write" && (isContent || PLAN_FILE.test(name)));
    return { name, use: isOnlyRead ? "read" : underAct(act, last.use, stated !== undefined) };
  });
}

/** What a label such as "Files to delete" says of the files under it. */
export function useInLabel(label: Words): Use | undefined {
  const uses = label.scan("uses").hits.flatMap((hit) => conceptsIn(hit, "uses"));
  const [only, other] = new Set(uses.filter((use) => use !== "with"));
  return other ? undefined : only === "cite" || only === "cited" ? "read" : only;
}

/** "Modify: `a.ts:10-20`", which the list of files says as well. */
export function isFileEntry({ text, words, leads }: Sentence): boolean {
  const files = findFiles(text);
  if (files.length === 0 || leads) return false;
  const rest = files.reduce((left, { path }) => left.replace(path, ""), text).replace(/^[^:`]{1,16}:|:[\d,-]+/g, "");
  if (!hasLetters(rest)) return true;
  if (words.read(text.replace(/^[^:`]{1,16}:/, "")).verb) return false;
  const { tokens, hits } = words.read(rest).scan("uses");
  return tokens.filter(({ kind }) => kind !== "break").length <= hits.length;
}

function isEdit(use: string): use is "create" | "change" | "delete" {
  return use === "create" || use === "change" || use === "delete";
}

function underAct(act: Sentence["act"], use: Use, isStated: boolean): Use {
  if (act === "forbid" || act === "exclude") return "avoid";
  return act === "work" || (act === "limit" && isStated) ? use : "read";
}

/** "`a.ts` (new)", "as `a.md` says", "leave `a.ts` unchanged". */
function useAfter(end: number, { tokens, hits }: Scan): Use | undefined {
  const isAside = tokens[end]?.kind === "break" && tokens[end]?.word !== ",";
  const hit = hits.find(
    ({ start, concepts }) => start >= end && start < end + 3 && concepts.some((c) => c.startsWith("uses")),
  );
  const uses = conceptsIn(hit, "uses");
  // In "a card in `a.tsx` that shows the name", the card shows it.
  const isRelative = hit?.start !== end && isAt(hits, end, "prepositions");
  if (uses.includes("cited") && !isRelative) return "read";
  const standsAlone = isAside && hit?.start === end + 1 && (tokens[hit.end]?.kind ?? "break") === "break";
  return standsAlone ? uses.find(isEdit) : undefined;
}

/** By the nearest verb or citing word. */
function useBefore(start: number, scan: Scan): Use | undefined {
  const isWord = (hit: Hit) => hit.end <= start && scan.tokens[hit.start]?.kind === "word";
  let isLinked = false;
  for (const hit of scan.hits.filter(isWord).reverse()) {
    const uses = conceptsIn(hit, "uses");
    const between = wordsBetween(hit.end, start, scan);
    const isNear = between.length <= REACH && between.every(({ kind }) => kind === "word");
    if (uses.includes("avoid") && isNear) return "avoid";
    if (uses.includes("cite") && isNear) return "read";
    if (uses.includes("read") && (scan.tokens[hit.start - 1]?.kind ?? "break") === "break") return "read";
    const verb = uses.find(isEdit);
    isLinked ||= isAt(scan.hits, hit.start, "places", "prepositions");
    if (!verb) continue;
    // In "Avoid double clicks by adding a guard", the negation ends at "by".
    const isMeans = scan.hits.some((other) => other.end === hit.start && other.concepts.includes("prepositions"));
    if (isNegated(hit.start, scan) && !isMeans) return "avoid";
    const isObject = !isLinked && isNear;
    if (verb === "create") return isObject ? verb : "write";
    return isObject ? verb : between.some(({ kind }) => kind === "code") && isLinked ? "write" : "change";
  }
  return undefined;
}

function wordsBetween(from: number, to: number, { tokens, hits }: Scan): Token[] {
  return tokens.slice(from, to).filter(({ kind }, i) => kind !== "break" && !isAt(hits, from + i, "fillers", "joins"));
}
