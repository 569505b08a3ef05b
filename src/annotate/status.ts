import { indexBy } from "../collections.js";
import { hasOrnamentalTick, readTitle, type StepIndex } from "../decompose/index.js";
import {
  ancestors,
  type Claim,
  descendants,
  frontField,
  getTexts,
  isHeading,
  type ParsedPlan,
  type Part,
  type PlanDocument,
} from "../parse/index.js";
import type { Status } from "../result.js";
import {
  conceptsIn,
  fieldRole,
  hasConcept,
  holdsOnly,
  isOnHold,
  labelConcepts,
  listed,
  saysNone,
  scanLabels,
  statusOfBox,
  statusOfFlag,
  statusOfValue,
} from "../vocabulary/index.js";
import { NAMED } from "./fields.js";
import type { OwnStep, PlanStep, Remark } from "./plan.js";
import type { ReadFile } from "./remarks.js";
import type { Sentence } from "./sentence.js";
import { isAt } from "./words.js";

/** What a section's name may hold beside the word that gives its steps a status. */
const PLAIN_WORDS = ["qualifiers", "nouns", "sections.work", "keys"] as const;
/** A tick or a box, where a longer cell is the row's name. */
const LONGEST_MARK = 3;
/** "Blocked:" puts a step on hold; a shorter word may only start a remark. */
const SHORTEST_HOLD = 7;

/** These hold for each step of a file. That a file is started, or in review, says nothing of any one of them. */
const OF_EVERY_STEP: readonly Status[] = ["done", "blocked", "deferred", "cancelled"];

const at = (status: Status | undefined, { line }: { line: number }): Claim | undefined => status && { status, line };

/** Gives each step its status: what it states itself, else a summary's tick, its boxes, or what it stands in. */
export function readStatuses(file: ReadFile, { trackers, isFolder, layout }: ParsedPlan) {
  const { steps, remarks, heading, index, structure, document } = file;
  const said = remarks.flatMap((remark) => {
    if (remark.about.length === 0) return statusesNoted(remark, index);
    const claim = statusGiven(remark);
    return claim ? remark.about.map((id) => ({ id, ...claim })) : [];
  });
  const about = indexBy(said, ({ id }) => id);
  const opening = remarks.find(
    ({ field, line, under, about }) =>
      field === "status" && about.length === 0 && !under && line < (steps[0]?.line ?? 0),
  );
  // "Draft" or "in review" at the top is said of the document, and not of its steps.
  const isOfAll = opening && index.find(opening.text, { bare: false }).length === 0;
  const ofPlan = isOfAll && statusOfValue(opening.text) === "done" ? at("done", opening) : undefined;
  const sectionsOf = ({ part }: OwnStep) =>
    ancestors(part).filter((above) => above !== heading && (isHeading(above) || above.kind === "item"));
  const backlogOf = (step: OwnStep) => [step.part, ...sectionsOf(step)].find(isBacklog);
  const isAllBacklog = steps.every(backlogOf);

  const isTaskFile = isFolder || structure === "files" || layout?.steps === "folder";
  const ofFile = trackers.ofFile(document.root.source) ?? (isTaskFile ? statedOfFile(document) : undefined);
  const holdsForAll = structure === "files" || (ofFile && OF_EVERY_STEP.includes(ofFile.status));

  return (step: OwnStep): Pick<PlanStep, "claim" | "marks"> => {
    const sections = sectionsOf(step);
    const summary = about.get(step.id) ?? [];
    const backlog = isAllBacklog ? undefined : backlogOf(step);
    const around = [
      ...summary,
      ...sections.flatMap((part) => at(statusOfSection(part), part) ?? []),
      ...(backlog ? [{ status: "deferred" as const, line: backlog.line }] : []),
    ];
    const [stated, boxes] = [statedStatus(step), statusOfBoxes(step)];
    const isTicked = summary.length > 0 && summary.every(({ status }) => status === "done");
    const isSettled = (stated ?? boxes)?.status === "done" || isOnHold(stated?.status);
    const onHold = isSettled ? undefined : around.find(({ status }) => isOnHold(status));
    const inherited = around.length > 0 ? around.find(({ status }) => status === "done") : ofPlan;
    // Several summaries that are not all ticked leave it in doubt.
    const fallback = summary.length > 1 ? undefined : (summary[0] ?? inherited);
    const own = onHold ?? stated ?? (isTicked ? summary[0] : boxes) ?? fallback;
    const [listed, ...above] = [step, ...step.phases].map(({ label }) => label && trackers.ofNumber(label.number));
    const tracked =
      (holdsForAll ? ofFile : undefined) ?? listed ?? above.find((one) => one && OF_EVERY_STEP.includes(one.status));
    // A step's own tick is not taken back by what is said of its whole file, nor by a list that is merely behind.
    const isOver = own?.status === "done" || own?.status === "cancelled";
    const isOverruled = tracked && tracked.status !== "open" && (!isOver || tracked.status === "review");
    return {
      claim: isOverruled ? tracked : own,
      marks: sections.some(isOptional) ? [...step.marks, "optional"] : step.marks,
    };
  };
}

