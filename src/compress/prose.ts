import { CJK, startsLowerCase } from "../text/fold.js";
import { leadsIn, withoutFinalStop } from "../text/sentences.js";
import type { Detail } from "./details.js";

const ENDS_CJK = new RegExp(`[${CJK}）]$`);
const CODE_SPAN = /`([^`]+)`/g;
const SHORT_ITEM = 40;

/** The chosen details as sentences, each lead-in followed by its items. `chosen` holds their text, which may be cut. */
export function detailSentences(
  details: readonly Detail[],
  chosen: ReadonlyMap<Detail, string>,
  see: (detail: Detail) => string | undefined,
): string[] {
  const used = details.filter((detail) => chosen.has(detail));

  function say(detail: Detail, isInner = false): string | undefined {
    const text = withoutFinalStop(chosen.get(detail) ?? "").replace(CODE_SPAN, quotedCode);
    const items = used.filter(({ parent }) => parent === detail).flatMap((item) => say(item, true) ?? []);
    if (items.length === 0) {
      if (!detail.announces) return text;
      const pointer = see(detail);
      return pointer && [text, pointer].filter(Boolean).join(": ");
    }
    const isList = items.every((item) => item.length < SHORT_ITEM && !item.includes(","));
    const isCut = details.some((item) => item.parent === detail && item.kind === detail.kind && !chosen.has(item));
    const opensList = leadsIn(detail.text) || (!/[.。]$/.test(detail.text) && !/[:：] /.test(text));
    const list = [...items, ...(isCut && isList ? ["…"] : [])].join(isList ? ", " : "; ");
    if (isInner) return `${text} (${list})`;
    return opensList ? `${text}: ${list}` : joinSentences([text, ...items]);
  }

  return used.filter(({ parent }) => !parent || !chosen.has(parent)).flatMap((detail) => say(detail) ?? []);
}

/** Sentences with a stop between them and none at the end. */
export function joinSentences(texts: readonly string[]): string {
  return texts.reduce((joined, text) => {
    const sentence = withoutFinalStop(text);
    if (joined === "" || sentence === "") return joined + sentence;
    const stop = /[!?…！？]$/.test(joined) ? " " : ENDS_CJK.test(joined) ? "。" : ". ";
    return joined + stop + capitalised(sentence);
  }, "");
}

/** Only a plain word: `npm`, `user_id` and `iOS` stay as they are. */
function capitalised(text: string): string {
  const isWord =
    startsLowerCase(text) &&
    /^[^\sA-Z0-9_./:(`-]+(?:[ ,]|$)/.test(text) &&
    !/^(?:npm|npx|pnpm|git|go|cargo|make|pytest|uv) /.test(text);
  return isWord ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** Without its backticks, code of several words would run into the sentence. */
function quotedCode(span: string, code: string): string {
  return code.includes(" ") && !/['"]/.test(code) && !/^[\w.]+\(.*\)$|^[[{(].*[\]})]$/.test(code)
    ? `\`'${code}'\``
    : span;
}
