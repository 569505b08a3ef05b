import { groupBy } from "../../grouping.js";
import { ancestors, type Part } from "../../parse/part.js";
import { labelConcepts } from "../../vocabulary/labels.js";
import { nounKind } from "../../vocabulary/numbering.js";
import type { Split } from "./split.js";
import { PRIORS } from "./weights.js";

/** `<task>`, but not the `<tasks>` around them, nor a field such as `<action>`. */
export function isStepElement(part: Part): boolean {
  if (part.kind !== "field" || part.parent?.kind === "record" || part.children.length === 0) return false;
  const name = part.name ?? "";
  return (
    labelConcepts(name, "keys").length === 0 &&
    !name.endsWith("s") &&
    (nounKind(name) === "task" || nounKind(name) === "step")
  );
}

export function elementSplits(parts: readonly Part[]): Split[] {
  const elements = parts.filter(isStepElement).filter((part) => !ancestors(part).some(isStepElement));
  return groupBy(elements, (part) => part.name).map((found) => ({
    kind: "elements",
    parts: found,
    prior: PRIORS.elements,
  }));
}
