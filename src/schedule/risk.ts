import { readRisks } from "../annotate/index.js";
import { type Catalog, hasCodeTag } from "../catalog/index.js";
import type { Composition } from "../compose/index.js";
import type { CorrectedStep } from "../corrections/index.js";
import type { Risk } from "../result.js";
import { kindOfFile } from "../vocabulary/index.js";

export interface Hazard {
  risk: Risk;
  words: string;
}

const ONLY_TALK = ["design", "plan", "docs", "lookup", "test"];
/** These risks need their tag among the step's final ones. */
const TAG_OF_RISK: Partial<Record<string, string>> = { authentication: "security", schema: "db" };

/** Why a step is critical, if it is. Writing about a thing, testing it or naming it in passing does not touch it. */
export function findHazards(step: CorrectedStep, { tags, chain }: Composition, { checkpoint }: Catalog): Hazard[] {
  const { critical } = step.correction ?? {};
  if (critical === false) return [];
  const talks = tags.some((tag) => ONLY_TALK.includes(tag));
  const changes = hasCodeTag(tags) || tags.includes("build") || !(talks || tags.includes("review"));
  const found = new Map<Risk, string>();
  const note = (risk: Risk, words: string | undefined) => words && !found.has(risk) && found.set(risk, words);
  const mentioned = new Set<string>();
  for (const sentence of [step.opening, ...step.sentences.filter(({ isLeft }) => isLeft)]) {
    const { act, isOrder, commands } = sentence;
    const isTitle = sentence === step.opening;
    const isRun = commands[0] !== undefined && ["work", "check", "routine"].includes(act) && !tags.includes("docs");
    if (!isRun && (act !== "work" || (talks && !changes))) continue;
    const { riskyCode, risks } = readRisks(sentence);
    if (riskyCode && (changes || isRun)) note(riskyCode.key, riskyCode.words);
    for (const { risk, words, isProse, place } of act === "work" && (changes || !talks) ? risks : []) {
      const isOrdered = isProse && (isTitle || isOrder);
      const isSubject = isTitle || (isOrdered && place !== "later") || (isProse && mentioned.has(risk));
      const tag = TAG_OF_RISK[risk];
      if (risk === "production") note(risk, isOrdered ? words : undefined);
      else if (risk === "destructive")
        note(risk, isProse && (place === "verb" || words.includes(" ")) ? words : undefined);
      else if (risk === "data") note("destructive", changes && (isTitle || tags.includes("db")) ? words : undefined);
      else if (risk !== "harmless" && changes && isSubject && (!tag || tags.includes(tag))) note(risk, words);
    }
    for (const { risk } of risks) mentioned.add(risk);
  }
  if (changes) note("schema", step.files.find(({ name }) => kindOfFile(name) === "db" && tags.includes("db"))?.name);
  note("agent", chain.members.find(({ agent }) => checkpoint.includes(agent))?.agent);
  // Whoever wrote the tag meant it.
  const isStated = step.declared.tags.some(({ name }) => name === "security");
  if (changes && isStated && !found.has("authentication")) note("marked", "security");
  if (critical && found.size === 0) note("marked", "critical");
  return [...found].map(([risk, words]) => ({ risk, words }));
}
