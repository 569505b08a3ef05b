import type { Clause, Term } from "./clauses.js";

/** What a clause is for, and the words that say so. */
export interface Purpose {
  tag: string;
  words: string;
  /**
   * A verb that names the work ("refactor"), the object of a plain verb ("add tests"), a plain verb whose object is
   * unknown ("write the handover"), or a noun alone ("Tests").
   */
  by: "verb" | "object" | "plain" | "noun";
  /** The sentence's first purpose, one joined to it by "and", or one after a dash or colon. */
  position: "first" | "joined" | "after";
  /** The clause has a verb of its own. */
  hasVerb: boolean;
}

type Found = Omit<Purpose, "position" | "hasVerb">;

/** Objects that say what the work is wherever they stand in the phrase: "test helpers", "CI workflow". */
const DELIVERABLES = ["test", "docs", "build"];
/** Verbs that say little: their object decides. */
const PLAIN_VERBS = ["make", "impl", "remove", "run", "other"];

/** The purposes of a sentence's clauses. A clause without a verb may share the one before: "Add tests and docs". */
export function readPurposes(clauses: readonly Clause[]): Purpose[] {
  const purposes: Purpose[] = [];
  let verb: Term | undefined;
  for (const clause of clauses) {
    const isShared = !clause.verb && clause.isJoined && verb !== undefined;
    verb = isShared ? verb : clause.verb;
    const isPlain = verb?.kinds.some((kind) => PLAIN_VERBS.includes(kind));
    // In "Review the parser and the tests", the tests are reviewed, not written.
    const found = !isShared || (isPlain && clause.objects.length > 0) ? readPurpose(clause, verb) : [];
    const position = purposes.length === 0 ? "first" : clause.isJoined ? "joined" : "after";
    purposes.push(...found.map((purpose) => ({ position, hasVerb: clause.verb !== undefined, ...purpose }) as const));
  }
  return purposes;
}

function readPurpose(clause: Clause, verb: Term | undefined): Found[] {
  const object = findObject(clause, verb);
  if (!verb) return object ? [{ ...object, by: "noun" }] : [];
  const byVerb = (tag: string): Found => ({ tag, words: verb.words, by: "verb" });
  const byObject = (tag = object?.tag ?? ""): Found[] => [
    { tag, words: `${verb.words} … ${object?.words}`, by: "object" },
  ];
  const has = (kind: string) => verb.kinds.includes(kind);
  const objectIs = (...tags: string[]) => tags.includes(object?.tag ?? "");
  // "Validate" is a check of the work or a check in the code.
  if (has("impl") && has("review")) return ["review", "impl"].map((tag) => ({ ...byVerb(tag), by: "noun" }));
  // To move or tidy data is work on the database: no code changes its shape or its platform.
  const isRework = has("refactor") || has("migration");
  const { kinds: hinted = [], words: moved = "" } = clause.head ?? {};
  if (isRework && hinted.includes("db") && hinted.includes("impl"))
    return ["impl", "db"].map((tag) => ({ tag, words: `${verb.words} … ${moved}`, by: "verb" }));
  const own = verb.kinds.filter((kind) => !PLAIN_VERBS.includes(kind));
  if (own.length > 0 && !(has("impl") && objectIs(...DELIVERABLES))) {
    return isRework && objectIs("docs", "build") && clause.objects[0]?.isHead
      ? byObject()
      : [...own, ...(has("impl") ? ["impl"] : [])].map(byVerb);
  }
  if (has("run"))
    return objectIs("test", "loop", "lookup")
      ? byObject()
      : [{ ...byVerb(objectIs("impl", "migration") ? "impl" : "review"), by: "noun" }];
  if (has("other")) return objectIs("docs", "lookup") ? byObject("lookup") : [];
  if (has("remove") && clause.objects[0]?.isFile && clause.objects[0].isHead) return [byVerb("refactor")];
  if (objectIs(...DELIVERABLES, "loop") || (object && !objectIs("impl", "migration", "review") && has("make")))
    return byObject();
  if (has("remove")) return [{ ...byVerb("refactor"), by: "noun" }];
  return [{ ...byVerb("impl"), by: has("impl") ? "verb" : object ? "object" : "plain" }];
}

function findObject({ objects, places }: Clause, verb: Term | undefined): Pick<Purpose, "tag" | "words"> | undefined {
  const among = (terms: readonly Term[], tags?: readonly string[]) =>
    terms.flatMap(({ kinds, words }) =>
      kinds.filter((kind) => !tags || tags.includes(kind)).map((tag) => ({ tag, words })),
    )[0];
  const [head] = objects;
  const place = verb && among(places, DELIVERABLES);
  if (place && (!head?.isHead || head.kinds.includes("impl"))) return place;
  if (head && (head.isHead || head.kinds.includes("impl"))) return among([head]);
  return among(objects, [...DELIVERABLES, "refactor", "loop"]);
}
