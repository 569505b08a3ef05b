import type { Plan, PlanStep } from "../annotate/plan.js";
import { readSentence } from "../annotate/read-sentence.js";
import type { Sentence } from "../annotate/sentence.js";
import { openScope } from "../annotate/sentence-scope.js";
import { settle } from "../annotate/settle.js";
import { readChildren, type Walk } from "../annotate/walk.js";
import { share } from "../grouping.js";
import { PlanError } from "../messages/diagnostics.js";
import type { PlanFileText } from "../options.js";
import { parse } from "../parse/index.js";
import { descendants, isHeading, type Part } from "../parse/part.js";
import { joinProse, type Prose } from "../parse/prose.js";
import { fieldRole } from "../vocabulary/labels.js";
import type { Reader } from "../vocabulary/reader.js";
import { citationsIn } from "./citations.js";
import { type Definitions, definitionsIn } from "./definitions.js";

/** Puts each companion's sentences after those of the files before it. */
const FILE_ORDER = 1e6;
/** Words that start with the same five letters count as one. */
const STEM = 5;

/** Gives steps the criteria that they cite, and the plan the constraints and non-goals of its companions. */
export function readCompanions(plan: Plan, companions: readonly PlanFileText[]): void {
  const definitions: Definitions = new Map();
  companions.forEach(({ path, text }, i) => {
    const root = rootOf(path, text, plan);
    if (!root) return;
    // A design repeats the requirements' numbers in its tables and properties, so only one file defines them.
    if (definitions.size === 0) for (const [key, parts] of definitionsIn(root)) definitions.set(key, parts);
    const general = generalSentences(root, plan.reader);
    for (const sentence of general) sentence.order += (i + 1) * FILE_ORDER;
    plan.constraints.push(...general.filter(({ field, part }) => field === "limit" && part.kind !== "code"));
    plan.nonGoals.push(...general.filter(({ act, part }) => act === "exclude" && part.kind !== "code"));
  });
  if (definitions.size === 0) return;
  const citedBy = citationsIn(definitions);
  const criteria = new Map<Part, Sentence>();
  for (const step of plan.steps) {
    const cited = citedBy(step).map((part) => {
      if (!criteria.has(part)) criteria.set(part, criterionOf(part, plan.reader));
      return criteria.get(part) as Sentence;
    });
    step.criteriaElsewhere.unshift(...nearestFirst(cited, step, plan.reader));
  }
}

/** A step may cite criteria that it only helps to meet, so those that share most words with it come first. */
function nearestFirst(criteria: readonly Sentence[], { opening, sentences }: PlanStep, reader: Reader): Sentence[] {
  const stems = ({ text }: Sentence) =>
    reader.scan(text, "cues").tokens.flatMap(({ word }) => (word.length < STEM ? [] : word.slice(0, STEM)));
  const own = new Set([opening, ...sentences].flatMap(stems));
  const nearness = new Map(criteria.map((one) => [one, share(stems(one), (stem) => own.has(stem))]));
  return criteria.toSorted((a, b) => (nearness.get(b) ?? 0) - (nearness.get(a) ?? 0));
}

/** The steps can do without a companion, so one that cannot be read is a warning. */
function rootOf(path: string, text: string, { problems }: Plan): Part | undefined {
  try {
    return text.trim() === "" ? undefined : parse(text, path).root;
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    problems.push({ code: "file-skipped", args: { path, cause: error.code }, line: null });
    return undefined;
  }
}

/** What is said of the whole work. A limit deep in a design is one component's. */
function generalSentences(root: Part, reader: Reader): Sentence[] {
  const isBounding = ({ text, label }: Part) => ["limit", "outOfScope"].includes(fieldRole(label?.rest ?? text) ?? "");
  const isDetail = (part: Part) =>
    part.kind === "code" ||
    part.kind === "record" ||
    (part.kind === "heading" && part.depth > 2 && !isBounding(part) && !(part.parent && isBounding(part.parent)));
  const skip = new Map(descendants(root).flatMap((part) => (isDetail(part) ? [[part, undefined] as const] : [])));
  const heading = root.children.find((part) => isHeading(part) && part.depth === 1 && !isBounding(part));
  const walk: Walk = { reader, heading, sentences: [], skip };
  readChildren(root, openScope("action"), walk);
  settle(walk.sentences, reader);
  return walk.sentences;
}

/** An item or row is one criterion with all that it holds, so that no "Then" is said without its "Given". */
function criterionOf(part: Part, reader: Reader): Sentence {
  const pieces = [part, ...descendants(part)].filter(({ kind, text, struck }) => kind !== "code" && text && !struck);
  const [first = part, ...rest] = pieces;
  const prose = rest.reduce<Prose>(
    (all, piece) => joinProse(all, /[,.:，。：]$/.test(all.text) ? " " : ", ", piece),
    first,
  );
  const known = { act: "check", leads: false, order: FILE_ORDER + part.line } as const;
  const sentence = readSentence(prose, part, openScope("acceptance"), { reader, sentences: [] }, known);
  return Object.assign(sentence, { endLine: Math.max(sentence.endLine, part.endLine) });
}
