import type { PlanStep } from "../annotate/plan.js";
import { isChanged, isFirm, type Sentence } from "../annotate/sentence.js";
import { asksForChange } from "../annotate/wording.js";
import type { Catalog } from "../catalog/catalog.js";
import type { TagEvidence } from "../result.js";
import { kindOfFile } from "../vocabulary/files.js";
import type { Reader } from "../vocabulary/reader.js";

/** Planners and reviewers only read. A step that has no others, and orders a change to a document, gets `docs` too. */
export function withDocumenter(
  evidence: TagEvidence[],
  step: PlanStep,
  reader: Reader,
  catalog: Catalog,
): TagEvidence[] {
  const writes = (role: string) => catalog.roles[role]?.does === "write";
  if (evidence.some(({ tag, given }) => given && catalog.chains[tag]?.some(writes))) return evidence;
  const isOrdered = (sentence: Sentence) =>
    sentence.act === "work" &&
    sentence.isLeft &&
    isFirm(sentence) &&
    (sentence.field === "files" || asksForChange(sentence.text, reader));
  const [clue] = [step.opening, ...step.sentences].flatMap((sentence) => {
    const document = sentence.files.find((file) => isChanged(file) && kindOfFile(file.name) === "docs");
    return document && isOrdered(sentence) ? [{ words: document.name, line: sentence.line }] : [];
  });
  return clue
    ? [...evidence.filter(({ tag }) => tag !== "docs"), { tag: "docs", given: true, clues: [clue] }]
    : evidence;
}
