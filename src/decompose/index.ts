import { posix } from "node:path";
import { defaultCatalog } from "../catalog/index.js";
import { LIMITS, pastLimit } from "../limits.js";
import { inFile, PlanError } from "../messages/index.js";
import type { Options } from "../options.js";
import type { ParsedPlan, PlanDocument } from "../parse/index.js";
import { slug } from "../text/index.js";
import { createReader, detectLanguage } from "../vocabulary/index.js";
import { decomposeDocument, type Outline, sampleProse } from "./document.js";
import { indexSteps } from "./references.js";
import { isOneTask, isShapedAsTask, outlineAsTask, readRank } from "./task-file.js";

export * from "./document.js";
export * from "./head.js";
export * from "./record.js";
export * from "./references.js";
export * from "./targets.js";
export * from "./task-file.js";
export * from "./title.js";

/** The steps of each file of a plan. Their ids run through all the files. */
export function decompose(parsed: ParsedPlan, { catalog = defaultCatalog() }: Options): Outline[] {
  const { documents, layout, isFolder, given, split = "auto" } = parsed;
  const section = parsed.tag ? undefined : parsed.section;
  const reader = createReader(detectLanguage(sampleProse(documents)), catalog.triggers);

  function outline(document: PlanDocument): Outline {
    const mayBeTask = section === undefined && split !== "fine" && document.format === "markdown";
    const isTask = layout?.steps === "file" || (isFolder && (layout?.steps === "folder" || split === "coarse"));
    if (mayBeTask && (isTask || isOneTask(document))) return outlineAsTask(document, reader);
    const found = decomposeDocument(document, reader, split, section);
    return mayBeTask && isFolder && isShapedAsTask(found) ? outlineAsTask(document, reader) : found;
  }

  let [lack, count]: [unknown, number] = [undefined, 0];
  const outlines = documents
    .toSorted((a, b) => readRank(a) - readRank(b))
    .flatMap((document) => {
      const { source } = document.root;
      try {
        const own = source === given ? outline(document) : inFile(source, () => outline(document));
        count += own.heads.length;
        return isFolder ? placeInFolder(own, count - own.heads.length) : own;
      } catch (error) {
        // A section that is asked for need not be in every file.
        if (!(error instanceof PlanError) || error.code !== "unknown-section") throw error;
        lack ??= error;
        return [];
      }
    });
  if (outlines.length === 0) throw lack;
  if (count > LIMITS.steps) throw pastLimit("steps");
  return outlines;
}

function placeInFolder(outline: Outline, before: number): Outline {
  const { source } = outline.document.root;
  const name = slug(posix.basename(source, ".md"));
  const heads = outline.heads.map((head) => ({ ...head, id: head.id + before, key: `${name}/${head.key}` }));
  const problems = outline.problems.map((one) => ({ ...one, source, step: one.step && one.step + before }));
  return { ...outline, heads, index: indexSteps(heads), problems };
}
