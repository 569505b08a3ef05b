import { share } from "../../collections.js";
import { descendants, isHeading, joinProse, type Part, type Prose } from "../../parse/index.js";
import { fieldRole, type Reader } from "../../vocabulary/index.js";
import type { OwnStep } from "../plan.js";
import { readCriterion } from "../read-sentence.js";
import type { Sentence } from "../sentence.js";
import { readRoots, startWalk } from "../walk.js";
import { indexCitations } from "./citations.js";
import { type Definitions, readDefinitions } from "./definitions.js";

/** Puts each companion's sentences after those of the files before it. */
const FILE_ORDER = 1e6;
/** Words that start with the same five letters count as one. */
const STEM = 5;

/** What a plan's companions say of the whole work, and the criteria in them that a step cites. */
export function readCompanions(roots: readonly Part[], reader: Reader, needsGeneral: boolean) {
  const general = (needsGeneral ? roots : []).flatMap((root, i) =>
    generalSentences(root, reader, (i + 1) * FILE_ORDER),
  );
  // A design repeats the requirements' numbers in its tables and properties, so only one file defines them.
  const definitions = roots.reduce<Definitions>(
    (found, root) => (found.size > 0 ? found : readDefinitions(root)),
    new Map(),
  );
  const findCited = definitions.size > 0 ? indexCitations(definitions) : () => [];
  const criteria = new Map<Part, Sentence>();
  function readOnce(part: Part): Sentence {
    const criterion = criteria.get(part) ?? joinCriterion(part, reader);
    criteria.set(part, criterion);
    return criterion;
  }
  const citedBy = (step: OwnStep) => nearestFirst(findCited(step).map(readOnce), step);
  return { general, citedBy };
}

/** A step may cite criteria that it only helps to meet, so those that share most words with it come first. */
function nearestFirst(criteria: readonly Sentence[], { opening, sentences }: OwnStep): Sentence[] {
  if (criteria.length < 2) return [...criteria];
  const stems = ({ words }: Sentence) =>
    words.scan().tokens.flatMap(({ word }) => (word.length < STEM ? [] : word.slice(0, STEM)));
  const own = new Set([opening, ...sentences].flatMap(stems));
  const nearness = new Map(criteria.map((one) => [one, share(stems(one), (stem) => own.has(stem))]));
  return criteria.toSorted((a, b) => (nearness.get(b) ?? 0) - (nearness.get(a) ?? 0));
}

/** What is said of the whole work. A limit deep in a design is one component's. */
function generalSentences(root: Part, reader: Reader, start: number): Sentence[] {
  const isBounding = ({ text, label }: Part) => ["limit", "outOfScope"].includes(fieldRole(label?.rest ?? text) ?? "");
  const isDetail = (part: Part) =>
    part.kind === "code" ||
    part.kind === "record" ||
    (part.kind === "heading" && part.depth > 2 && !isBounding(part) && !(part.parent && isBounding(part.parent)));
  const heading = root.children.find((part) => isHeading(part) && part.depth === 1 && !isBounding(part));
  const walk = startWalk(reader, heading, descendants(root).filter(isDetail));
  return readRoots([root], { ...walk, start });
}

/** An item or row is one criterion with all that it holds, so that no "Then" is said without its "Given". */
function joinCriterion(part: Part, reader: Reader): Sentence {
  const pieces = [part, ...descendants(part)].filter(({ kind, text, struck }) => kind !== "code" && text && !struck);
  const [first = part, ...rest] = pieces;
  const prose = rest.reduce<Prose>(
    (all, piece) => joinProse(all, /[,.:，。：]$/.test(all.text) ? " " : ", ", piece),
    first,
  );
  return readCriterion(prose, part, reader);
}
