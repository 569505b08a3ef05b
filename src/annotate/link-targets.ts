import type { Prose } from "../parse/prose.js";
import { withoutBackticks } from "../text/visible.js";

const LONGEST_TARGET = 90;

/** A line has no links, so each target follows its words, or takes their place where they are only its file's name. */
export function withTargets(prose: Prose, mayReplace: boolean): Prose {
  return prose.inlines.reduceRight((whole, { kind, from, to, value, line }) => {
    if (kind !== "link" || from < 0) return whole;
    const words = withoutBackticks(prose.text.slice(from, to));
    const target = value.replace(/#L[\dL-]+$/, "");
    if (target.startsWith("#") || target.length > LONGEST_TARGET || words.includes(target)) return whole;
    const isName = mayReplace && target.endsWith(`/${words}`) && !target.includes("://");
    const added = isName ? target : ` (${target})`;
    const start = isName ? from : to;
    const shift = added.length - (to - start);
    const kept = whole.inlines.filter(
      (inline) => !isName || inline.kind === "text" || inline.to <= from || inline.from >= to,
    );
    const inlines = kept.map((inline) =>
      inline.from >= to ? { ...inline, from: inline.from + shift, to: inline.to + shift } : inline,
    );
    const link = { kind, from: start, to: start + added.length, line, value: target };
    return {
      text: whole.text.slice(0, start) + added + whole.text.slice(to),
      inlines: [...inlines, ...(isName ? [] : [link])],
    };
  }, prose);
}
