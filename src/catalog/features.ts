/** Where a tag's words may stand. Each has a weight for each tag in catalog/weights.yaml. */
const SIGNALS = [
  ...(["verb", "object", "plain", "noun", "joined", "joinedVerb", "after", "afterVerb"] as const),
  ...(["headHint", "titleTerm", "titleHint", "edit", "story", "onlyTerm", "sample"] as const),
  ...(["identifier", "purpose"] as const),
  // These count for more where the title leaves the purpose open.
  ...(["work", "opening", "bodyTerm", "bodyHint", "spread", "files", "phase", "plan"] as const).flatMap((name) => [
    name,
    `${name}Open` as const,
  ]),
];

/** What holds of a whole step, and may count against a tag. */
export const FACTS = [
  ...(["bias", "isLast", "titleIsSpecific", "titleIsNotCode", "hasSecurity", "hasData", "hasSample"] as const),
  ...(["hasLittleCode", "hasSource", "hasOtherFilesOnly", "hasNoProductFile"] as const),
  ...(
    ["impl", "refactor", "migration", "design", "plan", "test", "build", "docs", "lookup", "review", "loop"] as const
  ).map((tag) => `says.${tag}` as const),
];

export const FEATURES = [...SIGNALS, ...FACTS];
export type SignalName = (typeof SIGNALS)[number];
export type Fact = (typeof FACTS)[number];
export type Feature = SignalName | Fact;
