import type { PlanStep } from "../annotate/plan.js";
import { isRitual } from "../decompose/criteria.js";
import type { Statement } from "../decompose/statements.js";
import { isHeading, type Part } from "../parse/part.js";
import { gist } from "../text/fold.js";
import { leadsIn, sentences, withoutFinalStop } from "../text/sentences.js";
import { oneLine } from "../text/visible.js";
import { filesIn, isShellCommand } from "../vocabulary/files.js";
import { scanLabels } from "../vocabulary/labels.js";
import { conceptIn, hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";

/** A sentence or list item that a description may use. */
export interface Detail {
  text: string;
  /** `limit`: a prohibition. `check`: a criterion, useful as a detail where there is room. */
  kind: "work" | "limit" | "check" | "background";
  /** Lower is worth more. */
  rank: number;
  /** The lead-in that this completes. */
  parent: Detail | undefined;
  /** The sentence before, without which this one may not make sense. */
  follows: Detail | undefined;
  /** It only introduces what stands under it ("Add the following:"), and says nothing without that. */
  announces: boolean;
  /** Where the code that it announces is. */
  codeLine: number | undefined;
  /** Where its items start. An order ("Move these:") or a branch ("If it fails:") points there when they do not fit. */
  itemsLine: number | undefined;
}

const KIND_OF_ROLE: Partial<Record<Statement["role"], Detail["kind"]>> = {
  goal: "work",
  action: "work",
  deliverable: "work",
  limit: "limit",
  acceptance: "check",
  note: "background",
};
const PREAMBLE = 2.5;
const MOST_DETAILS = 60;
const LONGEST_INLINE_CODE = 90;

/** What a step says that is worth repeating, in plan order. Of a partly finished step, only what is left. */
export function detailsOf(step: PlanStep, reader: Reader): Detail[] {
  const details: Detail[] = [];
  const prose: Detail[] = [];
  const lastOf = new Map<Statement, Detail>();
  const said = new Set(["", gist(step.title)]);
  const checks = new Set(step.criteria.map(({ source }) => source));
  const skipsFinished = isPartlyFinished(step);
  for (const statement of step.statements) {
    const { role, text, part, status } = statement;
    const parent = statement.parent && lastOf.get(statement.parent);
    if (details.length > MOST_DETAILS) break;
    if (part.kind === "code" && parent) attachCode(parent, statement);
    else if (parent?.announces && role === "action" && (parent.parent || reader.verbOf(parent.text)))
      parent.itemsLine ??= part.line;

    // The goal and the deliverable of the whole step are not what is left of it.
    const isBehind = status === "done" || role === "goal" || (role === "deliverable" && !status);
    if (!KIND_OF_ROLE[role] || part.kind === "code" || (skipsFinished && isBehind)) continue;
    let follows: Detail | undefined;
    for (const sentence of sentences(text)) {
      const key = gist(sentence);
      // A lead-in may well return, as "If it fails:" does, and its items would be lost without it.
      const isRepeated = said.has(key) && !(key && parent && leadsIn(sentence));
      if (isRepeated || isRitual(sentence, reader) || saysNothing(sentence, statement)) continue;
      if (reader.hasCue(sentence, "exclude") || (role === "acceptance" && !checks.has(sentence))) continue;
      said.add(key);
      follows = detailOf(sentence, statement, { parent, follows, isCheck: checks.has(sentence) }, reader);
      details.push(follows);
      if (role === "action" && part.kind === "text" && !parent && !follows.announces && !isOrder(sentence, reader))
        prose.push(follows);
      lastOf.set(statement, follows);
    }
  }
  // What stands before the first listed order mostly says how things are today.
  const firstOrder = details.findIndex(({ itemsLine, parent }) => itemsLine !== undefined && !parent);
  for (const detail of prose) if (details.indexOf(detail) < firstOrder) detail.rank += PREAMBLE;
  return details.some(({ kind }) => kind === "work") ? details : [...details, ...looseCode(step)];
}

function detailOf(
  sentence: string,
  { role, name, part }: Statement,
  around: Pick<Detail, "parent" | "follows"> & { isCheck: boolean },
  reader: Reader,
): Detail {
  const own = KIND_OF_ROLE[role] ?? "work";
  const underLeadIn = around.parent?.announces === true && leadsIn(around.parent.text);
  // The items of "Never do these:" would say the opposite without it.
  const isBound = underLeadIn && around.parent?.kind === "limit";
  const forbids =
    !underLeadIn &&
    role !== "goal" &&
    reader.hasCue(sentence, "prohibit", around.follows && own === "work" ? undefined : "opening");
  const kind = isBound ? "limit" : around.isCheck ? "check" : forbids ? "limit" : own;
  const follows = forbids ? undefined : around.follows;
  const parent = isBound || (!forbids && !follows && around.parent?.kind === kind) ? around.parent : undefined;
  return {
    text: kind === "background" && !follows && !parent && name ? `${name}: ${sentence}` : sentence,
    kind,
    rank: (follows ? follows.rank + 3 : parent ? parent.rank + 2 : 0) + (role === "deliverable" ? 1 : 0),
    parent,
    follows,
    announces: leadsIn(sentence) || (isGroupName(sentence, part) && !isOrder(sentence, reader)),
    codeLine: undefined,
    itemsLine: undefined,
  };
}

export function isPartlyFinished({ done, statements }: PlanStep): boolean {
  const tasks = statements.filter(({ role, status }) => role === "action" && status);
  return !done && tasks.some(({ status }) => status === "done") && statements.some(({ status }) => status === "open");
}

/** One short line of code is said in place; anything longer is pointed to. */
function attachCode(lead: Detail, { text, part }: Statement): void {
  if (!lead.announces || lead.codeLine !== undefined) return;
  const code = text.trim().replace(/;$/, "");
  const isCommit = isShellCommand(code) && code.startsWith("git ");
  if (code.length > LONGEST_INLINE_CODE || code.includes("\n") || code === "" || isCommit) lead.codeLine = part.line;
  else
    Object.assign(lead, {
      text: `${withoutFinalStop(lead.text)}: \`${oneLine(code).replaceAll("`", "'")}\``,
      announces: false,
    });
}

/** In a step that says nothing else, its code: a command to run, or a sample to point to. */
function looseCode({ statements, criteria }: PlanStep): Detail[] {
  const code = statements.find(({ role, part, text }) => {
    const isPicture = /^(?:mermaid|text|txt)$/.test(part.name ?? "");
    return (
      role === "action" &&
      part.kind === "code" &&
      !isPicture &&
      !/^git /m.test(text) &&
      (text.split("\n").length > 2 || !criteria.some(({ source }) => source === text))
    );
  });
  if (!code) return [];
  const detail: Detail = {
    text: "",
    kind: "work",
    rank: 0,
    parent: undefined,
    follows: undefined,
    announces: true,
    codeLine: undefined,
    itemsLine: undefined,
  };
  attachCode(detail, code);
  return [{ ...detail, text: detail.text.replace(/^: /, "") }];
}

/** A heading, or an item of a word or two, above the things to do. */
function isGroupName(sentence: string, part: Part): boolean {
  if (isHeading(part)) return part.children.length > 0;
  return part.children.some(({ box }) => box !== undefined) && /^[\w-]+(?: [\w-]+)?$/.test(sentence);
}

/** "Test cases" may be a name as well as an order. */
function isOrder(text: string, reader: Reader): boolean {
  const verb = reader.verbOf(text);
  return verb !== undefined && conceptIn(verb, "objects") === undefined;
}

/** A number, an estimate, the "UPDATE" of "Action: UPDATE", or a file's name with nothing under it. */
function saysNothing(sentence: string, { name, part }: Statement): boolean {
  if (/^\d+$/.test(gist(sentence))) return true;
  if (name !== "" && /^[A-Z]+$/.test(sentence)) return true;
  if (/^~?\d/.test(sentence) && sentence.length < 30 && hasConcept(scanLabels(sentence).hits, "particles.measure"))
    return true;
  const [file] = part.children.length === 0 || isHeading(part) ? filesIn(sentence) : [];
  return file !== undefined && gist(sentence.replace(file, "")).replace(/\d|^(?:new)?file/g, "").length < 3;
}
