import type { Outline } from "../decompose/index.js";
import { labelOfPart, nameOfPart } from "../decompose/record.js";
import type { StepIndex } from "../decompose/references.js";
import { readTitle } from "../decompose/title.js";
import { indexBy } from "../grouping.js";
import { ancestors, isHeading, type Part } from "../parse/part.js";
import { fieldRole } from "../vocabulary/labels.js";
import type { PlanStep, Remark } from "./plan.js";
import { leadsOf, type Sentence } from "./sentence.js";
import { openScope } from "./sentence-scope.js";
import { settle } from "./settle.js";
import { readChildren, type Walk } from "./walk.js";

/** What the plan says outside its steps, and which steps each remark is about. Each step learns what it stands under. */
export function readRemarks({ document, reader, index, heading }: Outline, steps: readonly PlanStep[]): Remark[] {
  const walk: Walk = { reader, heading, sentences: [], skip: new Map(steps.map(({ part }) => [part, undefined])) };
  if (walk.skip.has(document.root)) return [];
  for (const root of [document.frontMatter, document.root]) if (root) readChildren(root, openScope("action"), walk);
  settle(walk.sentences, reader);

  const held = indexBy(
    steps.flatMap(({ id, phases }) => phases.map(({ part }) => ({ part, id }))),
    ({ part }) => part,
  );
  const subjects = new Map<Part, number[]>([...held].map(([part, all]) => [part, all.map(({ id }) => id)]));
  function subjectOf(part: Part | undefined): number[] {
    if (!part) return [];
    const ids = subjects.get(part) ?? (part.parent && namedBy(part, index)) ?? subjectOf(part.parent);
    subjects.set(part, ids);
    return ids;
  }

  const isEntry = (part: Part) =>
    (part.kind === "item" || part.kind === "record") &&
    labelOfPart(part)?.firm === true &&
    (labelOfPart(part)?.kind !== "phase" || index.countsBy(labelOfPart(part)?.series ?? "")) &&
    subjectOf(part) !== subjectOf(part.parent);

  const bounds = (sentence: Sentence) =>
    sentence.act === "forbid" || sentence.act === "limit" || sentence.expectsFailure;
  const beside = indexBy(walk.sentences, (sentence) =>
    bounds(sentence) && sentence.part.kind === "text" && sentence.part.parent !== heading
      ? sentence.part.parent
      : undefined,
  );
  for (const step of steps) {
    const lead = walk.skip.get(step.part)?.under;
    const isCondition = ({ part, restricts, act, leads, text }: Sentence) =>
      restricts &&
      (leads || act === "forbid" || reader.hasCue(text, "condition", "opening")) &&
      part.kind !== "item" &&
      part.kind !== "record" &&
      (!isHeading(part) || act === "forbid" || reader.hasCue(text, "proviso") || reader.hasCue(text, "alternatives"));
    const stated = ancestors(step.part).flatMap((above) => (above.parent ? (beside.get(above) ?? []) : []));
    step.conditions = (lead ? [lead, ...leadsOf(lead)] : []).filter(isCondition).reverse();
    step.around = stated.filter(
      (one) => one.line < step.line && !one.leads && !one.under?.leads && !step.conditions.includes(one),
    );
  }
  return walk.sentences.map((sentence) =>
    Object.assign(sentence, { about: subjectOf(sentence.part), isEntry: isEntry(sentence.part) }),
  );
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
