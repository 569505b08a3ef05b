import type { PlanFiles } from "../layout/index.js";
import { inFile, PlanError, type Problem } from "../messages/index.js";
import { type PlanDocument, parseDocument } from "./document.js";
import type { Part } from "./part.js";
import { checkMarks } from "./refusals.js";
import { keepTag } from "./tags.js";
import { readTrackers, type Trackers } from "./trackers.js";

export * from "./data.js";
export * from "./document.js";
export * from "./front-matter.js";
export * from "./json.js";
export * from "./part.js";
export * from "./prose.js";
export * from "./refusals.js";
export * from "./trackers.js";
export * from "./yaml.js";

export interface ParsedPlan extends PlanFiles {
  documents: PlanDocument[];
  companionRoots: Part[];
  trackers: Trackers;
  /** Where a file holds several plans, the one that is read, and the others. */
  tag: ReturnType<typeof keepTag>;
  problems: Problem[];
}

/** How much a run uses. `lines` is all but the companions' constraints and non-goals, which only JSON and briefs show. */
export type Need = "all" | "lines" | "progress";

const SECTION_START = /(?<=\S\s*\n)## /;

/** Each file of a plan as a tree. Its `progress` needs neither the companions nor the text of finished tasks. */
export function parse(files: PlanFiles, need: Need): ParsedPlan {
  const { tasks, companions, texts, given, path, isFolder, layout } = files;
  checkMarks([...tasks, ...companions].map((source) => texts.get(source) ?? ""));
  const trackers = readTrackers(files);
  const maySkim = need === "progress" && isFolder && (layout?.steps === "file" || layout?.steps === "folder");
  const documents = tasks.flatMap((source) => {
    const whole = texts.get(source) ?? "";
    const isSkimmed = maySkim && trackers.ofFile(source)?.status === "done";
    const read = () => parseDocument((isSkimmed && whole.split(SECTION_START, 1)[0]) || whole, source);
    return isFolder && !whole.trim() ? [] : source === given ? read() : inFile(source, read);
  });
  if (!documents[0]) throw new PlanError("empty", {});
  const tag = keepTag(documents[0], files);
  const problems: Problem[] = [];
  if (tag?.others.length) problems.push({ code: "tag-chosen", args: tag, line: null });
  if (!files.isGivenFolder && path !== given)
    problems.push({ code: "read-instead", args: { given, path }, line: null });
  const companionRoots = (need === "progress" ? [] : companions).flatMap((source) => {
    const text = texts.get(source) ?? "";
    try {
      return text.trim() === "" ? [] : parseDocument(text, source).root;
    } catch (error) {
      // The steps can do without a companion.
      if (!(error instanceof PlanError)) throw error;
      problems.push({ code: "file-skipped", args: { path: source, cause: error.code }, line: null });
      return [];
    }
  });
  return { ...files, documents, companionRoots, trackers, tag, problems };
}