/** The status in the front matter, or under a heading of its own, where a lone "Done" would pass for a label. */
function statedOfFile({ front, root }: PlanDocument): Claim | undefined {
  const section = descendants(root).find((part) => part.kind === "heading" && fieldRole(part.text) === "status");
  const isTop = section && ancestors(section).length <= 2;
  const stated = getTexts(frontField(front, "status"))[0] ?? (isTop ? section.children[0] : undefined);
  const status = stated && statusOfValue(stated.text);
  return status && { status, line: stated.line };
}

function statedStatus({ part, struck, status, sentences }: OwnStep): Claim | undefined {
  if (struck) return at(isOnHold(status) ? status : part.box === " " && status !== "done" ? "cancelled" : "done", part);
  if (part.box !== undefined && statusOfBox(part.box) === "done") return at("done", part);
  const inTitle = hasOrnamentalTick(part) || (part.box !== undefined && status === "done") ? undefined : status;
  const own = sentences.filter(({ under }) => !under);
  const ofField = ({ field, text, part: holder }: Sentence) => {
    const [opening, name = ""] = (holder.box === undefined && NAMED.exec(holder.text)) || [];
    const [named] = opening && !saysNone(holder.text.slice(opening.length)) ? labelConcepts(name, "status") : [];
    return field === "status"
      ? statusOfValue(text)
      : isOnHold(named) && name.length >= SHORTEST_HOLD
        ? named
        : undefined;
  };
  // A mark in any other column says that the row concerns that column.
  const ofCell = ({ name = "", text, struck }: Part, i: number) => {
    if (struck) return undefined;
    if (name !== "" && i > 0) return statusOfFlag(name, text);
    return text.length <= LONGEST_MARK ? statusOfValue(text) : undefined;
  };
  const cells = part.kind === "record" ? part.children.map((cell, i) => at(ofCell(cell, i), cell)) : [];
  const found = [at(inTitle, part), ...own.map((sentence) => at(ofField(sentence), sentence)), ...cells].filter(
    (claim) => claim !== undefined,
  );
  return found.find((claim) => claim.status !== "done" && (claim.status !== "open" || !inTitle)) ?? found[0];
}

