import { groupBy } from "../../collections.js";
import { ancestors, descendants, type Part } from "../../parse/index.js";
import { labelConcepts, namesSteps, nounKind } from "../../vocabulary/index.js";
import { isTotal, nameOfPart } from "../record.js";
import { type Grain, PRIORS, type Split } from "./split.js";

/** The entries under a key such as `steps` or `userStories`, in JSON, YAML or front matter. */
export function recordSplit(root: Part, grain: Grain): Split | undefined {
  const parts = descendants(root);
  const entries = new Set([...ancestors(root), root, ...parts].filter(isEntry));
  const outermost = parts.filter((part) => entries.has(part) && !ancestors(part).some((above) => entries.has(above)));
  const weight = (list: Part[]) => list.length * (isWellKnown(list[0]) ? 100 : 1);
  const [largest] = groupBy(outermost, listKey).sort((a, b) => weight(b) - weight(a));
  return largest && { kind: "data", parts: largest.flatMap((part) => refine(part, grain)), prior: PRIORS.data };
}

/** The key of the list or mapping that holds an entry. */
function listKey(part: Part): string {
  return (part.kind === "field" ? part.parent?.name : part.name) ?? "";
}

function isEntry(part: Part): boolean {
  const isKeyed = part.kind === "field" && part.children.some((child) => child.kind === "field");
  const isListed = part.kind === "record" || part.kind === "item";
  return (
    (isListed || isKeyed) && namesSteps(listKey(part)) && !namesSteps(isKeyed ? (part.name ?? "") : "") && hasName(part)
  );
}

function hasName(part: Part): boolean {
  return (nameOfPart(part) !== "" && !isTotal(part)) || part.kind === "field";
}

function isWellKnown(part: Part | undefined): boolean {
  return part !== undefined && labelConcepts(listKey(part).split(" ").at(-1) ?? "", "keys").includes("steps");
}

/** A phase gives way to its tasks when they are objects. A task gives way to its subtasks only when asked. */
function refine(part: Part, grain: Grain): Part[] {
  const inner = part.children.flatMap((field) => field.children).filter(isEntry);
  const isPhase = nounKind(listKey(part).split(" ").at(-1) ?? "") === "phase";
  const opens = grain === "fine" || (grain === "auto" && isPhase && inner.every((entry) => entry.kind !== "item"));
  return opens && inner.length > 0 ? inner.flatMap((entry) => refine(entry, grain)) : [part];
}
