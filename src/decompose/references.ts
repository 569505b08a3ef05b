import { indexBy } from "../collections.js";
import type { Part } from "../parse/index.js";
import { CJK, fold, gist, LETTER } from "../text/index.js";
import {
  hasConcept,
  holdsOnly,
  type Label,
  LETTER_NUMBER,
  labelConcepts,
  NUMBER,
  nounKind,
  readLabel,
  sameNumber,
  scanLabels,
} from "../vocabulary/index.js";
import type { StepHead } from "./head.js";
import { createNameFinder } from "./short-names.js";
import { listTargets, type Reference, type Target } from "./targets.js";

export type StepIndex = ReturnType<typeof indexSteps>;

const PIECE = new RegExp(
  `(?<![${LETTER}0-9_.])(?:(${NUMBER}|${LETTER_NUMBER})|([${LETTER}]+))|([${CJK}]+)|[–—~〜-]|\\.\\.|[(.;]`,
  "g",
);
const CODE_PREFIX = /^[A-Z]+(?=-?\d)/;
const SMALL_NUMBER = /^\d{1,3}(?:\.\d+)?$/;
const RANGE_SIGN = /^(?:[-–—~〜]|\.\.)$/;
/** The plus of "tasks 4+", but not of "4+5". */
const OPEN_END = /^\+(?![ \w]*\d)/;
/** The words after a number, or after the rest of "2–3" or "1,000". */
const COUNTED = new RegExp(`^(?:–\\d+|,\\d{3})? ?([${LETTER}${CJK}]+(?: [${LETTER}]+)*)(?![${LETTER}]*\\d)`);
const PLURAL = /^ (?:\w+ )?\w{3,}s\b/;
const PARTICIPLE = /^\w+(?:ed|ing)$/;
const LINKS = [
  "particles.also",
  "particles.through",
  "particles.then",
  "particles.wholly",
  "afterStep",
  "fields.needs",
] as const;

