import type { Token } from "../../text/index.js";
import {
  conceptIn,
  conceptsIn,
  type Group,
  type Hit,
  quoteHit,
  type Reader,
  type Scan,
  tagOfFile,
} from "../../vocabulary/index.js";

/** A word or phrase of a clause, with the kinds that it has as a verb or as an object. */
export interface Term {
  kinds: string[];
  words: string;
  isFile: boolean;
}

/** "Add | unit tests | to the parser", as far as a vocabulary can tell without a grammar. */
export interface Clause {
  verb: Term | undefined;
  /** The known nouns of the object, the head first. `isHead` if nothing but fillers stands beyond it. */
  objects: (Term & { isHead: boolean })[];
  /** The object's head, with what it hints at: the "table" of "Add the refunds table". */
  head: Term | undefined;
  /** What follows "to", "in" or the like. */
  places: Term[];
  /** Joined to the clause before by "and" or a comma, so that it may share its verb. */
  isJoined: boolean;
  isEmpty: boolean;
}

const JOINS = [",", "&", "+", "、"];

export function readClauses({ tokens, hits }: Scan, reader: Reader): Clause[] {
  const hitAt = new Map(
    hits.filter((hit) => tokens[hit.start]?.kind === "word" || namesFile(hit, tokens)).map((hit) => [hit.start, hit]),
  );
  const clauses: Clause[] = [];
  let start = 0;
  let isJoined = false;
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at];
    const hit = hitAt.get(at);
    const joins = hit?.concepts.includes("joins") || JOINS.includes(token?.word ?? "");
    if (hit) at = hit.end - 1;
    if (token && token.kind !== "break" && !joins) continue;
    const end = hit ? hit.start : at;
    if (end > start) clauses.push(readClause(splitUnits(tokens, hitAt, start, end), tokens, isJoined, reader));
    if (token?.word === "(" || token?.word === "（")
      while (at < tokens.length - 1 && !")）".includes(tokens[at]?.word ?? "")) at++;
    isJoined = joins;
    start = at + 1;
  }
  return clauses;
}

/** A known object that is a file's whole name, such as `Cargo.toml`. */
function namesFile(hit: Hit, tokens: readonly Token[]): boolean {
  const words = tokens.slice(hit.start, hit.end).map(({ word }) => word);
  return (
    words.length > 1 &&
    tokens[hit.start]?.raw.toLowerCase() === words.join(".") &&
    conceptsIn(hit, "objects").length > 0
  );
}

function readClause(all: readonly Hit[], tokens: readonly Token[], isJoined: boolean, reader: Reader): Clause {
  const units = all.filter(
    (unit, i) => !unit.concepts.includes("fillers") || (i === 0 && conceptsIn(unit, "verbs").length > 0),
  );
  const term = (unit: Hit, group: Group): Term => ({
    kinds: conceptsIn(unit, group),
    words: quoteHit(unit, tokens),
    isFile: "isFile" in unit,
  });
  const verb = findVerb(units, tokens, reader);
  const rest = units.filter((unit) => unit !== verb);
  const isLink = (unit: Hit) =>
    unit.concepts.some((concept) => concept === "places" || concept === "prepositions" || concept === "negations");
  // After a noun that stands for its verb ("Creación de…"), the first link only introduces the object.
  const from =
    verb && rest[0] && isLink(rest[0]) && !rest[0].concepts.includes("negations") && reader.head === "first" ? 1 : 0;
  const link = rest.findIndex((unit, i) => i >= from && isLink(unit));
  const phrase = rest.slice(from, link < 0 ? undefined : link);
  const listObjects = (among: readonly Hit[]) => among.filter((unit) => conceptIn(unit, "objects"));
  const headFirst = reader.head === "first" ? phrase : phrase.toReversed();
  const beyond = link >= 0 && rest[link]?.concepts.includes("places") ? rest.slice(link + 1) : [];
  const nextLink = beyond.findIndex(isLink);
  return {
    isJoined,
    verb: verb && term(verb, "verbs"),
    head: headFirst[0] && term(headFirst[0], "hints"),
    objects: listObjects(headFirst).map((unit) => ({ isHead: unit === headFirst[0], ...term(unit, "objects") })),
    places: listObjects(beyond.slice(0, nextLink < 0 ? undefined : nextLink)).map((unit) => term(unit, "objects")),
    isEmpty: units.every((unit) => /^[\d.]+$/.test(tokens[unit.start]?.word ?? "")),
  };
}

/** Known terms, single unknown words, and each identifier or path as one unit. */
function splitUnits(tokens: readonly Token[], hitAt: Map<number, Hit>, start: number, end: number): Hit[] {
  const units: Hit[] = [];
  for (let at = start; at < end; at = units.at(-1)?.end ?? end) {
    const token = tokens[at] as Token;
    let stop = at + 1;
    while (token.kind === "code" && stop < end && tokens[stop]?.raw === token.raw) stop++;
    const tag = token.kind === "code" && !token.raw.includes(" ") && tagOfFile(token.raw.replace(/:[\d-]+$/, ""));
    const file = tag && { concepts: [`objects.${tag === "db" ? "impl" : tag}` as const], isFile: true };
    units.push(hitAt.get(at) ?? { start: at, end: stop, concepts: [], ...file });
  }
  return units;
}

function findVerb(units: readonly Hit[], tokens: readonly Token[], reader: Reader): Hit | undefined {
  // "Tests" and "Testing" name a thing; "Test the parser" is an order.
  const isNoun = (unit: Hit) =>
    conceptsIn(unit, "objects").length > 0 &&
    (units.length === 1 || (reader.hasEnding(tokens[unit.end - 1]?.word ?? "", "noun") && unit.end - unit.start === 1));
  const ends = reader.verbAt.map((end) => units.at(end === "first" ? 0 : -1));
  return ends.find((unit) => unit && conceptsIn(unit, "verbs").length > 0 && !isNoun(unit));
}
