import type { Part } from "../parse/index.js";
import type { Status } from "../result.js";
import {
  conceptIn,
  conceptsIn,
  DONE_SIGN,
  fieldRole,
  hasConcept,
  holdsOnly,
  isOnHold,
  type Kind,
  labelConcepts,
  OPEN_SIGN,
  scanLabels,
  statusOfBox,
  statusOfSign,
  statusOfValue,
} from "../vocabulary/index.js";

/** A step's first line, taken apart. */
export interface Title {
  /** Without its marks, status, estimate and references. */
  text: string;
  /** With those of them that an agent must know, or that may be part of the order: "(optional)", "(15 minutes)". */
  said: string;
  status: Status | undefined;
  marks: Kind<"marks">[];
  /** Bracketed fields such as "AC: 1, 2" or "depends on step 1". */
  asides: string[];
}

const BRACKETED = / ?(?:\(([^()]{1,120})\)|\[([^[\]]{1,60})\]|（([^（）]{1,60})）)(?=$|[ .:,[(（])/g;
const LEADING_BOX = /^`?\[([ xX~-]?)\]`? /;
const LAST_CLAUSE = / ?(?:[—–·|:]| -+) ?([^—–·|:]{2,40})$| ([A-Z]{4,12})!?$/;
const OPENING_LABEL = /^([^:：\0]{2,20})[:：] ?(?=\S)/;
const OPENING_SHOUT = /^([A-Z]{4,12}) (?=[A-Z][a-z])/;
const PICTURE = "[\\u2300-\\u23ff\\u2600-\\u27bf\\u2b00-\\u2bff]|[\\ud83c-\\ud83e][\\udc00-\\udfff]";
const OUTER_PICTURES = new RegExp(`^(?:(?:${PICTURE})(?<![❌⛔🚫✗✘]) ?)+|(?: ?(?:${PICTURE}))+$`, "g");
const OPENS_WITH_PICTURE = new RegExp(`^(?:${PICTURE})`);
const COMMIT_HASH = /(?:^|:? )(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7}(?: \(.*\))?$/;
const SIZE = /^ ?`?(?:[SML]|XS|XL)`?$/;
const IDENTIFIERS = /^(?:[0-9a-f]{7,40}|(?:[A-Z]{1,4}-?\d{1,3}|#\d+|[SML]|XS|XL)(?:, ?\S+)*)$/;
const DASH = / ?[—–](?!\d) ?| [—–·|-]+ /g;
/** "Owner: Ann", "assigned to Ann". */
const NAME_AND_VALUE = /^([^:：]+?)(?: ?[:：] ?|(?: to| a)? (?=@|[A-Z][a-z]))(.{1,40})$/;
const DATE_OR_HANDLE = /^(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]20\d\d|Q[1-4] 20\d\d|P[0-4]|@[a-z][\w-]*)$/;
const LONGEST_REMARK = 40;
/** Stands around the words that only `said` keeps. No text holds it. */
const KEPT = "\0";

/** `text` is what follows the label; `whole` is the line with it, where a leading mark would be. Some tools
 * add the commit to a `ticked` line. */
export function readTitle(text: string, whole = text, ticked = false): Title {
  const status =
    statusOfSign(whole.slice(0, Math.max(0, whole.indexOf(text))) + text.slice(0, 4)) ?? statusOfSign(whole.slice(-2));
  const title: Title = { text, said: text, status, marks: whole.startsWith("* ") ? ["optional"] : [], asides: [] };
  const box = LEADING_BOX.exec(text) ?? LEADING_BOX.exec(whole);
  if (box) title.status = statusOfBox(box[1] ?? "");
  let rest = withoutClosingSign(text.replace(/^\* /, "").replace(LEADING_BOX, ""), title).replace(OUTER_PICTURES, "");
  rest = rest.replace(BRACKETED, (match, round, square, wide, at: number, all: string) => {
    const aside = isApart(match, at, all) ? takeAside(round ?? square ?? wide, title) : undefined;
    return aside === "fact" ? "" : aside ? KEPT + match + KEPT : match;
  });
  rest = (ticked ? rest.replace(COMMIT_HASH, "") : rest).trim();
  const last = LAST_CLAUSE.exec(rest);
  const ending = last?.[1] ?? last?.[2] ?? "";
  // In "Set the state to DONE", the last word is what the step is about.
  const isObject = () =>
    holdsOnly(/\S*$/.exec(rest.slice(0, last?.index))?.[0].replace(/.*\d.*|^\W*$/, "x") ?? "", [
      "particles.link",
      "particles.also",
      "particles.not",
      "fields.status",
    ]);
  if (last && last.index > 2 && !isObject() && (SIZE.test(ending) || takeStatus(ending, title)))
    rest = rest.slice(0, last.index);
  const [opening, lead = ""] = OPENING_LABEL.exec(rest) ?? findShoutedHold(rest) ?? [];
  if (opening && (takeStatus(lead, title) || labelConcepts(lead, "nouns").includes("task")))
    rest = rest.slice(opening.length);
  else if (opening && takeMarks(lead, title)) rest = KEPT + opening + KEPT + rest.slice(opening.length);
  const tidy = (words: string) =>
    words.replace(/^[\s:—–·-]+(?<!\s-|^-(?=\S)|--)|[\s—–·]+$| -+$/g, "").replace(OUTER_PICTURES, "");
  const name = rest.replace(/\0[^\0]*\0/g, "").replace(/[:：]$/, "");
  title.said = tidy(rest.replaceAll(KEPT, "")).trim();
  title.text = (name === rest ? title.said : tidy(name).trim()).replace(/ {2,}/g, " ");
  return title;
}

/** "BLOCKED Add the export". "COMPLETE Payment flow" could be an order, so only a word that holds a step back counts. */
function findShoutedHold(text: string): RegExpExecArray | undefined {
  const shout = OPENING_SHOUT.exec(text);
  return shout && isOnHold(statusOfValue(shout[0], true)) ? shout : undefined;
}

/** A sign closes a title unless its sentence goes on, as in "Show a ✅ next to each item". */
function withoutClosingSign(text: string, title: Title): string {
  const at = Math.max(text.search(DONE_SIGN), text.search(OPEN_SIGN));
  if (at <= 3) return text;
  const [before, after] = [text.slice(0, at), text.slice(at).replace(/^\S+/, "")];
  const saysStatus = scanLabels(after).hits.some((hit) => hit.start < 2 && conceptsIn(hit, "status").length > 0);
  const goesOn = /^ ?[^\s\d([:—–-]/.test(after) && !/[([:—–-] ?$/.test(before) && !saysStatus;
  const isQuoted = ["`", '"'].some((quote) => before.split(quote).length % 2 === 0) || /[“«']$/.test(before);
  if (goesOn || isQuoted) return text;
  title.status = statusOfValue(text.slice(at)) ?? title.status;
  return before.replace(/ ?[([]$/, "");
}

/** Whether bracketed text is a `fact` about the step, or an `aside` that is no part of its name but may bound its work. */
function takeAside(text: string, title: Title): "fact" | "aside" | undefined {
  if (takeStatus(text, title) || IDENTIFIERS.test(text) || COMMIT_HASH.test(text)) return "fact";
  if (takeMarks(text, title)) return title.marks.at(-1) === "parallel" ? "fact" : "aside";
  const { tokens, hits } = scanLabels(text);
  const roles = hits.flatMap((hit) => (hit.start === 0 ? conceptsIn(hit, "fields") : []));
  const hasNumber = /\d/.test(text);
  const isNamed = /^[^:：]+[:：] ?\S/.test(text) && roles.length > 0;
  if (isNamed && fieldRole(text.split(/[:：]/, 1)[0] ?? "")) return title.asides.push(text) ? "fact" : undefined;
  if (isNamed || (hasNumber && (roles.includes("needs") || roles.includes("acceptance")))) {
    const value = text.slice(tokens[hits[0]?.end ?? 0]?.at);
    if (!holdsOnly(value, ["nouns", "particles.also", "particles.through"])) return "aside";
    return title.asides.push(`${text.slice(0, -value.length).replace(/[\s#]+$/, "")}: ${value}`) ? "fact" : undefined;
  }
  const stated = statusOfValue(text, true);
  if (isOnHold(stated)) title.status = stated;
  const isMeasure =
    hasNumber && tokens.length < 7 && (hasConcept(hits, "particles.measure") || /\d(?:h|min|d)\b/.test(text));
  if (isMeasure)
    return /^~|\d ?[-–] ?\d/.test(text) && holdsOnly(text, ["particles", "fields.ignore"]) ? "fact" : "aside";
  return tokens.length < 4 && hasConcept(hits, "fields.ignore") ? "aside" : undefined;
}

function takeStatus(text: string, title: Title): boolean {
  const isTerm = labelConcepts(text.replace(/[\d/.-]{6,}/, ""), "status").length > 0;
  const status = isTerm || holdsOnly(text, ["status", "particles.wholly"]) ? statusOfValue(text, true) : undefined;
  // "Review" and "open" are also work, and "true" is also a value, so only an unmistakable mark is taken out of a title.
  const isMark = status === "done" || text === text.toUpperCase() || / |^.{7}/.test(text.trim());
  if (!status || !isMark || labelConcepts(text, "particles").length > 0) return false;
  title.status = status;
  return true;
}

function takeMarks(text: string, title: Title): boolean {
  const { tokens, hits } = scanLabels(text);
  const marks = hits
    .flatMap((hit) => conceptsIn(hit, "marks"))
    .filter((mark) => mark !== "barrier" && mark !== "person");
  // Each piece of "(low priority, optional)" speaks for itself.
  const isSaid = (piece: string) => {
    const { tokens, hits } = scanLabels(piece);
    const at = hits.findIndex((hit) => conceptIn(hit, "marks"));
    const isShort =
      tokens.length < 4 || hits[at]?.start === 0 || hasConcept(hits.slice(at - 1, at), "particles.wholly");
    return at >= 0 && isShort && !hasConcept(hits.slice(0, at), "particles.not");
  };
  if (marks[0] && text.split(/[,;，]/).some(isSaid)) title.marks.push(...marks);
  return marks.length > 0 && hits[0]?.end === tokens.length;
}

/**
 * A title or heading without what only planners need: "(Week 4)", "[high priority]", "— 2 days", "(owner: Ann)". A bare
 * time stays where the title may be about it, as in "Expire the links (2 days)".
 */
export function withoutRemarks(title: string): string {
  const isRemark = (text = "") => text.split(/[,;，](?! ?\d{4}) ?| [·|/] /).every((piece) => isPlanning(piece, title));
  const rest = title.replace(BRACKETED, (match, round, square, wide, at: number) =>
    isApart(match, at, title) && isRemark(round ?? square ?? wide) ? "" : match,
  );
  const dash = [...rest.matchAll(DASH)].find(({ 0: sign, index }) =>
    isRemark(rest.slice(index + sign.length).replace(DASH, ", ")),
  );
  return rest
    .slice(0, dash?.index)
    .replace(/^ ?[:—–] /, "")
    .trim();
}

function isPlanning(text: string, title: string): boolean {
  const [, name = "", value = ""] = NAME_AND_VALUE.exec(text) ?? [];
  if (DATE_OR_HANDLE.test(text) || (value && labelConcepts(name, "planning").includes("topic"))) return true;
  const words = text.replace(/(?<=\d)(?=[a-z])/g, " ");
  if (
    text.length > LONGEST_REMARK ||
    /[<>≤≥`]/.test(text) ||
    !holdsOnly(words, ["planning.topic", "planning.unit", "planning.value", "planning.filler", "particles.through"])
  )
    return false;
  const { hits } = scanLabels(words);
  const [hasNumber, hasValue] = [/\d/.test(text), hasConcept(hits, "planning.value")];
  if (hasConcept(hits, "planning.topic")) return hasNumber || hasValue;
  const isTime = /^~?\d/.test(text) && hasConcept(scanLabels(title).hits, "planning.setting");
  return !isTime && (hasValue || (hasNumber && hasConcept(hits, "planning.unit")));
}

/** Brackets that belong to no call and stand in no code. */
function isApart(brackets: string, at: number, text: string): boolean {
  const isCall = !/^[ （]/.test(brackets) && at > 0 && text.charAt(at - 1) !== "]";
  return !isCall && text.slice(0, at).split("`").length % 2 === 1;
}

/** A tick before a heading is only its picture where the headings beside it have pictures of their own. */
export function hasOrnamentalTick({ kind, text, parent }: Part): boolean {
  if (kind !== "heading" || text.search(DONE_SIGN) !== 0) return false;
  const others = (parent?.children ?? []).filter(
    (other) => other.kind === "heading" && other.text !== text && other.label,
  );
  const pictured = others
    .slice(0, 60)
    .filter((other) => OPENS_WITH_PICTURE.test(other.text) && !statusOfSign(other.text));
  return pictured.length >= 2 && !others.some((other) => other.text.search(DONE_SIGN) === 0);
}
