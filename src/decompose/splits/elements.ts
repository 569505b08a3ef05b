import { ancestors, groupBy, type Part } from "../../parse/part.js";
import { nounKind } from "../../vocabulary/numbering.js";
import type { Split } from "./split.js";

const PRIOR = 14;

/** `<task>`, but not the `<tasks>` around them, nor a field such as `<action>`. */
export function isStepElement(part: Part): boolean {
  if (part.kind !== "field" || part.parent?.kind === "record" || part.children.length === 0) return false;
  const name = part.name ?? "";
  return !/s$|^action$/.test(name) && (nounKind(name) === "task" || nounKind(name) === "step");
}

export function elementSplits(parts: readonly Part[]): Split[] {
  const elements = parts.filter(isStepElement).filter((part) => !ancestors(part).some(isStepElement));
  return groupBy(elements, (part) => part.name).map((found) => ({ kind: "elements", parts: found, prior: PRIOR }));
}
