import { marksOf } from "../annotate/marks.js";
import type { Phase, PlanStep, ScopeGuard } from "../annotate/plan.js";
import { ancestors, isHeading, type Part } from "../parse/part.js";
import { leadsIn, sentences } from "../text/sentences.js";
import { filesIn } from "../vocabulary/files.js";
import { fieldRole, saysNone } from "../vocabulary/labels.js";
import type { Label } from "../vocabulary/numbering.js";
import type { Reader } from "../vocabulary/reader.js";
import { sectionKind } from "../vocabulary/section-names.js";
import { type Status, statusOfBox, statusOfValue } from "../vocabulary/status.js";
import { isRitual, readCriteria } from "./criteria.js";
import { labelOfPart, recordHead } from "./record.js";
import { readLine, readStatements, type Statement } from "./statements.js";
import { hasOrnamentalTick, readTitle, type Title } from "./title.js";

export interface StepContext {
  reader: Reader;
  planTitle: Part | undefined;
  /** Whether a label that could also be the start of the title ("S3", "2") is one, going by the other steps. */
  isLabel(label: Label): boolean;
}

/** A step as its own text gives it, and whether that text says anything about its status. */
export function readStep(part: Part, id: number, context: StepContext): { step: PlanStep; status: Status | undefined } {
  const { label, title, rest, used } = readHead(part, context);
  const statements = [
    ...[rest, ...title.asides].flatMap((text) => (text ? readLine(text, part) : [])),
    ...readStatements(part, new Set(used)),
  ];
  if (title.text === "" && part.kind !== "root") title.text = takeOpening(statements) ?? label?.text ?? "";
  const criteria = readCriteria(
    statements.filter((statement) => !isCriteriaReference(statement)),
    context.reader,
    title.text,
  );
  const status = statusOf(part, title, statements);
  const step: PlanStep = {
    id,
    label,
    title: title.text,
    part,
    line: part.line,
    endLine: part.endLine,
    phases: phasesOf(part, context.planTitle),
    done: status === "done",
    marks: marksOf(title, statements, context.reader),
    statements,
    ...filesOf(title.text, statements, context.reader),
    criteria,
    criteriaSource: criteria.length > 0 ? "plan" : "derived",
    guard: guardOf(statements, context.reader),
  };
  return { step, status };
}

/** "AC: 1, 3" points at criteria and is not one. */
export function isCriteriaReference({ role, text }: Statement): boolean {
  return role === "acceptance" && /^(?:[#\s,;&-]|AC|and|[aA]ll|\d)+\.?$/.test(text);
}

function readHead(
  part: Part,
  { isLabel }: StepContext,
): { label: Label | undefined; title: Title; rest: string; used: Part[] } {
  const own = labelOfPart(part);
  const label = own && (own.firm || isLabel(own)) ? own : undefined;
  const record = part.kind === "record" || part.kind === "field" ? recordHead(part) : undefined;
  const whole = record?.text ?? part.text;
  const text = record ? whole : (label?.rest ?? whole);
  const cut = part.kind === "heading" ? text.length : titleLength(text, part);
  const title = readTitle(text.slice(0, cut), whole, part.box === "x");
  const rest = readTitle(text.slice(cut).replace(/^[.:：]? ?(?:[—–-] )?/, ""));
  title.asides.push(...rest.asides);
  title.marks.push(...rest.marks);
  title.status ??= rest.status;
  return { label, title, rest: rest.text, used: record?.used ?? [] };
}

/** An item's title is its bold opening, else its first sentence. */
function titleLength(text: string, part: Part): number {
  const afterBold = part.bold ? part.text.slice(part.text.indexOf(part.bold) + part.bold.length) : "";
  const boldLength = text.length - afterBold.length;
  const isSetApart = /^(?:[.:：]| [—–-] | \(| [A-Z])/.test(afterBold) || /[.:：]$/.test(part.bold ?? "");
  if (afterBold && text.endsWith(afterBold) && isSetApart && text.slice(0, boldLength).trim().includes(" "))
    return boldLength;
  return sentences(text)[0]?.length ?? 0;
}

/** A step headed only "Step 2" is named by what it says first. */
function takeOpening(statements: readonly Statement[]): string | undefined {
  const first = statements.find(({ role, part }) => (role === "action" || role === "goal") && part.kind !== "code");
  return first && sentences(first.text)[0];
}

function statusOf(part: Part, title: Title, statements: readonly Statement[]): Status | undefined {
  if (part.box !== undefined) return statusOfBox(part.box);
  if (part.struck) return "done";
  const fields = statements.filter(({ role, parent }) => role === "status" && !parent);
  const stated =
    (hasOrnamentalTick(part) ? undefined : title.status) ?? fields.map(({ text }) => statusOfValue(text)).find(Boolean);
  if (stated) return stated;
  if (part.kind === "record")
    return part.children
      .slice(0, 3)
      .map(({ text }) => (text.length < 4 ? statusOfValue(text) : undefined))
      .find(Boolean);
  const boxes = statements.filter((statement) => statement.part.box !== undefined);
  const tasks =
    boxes.length > 0
      ? boxes
      : statements.filter((s) => s.role === "action" && !s.parent && s.part.kind !== "text" && s.part.kind !== "code");
  if (!tasks.some((task) => task.status)) return undefined;
  return tasks.every((task) => task.status === "done") ? "done" : "open";
}

/** The files that a step works on: those it lists, then those that its title and actions name. */
function filesOf(
  title: string,
  statements: readonly Statement[],
  reader: Reader,
): Pick<PlanStep, "files" | "mainFiles"> {
  const prose = statements.filter(({ part }) => part.kind !== "code");
  const listedFiles = prose.filter(({ role }) => role === "files").flatMap(({ text }) => filesIn(text));
  const isWork = ({ role, text }: Statement) =>
    ["action", "goal", "deliverable"].includes(role) && filesIn(text).length > 0;
  const named = prose
    .filter(isWork)
    .flatMap(({ text }) => sentences(text))
    .filter((text) => !reader.hasCue(text, "prohibit", "opening") && !isRitual(text, reader));
  const all = [...new Set([...listedFiles, ...filesIn(title), ...named.flatMap(filesIn)])].slice(0, 200);
  const files = all.filter((file) => !all.some((other) => other.endsWith(`/${file}`)));
  return { files, mainFiles: listedFiles.length > 0 ? files.filter((file) => listedFiles.includes(file)) : files };
}

export function guardOf(statements: readonly Statement[], reader: Reader): ScopeGuard | undefined {
  const prose = statements.filter(({ part }) => part.kind !== "code");
  const stated = prose.filter(({ role, text }) => role === "outOfScope" && !saysNone(text));
  if (stated[0]) return { items: stated.map(({ text }) => text), line: stated[0].part.line };
  for (const { role, text, part } of prose) {
    if (role === "ignore" || role === "outOfScope" || !reader.hasCue(text, "exclude")) continue;
    const items = sentences(text).filter((sentence) => reader.hasCue(sentence, "exclude") && !leadsIn(sentence));
    if (items.length > 0) return { items, line: part.line };
  }
  return undefined;
}

function phasesOf(part: Part, planTitle: Part | undefined): Phase[] {
  return ancestors(part).flatMap((above) => {
    const isGroup = isHeading(above) || above.kind === "record" || above.kind === "item";
    if (!isGroup || above === planTitle || sectionKind(above.text) || fieldRole(above.text)) return [];
    const label = labelOfPart(above);
    const text = above.kind === "record" ? recordHead(above).text : (label?.rest ?? above.text);
    return [{ label, title: readTitle(text).text, part: above }];
  });
}