export function indexSteps(steps: readonly StepHead[]) {
  const targets = listTargets(steps);
  const byNumber = indexBy(targets, (target) => sameNumber(target.label.number));
  const byTitle = indexBy(targets, (target) => gist(target.title));
  const kinds = new Set(targets.flatMap((target) => (target.level === "inside" ? [] : [target.label.kind])));
  const lastId = targets.reduce((last, { ids }) => Math.max(last, ids.at(-1) ?? 0), 0);
  const series = new Set(targets.map(({ label }) => label.series));
  const prefixes = new Set([...byNumber.keys()].map((number) => /^[a-z]+(?=\d)/.exec(number)?.[0]));

  function lookUp(kind: Label["kind"] | undefined, number: string, within?: Part): Target | undefined {
    const all = byNumber.get(sameNumber(number)) ?? [];
    const fits = (target: Target) => {
      if (!kind || target.label.kind === kind) return true;
      // "Phase 1.2" is the 1.2 under phase 1.
      if (kinds.has(kind) && !(number.includes(".") && target.label.kind === "bare" && kind === "phase")) return false;
      return kind === "phase" ? target.level !== "inside" && target.label.kind === "bare" : true;
    };
    const rank = (target: Target) =>
      (target.label.kind === kind ? 8 : 0) +
      (kind && kind !== "phase" && target.label.kind === "phase" ? -6 : 0) +
      (target.level === "step" ? 4 : target.level === "phase" ? 1 : 0) +
      (target.within === within ? (kind ? 2 : 5) : 0);
    const [first, ...others] = all
      .slice(0, 200)
      .filter(fits)
      .sort((a, b) => rank(b) - rank(a));
    // An id that is repeated by mistake may mean either step.
    const twins = others.filter(
      (other) => first?.label.kind === "code" && other.level === "step" && rank(other) === rank(first),
    );
    const best = first && twins.length > 0 ? { ...first, ids: [first, ...twins].flatMap(({ ids }) => ids) } : first;
    // "T3" and "PR3" for the step that is labelled "Task 3" or "PR 3".
    const [, prefix = "", digits] = /^([A-Z]{1,8})-?(\d.*)$/.exec(number) ?? [];
    const isShort = digits && !prefixes.has(prefix.toLowerCase()) && (prefix === "T" || nounKind(prefix) === "task");
    return best ?? (isShort ? lookUp("task", digits, within) : undefined);
  }

  /** "2-4" and "T001-T003" look like one number. */
  function lookUpRange(kind: Label["kind"] | undefined, text: string, within?: Part): number[] | undefined {
    for (const { index } of text.matchAll(/-/g)) {
      const [from, to] = [text.slice(0, index), text.slice(index + 1)].map((end) => lookUp(kind, end, within));
      if (from && to) return span(from.ids, to.ids);
    }
    return undefined;
  }

  /** The steps that a number names after a noun of this kind, and the kind if it applies. */
  function readNumber(number: string, kind: Label["kind"] | undefined, after: string, within?: Part) {
    const isOwnCode = prefixes.has(CODE_PREFIX.exec(number)?.[0].toLowerCase() ?? "-");
    // In "T2 and T3 block T4", the word before a code is no noun of it.
    const ownKind = isOwnCode && kind === "phase" && !lookUp(kind, number, within) ? undefined : kind;
    const target = lookUp(ownKind, number, within);
    const named = target?.ids ?? lookUpRange(ownKind, number, within);
    return { ownKind, isOwnCode, target, ids: named && OPEN_END.test(after) ? span(named, [lastId]) : named };
  }

  /** "Steps 1–3 and 5". A number without a noun or prefix counts only if `bare`. */
  function find(text: string, { bare, within }: { bare: boolean; within?: Part | undefined }): Reference[] {
    const found: Reference[] = [];
    /** The noun in force. It has no place once its first number is read. */
    let noun: { kind: Label["kind"]; at: number | undefined; isPlural: boolean } | undefined;
    let inRange = false;
    let previous = "";
    for (const { 0: piece, 1: written, index } of text.matchAll(PIECE)) {
      const [last, end] = [found.at(-1), index + piece.length];
      if (written && noun?.kind !== "other") {
        // "P2-A/B" and "T3/4" repeat only the end.
        const isEnding = text.charAt(index - 1) === "/" && last?.end === index - 1 && !lookUp(noun?.kind, written);
        const number = (isEnding ? previous.slice(0, -written.length) : "") + written;
        const { ownKind, isOwnCode, target, ids } = readNumber(number, noun?.kind, text.slice(end), within);
        if (!ownKind) noun = undefined;
        const isCoded = CODE_PREFIX.test(number);
        const isBare = bare && (ids || SMALL_NUMBER.test(number)) && followsLink(text, index);
        if (!noun && !(isCoded ? ids || isOwnCode : isBare)) continue;
        // In a sentence, and after "Tasks 1 and", the words that follow may be about the steps.
        const isListed = !text.endsWith(", ", index) && (!bare || noun?.isPlural);
        const mayCount = noun?.at === undefined && !isCoded && (!isListed || (bare && PLURAL.test(text.slice(end))));
        if (mayCount && isCount(text.slice(end), target?.title)) continue;
        const at = noun?.at ?? index;
        const isGroup = target?.level === "phase" && target.ids.length > 1;
        if (inRange && last?.ids && ids)
          Object.assign(last, { ids: span(last.ids, ids), end, text: text.slice(last.at, end) });
        else found.push({ text: text.slice(at, end), at, end, ids, line: target?.line, isGroup });
        if (noun) noun.at = undefined;
        [inRange, previous] = [false, number];
        continue;
      }
      const follows = last !== undefined && index - last.end < 2;
      const kind = readNoun(piece);
      // "PR #3" is a step only in a plan whose steps are pull requests.
      const isExternal = () =>
        hasConcept(scanLabels(piece).hits, "external") && !series.has(fold(piece).replace(/s$/, ""));
      const ordinalAt = Math.max(0, piece.indexOf("第"));
      const ordinal = piece > "\u3040" ? readLabel(piece.slice(ordinalAt)) : undefined;
      const target = ordinal && lookUp(ordinal.kind, ordinal.number, within);
      const is = (particle: "through" | "also") => labelConcepts(piece, "particles").includes(particle);
      if (target) found.push({ text: piece, at: index + ordinalAt, end, ids: target.ids });
      else if (kind) noun = { kind: isExternal() ? "other" : kind, at: index, isPlural: piece.endsWith("s") };
      else if (follows && (RANGE_SIGN.test(piece) || is("through"))) inRange = true;
      else if (noun?.at !== undefined || ((noun || inRange) && !is("also"))) [noun, inRange] = [undefined, false];
    }
    return found;
  }

  let findNames: ReturnType<typeof createNameFinder> | undefined;
  return {
    lookUp,
    find,
    /** Whether the plan counts by this noun. A tick on "Phase 1" says nothing of "Sprint 1". */
    countsBy: (noun: string) =>
      series.has("") || [...series].some((own = "") => fold(noun).startsWith(own.slice(0, 3))),
    findNames: (text: string) => {
      findNames ??= createNameFinder(targets);
      return findNames(text);
    },
    byTitle: (title: string) => (gist(title) ? byTitle.get(gist(title))?.[0] : undefined),
  };
}

/** Chinese and Japanese put no space before the noun. */
function readNoun(word: string): Label["kind"] | undefined {
  if (word < "\u3040") return nounKind(word);
  return [4, 3, 2].map((length) => nounKind(word.slice(-length))).find(Boolean);
}

/** Whether the words after a number are what it counts, and neither its step's title nor what must become of that step. */
function isCount(after: string, title = ""): boolean {
  const [, words] = COUNTED.exec(after) ?? [];
  if (!words) return after.startsWith("%");
  const [first] = scanLabels(words).hits;
  const goesOn = first?.start === 0 && LINKS.some((link) => first.concepts.includes(link));
  return (
    !goesOn && !holdsOnly(words, ["status", ...LINKS]) && !PARTICIPLE.test(words) && !gist(title).includes(gist(words))
  );
}

/** Not the version in "Node 20". */
function followsLink(text: string, at: number): boolean {
  const [before, word] = /(?:^ *|[,;:(#&+/、，→>–-] ?|(\S+) )$/.exec(text.slice(Math.max(0, at - 12), at)) ?? [];
  if (!word) return before !== undefined;
  return (
    /[,;:&+→>–-]$/.test(word) ||
    (!/\d/.test(word) && holdsOnly(word, ["particles.also", "particles.through", "fields.needs", "qualifiers"]))
  );
}

function span(from: readonly number[], to: readonly number[]): number[] {
  const [first = 0, last = 0] = [from[0], to.at(-1)];
  return last < first ? [...from, ...to] : Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
