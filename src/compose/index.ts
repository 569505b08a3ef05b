import type { Plan, PlanStep } from "../annotate/plan.js";
import { hasCodeTag, standardAgents } from "../catalog/catalog.js";
import type { Correction } from "../corrections/format.js";
import type { Problem } from "../messages/diagnostics.js";
import type { TagEvidence } from "../result.js";
import { readClauses } from "../vocabulary/clauses.js";
import { languageOfFile } from "../vocabulary/files.js";
import type { Cast } from "./cast.js";
import { type Chain, composeChain, declaredChain, fallbackChain } from "./chain.js";
import { declaredNames } from "./declared.js";
import { withDocumenter } from "./documents.js";
import { type Signals, signalsOf } from "./signals.js";
import { customTags, weigh } from "./tags.js";

export interface Composition {
  tags: string[];
  /** `context`: a title with no known word, in a plan that may be about code. */
  tagSource: "inferred" | "declared" | "corrected" | "context" | "none";
  evidence: TagEvidence[];
  chain: Chain;
  chainIsDeclared: boolean;
  chainIsCorrected: boolean;
  /** The language whose agents the step gets. */
  language: string;
}

export interface ComposeOptions extends Cast {
  /** Let a step's own files choose its language. */
  languageByStep: boolean;
  /** Those that are known to be there even where the install is not. */
  ownAgents: readonly string[];
  held?: ReadonlyMap<number, Correction>;
}

/** Steps to tags, and tags to a chain. */
export function compose(plan: Plan, options: ComposeOptions, problems: Problem[]): Composition[] {
  const { catalog, installed } = options;
  const allTags = Object.keys(catalog.chains);
  const allAgents = [...new Set([...standardAgents(catalog), ...(installed ?? options.ownAgents)])];
  const signals = signalsOf(plan);
  const corrected = (step: PlanStep, role: "tags" | "agents") => options.held?.get(step.id)?.[role];
  const tagged = plan.steps.map((step, i) => {
    const declared = declaredNames(step, "tags", allTags, problems, corrected(step, "tags"));
    const custom = Object.keys(catalog.triggers).length > 0 ? customTags(step, plan.reader) : [];
    const weighed = weigh(signals[i] as Signals).filter(({ tag }) => !custom.some((own) => own.tag === tag));
    const evidence = declared.length > 0 ? [] : withDocumenter([...weighed, ...custom], step, plan.reader, catalog);
    const found = [...declared, ...evidence.filter(({ given }) => given).map(({ tag }) => tag)];
    return { step, evidence, declared, tags: allTags.filter((tag) => found.includes(tag)) };
  });
  const known = tagged.filter(({ tags }) => tags.length > 0);
  // A named feature is work, unless the plan is plainly about something else than code.
  const isCodePlan = known.length < 3 || known.some(({ tags }) => hasCodeTag(tags));

  return tagged.map(({ step, evidence, declared, tags: found }) => {
    const fromContext = found.length === 0 && isCodePlan && (step.struck || namesAThing(step, plan));
    const stated = corrected(step, "tags") ? "corrected" : "declared";
    const tagSource = declared.length > 0 ? stated : fromContext ? "context" : found.length > 0 ? "inferred" : "none";
    const tags = found.length > 0 ? found : [fromContext ? "impl" : "review"];
    const language = (options.languageByStep && languageOfStep(step)) || options.language;
    const cast = { ...options, language };
    const agents = declaredNames(step, "agents", allAgents, problems, corrected(step, "agents"));
    const inferredChain = () => (tagSource === "none" ? fallbackChain(cast) : composeChain(tags, cast));
    const chain = agents.length > 0 ? declaredChain(agents, tags, cast) : inferredChain();
    const chainIsCorrected = corrected(step, "agents") !== undefined;
    return { tags, tagSource, evidence, chain, chainIsDeclared: agents.length > 0, chainIsCorrected, language };
  });
}

function namesAThing(step: PlanStep, { reader }: Plan): boolean {
  const [clause] = readClauses(step.opening.text, reader);
  // One bare word, such as "Miscellaneous", names nothing.
  const saysSomething = step.sentences.length > 0 || reader.scan(step.title, "triggers").tokens.length > 1;
  return clause !== undefined && !clause.verb && !clause.isEmpty && saysSomething;
}

function languageOfStep(step: PlanStep): string | undefined {
  const [only, other] = new Set(step.files.map(({ name }) => languageOfFile(name)).filter(Boolean));
  return other ? undefined : only;
}
