import { layoutFacts } from "../../catalog/index.js";
import { descendants, type Part } from "../../parse/index.js";
import { fold } from "../../text/index.js";
import { labelConcepts, sameNumber } from "../../vocabulary/index.js";
import type { OwnStep } from "../plan.js";
import { CODE, type Definitions, DOTTED, namedNumber, storyKey } from "./definitions.js";

/** Gives the criteria that a step cites, the most exact references first: requirements, then its stories. */
export function indexCitations(definitions: Definitions): (step: OwnStep) => Part[] {
  const { requirement, story, storyTag } = layoutFacts.references;
  const codes = new RegExp(`(?<![\\w.])${CODE}(?!\\w)`, "g");
  const numbers = new RegExp(`(?<![\\w.])(?:${CODE}|${DOTTED})(?!\\w)`, "g");
  const afterNoun = new RegExp(namedNumber(requirement, `${DOTTED}(?:[ ,、&–-]+${DOTTED})*`), "g");
  const tag = new RegExp(`(?<=[[(](?:${storyTag}-?\\d+[,/+ ]+){0,8})${storyTag}-?(\\d+[a-z]?)(?=[\\]),/+ ])`, "g");
  const named = new RegExp(namedNumber([...story, storyTag], "\\d+[a-z]?"), "g");
  const keys = [...definitions.keys()];
  const storyStart = storyKey("");

  /** "1.2-1.4" and "FR-001 to FR-003" also mean what the file has between their ends. */
  function listed(text: string, pattern: RegExp): string[] {
    const found = [...text.matchAll(pattern)];
    return found.flatMap(({ 0: written, index }, i) => {
      const before = found[i - 1];
      const gap = before ? text.slice(before.index + before[0].length, index).trim() : "";
      const isRange =
        /^(?:[-–—~〜]|\.\.)$/.test(gap) || (gap.length < 9 && labelConcepts(gap, "particles").includes("through"));
      const key = sameNumber(written);
      const [from, to] = isRange ? [keys.indexOf(sameNumber(before?.[0] ?? "")), keys.indexOf(key)] : [-1, -1];
      const isAlike = (other: string) => other.replace(/\d+/g, "") === key.replace(/\d+/g, "");
      return [...(from >= 0 && to > from ? keys.slice(from, to).filter(isAlike) : []), key];
    });
  }

  return ({ part, sentences, phases, asides }) => {
    const parts = [part, ...descendants(part)].filter(({ kind, struck }) => kind !== "code" && !struck);
    const fields = sentences.filter(({ field }) => field === "cites").map(({ text }) => text);
    const texts = [...parts.map(({ text }) => text), ...asides];
    const headings = [part, ...phases.map((phase) => phase.part)].filter(({ kind }) => kind === "heading");
    const cited = [
      ...fields.flatMap((text) => listed(text.replace(/\([^()]*\)/g, ""), numbers)),
      ...texts.flatMap((text) => [...fold(text).matchAll(afterNoun)].flatMap(([, list = ""]) => listed(list, numbers))),
      // In passing, as in "after US1", a story is named and not cited.
      ...texts.flatMap((text) => listed(text, codes)).filter((key) => !key.startsWith(storyStart)),
      ...[
        ...texts.flatMap((text) => [...text.matchAll(tag)]),
        ...headings.flatMap(({ text }) => [...fold(text).matchAll(named)]),
      ].map(([, number = ""]) => storyKey(number)),
    ];
    return [...new Set(cited.flatMap((key) => definitions.get(key) ?? []))];
  };
}
