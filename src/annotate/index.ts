import { indexSteps, type Outline } from "../decompose/index.js";
import { getWording } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Need, ParsedPlan } from "../parse/index.js";
import { readCompanions } from "./companions/index.js";
import { findTagWords } from "./meaning/index.js";
import { readOrders } from "./order/index.js";
import type { Order, Plan, PlanStep } from "./plan.js";
import { findGoal, listOtherWork, readRemarks } from "./remarks.js";
import { shareCriteria } from "./shared-criteria.js";
import { readStatuses } from "./status.js";
import { nameStep, readStep } from "./step.js";

export { readRisks } from "./meaning/index.js";
export * from "./meaning/types.js";
export * from "./plan.js";
export * from "./sentence.js";
export * from "./step.js";

/** Reads each sentence of a plan once, and gives each step what the whole plan says of it. */
export function annotate(parsed: ParsedPlan, outlines: readonly Outline[], options: Options, need: Need): Plan {
  const { path, isFolder, split, section, tag } = parsed;
  const { reader } = outlines[0] as Outline;
  const locale = options.locale ?? (reader.language === "es" ? "es" : "en");
  const companions = readCompanions(parsed.companionRoots, reader, need === "all");
  const read = outlines.map((outline) => {
    const steps = outline.heads.map((head) => readStep(head, outline));
    return { ...outline, steps, ...readRemarks(outline, steps) };
  });
  const { orders, problems } = readOrders(read, parsed);

  const steps = read.flatMap((own) => {
    const { title, structure, index, document, remarks } = own;
    const general = remarks.filter(({ about, part }) => about.length === 0 && part.kind !== "code");
    const { commonChecks, forStep } = shareCriteria(own);
    const file = {
      ...{ title, structure, index, document, commonChecks },
      goal: findGoal(general, own),
      constraints: [...general, ...companions.general].filter(({ field }) => field === "limit"),
      nonGoals: [...general, ...companions.general].filter(({ act }) => act === "exclude"),
    };
    const statusOf = readStatuses(own, parsed, options.today);
    return own.steps.map((step): PlanStep => {
      const [shared, { conditions, around }] = [forStep(step), own.surroundings(step)];
      const last = step.sentences.findLast(({ act }) => act === "check" || act === "work");
      const [phase] = step.phases;
      return {
        ...step,
        ...shared,
        ...statusOf(step),
        file,
        names: nameStep(step, getWording(locale)),
        conditions,
        around,
        phaseWords: phase ? findTagWords({ text: phase.title, inlines: [], line: phase.part.line }, reader) : [],
        order: orders[step.id - 1] as Order,
        criteriaElsewhere: [...companions.citedBy(step), ...shared.criteriaElsewhere],
        failsFirst: [...conditions, ...around, step.opening, last].some((one) => one?.expectsFailure),
      };
    });
  });
  const files = [...new Set(steps.map(({ file }) => file))];
  // Whoever asks for a section knows that there are others; whoever inherits a saved one does not.
  const unread = section === undefined || tag || options.section !== undefined ? [] : read.flatMap(listOtherWork);
  if (unread[0])
    problems.push({
      code: "outside-section",
      args: { names: unread, path: options.shownPath ?? parsed.path },
      line: null,
    });
  const ofFolder = () => ({
    title: "",
    goal: undefined,
    structure: "files" as const,
    index: indexSteps(steps),
  });
  const { title, goal, structure, index } = (!isFolder && files[0]) || ofFolder();
  return {
    ...{ path, isFolder, locale, title, goal, structure, index, files, steps },
    view: [isFolder && "folder", split !== "auto" && split, section].filter(Boolean).join(" ") || undefined,
    isSection: section !== undefined && !tag,
    tag,
    origin: parsed,
    unread,
    titleWords: findTagWords({ text: title, inlines: [], line: 1 }, reader),
    problems: [...outlines.flatMap((outline) => outline.problems), ...problems, ...parsed.problems],
  };
}
