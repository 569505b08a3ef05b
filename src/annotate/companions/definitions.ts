import { layoutFacts } from "../../catalog/index.js";
import { groupBy } from "../../collections.js";
import { descendants, isHeading, type Part } from "../../parse/index.js";
import { fold } from "../../text/index.js";
import { sameNumber } from "../../vocabulary/index.js";
import { withScenariosJoined } from "../paragraphs.js";

/** What can be cited, in the order of its file: "2", "2.1", "fr3" or "us1", each with the parts that are its criteria. */
export type Definitions = Map<string, Part[]>;

/** "FR-003", "NFR1", "AC-2.1". */
export const CODE = "[A-Z]{1,5}(?:-[A-Z]{1,5})?-?\\d{1,4}(?:\\.\\d{1,3})*[a-z]?";
export const DOTTED = "\\d{1,3}[a-zA-Z]?(?:\\.\\d{1,3})*[a-z]?";
const OPENS_WITH_ID = new RegExp(`^\\W{0,4}(${CODE}|\\d{1,3}\\.\\d{1,3})(?![\\w-])`);

/** A word of the list, then a number: "Requirement 2", "User Story 1". For folded text. */
export function namedNumber(words: readonly string[], number: string): string {
  const longestFirst = words.map(fold).sort((a, b) => b.length - a.length);
  return `(?<![a-z])(?:${longestFirst.join("|")})[ :#-]{0,3}(${number})`;
}

export function storyKey(number: string): string {
  return sameNumber(layoutFacts.references.storyTag + number);
}

/** The requirements and stories of a companion. Where two have one number, the first counts. */
export function readDefinitions(root: Part): Definitions {
  const { requirement, story } = layoutFacts.references;
  const [asRequirement, asStory] = [requirement, story].map(
    (words) => new RegExp(`^[^a-z]{0,8}?${namedNumber(words, DOTTED)}`),
  );
  const found: Definitions = new Map();
  const define = (key: string, parts: Part[]) =>
    parts.length > 0 && !found.has(sameNumber(key)) && found.set(sameNumber(key), parts);
  const parts = descendants(root).filter(({ kind, struck }) => kind !== "code" && !struck);
  const numbered: [string, Part][] = [];
  const defineSection = (key: string, part: Part) => {
    const criteria = criteriaUnder(part);
    define(key, criteria);
    for (const item of criteria) if (item.number) define(`${key}.${item.number}`, [item]);
  };
  for (const part of parts) {
    const text = (part.kind === "record" ? part.children[0]?.text : part.text) ?? "";
    const id = part.kind === "field" ? undefined : OPENS_WITH_ID.exec(text)?.[1];
    if (!isHeading(part)) {
      if (id) define(id, [part]);
      continue;
    }
    const storyNumber = asStory?.exec(fold(text))?.[1];
    const key = asRequirement?.exec(fold(text))?.[1] ?? (storyNumber && storyKey(storyNumber));
    const bare = /^\d+(?:\.\d+)*/.exec(text)?.[0];
    if (key) defineSection(key, part);
    else if (bare) numbered.push([bare, part]);
    else if (id && part.children.length === 0) define(id, [part]);
    else if (id) defineSection(id, part);
  }
  // "2. Search" is a requirement only where none is called one; beside those it is a chapter.
  if (![...found.keys()].some((key) => /^\d+$/.test(key))) for (const [key, part] of numbered) defineSection(key, part);
  return found;
}

/** The lists under a label of criteria; without one, the section's numbered list, its scenarios, or else all that it says. */
function criteriaUnder(section: Part): Part[] {
  // A numbered "WHEN…" is whole, and must keep its number.
  const joined = ({ children }: Part) =>
    children.some(({ number }) => number) ? children : withScenariosJoined(children);
  const said = (holder: Part): Part[] =>
    joined(holder).flatMap((part) => (isHeading(part) ? [part, ...said(part)] : part));
  const all = said(section).filter(({ kind, struck }) => kind !== "code" && kind !== "rule" && !struck);
  const isLabel = (part: Part) =>
    part.text.length < 60 &&
    (isHeading(part) || (part.kind === "text" && /[:：]$/.test(part.text)) || part.bold === part.text);
  const namesCriteria = ({ text }: Part) =>
    layoutFacts.references.criteria.some((word) => fold(text).includes(fold(word)));
  const start = all.findIndex((part) => isLabel(part) && namesCriteria(part));
  const label = all[start];
  const isNext = (part: Part, i: number) =>
    i > start && isHeading(part) && !namesCriteria(part) && part.depth <= (label && isHeading(label) ? label.depth : 6);
  const end = label ? all.findIndex(isNext) : -1;
  const within = all.slice(Math.max(start, 0), end < 0 ? undefined : end);
  const stated = within.flatMap((part) => (isLabel(part) ? (isHeading(part) ? [] : part.children) : part));
  const lists = groupBy(stated, ({ kind, group }) => (kind === "text" ? undefined : group));
  const ordered = lists.filter(([first]) => first?.number !== undefined);
  return ordered.length > 0 ? ordered.flat() : lists.length > 0 ? lists.flat() : stated;
}
