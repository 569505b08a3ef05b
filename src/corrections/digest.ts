import { createHash } from "node:crypto";
import type { PlanStep } from "../annotate/index.js";
import { descendants } from "../parse/index.js";

/** What changes as a plan is renumbered or ticked: "2.3", "T004" or "Step 2" at the start, and marks such as ✓. */
const PASSING =
  /^(?:[A-Za-z]+ ?)?\d+(?:\.\d+)*[a-z]?[.:)](?= )|^(?:[A-Z]\d+|\d+(?:\.\d+)+)(?= )|[\u2610-\u2612\u2705\u2713\u2714]|\ufe0f|\s+/g;

/** Of the step's own text and, after a dot, of what the rest of the plan and its companions say of it. */
export function digestStep(step: PlanStep): string {
  const said = new Set(step.sentences.filter(({ act }) => act !== "fact").map(({ part }) => part));
  // A status or an estimate changes while the work stays the same.
  const facts = new Set(step.sentences.map(({ part }) => part).filter((part) => !said.has(part)));
  const parts = descendants(step.part).filter((part) => !facts.has(part) && !step.used.includes(part));
  const own = [step.title, step.rest.text, ...parts.map(({ text, struck }) => (struck ? "" : text))];
  const around = [...step.conditions, ...step.around, ...step.criteriaElsewhere].map(({ text }) => text);
  return [own, around].map(hash).join(".");
}

function hash(texts: readonly string[]): string {
  const lasting = texts.map((text) => text.replace(PASSING, "")).join("");
  return createHash("sha256").update(lasting).digest("hex").slice(0, 10);
}
