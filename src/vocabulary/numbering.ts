import { memoize } from "../collections.js";
import { CJK, fold, LETTER } from "../text/index.js";
import { holdsOnly, keyWords, labelConcepts, scanLabels } from "./labels.js";
import { hasConcept } from "./lexicon.js";

/** The plan's own number for something: "Phase 0", "2.5", "T004". */
export interface Label {
  text: string;
  /** `other` is numbered context, such as "Risk 2" or "AC-1". */
  kind: "phase" | "task" | "step" | "other" | "code" | "bare";
  /** The folded noun or code prefix, which the labels of one series share. */
  series: string;
  number: string;
  /** Set apart from what follows, so it cannot be the start of a sentence as in "S3 uploads" or "3 new tests". */
  firm: boolean;
  rest: string;
}

const TAIL = "(?:[A-Za-z](?=\\.\\d))?(?:[.-](?:\\d{1,4}(?:[a-z](?=\\.\\d))?|[A-Za-z](?![A-Za-z])\\d{0,3}))*[A-Za-z]?";
const END = `(?![${LETTER}0-9_])`;
/** "2", "1.10", "6b", "68-01-02", "F2.1", "WP-14A", "P1-A". */
export const NUMBER = `(?:[A-Z]{1,8}-?|v)?\\d{1,4}${TAIL}${END}`;
export const LETTER_NUMBER = `(?:[IVX]{2,4}|[A-Z](?:\\.\\d{1,3})*)${END}`;
const WORD = `[${LETTER}]+(?:-[${LETTER}]+)?|[${CJK}]{1,8}?`;

const ORNAMENT = /^(?:`?\[[ xX~-]?\]`? |[\s*#§\u2190-\u2bff\ud800-\udfff]|>(?! ?\d))+/;
const NOUN_FIRST = new RegExp(`^\\[?((?:[${LETTER}]+ )?(?:${WORD})) ?[#№-]? ?(${NUMBER}|${LETTER_NUMBER})`);
const NUMBER_NEXT = new RegExp(`^ (${NUMBER}|${LETTER_NUMBER})`);
const NUMBER_FIRST = new RegExp(
  `^(?:([${CJK}]) ?([${CJK}]|\\d{1,2}) ?|(\\d{1,2})\\u00aa? )([${CJK}]{1,4}|[${LETTER}]+)`,
);
const NUMBER_ALONE = new RegExp(`^[[(]?(${NUMBER}|${LETTER_NUMBER}(?=[.):] |[:：])|[a-h](?=\\) )|[${CJK}](?=、))`);
const SEPARATOR = /^(?:[\])]? ?[:：、·•|—–→]+|[\])]? -+(?= |$)|\.-|[\].)）]+(?= |$|[^\x20-\x7e])|$) ?/;

export const readLabel = memoize((text): Label | undefined => {
  const bare = text.replace(ORNAMENT, "").replace(/(?<=^\d)\u20e3/, ".");
  return nounLabel(bare) ?? numberLabel(bare);
});

export const nounKind = memoize((word): Label["kind"] | undefined => {
  const kinds = labelConcepts(word, "nouns");
  return (["phase", "task", "step", "other"] as const).find((kind) => kinds.includes(kind));
});

/** "Phase 2:" is one; "Risk 2:", "T004" and "2." are not. */
export function isWorkLabel(label: Label | undefined): boolean {
  return label?.firm === true && ["phase", "task", "step"].includes(label.kind);
}

/** Whether a key of JSON or YAML, such as `userStories`, holds steps. */
export function namesSteps(key: string): boolean {
  const word = keyWords(key).split(" ").at(-1) ?? "";
  return (nounKind(word) ?? "other") !== "other" || labelConcepts(word, "keys").length > 0;
}

/** One spelling for the ways to write a number: "WP-01", "wp1" and "WP 1" are equal. */
export const sameNumber = memoize((number): string => {
  return fold(number)
    .replace(/(?<=[a-z])[ -](?=\d)|(?<=\d)-(?=[a-z])/g, "")
    .replace(/(?<!\d)0+(?=\d)/g, "");
});

