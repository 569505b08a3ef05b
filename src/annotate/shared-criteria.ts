import { layoutFacts } from "../catalog/index.js";
import { indexBy } from "../collections.js";
import {
  ancestors,
  createPart,
  type Datum,
  frontField,
  getMember,
  getTexts,
  isHeading,
  type Part,
  plainProse,
  setProse,
} from "../parse/index.js";
import { oneLine, withoutBackticks } from "../text/index.js";
import { listIds } from "./order/book.js";
import type { OwnStep, Remark } from "./plan.js";
import { readCriterion } from "./read-sentence.js";
import { collectCriteria } from "./refine.js";
import type { ReadFile } from "./remarks.js";
import { hasEffect, isAmongCriteria, listLeads, type Sentence } from "./sentence.js";

/** The criteria and scope guard that a file states for each step elsewhere, and the checks that it states for them all. */
export function shareCriteria(file: ReadFile) {
  const { steps, remarks, index, reader } = file;
  const all = (collectCriteria(remarks) as Remark[]).filter((one) => isAmongCriteria(one) || one.commands.length > 0);
  // What closes a phase holds once its last step is done.
  const byStep = indexBy(
    all,
    ({ about, text }) => about.at(-1) ?? listIds(index.find(text, { bare: false })).at(-1) ?? 0,
  );
  const general = byStep.get(0) ?? [];
  const guards = remarks.filter(({ act }) => act === "exclude");
  const [first, last] = [steps[0], steps.at(-1)];
  const isRepeated = (remark: Remark) =>
    [remark, ...listLeads(remark), ...ancestors(remark.part).filter(isHeading)].some(({ text }) =>
      reader.hasCue(text, "each"),
    );
  const common = general.filter(
    (remark) =>
      hasEffect(remark.commands, "checks") &&
      (isRepeated(remark) ||
        (remark.isBare && remark.line < (first?.line ?? 0) && (isAmongCriteria(remark) || remark.field === "run"))),
  );
  const closing = general.filter(
    (remark) =>
      isAmongCriteria(remark) && !common.includes(remark) && (steps.length === 1 || remark.line > (last?.line ?? 0)),
  );
  // Under a heading of another name, they close that and not the plan.
  const isOwn = (remark: Remark) =>
    !listLeads(remark).some(({ part, field }) => isHeading(part) && field !== "acceptance");

  function forStep(step: OwnStep) {
    const wanted = step.sentences.flatMap(
      ({ field, act, text }) => (field === "acceptance" && act === "fact" && text.match(/\d+/g)) || [],
    );
    const isCited = (remark: Remark) =>
      [remark, ...listLeads(remark)].some(({ part }) => wanted.includes(findNumber(part) ?? ""));
    const cited = wanted.length > 0 ? general.filter(isCited) : [];
    const closingChecks = step === last ? closing.filter(isOwn) : [];
    const guard = step.sentences.filter(({ act }) => act === "exclude");
    return {
      criteriaElsewhere: [
        // A later section may number its own list alike.
        ...cited.filter(({ part }) => findSection(part) === findSection(cited[0]?.part)),
        ...(byStep.get(step.id) ?? []),
        ...(step === first ? closingChecks : []),
        ...(step === last && step.criteria.length === 0 ? readFrontCriteria(file) : []),
      ],
      closingChecks: step === first ? [] : closingChecks,
      guard: guard.length > 0 ? guard : guards.filter(({ about }) => about.includes(step.id)),
    };
  }
  return { commonChecks: common, forStep };
}

/** What the front matter says must be true in the end. */
function readFrontCriteria({ document, reader }: ReadFile): Sentence[] {
  const [key = "", ...inner] = layoutFacts.taskFile.criteria;
  return getTexts(inner.reduce<Datum | undefined>(getMember, frontField(document.front, key))).map(({ text, line }) => {
    const prose = plainProse(withoutBackticks(oneLine(text)), line);
    return readCriterion(prose, setProse(createPart("item", line, { source: document.root.source }), prose), reader);
  });
}

function findSection(part: Part | undefined): Part | undefined {
  return part && ancestors(part).find((above) => isHeading(above) && !above.label);
}

function findNumber(part: Part): string | undefined {
  return (
    part.number ??
    (isHeading(part) && part.label?.kind !== "other" ? undefined : /\d+$/.exec(part.label?.number ?? "")?.[0])
  );
}
