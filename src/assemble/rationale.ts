import type { Composition } from "../compose/index.js";
import type { Wording } from "../messages/index.js";
import { withoutBackticks } from "../text/index.js";
import { shorten } from "../vocabulary/index.js";

const LONGEST_CLUE = 50;

export function quoted(words: string): string {
  return `"${withoutBackticks(shorten(words, LONGEST_CLUE))}"`;
}

/** Which words gave each tag, which agent closes the chain, and what was dropped or replaced and why. */
export function writeRationale(composition: Composition, projectLanguage: string, { rationale }: Wording): string {
  const { tags, tagSource, evidence, chain, chainSource, language } = composition;
  const chainIsDeclared = chainSource !== "inferred";
  if (tagSource === "none" && !chainIsDeclared) return rationale.noTag;
  const inferred = tags.flatMap((tag) => {
    const clues = evidence.find((found) => found.tag === tag)?.clues.slice(0, 2);
    return clues ? [rationale.tagFrom(tag, clues.map(({ words }) => quoted(words)).join(", "))] : [];
  });
  const sources = {
    inferred,
    declared: [rationale.declaredTags],
    corrected: [rationale.correctedTags],
    context: [rationale.fromContext],
    none: [],
  };
  const usesLanguage =
    language !== projectLanguage &&
    !chainIsDeclared &&
    chain.members.some(({ role }) => role === "reviewer" || role === "resolver");
  return [
    ...sources[tagSource],
    ...(chainIsDeclared ? [chainSource === "corrected" ? rationale.correctedAgents : rationale.declaredAgents] : []),
    ...(usesLanguage ? [rationale.stepLanguage(language)] : []),
    ...chain.members.flatMap(({ agent, insteadOf }) => (insteadOf ? [rationale.standIn(agent, insteadOf)] : [])),
    rationale.closes(chain.members.at(-1)?.agent ?? ""),
    ...chain.dropped.map(({ agent, reason }) => rationale.dropped[reason](agent)),
  ].join("; ");
}
