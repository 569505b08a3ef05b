import { annotate } from "../annotate/index.js";
import type { Plan } from "../annotate/plan.js";
import { citable } from "../cite-path.js";
import { decompose, type Outline, type ReadOptions, readerFor } from "../decompose/index.js";
import { LIMITS, pastLimit } from "../limits.js";
import { inFile, PlanError } from "../messages/diagnostics.js";
import type { Options } from "../options.js";
import { type PlanDocument, parse } from "../parse/index.js";
import { checkMarks } from "../parse/refusals.js";
import { type Arrangement, arrangeFile, arrangeFolder } from "./arrange.js";
import { linkRecords } from "./between.js";
import { readCompanions } from "./companions.js";
import { joinPlans } from "./join.js";
import { listerOf } from "./patterns.js";
import { applyRecords, readRecords } from "./standings.js";
import { keepTag } from "./tags.js";
import { addClosingCriteria, isOneTask, isShapedAsTask, keepOwnCriteria, outlineAsTask, rankOf } from "./task-file.js";

const SECTION_START = /(?<=\S\s*\n)## /;

export interface LaidOut {
  plan: Plan;
  /** As the result names it; nothing for an inline plan. */
  path: string | undefined;
  /** Only a part of the file is read, so a trailer that matches no step is no fault. */
  isPartial: boolean;
  /** Adds what the companions say. Progress does not depend on it, so a listing spares the time. */
  addCompanions(): void;
}

/** Reads a plan with the files around it, as the layout that fits them has it. `isForProgress` spares finished tasks' text. */
export function readLayout(text: string, options: Options, reading: ReadOptions, isForProgress: boolean): LaidOut {
  const given = options.path === undefined ? "" : citable(options.path).replace(/(?<=.)\/+$/, "");
  const texts = new Map((options.files ?? []).map((file) => [citable(file.path), file.text]));
  const inside = given === "" || texts.has(given) ? [] : listerOf([...texts.keys()])(given);
  const isFolder = inside.length > 0 || (text === "" && texts.size > 0 && !texts.has(given));
  if (!isFolder && !texts.has(given)) texts.set(given, text);
  const list = listerOf([...texts.keys()]);
  const arrangement = isFolder ? arrangeFolder(given, list) : arrangeFile(given, list, options.section !== undefined);
  if (!arrangement) throw new PlanError("no-plan-in-folder", { path: given, plans: [] });
  if (arrangement.tasks.length > LIMITS.files) throw pastLimit("files");
  checkMarks([...arrangement.tasks, ...arrangement.companions].map((path) => texts.get(path) ?? ""));

  const named = <T>(path: string, read: () => T) => (path === given ? read() : inFile(path, read));
  const records = readRecords(arrangement, texts);
  const isOneStepEach = arrangement.isFolder && ["file", "folder"].includes(arrangement.layout?.steps ?? "");
  const textOf = (path: string) => {
    const whole = texts.get(path) ?? "";
    const isSkimmed = isForProgress && isOneStepEach && records.ofFile(path)?.status === "done";
    return isSkimmed ? whole.split(SECTION_START, 1)[0] || whole : whole;
  };
  const documents = arrangement.tasks
    .filter((path) => !arrangement.isFolder || texts.get(path)?.trim())
    .map((path) => named(path, () => parse(textOf(path), path)));
  const [first] = documents;
  if (!first) throw new PlanError("empty", {});
  const tag = keepTag(first, arrangement, texts, reading.section);
  const shared = { ...reading, reader: readerFor(documents, reading.triggers), ...(tag && { section: undefined }) };
  const ranked = documents.length > 1 ? documents.toSorted((a, b) => rankOf(a) - rankOf(b)) : documents;
  const members = outlinesOf(ranked, (document) =>
    named(document.root.source, () => outlineOf(document, arrangement, shared)),
  ).map((outline) => annotate(outline));
  for (const member of members) {
    linkRecords(member);
    keepOwnCriteria(member);
    addClosingCriteria(member);
  }
  applyRecords(members, records, arrangement);

  const plan = arrangement.isFolder ? joinPlans(members, arrangement) : (members[0] as Plan);
  const { path } = arrangement;
  if (tag?.others.length) plan.problems.push({ code: "tag-chosen", args: tag, line: null });
  if (!isFolder && path !== given) plan.problems.push({ code: "read-instead", args: { given, path }, line: null });
  const companions = arrangement.companions.map((source) => ({ path: source, text: texts.get(source) ?? "" }));
  return {
    plan,
    path: path || undefined,
    isPartial: reading.section !== undefined || Boolean(tag?.others.length),
    addCompanions: () => readCompanions(plan, companions.splice(0)),
  };
}

/** A section that is asked for need not be in every file. */
function outlinesOf(documents: readonly PlanDocument[], read: (document: PlanDocument) => Outline): Outline[] {
  let lack: unknown;
  const outlines = documents.flatMap((document) => {
    try {
      return [read(document)];
    } catch (error) {
      if (!(error instanceof PlanError) || error.code !== "unknown-section") throw error;
      lack ??= error;
      return [];
    }
  });
  if (outlines.length === 0) throw lack;
  return outlines;
}

function outlineOf(
  document: PlanDocument,
  { layout, isFolder }: Arrangement,
  options: ReadOptions & Pick<Outline, "reader">,
): Outline {
  const { section, split = "auto", reader } = options;
  if (section !== undefined || split === "fine" || document.format !== "markdown") return decompose(document, options);
  const isWhole = layout?.steps === "file" || (isFolder && (layout?.steps === "folder" || split === "coarse"));
  if (isWhole || isOneTask(document)) return outlineAsTask(document, reader);
  const outline = decompose(document, options);
  return isFolder && isShapedAsTask(outline) ? outlineAsTask(document, reader) : outline;
}
