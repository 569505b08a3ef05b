import { type PlanStep, readRisks } from "../annotate/index.js";
import { type Catalog, hasCodeTag } from "../catalog/index.js";
import type { Composition } from "../compose/index.js";
import type { Risk } from "../result.js";
import { kindOfFile } from "../vocabulary/index.js";

export interface Hazard {
  risk: Risk;
  words: string;
}

const ONLY_TALK = ["design", "plan", "docs", "lookup", "test"];

/** Why a step is critical, if it is. Writing about a thing, or testing it, does not touch it. */
export function findHazards(step: PlanStep, { tags, chain }: Composition, { checkpoint }: Catalog): Hazard[] {
  const changes =
    hasCodeTag(tags) || tags.includes("build") || !tags.some((tag) => ONLY_TALK.includes(tag) || tag === "review");
  const acts = changes || !tags.some((tag) => ONLY_TALK.includes(tag));
  const found = new Map<Risk, string>();
  const note = (risk: Risk, words: string | undefined) => words && !found.has(risk) && found.set(risk, words);
  for (const sentence of acts
    ? [step.opening, ...step.sentences.filter(({ act, isLeft }) => act === "work" && isLeft)]
    : []) {
    const { riskyCode, risks } = readRisks(sentence);
    const isTitle = sentence === step.opening;
    if (changes && riskyCode) note(riskyCode.key, riskyCode.words);
    for (const { risk, words, isProse } of risks.filter((word) => word.isProse || isTitle)) {
      if (risk === "production" || risk === "destructive") note(risk, isProse ? words : undefined);
      else if (!changes) continue;
      else if (risk === "payments" || (risk === "schema" && tags.includes("db"))) note(risk, words);
      else if (risk === "authentication" && (isTitle || tags.includes("security"))) note(risk, words);
      else if (risk === "data" && (isTitle || tags.includes("db"))) note("destructive", words);
    }
  }
  if (changes) note("schema", step.files.find(({ name }) => kindOfFile(name) === "db" && tags.includes("db"))?.name);
  note("agent", chain.members.find(({ agent }) => checkpoint.includes(agent))?.agent);
  return [...found].map(([risk, words]) => ({ risk, words }));
}
