const PURPOSES = [
  "impl",
  "refactor",
  "migration",
  "design",
  "plan",
  "test",
  "build",
  "docs",
  "lookup",
  "review",
  "loop",
] as const;

/** The groups under `labels` in a vocabulary file. */
export const LABEL_GROUPS = {
  nouns: ["phase", "task", "step", "other"],
  /** What a piece of a step is for, in the order in which the words of one field name outrank each other. */
  fields: [
    "outOfScope",
    "expected",
    "needs",
    "blocks",
    "acceptance",
    "files",
    "tags",
    "agents",
    "status",
    "limit",
    "deliverable",
    "goal",
    "note",
    "cites",
    "ignore",
    "run",
    "title",
    "action",
    "kind",
    "id",
  ],
  sections: ["work", "order", "context", "later"],
  columns: ["task", "group", "note", "status"],
  planning: ["topic", "unit", "value", "filler", "setting"],
  keys: ["steps", "lists", "waves"],
  status: ["done", "open", "in-progress", "review", "blocked", "deferred", "cancelled"],
  marks: ["manual", "optional", "parallel", "barrier", "person"],
  particles: [
    "measure",
    "none",
    "through",
    "also",
    "then",
    "instead",
    "retired",
    "abbreviation",
    "yes",
    "not",
    "hedge",
    "wholly",
    "dated",
    "link",
  ],
  scenario: ["given", "when", "then", "and"],
} as const;
export const LABEL_LISTS = [
  "ordinals",
  "qualifiers",
  "trailing",
  "telling",
  "external",
  "totals",
  "afterStep",
  "byPerson",
  "extras",
] as const;

/** The groups under `words`. */
export const WORD_GROUPS = {
  verbs: [...PURPOSES, "make", "remove", "run", "other"],
  objects: PURPOSES,
  topics: ["security", "db"],
  hints: [...PURPOSES, "security", "db"],
  risks: ["authentication", "payments", "schema", "production", "destructive", "data", "harmless"],
  uses: ["create", "change", "delete", "read", "cite", "cited", "avoid", "with"],
  cues: [
    "check",
    "outcome",
    "passing",
    "failing",
    "commit",
    "rerun",
    "testFirst",
    "routine",
    "pointer",
    "alternatives",
    "reminder",
    "neededByAll",
    "handover",
    "prevent",
    "means",
    "meta",
    "prohibit",
    "keep",
    "exclude",
    "condition",
    "proviso",
    "backward",
    "today",
    "must",
    "each",
    "choice",
    "subject",
    "action",
    "success",
    "move",
    "includes",
    "needs",
    "after",
    "until",
    "waits",
    "may",
    "precedes",
    "parallel",
    "others",
    "everything",
    "previous",
  ],
} as const;
export const WORD_LISTS = ["fillers", "joins", "places", "prepositions", "negations", "neutral"] as const;

/** The kinds of word that a sentence is searched for, each by itself. */
export type TableName = "triggers" | "cues" | "risks" | "uses";

type Groups = typeof LABEL_GROUPS & typeof WORD_GROUPS & { numbers: readonly `${number}`[] };

export type Group = keyof Groups;
export type Kind<G extends Group> = Groups[G][number];

/** What a term stands for, such as "verbs.test" or "negations". */
export type Concept =
  { [G in Group]: `${G}.${Kind<G>}` }[Group] | (typeof LABEL_LISTS)[number] | (typeof WORD_LISTS)[number];

export type FieldRole = Kind<"fields">;
export type Cue = Kind<"cues">;
