/** A stretch of a text, and the line of the plan on which it starts. */
export interface Inline {
  /** Each line of the source is one `text`, over which its code and links lie. */
  kind: "text" | "code" | "link";
  from: number;
  to: number;
  line: number;
  /** Code exactly as written, or a link's target. */
  value: string;
}

/** Text on one line, without markup and without what is struck or commented out. Backticks stand only around code. */
export interface Prose {
  text: string;
  inlines: Inline[];
}

export function plainProse(text: string, line: number): Prose {
  return { text, inlines: [{ kind: "text", from: 0, to: text.length, line, value: "" }] };
}

/** A stretch without the spaces at its ends. */
export function sliceProse({ text, inlines }: Prose, start: number, end = text.length): Prose {
  const piece = text.slice(start, end);
  const from = start + piece.length - piece.trimStart().length;
  const kept = piece.trim();
  const inside = inlines.filter((inline) => inline.to > from && inline.from < from + kept.length);
  return { text: kept, inlines: moved(inside, -from) };
}

export function joinProse(first: Prose, gap: string, second: Prose): Prose {
  const inlines = first.inlines.concat(moved(second.inlines, first.text.length + gap.length));
  return { text: first.text + gap + second.text, inlines };
}

/** The stretch that reads `text`; or, if something was taken out of its middle, the text on the line where it starts. */
export function findProse(whole: Prose, text: string, line: number): Prose {
  const at = whole.text.indexOf(text);
  if (at >= 0) return sliceProse(whole, at, at + text.length);
  const marked = whole.inlines.flatMap((inline) => {
    const from = inline.kind === "text" ? -1 : text.indexOf(whole.text.slice(inline.from, inline.to));
    return from < 0 ? [] : [{ ...inline, from, to: from + inline.to - inline.from }];
  });
  return { text, inlines: [...plainProse(text, line).inlines, ...marked] };
}

export function lineAt({ inlines }: Prose, at: number): number | undefined {
  return (inlines.findLast(({ from }) => from <= at) ?? inlines[0])?.line;
}

function moved(inlines: Inline[], by: number): Inline[] {
  return by === 0 ? inlines : inlines.map((inline) => ({ ...inline, from: inline.from + by, to: inline.to + by }));
}
