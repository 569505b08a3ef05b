import { createHash } from "node:crypto";
import type { PlanStep } from "../annotate/index.js";
import { readTitle } from "../decompose/index.js";
import { descendants } from "../parse/index.js";
import { fieldRole } from "../vocabulary/index.js";

/** What version 1 left out of a step's text: "2.3", "T004" or "Step 2" at the start, and marks such as ✓. */
const PASSING =
  /^(?:[A-Za-z]+ ?)?\d+(?:\.\d+)*[a-z]?[.:)](?= )|^(?:[A-Z]\d+|\d+(?:\.\d+)+)(?= )|[\u2610-\u2612\u2705\u2713\u2714]|\ufe0f|\s+/g;
const ESCAPE = /(`[^`]*`)|\\(?=[!-/:-@[-`{-~])/g;
const PROSE = /\S+ \S+ \S+|[\u3040-\u9fff]{4}|`/;

/** The digests that version 1 may have stored: of the step's own text and, after a dot, of what the plan says of it elsewhere. */
export function digestStep({ sentences, part, used, title, rest, ...step }: PlanStep): string[] {
  const said = new Set(sentences.filter(({ act }) => act !== "fact").map(({ part }) => part));
  const facts = new Set(sentences.map(({ part }) => part).filter((part) => !said.has(part)));
  const parts = descendants(part).filter((one) => !facts.has(one) && !used.includes(one) && !one.struck);
  const around = [...step.conditions, ...step.around, ...step.criteriaElsewhere].map(({ text }) => text);
  // Version 1 kept the remarks after a title, skipped the short cells of unknown columns, and took a backslash for an escape.
  const after = readTitle(part.text.split(title)[1]?.replace(/^[.:：]? ?(?:[—–-] )?/, "") ?? "").said;
  const known = parts.filter(({ isCell, name = "", text }) => !isCell || fieldRole(name) || PROSE.test(text));
  return [rest.text, after]
    .flatMap((rest) => [parts, known].map((own) => [title, rest, ...own.map(({ text }) => text)]))
    .flatMap((own) => [own, own.map((text) => text.replace(ESCAPE, "$1"))])
    .map((own) => `${hash(own)}.${hash(around)}`);
}

function hash(texts: readonly string[]): string {
  const lasting = texts.map((text) => text.replace(PASSING, "")).join("");
  return createHash("sha256").update(lasting).digest("hex").slice(0, 10);
}
