import { layoutFacts } from "../catalog/index.js";
import type { PlanFiles } from "../layout/index.js";
import { inFile, PlanError } from "../messages/index.js";
import { gist, slug } from "../text/index.js";
import { fieldRole, namesSteps } from "../vocabulary/index.js";
import { getMember, getTexts } from "./data.js";
import type { PlanDocument } from "./document.js";
import { isJson, readJson } from "./json.js";
import { descendants, type Part } from "./part.js";

/**
 * Where a file holds several plans side by side, each with its own ids, takes all but one out of the document: the one
 * that is `wanted`, else the tool's current one, else its usual one.
 */
export function keepTag(
  { root, format }: PlanDocument,
  { layout, records, texts, section: wanted }: PlanFiles,
): { tag: string; others: string[]; otherKeys: Set<string> } | undefined {
  const holdsPlan = ({ kind, children }: Part) =>
    kind === "field" && children.some(({ name = "" }) => namesSteps(name));
  const tags = format === "json" ? root.children.filter(holdsPlan) : [];
  const named = (name: string | undefined) => tags.find((tag) => name && gist(tag.name ?? "") === gist(name));
  const usual = layoutFacts.layouts.map((one) => named(one.tags?.usual)).find(Boolean);
  if (tags.length === 0 || root.children.some(({ name = "" }) => name === "tasks") || !(layout?.tags || usual))
    return undefined;
  const [state = ""] = records;
  const text = texts.get(state) ?? "";
  const current = isJson(text) ? inFile(state, () => getMember(readJson(text), layout?.tags?.key ?? "")) : undefined;
  const asked = wanted ?? getTexts(current)[0]?.text;
  const chosen = asked ? named(asked) : (usual ?? tags[0]);
  const nameOf = ({ name = "" }: Part) => name.replaceAll(" ", "-");
  if (!chosen) throw new PlanError("unknown-tag", { wanted: asked ?? "", tags: tags.slice(0, 12).map(nameOf) });
  root.children = chosen.children.map((child) => Object.assign(child, { parent: root }));
  const others = tags.filter((tag) => tag !== chosen);
  const titles = others.flatMap((tag) => descendants(tag)).filter(({ name = "" }) => fieldRole(name) === "title");
  return { tag: nameOf(chosen), others: others.map(nameOf), otherKeys: new Set(titles.map(({ text }) => slug(text))) };
}
