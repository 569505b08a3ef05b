import { joinProse, type Part, type Prose, sliceProse } from "../parse/index.js";
import {
  conceptIn,
  type FieldRole,
  leadsIn,
  openMatches,
  scanLabels,
  sentenceEnds,
  withoutFinalStop,
} from "../vocabulary/index.js";
import { fieldOpenedBy, NAMED } from "./fields.js";
import { readLead, readSentence } from "./read-sentence.js";
import { type Reading, type Scope, scopeOfField, scopeUnder } from "./scope.js";
import type { Sentence } from "./sentence.js";
import type { Words } from "./words.js";

const FIELD_DIVIDER = / [|·•] /g;
/** The value of these is one thing, however many sentences it has. */
const UNDIVIDED = ["needs", "blocks", "status", "tags", "agents", "ignore", "expected"];
const ABOUT_THE_STEP = ["status", "tags", "agents", "kind", "id", "ignore", "goal", "note", "action", "deliverable"];
/** The characters in which "Given" or "Then" is looked for. */
const LONGEST_KEYWORD = 12;

type Piece = Prose & { field?: ReturnType<typeof fieldOpenedBy> };

export interface Paragraph {
  /** The scope of its own children, and of a list that it announces. */
  inner: Scope;
  announces: boolean;
}

/** Reads a paragraph, item or cell. */
export function readParagraph(prose: Prose, part: Part, outer: Scope, reading: Reading): Paragraph {
  let scope = outer;
  let first: Sentence | undefined;
  let last: Sentence | undefined;
  const pieces = splitParagraph(prose, part, outer);
  for (const piece of pieces) {
    const { field } = piece;
    if (field) [scope, first, last] = [scopeOfField(field, outer, reading), undefined, undefined];
    const value = sliceProse(piece, field?.at ?? 0);
    const isNeed = field?.role === "needs" && value.text !== "";
    if (field && !field.isNeutral && !isNeed)
      scope = readLead(sliceProse(piece, 0, field.at), part, scope, reading, { leads: true, isOrder: false });
    if (value.text === "") continue;
    const under = first && last && antecedent(last.words.read(value.text), first, last);
    const place = under
      ? { ...scope, under, act: first?.act === "forbid" && NAMED.test(first.text) ? first.act : scope.act }
      : scope;
    const tie = under ? "sequel" : scope.field === "expected" && scope.under?.commands.length ? "result" : "item";
    const isName = piece === pieces.at(-1) && part.kind === "text" && part.bold === part.text && !leadsIn(value.text);
    last = readSentence(value, part, place, reading, {
      tie,
      announces: isName || undefined,
      labelled: isNeed ? piece : undefined,
    });
    first ??= last;
  }
  if (!first || !last) return { inner: scope, announces: true };
  const isOpen =
    scope === outer && (!/[.。!]$/.test(last.text) || last.act === "forbid" || last.words.opens("condition"));
  const announces = last.leads || last.act === "routine" || isOpen || last.words.has("pointer");
  const endsWithItsLine = part.kind === "text" && !last.leads && UNDIVIDED.includes(scope.field);
  if (endsWithItsLine && scope.field !== "expected") return { inner: outer, announces };
  return { inner: scopeUnder(last.leads || part.kind === "text" ? last : first, scope), announces };
}

/** What follows a title, or a field in its brackets: "(depends on 2)". The bold and the box are the title's alone. */
export function readBesideTitle(prose: Prose, part: Part, scope: Scope, reading: Reading): Paragraph {
  return readParagraph(prose, { ...part, bold: "", box: undefined }, scope, reading);
}

/** The earlier sentence of the same paragraph without which this one could be misread. */
function antecedent(words: Words, first: Sentence, last: Sentence): Sentence | undefined {
  const isConditional = (other: Sentence) => other.words.opens("condition");
  if (isConditional(last) || words.opens("backward") || words.opens("subject")) return last;
  const isProcedure = last.act === "check" && last.isOrder && !last.words.has("check");
  if (isProcedure || (last.under && last.tie === "sequel" && isConditional(last.under))) return last;
  return NAMED.test(first.text) || (first.part.kind === "item" && first.act !== "check") ? first : undefined;
}

/** The sentences of a paragraph, each with the field that it opens: "Effort: 1 h. Check: the page loads" has two. */
function splitParagraph(prose: Prose, part: Part, outer: Scope): Piece[] {
  const { text } = prose;
  const dividers = text.includes(":", 8) ? openMatches(text, FIELD_DIVIDER).map(({ index }) => index) : [];
  const pieces: Piece[] = [];
  let [from, role] = [0, outer.field];
  for (const end of [...dividers, ...sentenceEnds(text)].sort((a, b) => a - b)) {
    const isDivided = dividers.includes(from);
    const piece = sliceProse(prose, isDivided ? from + 3 : from, end);
    const opened = fieldOpenedBy(piece.text, part, outer.field);
    const field = opened && isContent(opened.role, part, outer) ? undefined : opened;
    const before = pieces.at(-1);
    role = field?.role ?? role;
    if (before && !field && (isDivided || UNDIVIDED.includes(role)))
      Object.assign(before, joinProse(before, isDivided ? text.slice(from, from + 3) : " ", piece));
    else pieces.push({ text: piece.text, inlines: piece.inlines, field });
    from = end;
  }
  return pieces;
}

/** Under "Set these on the order:", "status: cancelled" is said of the order and not of the step. */
function isContent(role: FieldRole, { kind }: Part, { under, field }: Scope): boolean {
  const isAnnounced = under !== undefined && leadsIn(under.text) && (under.isOrder || under.text.split(" ").length > 2);
  return isAnnounced && kind === "item" && field === "action" && ABOUT_THE_STEP.includes(role);
}

/** Joins the Given, When and Then lines of each scenario into its first part. */
export function withScenariosJoined(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  let open: Part | undefined;
  let hasOutcome = false;
  for (const part of parts) {
    const mayBeClause = (part.kind === "text" || part.kind === "item") && part.children.length === 0 && !part.struck;
    const hit = mayBeClause ? scanLabels(part.text.slice(0, LONGEST_KEYWORD)).hits[0] : undefined;
    const clause = hit?.start === 0 ? conceptIn(hit, "scenario") : undefined;
    if (open && clause && (clause === "and" || clause === "then" || (clause === "when" && !hasOutcome))) {
      Object.assign(open, joinProse(sliceProse(open, 0, withoutFinalStop(open.text).length), ", ", part), { bold: "" });
      hasOutcome ||= clause === "then";
    } else {
      [open, hasOutcome] = [clause === "given" || clause === "when" ? { ...part } : undefined, false];
      joined.push(open ?? part);
    }
  }
  return joined;
}
