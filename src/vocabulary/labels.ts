import { allLanguages } from "../catalog/index.js";
import { memoize } from "../collections.js";
import { tokenize } from "../text/index.js";
import { type Concept, type FieldRole, type Group, type Kind, LABEL_GROUPS } from "./concepts.js";
import { conceptsIn, createLexicon, type Hit, type Lexicon, type Scan } from "./lexicon.js";

let lexicon: Lexicon | undefined;

/** Finds the words of headings, field names and status marks, in any language. */
export const scanLabels = memoize((text): Scan => {
  lexicon ??= createLexicon([{ table: allLanguages.labels }]);
  const tokens = tokenize(text).filter((token) => token.kind !== "break");
  return { tokens, hits: lexicon(tokens) };
});

/** The concepts of a text that is exactly one term. */
export function labelConcepts<G extends Group>(text: string, group: G): Kind<G>[] {
  const { tokens, hits } = scanLabels(text);
  return hits[0]?.start === 0 && hits[0].end === tokens.length ? conceptsIn(hits[0], group) : [];
}

/** The role of a field name such as "Files to change". Every word must be known, so "Input validation" has none. */
export const fieldRole = memoize((name): FieldRole | undefined => {
  if (name.length > 60 || name.includes("`")) return undefined;
  if (name === "#") return "id";
  const { tokens, hits } = scanLabels(name);
  // A verb may follow ("Files to add") but not lead ("Add tests").
  const fits = (concept: string, { start }: Hit) =>
    /^(?:fields|qualifiers)/.test(concept) || (concept === "trailing" && start > 0);
  const known = hits.filter((hit) => hit.concepts.some((concept) => fits(concept, hit)));
  if (known.reduce((sum, hit) => sum + hit.end - hit.start, 0) < tokens.length) return undefined;
  const roles = known.flatMap((hit) => conceptsIn(hit, "fields"));
  return LABEL_GROUPS.fields.find((role) => roles.includes(role));
});

/** "None", "n/a", or no word at all. */
export function saysNone(text: string): boolean {
  return scanLabels(text).tokens.length === 0 || labelConcepts(text, "particles").includes("none");
}

/** The words of a key or an element's name: "userStories" is "user Stories". */
export function keyWords(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ");
}

/** Whether a text has nothing but numbers, ids and words of the given groups or concepts. */
export function holdsOnly(text: string, allowed: readonly (Group | Concept)[]): boolean {
  const { tokens, hits } = scanLabels(text);
  const fits = (concept: Concept) => allowed.some((name) => concept === name || concept.startsWith(`${name}.`));
  const known = hits.filter(({ concepts }) => concepts.some(fits));
  return tokens.every(
    ({ raw }, at) =>
      /^[A-Za-z]{0,4}\d/.test(raw) ||
      (/^[A-Z]+$/.test(raw) && /^\d/.test(tokens[at + 1]?.raw ?? "")) ||
      known.some((hit) => hit.start <= at && at < hit.end),
  );
}
