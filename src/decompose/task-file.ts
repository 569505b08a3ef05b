import { posix } from "node:path";
import { layoutFacts } from "../catalog/index.js";
import { isNamed } from "../layout/index.js";
import {
  adopt,
  ancestors,
  createPart,
  descendants,
  frontField,
  getTexts,
  isHeading,
  type Part,
  type PlanDocument,
  plainProse,
  setProse,
  sliceProse,
} from "../parse/index.js";
import { gist, oneLine, withoutBackticks } from "../text/index.js";
import { fieldRole, type Reader, readLabel } from "../vocabulary/index.js";
import type { Outline } from "./document.js";
import { readHeads } from "./head.js";
import { titleHeading } from "./plan-title.js";
import { indexSteps } from "./references.js";

/** The fields of the front matter that are read as the task's own. */
const OWN_ROLES = ["status", "agents"];

export const isCriteria = (part: Part) => isHeading(part) && fieldRole(part.text) === "acceptance";

export function frontText({ front }: PlanDocument, key: string): string | undefined {
  const { value } = frontField(front, key) ?? {};
  return typeof value === "string" && value !== "" ? withoutBackticks(oneLine(value)) : undefined;
}

/** What a tool keeps under a key: in the step's record or one around it, or in the front matter. */
export function readKey(part: Part, { front }: PlanDocument, key: string): { text: string; line: number } | undefined {
  const name = gist(key);
  const fields = [part, ...ancestors(part)].flatMap(({ kind, children }) => (kind === "record" ? children : []));
  return fields.find((one) => one.text && gist(one.name ?? "") === name) ?? getTexts(frontField(front, key))[0];
}

/** Its front matter is that of a tracker's task. */
export function isOneTask({ front }: PlanDocument): boolean {
  const has = (key: string) => front.some((line) => line.startsWith(`${key}:`));
  return layoutFacts.taskFile.all.every(has) && layoutFacts.taskFile.any.some(has);
}

/** It has no steps of its own, or only a list that its criteria judge as a whole. */
export function isShapedAsTask({ structure, document }: Outline): boolean {
  return (
    ["sections", "whole"].includes(structure) || (structure === "list" && descendants(document.root).some(isCriteria))
  );
}

/** Files without a rank come last. */
export function readRank(document: PlanDocument): number {
  const rank = Number(frontText(document, layoutFacts.taskFile.rank));
  return Number.isFinite(rank) ? rank : Number.MAX_SAFE_INTEGER;
}

/** The whole file as one step, under its title: that of the front matter, else its heading, else its name. */
export function outlineAsTask(document: PlanDocument, reader: Reader): Outline {
  const { root, frontMatter } = document;
  const top = root.children.find(({ kind }) => kind === "heading");
  const heading = top?.depth === 1 ? top : titleHeading(root);
  const own = heading && !fieldRole(heading.text) ? heading : undefined;
  const title = frontText(document, "title");
  const name = own ?? plainProse(withoutBackticks(posix.basename(root.source, ".md")).replace(/[-_]+/g, " "), 1);
  const task = createPart("heading", 1, {
    source: root.source,
    endLine: Math.max(root.endLine, document.front.length),
  });
  setProse(task, title ? plainProse(title, 1) : name);
  const id = frontText(document, "id");
  if (id && id.length < 40) {
    const label = readLabel(`${id}:`) ?? { text: id, kind: "code" as const, series: "", number: id };
    task.label = { ...label, firm: true, rest: task.label?.number === label.number ? task.label.rest : task.text };
  }
  const fields = (frontMatter?.children ?? []).filter(({ name = "" }) => OWN_ROLES.includes(fieldRole(name) ?? ""));
  const isLog = (part: Part) => isHeading(part) && isNamed(part.text, layoutFacts.taskFile.logs);
  const body = root.children.flatMap((part) => (part === own ? part.children : part)).filter((part) => !isLog(part));
  for (const child of [...fields, ...body]) adopt(task, child);
  for (const item of descendants(task).filter(({ box, text }) => box !== undefined && /^#\d+ /.test(text)))
    setProse(item, sliceProse(item, item.text.indexOf(" ")));
  root.children = [];
  adopt(root, task);
  const heads = readHeads([task], undefined, () => false);
  return {
    document: { ...document, frontMatter: undefined },
    heading: undefined,
    title: "",
    structure: "files",
    heads,
    index: indexSteps(heads),
    reader,
    problems: document.unclosed.map((line) => ({ code: "unclosed-fence", args: {}, line, step: 1 })),
  };
}
