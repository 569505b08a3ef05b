import { groupBy } from "../collections.js";
import { LETTER } from "../text/index.js";
import type { Reference, Target } from "./targets.js";

const SHORT_NAME = new RegExp(`^[A-Z][${LETTER}]{3,}(?: [${LETTER}]+){0,2}?(?: \\d+)?(?=$|:| [(&–—-])`);
const MOST_NAMED = 100;

/** Finds steps by the name that their title starts with, by its initials, or by its plural: "Setup", "US1", "the user stories". */
export function createNameFinder(targets: readonly Target[]): (text: string) => Reference[] {
  const named = targets
    .slice(0, MOST_NAMED * 20)
    .flatMap(({ title, ids }) => SHORT_NAME.exec(title)?.map((name) => ({ name, ids })) ?? []);
  const unique = groupBy(named.slice(0, MOST_NAMED), ({ name }) => name).flatMap((same) =>
    new Set(same.map(({ ids }) => ids.join())).size === 1 ? same.slice(0, 1) : [],
  );
  const numbered = unique.filter(({ name }) => /\d$/.test(name));
  const patterns = [
    ...unique.map(({ name, ids }) => ({ pattern: name, ids })),
    ...numbered.map(({ name, ids }) => ({
      pattern: name.replace(/(\D)\S* /g, (_, initial) => initial.toUpperCase()),
      ids,
    })),
    ...groupBy(numbered, ({ name }) => name.replace(/ \d+$/, "")).map((kin) => {
      const stem = (kin[0]?.name ?? "").replace(/. \d+$/, "");
      // "User stories", and also "all stories" and "all desired user story phases".
      const [lower, last] = [stem.toLowerCase(), stem.toLowerCase().split(" ").at(-1)];
      return {
        pattern: `(?:${stem}|${lower})\\w{1,2}s|(?<=[Aa]ll (?:\\w+ )?)(?:${lower}|${last})\\w{1,3}(?! \\d)`,
        ids: kin.flatMap(({ ids }) => ids),
      };
    }),
  ];
  const any = new RegExp(`\\b(?:${patterns.map(({ pattern }) => `(${pattern})`).join("|") || "(?!)"})(?![\\w])`, "g");
  return (text) =>
    [...text.matchAll(any)].map((match) => {
      const { ids = [] } = patterns[match.slice(1).findIndex(Boolean)] ?? {};
      return { text: match[0], at: match.index, end: match.index + match[0].length, ids, isGroup: ids.length > 1 };
    });
}
