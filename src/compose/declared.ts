import type { PlanStep } from "../annotate/plan.js";
import type { Problem } from "../messages/diagnostics.js";
import { fold } from "../text/fold.js";
import { suggest } from "../text/suggest.js";
import { holdsOnly } from "../vocabulary/labels.js";

const SEPARATOR = /[,;+&、，→>|]|\s+-+(?=[\s>])|\s+/;

/** The known names on a step's `Tags:` or `Agents:` lines, or in the correction that replaces them. Each unknown one is a problem. */
export function declaredNames(
  step: PlanStep,
  role: "tags" | "agents",
  known: readonly string[],
  problems: Problem[],
  corrected?: readonly string[],
): string[] {
  const names: string[] = [];
  const lines =
    corrected?.map((text) => ({ text, part: step.part })) ??
    step.sentences.filter((statement) => statement.field === role && statement.part.kind !== "code");
  for (const { text, part } of lines) {
    for (const written of text.replace(/\([^)]*\)|[`"'[\]]/g, " ").split(SEPARATOR)) {
      const name = fold(written).replace(/^[@#/]?(?:agent-)?(?:[\w-]+:)*|[.:]+$/g, "");
      const spelled = known.find((other) => other.toLowerCase() === name);
      if (spelled) names.push(spelled);
      else if (name && !holdsOnly(name, ["particles.also", "particles.then", "particles.none"])) {
        const args = { name: name.slice(0, 60), suggestion: suggest(name.slice(0, 60), known), step: step.id };
        problems.push({
          code: role === "tags" ? "unknown-tag" : "unknown-agent",
          args,
          line: part.line,
          step: step.id,
        });
      }
    }
  }
  return [...new Set(names)];
}
