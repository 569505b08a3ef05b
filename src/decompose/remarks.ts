import type { PlanStep, Remark } from "../annotate/plan.js";
import type { PlanDocument } from "../parse/index.js";
import { ancestors, groupBy, isHeading, type Part } from "../parse/part.js";
import { fieldRole } from "../vocabulary/labels.js";
import { readLabel } from "../vocabulary/numbering.js";
import type { Reader } from "../vocabulary/reader.js";
import { type Status, statusOfValue } from "../vocabulary/status.js";
import { readCriteria } from "./criteria.js";
import { labelOfPart, nameOfPart } from "./record.js";
import type { StepIndex } from "./references.js";
import { readStatements } from "./statements.js";
import { guardOf, isCriteriaReference } from "./step.js";
import { hasOrnamentalTick, readTitle } from "./title.js";

/** What the plan says outside its steps, and which steps each remark is about. */
export function readRemarks(document: PlanDocument, steps: readonly PlanStep[], index: StepIndex): Remark[] {
  const skip = new Set(steps.map((step) => step.part));
  if (skip.has(document.root)) return [];
  const subjects = new Map<Part, number[]>();
  const held = steps.flatMap((step) => step.phases.map(({ part }) => ({ part, id: step.id })));
  for (const group of groupBy(held, ({ part }) => part)) {
    if (group[0])
      subjects.set(
        group[0].part,
        group.map(({ id }) => id),
      );
  }

  function subjectOf(part: Part | undefined): number[] {
    if (!part) return [];
    let ids = subjects.get(part);
    if (!ids) {
      ids = (part.parent && namedBy(part, index)) ?? subjectOf(part.parent);
      subjects.set(part, ids);
    }
    return ids;
  }

  const meta = document.frontMatter ? readStatements(document.frontMatter, skip) : [];
  return [...meta, ...readStatements(document.root, skip)].map((statement) =>
    Object.assign(statement, { about: subjectOf(statement.part) }),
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

/** Gives each step the status, criteria and scope guard that the plan states for it elsewhere. */
export function applyRemarks(
  steps: readonly PlanStep[],
  statuses: readonly (Status | undefined)[],
  remarks: readonly Remark[],
  index: StepIndex,
  reader: Reader,
): void {
  const about = steps.map((): Remark[] => []);
  for (const remark of remarks) {
    const isNamedInText =
      remark.about.length === 0 && ["acceptance", "outOfScope"].includes(remark.role) && remark.part.kind !== "code";
    const named = isNamedInText
      ? index.find(remark.text, { bare: false }).flatMap((reference) => reference.ids ?? [])
      : [];
    const isUseful = remark.status || ["status", "acceptance", "expected", "outOfScope"].includes(remark.role);
    if (isUseful)
      for (const id of new Set([...remark.about, ...(remark.role === "acceptance" ? named : [])]))
        about[id - 1]?.push(remark);
  }
  const general = remarks.filter((remark) => remark.about.length === 0);
  const numbered = general.filter(({ role, part }) => role === "acceptance" && numberOf(part) !== undefined);
  const opening = general.find(
    ({ role, part, parent }) =>
      role === "status" && (!parent || parent.part.depth === 1) && part.line < (steps[0]?.line ?? 0),
  );
  const wholePlan = opening && statusOfValue(opening.text);

  steps.forEach((step, i) => {
    const own = about[i] ?? [];
    const ofPhase = step.phases
      .map(({ part }) => (hasOrnamentalTick(part) ? undefined : readTitle(part.text).status))
      .find(Boolean);
    step.done = (statuses[i] ?? own.map(statusGiven).find(Boolean) ?? ofPhase ?? wholePlan) === "done";
    step.guard ??= guardOf(
      own.filter(({ role }) => role === "outOfScope"),
      reader,
    );
    if (step.criteria.length > 0) return;
    const wanted = step.statements.filter(isCriteriaReference).flatMap(({ text }) => text.match(/\d+/g) ?? []);
    const cited = numbered.filter(({ part }) => wanted.includes(numberOf(part) ?? ""));
    const stated = own.filter(
      (remark) => remark.about.length <= 1 && (remark.role === "acceptance" || remark.role === "expected"),
    );
    step.criteria = readCriteria(
      [...stated, ...cited, ...(steps.length === 1 ? general.filter(({ role }) => role === "acceptance") : [])],
      reader,
    );
    if (step.criteria.length > 0) step.criteriaSource = "elsewhere";
  });
}

function numberOf(part: Part): string | undefined {
  return part.number ?? /\d+$/.exec(readLabel(part.text)?.number ?? "")?.[0];
}

/** A status field of the step's phase or row, or a ticked line that starts with the step's label. */
function statusGiven(remark: Remark): Status | undefined {
  if (remark.role === "status" && remark.part.box === undefined) return statusOfValue(remark.text) ?? remark.status;
  if (remark.part.kind !== "item" && remark.part.kind !== "record") return undefined;
  const isCriterion = [remark.part, ...ancestors(remark.part)].some(
    (part) => isHeading(part) && fieldRole(part.text) === "acceptance",
  );
  return remark.parent?.part.kind !== "item" && !isCriterion && labelOfPart(remark.part) ? remark.status : undefined;
}
