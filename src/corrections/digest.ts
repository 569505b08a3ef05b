import { createHash } from "node:crypto";
import type { PlanStep } from "../annotate/index.js";
import { descendants } from "../parse/index.js";

/** What version 1 left out of a step's text: "2.3", "T004" or "Step 2" at the start, and marks such as ✓. */
const PASSING =
  /^(?:[A-Za-z]+ ?)?\d+(?:\.\d+)*[a-z]?[.:)](?= )|^(?:[A-Z]\d+|\d+(?:\.\d+)+)(?= )|[\u2610-\u2612\u2705\u2713\u2714]|\ufe0f|\s+/g;

/** The digests that version 1 may have stored: of the step's own text and, after a dot, of what the plan says of it elsewhere. */
export function digestStep(step: PlanStep): string[] {
  const said = new Set(step.sentences.filter(({ act }) => act !== "fact").map(({ part }) => part));
  const facts = new Set(step.sentences.map(({ part }) => part).filter((part) => !said.has(part)));
  const parts = descendants(step.part).filter((part) => !facts.has(part) && !step.used.includes(part));
  const around = [...step.conditions, ...step.around, ...step.criteriaElsewhere].map(({ text }) => text);
  return [parts].map((own) =>
    [[step.title, step.rest.text, ...own.map(({ text, struck }) => (struck ? "" : text))], around].map(hash).join("."),
  );
}

function hash(texts: readonly string[]): string {
  const lasting = texts.map((text) => text.replace(PASSING, "")).join("");
  return createHash("sha256").update(lasting).digest("hex").slice(0, 10);
}
