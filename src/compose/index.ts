import type { Plan, PlanStep } from "../annotate/plan.js";
import { hasCodeTag, standardAgents, TOPIC_TAGS } from "../catalog/catalog.js";
import type { Problem } from "../messages/diagnostics.js";
import { share } from "../parse/part.js";
import type { TagEvidence } from "../result.js";
import { readClauses } from "../vocabulary/clauses.js";
import { languageOfFile } from "../vocabulary/files.js";
import type { Cast } from "./cast.js";
import { type Chain, composeChain, declaredChain, fallbackChain } from "./chain.js";
import { declaredNames } from "./declared.js";
import { type Passage, passagesOf } from "./passages.js";
import { type Signals, signalsOf } from "./signals.js";
import { customTags, weigh } from "./tags.js";

export interface Composition {
  tags: string[];
  /** Without the kinds of work that only the body or a close call added to the strongest. */
  mainTags: string[];
  /** `context`: a title with no known word, among steps that write code. */
  tagSource: "inferred" | "declared" | "context" | "none";
  evidence: TagEvidence[];
  passages: Passage[];
  chain: Chain;
  chainIsDeclared: boolean;
  /** The language whose agents the step gets. */
  language: string;
}

export interface ComposeOptions extends Cast {
  /** Let a step's own files choose its language. */
  languageByStep: boolean;
}

/** Steps to tags, and tags to a chain. */
export function compose(plan: Plan, options: ComposeOptions, problems: Problem[]): Composition[] {
  const { catalog, installed } = options;
  const allTags = Object.keys(catalog.chains);
  const allAgents = [...new Set([...standardAgents(catalog), ...(installed ?? [])])];
  const read = plan.steps.map((step) => ({ step, passages: passagesOf(step, plan.reader) }));
  const signals = signalsOf(
    plan,
    read.map(({ passages }) => passages),
  );
  const tagged = read.map(({ step, passages }, i) => {
    const declared = declaredNames(step, "tags", allTags, problems);
    const custom = Object.keys(catalog.triggers).length > 0 ? customTags(passages, plan.reader) : [];
    const weighed = weigh(signals[i] as Signals).filter(({ tag }) => !custom.some((own) => own.tag === tag));
    const evidence = declared.length > 0 ? [] : [...weighed, ...custom];
    const found = [...declared, ...evidence.filter(({ given }) => given).map(({ tag }) => tag)];
    return { step, passages, evidence, declared, tags: allTags.filter((tag) => found.includes(tag)) };
  });
  const known = tagged.filter(({ tags }) => tags.length > 0);
  const isCodePlan = known.length >= 2 && share(known, ({ tags }) => hasCodeTag(tags)) >= 0.5;

  return tagged.map(({ step, passages, evidence, declared, tags: found }) => {
    const fromContext = found.length === 0 && isCodePlan && namesAThing(step, plan);
    const tagSource =
      declared.length > 0 ? "declared" : fromContext ? "context" : found.length > 0 ? "inferred" : "none";
    const tags = found.length > 0 ? found : [fromContext ? "impl" : "review"];
    const language = (options.languageByStep && languageOfStep(step)) || options.language;
    const cast = { ...options, language };
    const agents = declaredNames(step, "agents", allAgents, problems);
    const inferredChain = () => (tagSource === "none" ? fallbackChain(cast) : composeChain(tags, cast));
    const chain = agents.length > 0 ? declaredChain(agents, tags, cast) : inferredChain();
    const weaker = evidence.filter(({ tag, given }) => given && !TOPIC_TAGS.includes(tag)).slice(1);
    const mainTags = tags.filter(
      (tag) =>
        !weaker.some(
          (other) => other.tag === tag && !step.title.includes(other.clues[0]?.words.split(" … ").at(-1) ?? ""),
        ),
    );
    return { tags, mainTags, tagSource, evidence, passages, chain, chainIsDeclared: agents.length > 0, language };
  });
}

function namesAThing(step: PlanStep, { reader }: Plan): boolean {
  const [clause] = readClauses(step.title, reader);
  // One bare word, such as "Miscellaneous", names nothing.
  const saysSomething = step.statements.length > 0 || reader.scan(step.title, "triggers").tokens.length > 1;
  return clause !== undefined && !clause.verb && !clause.isEmpty && saysSomething;
}

function languageOfStep(step: PlanStep): string | undefined {
  const [only, other] = new Set(step.files.map(languageOfFile).filter(Boolean));
  return other ? undefined : only;
}
