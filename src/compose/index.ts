import { hasCodeTag } from "../catalog/index.js";
import type { CorrectedPlan, CorrectedStep } from "../corrections/index.js";
import { aboutStep, type Problem } from "../messages/index.js";
import type { Options } from "../options.js";
import type { TagEvidence } from "../result.js";
import { suggest } from "../text/index.js";
import { languageOfFile } from "../vocabulary/index.js";
import { type Cast, readCast } from "./cast.js";
import { type Chain, composeChain, declaredChain, fallbackChain } from "./chain.js";
import { gatherSignals, type Signals } from "./signals.js";
import { inferTags } from "./tags.js";

export * from "./cast.js";
export * from "./checks.js";

export interface Composition {
  tags: string[];
  /** `context`: a title with no known word, in a plan that may be about code. */
  tagSource: "inferred" | "declared" | "corrected" | "context" | "none";
  evidence: TagEvidence[];
  chain: Chain;
  chainSource: "inferred" | "declared" | "corrected";
  /** The language whose agents the step gets. */
  language: string;
}

export interface Chains {
  cast: Cast;
  steps: Composition[];
  problems: Problem[];
}

/** Steps to tags, and tags to a chain. */
export function compose(plan: CorrectedPlan, options: Options): Chains {
  const cast = readCast(options);
  const known = { tags: Object.keys(cast.catalog.chains), agents: cast.agents };
  const spell = (name: string, field: keyof typeof known) => known[field].find((other) => other.toLowerCase() === name);
  const declared = (step: CorrectedStep, field: keyof typeof known) =>
    step.declared[field].flatMap(({ name }) => spell(name, field) ?? []);
  const problems = (["tag", "agent"] as const).flatMap((kind) =>
    plan.steps.flatMap((step) =>
      step.declared[`${kind}s`]
        .filter(({ name }) => !spell(name, `${kind}s`))
        .map(({ name, line }) =>
          aboutStep(`unknown-${kind}`, { ...step, line }, { name, suggestion: suggest(name, known[`${kind}s`]) }),
        ),
    ),
  );
  const signals = gatherSignals(plan);
  const tagged = plan.steps.map((step, i) => {
    const stated = declared(step, "tags");
    const evidence = stated.length > 0 ? [] : inferTags(step, signals[i] as Signals, cast.catalog);
    const found = known.tags.filter(
      (tag) => stated.includes(tag) || evidence.some((one) => one.given && one.tag === tag),
    );
    return { step, evidence, isStated: stated.length > 0, found };
  });
  const withTags = tagged.filter(({ found }) => found.length > 0);
  // A named feature is work, unless the plan is plainly about something else than code.
  const isCodePlan = withTags.length < 3 || withTags.some(({ found }) => hasCodeTag(found));

  const steps = tagged.map(({ step, evidence, isStated, found }): Composition => {
    const { namesAThing, wordCount } = step.opening.meaning();
    // One bare word, such as "Miscellaneous", names nothing.
    const isFeature = isCodePlan && (step.struck || (namesAThing && (step.sentences.length > 0 || wordCount > 1)));
    const statedBy = (field: keyof typeof known) => (step.correction?.[field] ? "corrected" : "declared");
    const tagSource = isStated ? statedBy("tags") : found.length > 0 ? "inferred" : isFeature ? "context" : "none";
    const tags = found.length > 0 ? found : [isFeature ? "impl" : "review"];
    const [only, other] = new Set(step.files.map(({ name }) => languageOfFile(name)).filter(Boolean));
    const language = (options.lang === undefined && !other && only) || cast.language;
    const [own, agents] = [{ ...cast, language }, declared(step, "agents")];
    const chain = agents[0]
      ? declaredChain(agents, tags, own)
      : tagSource === "none"
        ? fallbackChain(own)
        : composeChain(tags, own);
    return { tags, tagSource, evidence, chain, chainSource: agents[0] ? statedBy("agents") : "inferred", language };
  });
  return { cast, steps, problems };
}
