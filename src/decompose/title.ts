import type { Part } from "../parse/part.js";
import { fieldRole, labelConcepts, scanLabels } from "../vocabulary/labels.js";
import { conceptsIn, hasConcept } from "../vocabulary/lexicon.js";
import { readLabel } from "../vocabulary/numbering.js";
import { DONE_SIGN, OPEN_SIGN, type Status, statusOfBox, statusOfValue } from "../vocabulary/status.js";

/** A step's first line, taken apart. */
export interface Title {
  text: string;
  status: Status | undefined;
  /** "manual", "optional", "parallel". */
  marks: string[];
  /** Bracketed fields such as "AC: 1, 2" or "depends on step 1". */
  asides: string[];
}

const BRACKETED = / ?(?:\(([^()]{1,120})\)|\[([^[\]]{1,60})\]|（([^（）]{1,60})）)(?=$|[ .:,[(（])/g;
const LEADING_BOX = /^`?\[([ xX~-]?)\]`? /;
const LAST_CLAUSE = / ?(?:[—–·|:]| -+) ?([^—–·|:]{2,40})$| ([A-Z]{4,12})!?$/;
const PICTOGRAPHS = /[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff]|[\ud83c-\ud83e][\udc00-\udfff]/g;
const COMMIT_HASH = /(?:^|:? )(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7}(?: \(.*\))?$/;
const SIZE = /^ ?`?(?:[SML]|XS|XL)`?$/;
const IDENTIFIERS = /^(?:[0-9a-f]{7,40}|(?:[A-Z]{1,4}-?\d{1,3}|#\d+|[SML]|XS|XL)(?:, ?\S+)*)$/;

/** `text` is what follows the label; `whole` is the line with it, where a leading mark would be. Some tools
 * add the commit to a `ticked` line. */
export function readTitle(text: string, whole = text, ticked = false): Title {
  const title: Title = { text, status: signOf(whole), marks: [], asides: [] };
  if (whole.startsWith("* ")) title.marks.push("optional");
  const box = LEADING_BOX.exec(text) ?? LEADING_BOX.exec(whole);
  if (box) title.status = statusOfBox(box[1] ?? "");
  const signAt = text.search(DONE_SIGN);
  let rest = (signAt > 3 ? text.slice(0, signAt) : text)
    .replace(/^\* /, "")
    .replace(LEADING_BOX, "")
    .replace(PICTOGRAPHS, "");
  if (signAt > 3) title.status = statusOfValue(text.slice(signAt)) ?? title.status;
  rest = rest.replace(BRACKETED, (match, round, square, wide, at: number, all: string) => {
    const isCall = !match.startsWith(" ") && at > 0 && wide === undefined && all.charAt(at - 1) !== "]";
    const inCode = all.slice(0, at).split("`").length % 2 === 0;
    return !isCall && !inCode && takeAside(round ?? square ?? wide, title) ? "" : match;
  });
  if (ticked) rest = rest.replace(COMMIT_HASH, "");
  const last = LAST_CLAUSE.exec(rest.trim());
  const ending = last?.[1] ?? last?.[2] ?? "";
  if (last && last.index > 2 && (SIZE.test(ending) || takeStatus(ending, title)))
    rest = rest.trim().slice(0, last.index);
  const lead = /^([^:：]{2,20})[:：] ?(?=\S)/.exec(rest.trim());
  if (lead?.[1] && takeLead(lead[1], title)) rest = rest.trim().slice(lead[0].length);
  title.text = rest
    .replace(/^[\s:—–·-]+(?<!\s-|^-(?=\S)|--)|[\s:：—–·]+$/g, "")
    .replace(/ -+$/, "")
    .replace(/ {2,}/g, " ")
    .trim();
  return title;
}

function signOf(text: string): Status | undefined {
  return OPEN_SIGN.test(text) ? "open" : DONE_SIGN.test(text) ? "done" : undefined;
}

/** Whether bracketed text is about the step rather than part of its name. */
function takeAside(text: string, title: Title): boolean {
  if (takeStatus(text, title) || takeMarks(text, title) || IDENTIFIERS.test(text)) return true;
  const { tokens, hits } = scanLabels(text);
  const roles = hits.flatMap((hit) => (hit.start === 0 ? conceptsIn(hit, "fields") : []));
  const hasNumber = /\d/.test(text);
  if ((roles.includes("needs") && hasNumber) || fieldRole(text.split(/[:：]/, 1)[0] ?? "") === "needs") {
    return title.asides.push(text) > 0;
  }
  if (COMMIT_HASH.test(text)) return true;
  if (roles.includes("acceptance") && hasNumber) return title.asides.push(text) > 0;
  if (/^[^:]+: \S/.test(text) && roles.length > 0) return title.asides.push(text) > 0;
  const isMeasure =
    hasNumber && tokens.length < 7 && (hasConcept(hits, "particles.measure") || /\d(?:h|min|d)\b/.test(text));
  return isMeasure || (tokens.length < 4 && hasConcept(hits, "fields.ignore"));
}

function takeStatus(text: string, title: Title): boolean {
  const [status] = labelConcepts(text.replace(/[\d/.-]{6,}/, ""), "status") as Status[];
  // "Review" and "open" are also work, so only an unmistakable mark is taken out of a title.
  if (!status || (status === "open" && text !== text.toUpperCase() && !/ |^.{7}/.test(text.trim()))) return false;
  title.status = status;
  return true;
}

function takeMarks(text: string, title: Title): boolean {
  const { tokens, hits } = scanLabels(text);
  const marks = hits.flatMap((hit) => conceptsIn(hit, "marks"));
  if (hits[0]?.start === 0 || tokens.length < 4) title.marks.push(...marks);
  return marks.length > 0 && hits[0]?.end === tokens.length;
}

/** "Task:", "DONE:" or "Optional:" before the title. */
function takeLead(text: string, title: Title): boolean {
  return takeStatus(text, title) || takeMarks(text, title) || labelConcepts(text, "nouns").includes("task");
}

/** A tick before a heading is only its picture where the headings beside it have pictures of their own. */
export function hasOrnamentalTick({ kind, text, parent }: Part): boolean {
  if (kind !== "heading" || text.search(DONE_SIGN) !== 0) return false;
  const isPictured = (other: Part) =>
    other.kind === "heading" && other.text.search(PICTOGRAPHS) === 0 && !signOf(other.text) && readLabel(other.text);
  return (
    (parent?.children.slice(0, 60).filter(isPictured).length ?? 0) >= 2 &&
    !parent?.children.some(
      (other) =>
        other.kind === "heading" && other.text !== text && other.text.search(DONE_SIGN) === 0 && readLabel(other.text),
    )
  );
}
