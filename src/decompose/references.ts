import { indexBy } from "../grouping.js";
import type { Part } from "../parse/part.js";
import { CJK, fold, gist, LETTER } from "../text/fold.js";
import { matchesIn } from "../text/matches.js";
import { holdsOnly, labelConcepts, scanLabels } from "../vocabulary/labels.js";
import { hasConcept } from "../vocabulary/lexicon.js";
import { type Label, LETTER_NUMBER, NUMBER, nounKind, readLabel, sameNumber } from "../vocabulary/numbering.js";
import { nameFinder } from "./short-names.js";
import type { Reference, Target } from "./targets.js";

export interface StepIndex {
  lookUp(kind: Label["kind"] | undefined, number: string, within?: Part): Target | undefined;
  byTitle(title: string): Target | undefined;
  /** Steps by the short names that their titles start with: "Setup", "US1", "the user stories". */
  findNames(text: string): Reference[];
  /** Whether the plan counts by this noun. A tick on "Phase 1" says nothing of "Sprint 1". */
  countsBy(noun: string): boolean;
  /** "Steps 1–3 and 5". A number without a noun or prefix counts only if `bare`. */
  find(text: string, options: { bare: boolean; within?: Part | undefined }): Reference[];
}

const PIECE = new RegExp(
  `(?<![${LETTER}0-9_.])(?:(${NUMBER}|${LETTER_NUMBER})|([${LETTER}]+))|([${CJK}]+)|[–—~〜-]|\\.\\.|[(.;]`,
  "g",
);

export function indexSteps(targets: readonly Target[]): StepIndex {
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
      if (kinds.has(kind)) return false;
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
    const [, prefix = "", digits] = /^([A-Z]{1,2})-?(\d.*)$/.exec(number) ?? [];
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

  function find(text: string, { bare, within }: { bare: boolean; within?: Part | undefined }): Reference[] {
    const found: Reference[] = [];
    let noun: { kind: Label["kind"]; at: number | undefined } | undefined;
    let inRange = false;
    let previous = "";
    for (const { 0: piece, 1: number, index } of matchesIn(text, PIECE)) {
      const last = found.at(-1);
      if (number && noun?.kind !== "other") {
        // "P2-A/B" and "T3/4" repeat only the end.
        const full =
          text.charAt(index - 1) === "/" &&
          last?.end === index - 1 &&
          previous.length > number.length &&
          !lookUp(noun?.kind, number)
            ? previous.slice(0, -number.length) + number
            : number;
        const isCoded = /^[A-Z]+-?\d/.test(full);
        // In "T2 and T3 block T4", the word before a code is no noun of it.
        if (
          isCoded &&
          noun?.kind === "phase" &&
          !lookUp("phase", full, within) &&
          prefixes.has(/^[A-Z]+/.exec(full)?.[0].toLowerCase())
        )
          noun = undefined;
        const target = lookUp(noun?.kind, full, within);
        const own = target?.ids ?? lookUpRange(noun?.kind, full, within);
        const isOpenEnded = /^\+(?![ \w]*\d)/.test(text.slice(index + piece.length));
        const ids = own && isOpenEnded ? span(own, [lastId]) : own;
        const isKnownForm =
          noun !== undefined ||
          (isCoded
            ? ids || prefixes.has(/^[A-Z]+/.exec(full)?.[0].toLowerCase())
            : bare && (ids || /^\d{1,3}(?:\.\d+)?$/.test(full)) && isAlone(text, index, piece));
        // After "Phase 1, ", the 3 of "3 samples" is a count.
        const isCount =
          noun &&
          noun.at === undefined &&
          !isCoded &&
          /^ [a-z]{4}/.test(text.slice(index + piece.length)) &&
          (/, $/.test(text.slice(0, index)) || (bare && /^ [a-z]{3,}s\b/.test(text.slice(index + piece.length)))) &&
          !isAlone(text, index, piece);
        if (!isKnownForm || isCount) continue;
        const [at, end] = [noun?.at ?? index, index + piece.length];
        if (inRange && last?.ids && ids)
          Object.assign(last, { ids: span(last.ids, ids), end, text: text.slice(last.at, end) });
        else
          found.push({
            text: text.slice(at, end),
            at,
            end,
            ids,
            line: target?.line,
            isGroup: target?.level === "phase" && target.ids.length > 1,
          });
        if (noun) noun.at = undefined;
        inRange = false;
        previous = full;
        continue;
      }
      const follows = last !== undefined && index - last.end < 2;
      const kind = /^[-–—~〜(.;]/.test(piece) ? undefined : nounOf(piece);
      // "PR #3" is a step only in a plan whose steps are pull requests.
      const isExternal = () =>
        hasConcept(scanLabels(piece).hits, "external") && !series.has(fold(piece).replace(/s$/, ""));
      const ordinal = piece > "\u3040" ? readLabel(piece.slice(Math.max(0, piece.search(/\u7b2c/)))) : undefined;
      const target = ordinal && lookUp(ordinal.kind, ordinal.number, within);
      if (target)
        found.push({
          text: piece,
          at: index + Math.max(0, piece.search(/\u7b2c/)),
          end: index + piece.length,
          ids: target.ids,
        });
      else if (kind) noun = { kind: isExternal() ? "other" : kind, at: index };
      else if (follows && (/^(?:[-–—~〜]|\.\.)$/.test(piece) || labelConcepts(piece, "particles").includes("through")))
        inRange = true;
      else if (noun?.at !== undefined || ((noun || inRange) && !labelConcepts(piece, "particles").includes("also")))
        [noun, inRange] = [undefined, false];
    }
    return found;
  }

  let findNames: StepIndex["findNames"] | undefined;
  return {
    lookUp,
    find,
    countsBy: (noun) => series.has("") || [...series].some((own = "") => fold(noun).startsWith(own.slice(0, 3))),
    findNames: (text) => {
      findNames ??= nameFinder(targets);
      return findNames(text);
    },
    byTitle: (title) => (gist(title) ? byTitle.get(gist(title))?.[0] : undefined),
  };
}

/** Chinese and Japanese put no space before the noun. */
function nounOf(word: string): Label["kind"] | undefined {
  if (word < "\u3040") return nounKind(word);
  return [4, 3, 2].map((length) => nounKind(word.slice(-length))).find(Boolean);
}

/** Not the version in "Node 20" or the count in "3 services". */
function isAlone(text: string, at: number, number: string): boolean {
  const before = /(?:^ *|[,;:(#&+/、，→>–-] ?|(\S+) )$/.exec(text.slice(Math.max(0, at - 12), at));
  const after = /^ ([a-z]{4,})/.exec(text.slice(at + number.length))?.[1];
  const links = (word: string) =>
    holdsOnly(word, ["particles.also", "particles.through", "fields.needs", "qualifiers"]) && !/\d/.test(word);
  return (
    before !== null && (!before[1] || /[,;:&+→>–-]$/.test(before[1]) || links(before[1])) && (!after || links(after))
  );
}

function span(from: readonly number[], to: readonly number[]): number[] {
  const [first = 0, last = 0] = [from[0], to.at(-1)];
  return last < first ? [...from, ...to] : Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
