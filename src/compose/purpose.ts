import type { Clause, Term } from "./clauses.js";

/** What a clause is for, and the words that say so. */
export interface Purpose {
  tag: string;
  words: string;
}

/** Objects that say what the work is wherever they stand in the phrase: "test fixtures", "CI workflow". */
const DELIVERABLES = ["test", "docs", "build"];
/** Verbs that say little: their object decides. */
const PLAIN_VERBS = ["make", "impl", "remove", "run"];

/** The purposes of a sentence's clauses. A clause without a verb may share the one before: "Add tests and docs". */
export function purposesOf(clauses: readonly Clause[]): Purpose[] {
  let verb: Term | undefined;
  return clauses.flatMap((clause) => {
    const isShared = !clause.verb && clause.isJoined && verb !== undefined;
    verb = isShared ? verb : clause.verb;
    if (!isShared) return purposeOf(clause, verb);
    const isOwnWork =
      verb?.kinds.some((kind) => PLAIN_VERBS.includes(kind)) || clause.objects[0]?.kinds.includes("refactor");
    return isOwnWork && clause.objects.length > 0 ? purposeOf(clause, verb) : [];
  });
}

function purposeOf(clause: Clause, verb: Term | undefined): Purpose[] {
  const object = objectOf(clause, verb);
  if (!verb) return object ? [object] : [];
  const byVerb = (tag: string) => ({ tag, words: verb.words });
  const byBoth = (purpose: Purpose) => ({ tag: purpose.tag, words: `${verb.words} … ${purpose.words}` });
  const has = (kind: string) => verb.kinds.includes(kind);
  const deliverable = object && DELIVERABLES.includes(object.tag) ? object : undefined;
  const own = verb.kinds.filter((kind) => !PLAIN_VERBS.includes(kind) && kind !== "other");
  if (own.length > 0) {
    const isRework = has("refactor") || has("migration");
    if (
      deliverable &&
      (isRework
        ? deliverable.tag === "docs" || (deliverable.tag === "build" && has("refactor"))
        : has("design") && deliverable.tag === "docs")
    )
      return [byBoth(deliverable)];
    return [...own.map(byVerb), ...(has("migration") && has("impl") ? [byVerb("impl")] : [])];
  }
  if (has("run"))
    return [
      object && ["test", "loop", "lookup", "migration"].includes(object.tag)
        ? byBoth(object)
        : byVerb(object?.tag === "impl" ? "impl" : "review"),
    ];
  if (has("other"))
    return object?.tag === "docs" || object?.tag === "lookup" ? [byBoth({ ...object, tag: "lookup" })] : [];
  if (deliverable) return [byBoth(deliverable)];
  if (has("remove")) return [byVerb("refactor")];
  if (object && object.tag !== "impl" && (has("make") || object.tag === "loop")) return [byBoth(object)];
  return [byVerb("impl")];
}

function objectOf({ objects, places }: Clause, verb: Term | undefined): Purpose | undefined {
  const purpose = (term: Term, among = term.kinds) => {
    const tag = term.kinds.find((kind) => among.includes(kind));
    return tag ? { tag, words: term.words } : undefined;
  };
  const [head] = objects;
  const named = objects.find((term) => !term.kinds.includes("file"));
  const place = places.map((term) => purpose(term, DELIVERABLES)).find(Boolean);
  if (place && verb && (!head || head.kinds.includes("impl") || !head.isHead)) return place;
  if (!head) return undefined;
  if (head.isHead || head.kinds.includes("impl")) return purpose(head);
  return (
    objects.map((term) => purpose(term, [...DELIVERABLES, "refactor", "loop"])).find(Boolean) ??
    (named && !verb ? purpose(named, ["impl"]) : undefined)
  );
}
