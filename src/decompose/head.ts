import { ancestors, findProse, isHeading, type Part, type Prose, type Span } from "../parse/index.js";
import { slug } from "../text/index.js";
import { fieldRole, type Label, sectionKind, sentenceEnds } from "../vocabulary/index.js";
import { labelOfPart, recordHead } from "./record.js";
import { readTitle, type Title, withoutRemarks } from "./title.js";

/** A heading or object that groups steps. */
export interface Phase {
  label: Label | undefined;
  title: string;
  part: Part;
}

/** Where a step is, and what its first line says. */
export interface StepHead extends Span, Pick<Title, "status" | "marks" | "asides"> {
  id: number;
  /** Stays the same when steps are inserted, reordered, renumbered or ticked. */
  key: string;
  label: Label | undefined;
  /** In full; code is still in backticks. Empty when the whole plan is the step. */
  title: string;
  /** The title as a line may say it, with any bracketed words that could be a condition. */
  name: Prose;
  /** What follows the title on its line, and whether the title was a whole sentence without it. */
  rest: Prose;
  isSentence: boolean;
  struck: boolean;
  part: Part;
  /** The fields that gave the label and title. */
  used: Part[];
  /** The nearest first. */
  phases: Phase[];
}

/** `isLabel` says whether a label that could also be the start of a title ("S3", "2") is one. */
export function readHeads(
  parts: readonly Part[],
  planTitle: Part | undefined,
  isLabel: (label: Label) => boolean,
): StepHead[] {
  const heads = parts.map((part, i) => readHead(part, i + 1, planTitle, isLabel));
  // Equal titles are told apart by their phases, and only then by their order.
  const counts = new Map<string, number>();
  const count = (key: string) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 1;
  for (const { key } of heads) count(key);
  for (const head of heads.filter(({ key }) => counts.get(key) !== 1)) {
    const key = `${slug(head.phases[0]?.title ?? "")}/${head.key}`;
    head.key = `${key}/${count(key)}`;
  }
  return heads;
}

function readHead(part: Part, id: number, planTitle: Part | undefined, isLabel: (label: Label) => boolean): StepHead {
  const own = labelOfPart(part);
  const label = own && (own.firm || isLabel(own)) ? own : undefined;
  const record = part.kind === "record" || part.kind === "field" ? recordHead(part) : undefined;
  const holder = record?.used.at(-1) ?? part;
  const whole = record?.text ?? part.text;
  const text = record ? whole : (label?.rest ?? whole);
  const bold = part.kind === "heading" ? undefined : boldTitleLength(text, part);
  const cut = bold ?? (part.kind === "heading" ? text.length : (sentenceEnds(text)[0] ?? 0));
  const title = readTitle(text.slice(0, cut), whole, part.box === "x");
  const rest = readTitle(text.slice(cut).replace(/^[.:：]? ?(?:[—–-] )?/, ""));
  const struck = part.struck === true || holder.struck === true;
  return {
    id,
    key: slug(title.text) || slug(label?.text ?? ""),
    label,
    title: title.text,
    name: findProse(holder, struck ? "" : withoutRemarks(title.said), part.line),
    rest: findProse(holder, struck ? "" : withoutRemarks(`— ${rest.said}`), part.line),
    isSentence: bold === undefined,
    struck,
    status: title.status ?? rest.status,
    marks: [...title.marks, ...rest.marks],
    asides: [...title.asides, ...rest.asides],
    part,
    source: part.source,
    line: part.line,
    endLine: part.endLine,
    used: record?.used.filter((field) => field.text !== "" || field.children.length < 2) ?? [],
    phases: findPhases(part, planTitle),
  };
}

/** An item's title is its bold opening, where that is set apart from the rest. */
function boldTitleLength(text: string, part: Part): number | undefined {
  const afterBold = part.bold ? part.text.slice(part.text.indexOf(part.bold) + part.bold.length) : "";
  const length = text.length - afterBold.length;
  const isSetApart = /^(?:[.:：]| [—–-] | \(| [A-Z])/.test(afterBold) || /[.:：]$/.test(part.bold ?? "");
  return afterBold && text.endsWith(afterBold) && isSetApart && text.slice(0, length).trim().includes(" ")
    ? length
    : undefined;
}

function findPhases(part: Part, planTitle: Part | undefined): Phase[] {
  return ancestors(part).flatMap((above) => {
    const isGroup = isHeading(above) || above.kind === "record" || above.kind === "item";
    if (!isGroup || above === planTitle || sectionKind(above.text) || fieldRole(above.text)) return [];
    const label = labelOfPart(above);
    const text = above.kind === "record" ? recordHead(above).text : (label?.rest ?? above.text);
    return [{ label, title: above.struck ? "" : readTitle(text).text, part: above }];
  });
}
