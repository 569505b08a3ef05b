/** The marks that strike or comment text out, each with the mark that ends it. */
const CLOSERS: Record<string, string> = {
  "~~": "~~",
  "%%": "%%",
  "<!--": "-->",
  "{/*": "*/}",
  "<del>": "</del>",
  "<s>": "</s>",
  "<strike>": "</strike>",
};
export const WITHDRAWING_MARK = /(~~|%%|<!--|-->|\{\/\*|\*\/\})/g;

/** What is withdrawn from one text so far. Offsets count from its start. */
export interface Withdrawals {
  text: string;
  /** The text with blanks where a mark closes nothing, as in code. Few texts need it. */
  prose(): string;
  ranges: [from: number, to: number][];
  /** Where each closing mark was last found, so that many openers do not each search the whole text. */
  ahead: Map<string, number>;
  /** `isStrike`: it ends in the same paragraph, where a reader still sees it. */
  open: { closer: string; from: number; isStrike: boolean } | undefined;
}

/** Whether the mark at `at` opens or closes a withdrawal. One that is never closed is only text. */
export function takeMark(mark: string, at: number, paragraphEnd: number, withdrawals: Withdrawals): boolean {
  const { text, open, ranges } = withdrawals;
  const name = mark.toLowerCase().replace(/\s[^>]*/, "");
  if (open) {
    if (name !== open.closer) return false;
    ranges.push([open.from, at + mark.length]);
    withdrawals.open = undefined;
    return true;
  }
  const closer = CLOSERS[name];
  const end = closer
    ? nextOf(mark === mark.toUpperCase() ? closer.toUpperCase() : closer, at + mark.length, withdrawals)
    : -1;
  const isNear = end < paragraphEnd;
  const opensLine = () => /^[\s>]*$/.test(text.slice(text.lastIndexOf("\n", at) + 1, at));
  const isSign = name === "%%" && /\w/.test(text.charAt(at - 1));
  if (!closer || end < 0 || isSign || !(isNear || name === "<!--" || opensLine())) return false;
  withdrawals.open = { closer, from: at, isStrike: isNear && /~|<[ds]/.test(name) };
  return true;
}

function nextOf(closer: string, from: number, { prose, ahead }: Withdrawals): number {
  const known = ahead.get(closer);
  const found = known !== undefined && (known < 0 || known >= from) ? known : prose().indexOf(closer, from);
  ahead.set(closer, found);
  return found;
}

/** The text without what is withdrawn. Line numbers stay. */
export function withoutWithdrawn({ text, ranges, open }: Withdrawals): string {
  let [kept, at] = ["", 0];
  for (const [from, to] of open ? [...ranges, [open.from, text.length] as const] : ranges) {
    if (to > at) kept += text.slice(at, from) + text.slice(Math.max(at, from), to).replace(/[^\n]+/g, "");
    at = Math.max(at, to);
  }
  return kept + text.slice(at);
}
