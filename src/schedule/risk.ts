import type { PlanStep } from "../annotate/plan.js";
import { hasCodeTag } from "../catalog/catalog.js";
import type { Composition } from "../compose/index.js";
import type { Risk } from "../result.js";
import { kindOfFile } from "../vocabulary/files.js";
import { conceptsIn, isNegated, wordsOf } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";

export interface Hazard {
  risk: Risk;
  words: string;
}

const SCHEMA_SQL = /\b(?:CREATE|ALTER) (?:UNIQUE )?(?:TABLE|INDEX)\b/i;
const DESTRUCTIVE_CODE =
  /\bDROP (?:TABLE|COLUMN|DATABASE|SCHEMA)\b|\bTRUNCATE TABLE\b|\bpush (?:-f|--force)\b|\bterraform destroy\b/i;
const ONLY_TALK = ["design", "plan", "docs", "lookup", "test"];

/** Why a step is critical, if it is. Writing about a thing, or testing it, does not touch it. */
export function hazardsOf(
  step: PlanStep,
  { tags, passages, chain }: Composition,
  reader: Reader,
  checkpointAgents: readonly string[],
): Hazard[] {
  const changes =
    hasCodeTag(tags) || tags.includes("build") || !tags.some((tag) => ONLY_TALK.includes(tag) || tag === "review");
  const acts = changes || !tags.some((tag) => ONLY_TALK.includes(tag));
  const found = new Map<Risk, string>();
  const note = (risk: Risk, words: string | undefined) => words && !found.has(risk) && found.set(risk, words);
  for (const { text, place } of acts ? passages : []) {
    if (changes) note("destructive", DESTRUCTIVE_CODE.exec(text)?.[0]);
    if (changes) note("schema", SCHEMA_SQL.exec(text)?.[0]);
    if (place === "code") continue;
    const scan = reader.scan(text, "risks");
    scan.hits.forEach((hit, i) => {
      const isProse = scan.tokens[hit.start]?.kind === "word";
      if (isNegated(hit.start, scan) || (!isProse && place !== "title")) return;
      const words = wordsOf(hit, scan.tokens);
      const before = scan.hits[i - 1];
      const isRemoved = before?.concepts.includes("remove") && hit.start - before.end < 4 && isProse;
      for (const risk of conceptsIn(hit, "risks")) {
        if (risk === "production" || risk === "destructive") note(risk, isProse ? words : undefined);
        else if (!changes) continue;
        else if (risk === "payments" || (risk === "schema" && tags.includes("db"))) note(risk, words);
        else if (risk === "authentication" && (place === "title" || tags.includes("security"))) note(risk, words);
        else if (risk === "data" && before && isRemoved && (place === "title" || tags.includes("db"))) {
          note("destructive", wordsOf({ start: before.start, end: hit.end }, scan.tokens));
        }
      }
    });
  }
  if (changes)
    note(
      "schema",
      step.files.find((file) => kindOfFile(file) === "db" && tags.includes("db")),
    );
  note("agent", chain.members.find(({ agent }) => checkpointAgents.includes(agent))?.agent);
  return [...found].map(([risk, words]) => ({ risk, words }));
}
