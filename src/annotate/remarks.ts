import { indexBy } from "../collections.js";
import { labelOfPart, nameOfPart, type Outline, readTitle, type StepIndex } from "../decompose/index.js";
import { ancestors, isHeading, type Part } from "../parse/index.js";
import { fieldRole, isActive } from "../vocabulary/index.js";
import { NAMED } from "./fields.js";
import type { OwnStep, Remark } from "./plan.js";
import { listLeads, type Sentence } from "./sentence.js";
import { readRoots, startWalk } from "./walk.js";

/** One file's steps, and what it says outside them. */
export type ReadFile = Outline & { steps: OwnStep[]; remarks: Remark[] };

const SHORTEST_GOAL = { characters: 16, words: 5 };

/** What the plan says outside its steps, which steps each remark is about, and what each step stands under. */
export function readRemarks({ document, reader, index, heading }: Outline, steps: readonly OwnStep[]) {
  const walk = startWalk(
    reader,
    heading,
    steps.map(({ part }) => part),
  );
  const sentences = readRoots(walk.skip.has(document.root) ? [] : [document.frontMatter, document.root], walk);

  const inPhases = indexBy(
    steps.flatMap(({ id, phases }) => phases.map(({ part }) => ({ part, id }))),
    ({ part }) => part,
  );
  const subjects = new Map<Part, number[]>([...inPhases].map(([part, all]) => [part, all.map(({ id }) => id)]));
  function findSubject(part: Part | undefined): number[] {
    if (!part) return [];
    const ids = subjects.get(part) ?? (part.parent && namedBy(part, index)) ?? findSubject(part.parent);
    subjects.set(part, ids);
    return ids;
  }

  function isEntry(part: Part): boolean {
    const label = part.kind === "item" || part.kind === "record" ? labelOfPart(part) : undefined;
    const namesSteps = label?.firm === true && (label.kind !== "phase" || index.countsBy(label.series));
    return namesSteps && findSubject(part) !== findSubject(part.parent);
  }

  const bounds = (sentence: Sentence) =>
    sentence.act === "forbid" || sentence.act === "limit" || sentence.expectsFailure;
  const beside = indexBy(sentences, (sentence) =>
    bounds(sentence) && sentence.part.kind === "text" && sentence.part.parent !== heading
      ? sentence.part.parent
      : undefined,
  );
  function surroundings(step: OwnStep) {
    const lead = walk.skip.get(step.part)?.under;
    const isCondition = ({ part, restricts, act, leads, words }: Sentence) =>
      restricts &&
      (leads || act === "forbid" || words.opens("condition")) &&
      part.kind !== "item" &&
      part.kind !== "record" &&
      (!isHeading(part) || act === "forbid" || words.has("proviso") || words.has("alternatives"));
    const stated = ancestors(step.part).flatMap((above) => (above.parent ? (beside.get(above) ?? []) : []));
    const conditions = (lead ? [lead, ...listLeads(lead)] : []).filter(isCondition).reverse();
    const isAround = (one: Sentence) =>
      one.line < step.line && !one.leads && !one.under?.leads && !conditions.includes(one);
    return { conditions, around: stated.filter(isAround) };
  }
  const remarks = sentences.map(
    (one): Remark => Object.assign(one, { about: findSubject(one.part), isEntry: isEntry(one.part) }),
  );
  return { remarks, surroundings };
}

/** The headings under which tasks are still open, apart from those above the steps. */
export function listOtherWork({ remarks, steps }: ReadFile): string[] {
  const read = new Set(steps.flatMap(({ part }) => ancestors(part)));
  const series = steps[0]?.label?.kind === "bare" ? undefined : steps[0]?.label?.series;
  const headings = remarks.flatMap(({ part, act, isOrder, status = "open" }) => {
    const isTask =
      part.box !== undefined || (part.kind === "item" && isOrder) || (series && part.label?.series === series);
    const heading =
      act === "work" && isTask && isActive(status) ? [part, ...ancestors(part)].find(isHeading) : undefined;
    return heading && !read.has(heading) ? heading.text : [];
  });
  return [...new Set(headings)];
}

export function findGoal(remarks: readonly Remark[], { steps }: ReadFile): Remark | undefined {
  const prose = remarks.filter(
    ({ part, text, line }) =>
      part.parent?.kind !== "record" &&
      !isHeading(part) &&
      text.length >= SHORTEST_GOAL.characters &&
      line <= (steps[0]?.line ?? 0),
  );
  const isOpening = ({ field, part }: Remark) =>
    field === "action" &&
    part.kind === "text" &&
    !part.bold &&
    /[.。]$/.test(part.text) &&
    (part.parent?.depth ?? 0) < 2;
  const goal = prose.find(({ field }) => field === "goal") ?? prose.slice(0, 2).find(isOpening);
  if (goal?.act !== "work" || goal.leads || NAMED.test(goal.text) || goal.items.some(({ tie }) => tie !== "sequel"))
    return undefined;
  const isAboutItself = goal.words.opens("meta") || goal.words.has("pointer");
  return isAboutItself || goal.words.length < SHORTEST_GOAL.words ? undefined : goal;
}

/** The steps that a line starts by naming. A bare number names a step only with that step's title. */
function namedBy(part: Part, index: StepIndex): number[] | undefined {
  if (part.kind === "field" || part.kind === "code" || (isHeading(part) && part.depth === 1)) return undefined;
  const label = labelOfPart(part);
  if (!label || label.kind === "other") return undefined;
  const target = index.lookUp(label.kind === "bare" || label.kind === "code" ? undefined : label.kind, label.number);
  if (!target || target.level === "inside") return undefined;
  const isStepRow =
    part.kind === "record" &&
    part.children.some((cell) => ["needs", "status"].includes(fieldRole(cell.name ?? "") ?? ""));
  const isSure = label.kind !== "bare" || isStepRow || index.byTitle(readTitle(nameOfPart(part)).text) === target;
  return isSure ? target.ids : undefined;
}
