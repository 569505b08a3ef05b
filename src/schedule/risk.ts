import type { PlanStep } from "../annotate/plan.js";
import { codeFacts } from "../catalog/builtin.js";
import { hasCodeTag } from "../catalog/catalog.js";
import type { Composition } from "../compose/index.js";
import type { Risk } from "../result.js";
import { kindOfFile } from "../vocabulary/files.js";
import { conceptsIn, isNegated, wordsOf } from "../vocabulary/lexicon.js";
import { patternTable } from "../vocabulary/patterns.js";
import type { Reader } from "../vocabulary/reader.js";

export interface Hazard {
  risk: Risk;
  words: string;
}

const RISKY_CODE = patternTable(codeFacts.risks, "i");
const ONLY_TALK = ["design", "plan", "docs", "lookup", "test"];

/** Why a step is critical, if it is. Writing about a thing, or testing it, does not touch it. */
export function hazardsOf(
  step: PlanStep,
  { tags, chain }: Composition,
  reader: Reader,
  checkpointAgents: readonly string[],
): Hazard[] {
  const changes =
    hasCodeTag(tags) || tags.includes("build") || !tags.some((tag) => ONLY_TALK.includes(tag) || tag === "review");
  const acts = changes || !tags.some((tag) => ONLY_TALK.includes(tag));
  const found = new Map<Risk, string>();
  const note = (risk: Risk, words: string | undefined) => words && !found.has(risk) && found.set(risk, words);
  for (const sentence of acts
    ? [step.opening, ...step.sentences.filter(({ act, isLeft }) => act === "work" && isLeft)]
    : []) {
    const { text, sample, part } = sentence;
    const isTitle = sentence === step.opening;
    const code = changes ? RISKY_CODE.first(sample ?? text) : undefined;
    if (code) note(code.key, code.words);
    if (part.kind === "code") continue;
    const scan = reader.scan(text, "risks");
    scan.hits.forEach((hit, i) => {
      const isProse = scan.tokens[hit.start]?.kind === "word";
      if (isNegated(hit.start, scan) || (!isProse && !isTitle)) return;
      const words = wordsOf(hit, scan.tokens);
      const before = scan.hits[i - 1];
      const isRemoved = before?.concepts.includes("verbs.remove") && hit.start - before.end < 4 && isProse;
      for (const risk of conceptsIn(hit, "risks")) {
        if (risk === "production" || risk === "destructive") note(risk, isProse ? words : undefined);
        else if (!changes) continue;
        else if (risk === "payments" || (risk === "schema" && tags.includes("db"))) note(risk, words);
        else if (risk === "authentication" && (isTitle || tags.includes("security"))) note(risk, words);
        else if (risk === "data" && before && isRemoved && (isTitle || tags.includes("db"))) {
          note("destructive", wordsOf({ start: before.start, end: hit.end }, scan.tokens));
        }
      }
    });
  }
  if (changes) note("schema", step.files.find(({ name }) => kindOfFile(name) === "db" && tags.includes("db"))?.name);
  note("agent", chain.members.find(({ agent }) => checkpointAgents.includes(agent))?.agent);
  return [...found].map(([risk, words]) => ({ risk, words }));
}