/** Its own box, or all the boxes of its work and criteria. A ticked task finishes those under it. */
function statusOfBoxes({ part, sentences }: OwnStep): Claim | undefined {
  if (part.box !== undefined && statusOfBox(part.box) !== "open") return at(statusOfBox(part.box), part);
  const isInTicked = ({ parent }: Part) => parent?.kind === "item" && parent.box === "x";
  const own = sentences.filter(
    ({ field, act, part: holder }) => field !== "needs" && act !== "exclude" && !isInTicked(holder),
  );
  const boxes = own.filter((sentence) => sentence.part.box !== undefined);
  const isTask = ({ field, under, part: { kind } }: Sentence) =>
    field === "action" && !under && kind !== "text" && kind !== "code";
  const tasks = boxes.length > 0 ? boxes : part.kind === "record" ? [] : own.filter(isTask);
  const [first] = tasks.filter(({ status }) => status);
  if (!first) return part.box === undefined ? undefined : at("open", part);
  const last = tasks.at(-1)?.order ?? 0;
  const goesOn = own.some(
    ({ act, isOrder, under, status, order, part: { kind } }) =>
      kind === "text" && act === "work" && isOrder && !under && !status && order > last,
  );
  const isDone =
    !goesOn && part.box === undefined && tasks.every(({ status }) => status === "done" || status === "cancelled");
  const started = tasks.find(({ status, act }) => act === "work" && (status === "done" || status === "in-progress"));
  return at(isDone ? "done" : started ? "in-progress" : "open", isDone ? first : (started ?? first));
}

/** A status field of the step's phase or row, or a marked line that starts with its label. */
function statusGiven(remark: Remark): Claim | undefined {
  const { field, part, text, status, isEntry } = remark;
  if (field === "status" && part.box === undefined) return at(statusOfValue(text) ?? status, remark);
  return isEntry && field !== "acceptance" && field !== "needs" ? at(status, remark) : undefined;
}

function statusOfSection(part: Part): Status | undefined {
  if (part.struck) return "cancelled";
  if (hasOrnamentalTick(part)) return undefined;
  const { hits } = scanLabels(part.text);
  const isNamed = !part.label && !hasConcept(hits, "status.review") && holdsOnly(part.text, [...PLAIN_WORDS, "status"]);
  const [named] = isNamed ? hits.flatMap((hit) => conceptsIn(hit, "status")) : [];
  return readTitle(part.text).status ?? named;
}

/** "Backlog", "Future work", a title that ends in "(backlog)", or the phase 999 in which one tool keeps ideas. */
function isBacklog({ text, label, kind }: Part): boolean {
  const name = /[([]([^()[\]]+)[)\]]$/.exec(text)?.[1] ?? (kind === "heading" ? (label?.firm ? label.rest : text) : "");
  const isNamed =
    hasConcept(scanLabels(name).hits, "sections.later") && holdsOnly(name, [...PLAIN_WORDS, "sections.later"]);
  return isNamed || (label?.kind === "phase" && label.number.startsWith("999"));
}

function isOptional({ text, label }: Part): boolean {
  const { marks, text: name } = readTitle(label?.rest ?? text, text);
  const isNamed = isAt(scanLabels(name).hits, 0, "marks.optional");
  return marks.includes("optional") || (isNamed && holdsOnly(name, [...PLAIN_WORDS, "marks", "sections.later"]));
}

const CLAUSE_END = /[.;](?= |$)|[。；]/g;

/** What a note on the plan's status says of the steps that it names: "Progress: Phases 0–3 are complete." */
export function statusesNoted({ field, part, text, line }: Remark, index: StepIndex): (Claim & { id: number })[] {
  const isNote = field === "status" || hasConcept(scanLabels(NAMED.exec(part.text)?.[1] ?? "").hits, "fields.status");
  if (!isNote || part.box !== undefined) return [];
  return listed(text.replace(NAMED, ""), CLAUSE_END).flatMap((clause) => {
    const found = index.find(clause, { bare: false });
    const named = found.filter(({ at }, i) => holdsOnly(clause.slice(found[i - 1]?.end ?? 0, at), ["particles.also"]));
    const subjects = named.filter((reference, i) => reference === found[i]);
    const status =
      subjects[0] && index.countsBy(subjects[0].text)
        ? statusOfValue(clause.slice(subjects.at(-1)?.end).trim(), true)
        : undefined;
    return status ? subjects.flatMap(({ ids = [] }) => ids.map((id) => ({ id, status, line }))) : [];
  });
}
