import { layoutFacts } from "../catalog/index.js";
import { indexBy } from "../collections.js";
import { hasOrnamentalTick, readKey, readTitle, type StepIndex } from "../decompose/index.js";
import { isNamed } from "../layout/index.js";
import {
  ancestors,
  descendants,
  frontField,
  getTexts,
  isHeading,
  type ParsedPlan,
  type Part,
  type PlanDocument,
  type Trackers,
} from "../parse/index.js";
import type { Claim, Status } from "../result.js";
import {
  conceptIn,
  conceptsIn,
  DONE_SIGN,
  fieldRole,
  hasConcept,
  holdsOnly,
  isActive,
  listed,
  scanLabels,
  statusOfValue,
} from "../vocabulary/index.js";
import { NAMED } from "./fields.js";
import { listIds } from "./order/book.js";
import { at, isHedged, readBoxes, readStated, readValue, type Said } from "./own-status.js";
import type { OwnStep, PlanStep, Remark } from "./plan.js";
import type { ReadFile } from "./remarks.js";
import { isAt } from "./words.js";

/** What a section's name may hold beside the word that gives its steps a status. */
const PLAIN_WORDS = ["qualifiers", "nouns", "sections.work", "keys"] as const;
const REMARK = / [([]|[（【]| [—–-] /;

const from = (source: Claim["from"], ...said: (Said | false | undefined)[]): Claim[] =>
  said.flatMap((one) => (one ? { ...one, from: source } : []));

/** Gives each step what the plan and its tool say of its status. progress/ weighs that. */
export function readStatuses(file: ReadFile, { trackers, isFolder, layout }: ParsedPlan, today = "") {
  const { steps, remarks, heading, index, structure, document } = file;
  const summaries = remarks.flatMap((remark) => {
    const noted = remark.about[0] ? [{ ids: remark.about, said: statusGiven(remark) }] : statusesNoted(remark, index);
    return noted.flatMap(({ ids, said }) =>
      from(ids[1] ? "phase" : "summary", said).flatMap((claim) =>
        ids.map((id) => ({ id, claim, box: remark.part.box })),
      ),
    );
  });
  // Where nobody ticks, an empty box says nothing.
  const isSummaryKept = summaries.some(({ claim }) => claim.status !== "open");
  const about = indexBy(summaries, ({ id, box }) => (isSummaryKept || box === undefined ? id : undefined));
  const sectionsOf = ({ part }: OwnStep) =>
    ancestors(part).filter((above) => above !== heading && (isHeading(above) || above.kind === "item"));
  const backlogOf = (step: OwnStep) => [step.part, ...sectionsOf(step)].find(isBacklog);
  const isAllBacklog = steps.every(backlogOf);
  const isOneStep = structure === "files";
  const isTaskFile = isFolder || isOneStep || layout?.steps === "folder";
  const opening = remarks.find(
    ({ field, line, under, about, part }) =>
      field === "status" &&
      about.length === 0 &&
      !under &&
      (line < (steps[0]?.line ?? 0) || (part.kind === "field" && part.parent === document.root)),
  );
  const ofFile = statedOfFile(document, trackers, isTaskFile);
  const isOfAll = opening && index.find(opening.text, { bare: false }).length === 0 && !isHedged(opening.text);
  const ofPlan = isOfAll ? at(statusOfPlan(opening.text), opening) : undefined;
  const ofTracker = trackers.ofFile(document.root.source);
  const isOfEach = isOneStep || ofTracker?.status === "done";
  // Moving a file away comes after whatever it says.
  const isArchived = ofTracker?.status === "done" && ofTracker.source?.endsWith("/");
  const boxes = new Map(steps.map((step) => [step, readBoxes(step)]));
  const areBoxesKept = [...boxes.values()].some((said) => said && said.status !== "open");
  const logged = new Map(
    trackers.logged.flatMap(({ tasks, claim }) => listIds(index.find(tasks, { bare: false })).map((id) => [id, claim])),
  );

  return (step: OwnStep): Pick<PlanStep, "claims" | "marks"> => {
    const sections = sectionsOf(step);
    const backlog = isAllBacklog ? undefined : backlogOf(step);
    const [listed, ...above] = [step, ...step.phases].map(({ label }) => label && trackers.ofNumber(label.number));
    const stated = isOneStep && ofFile ? [ofFile] : readStated(step);
    if (!stated.some((one) => one?.status === "done")) stated.push(readHold(step, document, today));
    // A task inside a step does not finish it.
    const isTask = [step, ...step.phases].some(({ label }) => label?.kind === "task");
    const own = boxes.get(step);
    // A tick before a heading, over empty boxes, is an ornament.
    const ofSections = sections.flatMap((part) => {
      const status = statusOfSection(part);
      return status === "done" && own?.status === "open" && DONE_SIGN.test(part.text.slice(0, 2))
        ? []
        : (at(status, part) ?? []);
    });
    const claims = [
      ...from("step", ...stated.filter((one) => !(isArchived && one && isActive(one.status)))),
      ...from("tracker", isOfEach && ofTracker, listed, isTask && logged.get(step.id)),
      ...(about.get(step.id) ?? []).map(({ claim }) => claim),
      ...from("boxes", (areBoxesKept || ofSections[0]) && own),
      ...from("phase", ...ofSections, backlog && at("deferred", backlog), ...above),
      ...from("plan", ...(isOneStep ? [] : [!isOfEach && ofTracker, ofFile, ofPlan])),
    ];
    // That a phase is started, or a document in review, says nothing of any one step.
    const holds = ({ from, status }: Claim) =>
      from === "phase" ? !isActive(status) : from !== "plan" || (!isActive(status) && status !== "review");
    return {
      claims: claims.filter(holds),
      marks: [...(isHeading(step.part) ? [step.part] : []), ...sections].some(isOptional)
        ? [...step.marks, "optional"]
        : step.marks,
    };
  };
}

/** A date that is not known to have come defers a step. */
function readHold({ part }: OwnStep, document: PlanDocument, today: string): Said | undefined {
  const { blocked, deferredUntil } = layoutFacts.records;
  const read = (key: string) => readKey(part, document, key);
  if (document.links && Object.entries(blocked).some(([key, pattern]) => isNamed(read(key)?.text ?? "", pattern)))
    return at("blocked", part);
  const date = deferredUntil.map(read).find((one) => one && /^\d{4}-/.test(one.text));
  return date && !(Date.parse(date.text) <= Date.parse(today)) ? at("deferred", date) : undefined;
}

/** Words such as "deprecated" retire a plan, though in a step they may describe what it changes. */
function statusOfPlan(text: string): Status | undefined {
  return statusOfValue(text) ?? (isAt(scanLabels(text).hits, 0, "particles.retired") ? "cancelled" : undefined);
}

/** The status in the front matter, or under a heading of its own, where a lone "Done" would pass for a label. */
function statedOfFile({ front, root }: PlanDocument, trackers: Trackers, isTaskFile: boolean): Said | undefined {
  const section = descendants(root).find((part) => part.kind === "heading" && fieldRole(part.text) === "status");
  const [first] = section && ancestors(section).length <= 2 ? section.children : [];
  const [field] = getTexts(frontField(front, "status"));
  const { text = "", line } = field ?? (isTaskFile || first?.kind === "text" ? first : undefined) ?? {};
  const words = text.replace(/(?<=[a-z])[-_](?=[a-z])/g, " ");
  // Of a task, any word is a status. Of a document, "Approved" says nothing of its steps.
  const status = isTaskFile
    ? trackers.translate(words)
    : holdsOnly(words, ["status", "particles.retired"])
      ? statusOfPlan(words)
      : undefined;
  if (status) return { status, line };
  return isTaskFile && field && text ? { status: "unclear", line, words: text } : undefined;
}

/** A status field of the step's phase or row, or a marked line that starts with its label. */
function statusGiven(remark: Remark): Said | undefined {
  const { field, part, status, isEntry } = remark;
  if (field === "status" && part.box === undefined) return readValue(remark) ?? at(status, remark);
  // An unmarked line has the status of a lead such as "Completed:", but not of any that has a tick.
  const isMarked =
    part.kind !== "item" || part.box !== undefined || readTitle(part.text).status || DONE_SIGN.test(part.text);
  const isLed = scanLabels(remark.under?.text ?? part.parent?.text ?? "").hits.some((hit) => conceptIn(hit, "status"));
  return isEntry && (isMarked || isLed) && field !== "acceptance" && field !== "needs" ? at(status, remark) : undefined;
}

function statusOfSection(part: Part): Status | undefined {
  if (part.struck) return "cancelled";
  if (hasOrnamentalTick(part)) return undefined;
  const { hits } = scanLabels(part.text);
  const isNamed = !part.label && !hasConcept(hits, "status.review") && holdsOnly(part.text, [...PLAIN_WORDS, "status"]);
  const [named] = isNamed ? hits.flatMap((hit) => conceptsIn(hit, "status")) : [];
  return readTitle(part.text).status ?? named;
}

/** Whether a name, before any remark, is nothing but a section of this kind. */
function namesOnly(text: string, kind: "sections.later" | "marks.optional"): boolean {
  const [name = ""] = text.split(REMARK, 1);
  return hasConcept(scanLabels(name).hits, kind) && holdsOnly(name, [...PLAIN_WORDS, kind, "sections.later", "extras"]);
}

/** "Backlog", "Future work", a title that ends in "(backlog)", or the phase 999 in which one tool keeps ideas. */
function isBacklog({ text, label, kind }: Part): boolean {
  const names = [/[([]([^()[\]]+)[)\]]$/.exec(text)?.[1], kind === "heading" && (label?.firm ? label.rest : text)];
  return (
    names.some((name) => name && namesOnly(name, "sections.later")) ||
    (label?.kind === "phase" && label.number.startsWith("999"))
  );
}

function isOptional({ text, label }: Part): boolean {
  const { marks, text: name } = readTitle(label?.rest ?? text, text);
  return marks.includes("optional") || namesOnly(name, "marks.optional");
}

const CLAUSE_END = /[.;](?= |$)|[。；]/g;

/** What a note on the plan's status says of the steps that it names: "Progress: Phases 0–3 are complete." */
function statusesNoted({ field, part, text, line }: Remark, index: StepIndex): { ids: number[]; said: Said }[] {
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
    return status ? subjects.map(({ ids = [] }) => ({ ids, said: { status, line } })) : [];
  });
}