function nounLabel(text: string): Label | undefined {
  const [match, words = "", number = ""] = NOUN_FIRST.exec(text) ?? [];
  if (match) {
    // In "Phase A1 …" the pattern could also take "Phase A" for the noun; in "Sub task 2" the last word is.
    const noun = [words, words.split(" ").at(-1) ?? ""].find(nounKind);
    const [first = ""] = words.split(" ");
    const isLabel = () =>
      SEPARATOR.test(text.slice(match.length)) && holdsOnly(first, ["qualifiers", "nouns", "sections.work"]);
    if (noun && (noun === words || isLabel())) return build(text, match, noun, number);
    const own = NUMBER_NEXT.exec(text.slice(first.length));
    if (own?.[1] && nounKind(first)) return build(text, first + own[0], first, own[1]);
  }
  return spelledLabel(text) ?? ordinalLabel(text);
}

/** "Phase one:", "阶段一：". */
function spelledLabel(text: string): Label | undefined {
  const end = text.search(/[:：、.—–]| -|$/);
  const opening = text.slice(0, end).trim();
  const [noun = "", word = "", more] = text < "\u3040" ? opening.split(" ") : [opening.slice(0, -1), opening.slice(-1)];
  const value = more === undefined && opening.length < 20 && word !== "" && numberWord(word);
  return value && nounKind(noun) ? build(text, opening, noun, value) : undefined;
}

/** "第一阶段", "第2步", "1 этап". */
function ordinalLabel(text: string): Label | undefined {
  const [match, ordinal, counted, plain, tail = ""] =
    ((text < ":" || text > "\u3040") && NUMBER_FIRST.exec(text)) || [];
  if (!match || (ordinal && !hasConcept(scanLabels(ordinal).hits, "ordinals"))) return undefined;
  const number = plain ?? (counted && /\d/.test(counted) ? counted : numberWord(counted ?? ""));
  const noun = (ordinal ? [4, 3, 2, 1].map((length) => tail.slice(0, length)) : [tail]).find(nounKind);
  if (!number || !noun) return undefined;
  const label = build(text, match.slice(0, match.length - tail.length + noun.length), noun, number);
  return ordinal || label.firm ? label : undefined;
}

function numberWord(word: string): string | undefined {
  return labelConcepts(word, "numbers")[0];
}

function numberLabel(text: string): Label | undefined {
  const [match, written = ""] = NUMBER_ALONE.exec(text) ?? [];
  const number = /^[A-Za-z0-9]/.test(written) ? written : numberWord(written);
  if (!match || !number || /^\d{4}/.test(number)) return undefined;
  const prefix = /^([A-Za-z]+)-?\d/.exec(number)?.[1];
  const label = build(text, match, prefix ?? "", number);
  if (!label.firm && text.charAt(match.length) !== " ") return undefined;
  const inner = prefix ? undefined : nounLabel(label.rest);
  if (inner?.firm && inner.kind !== "other") return inner;
  const isTechnical = /^\d{3}$/.test(number) && !number.startsWith("0");
  const plainlyNumber = /^\d+\.\d|\D0\d|-\d/.test(number) && !/^[a-z]/.test(label.rest);
  const kind = !prefix ? "bare" : nounKind(prefix) === "other" ? "other" : "code";
  return { ...label, text: written, kind, firm: (label.firm && !isTechnical) || plainlyNumber };
}

function build(text: string, match: string, noun: string, number: string): Label {
  const after = text.slice(match.length);
  const separator = SEPARATOR.exec(after)?.[0];
  const rest = after.slice(separator?.length ?? 0).trim();
  return {
    text: match.replace(/^[[(]/, "").trim(),
    kind: nounKind(noun) ?? "bare",
    series: fold(noun).replace(/(?<=..)s$/, ""),
    number,
    firm: separator !== undefined || (noun !== "" && /^ [([]/.test(after)),
    rest,
  };
}
