/** Where a tag's words may stand. Each has a weight for each tag in catalog/weights.yaml. */
const SIGNALS = [
  ...([
    "verb",
    "object",
    "noun",
    "joined",
    "joinedVerb",
    "after",
    "afterVerb",
    "headHint",
    "titleTerm",
    "titleHint",
  ] as const),
  ...(["work", "opening", "bodyTerm", "files", "phase", "plan"] as const).flatMap((name) => [
    name,
    `${name}Open` as const,
  ]),
  ...([
    "onlyTerm",
    "bodyHint",
    "sample",
    "aside",
    "identifier",
    "fileTerm",
    "allFiles",
    "goal",
    "siblings",
    "purpose",
  ] as const),
];

/** What holds of a whole step, and may count against a tag. */
export const FACTS = [
  ...([
    "bias",
    "isLast",
    "isStory",
    "titleIsSpecific",
    "hasSecurity",
    "hasData",
    "hasSample",
    "hasLittleCode",
  ] as const),
  ...(["hasSource", "hasOtherFilesOnly", "hasNoProductFile", "hasOnlyChecks"] as const),
  ...(
    ["impl", "refactor", "migration", "design", "plan", "test", "build", "docs", "lookup", "review", "loop"] as const
  ).map((tag) => `says.${tag}` as const),
];

export const FEATURES = [...SIGNALS, ...FACTS];
export type SignalName = (typeof SIGNALS)[number];
export type Fact = (typeof FACTS)[number];
export type Feature = SignalName | Fact;
