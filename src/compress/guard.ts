import type { Sentence } from "../annotate/sentence.js";
import { fill } from "../messages/index.js";
import { isExact, linesOf, sayAll, type Voice, withItsOwn } from "./say.js";

const MOST_ITEMS = 40;

/** The ways to say a scope guard, the fullest first: word for word, its whole leading items, or only where it is. */
export function guardsOf(guard: readonly Sentence[], voice: Voice): string[] {
  const items = guard.filter(({ leads }) => !leads);
  if (guard.length === 0) return [""];
  const pointer = fill(voice.task.inFull, linesOf(guard, voice));
  const say = (count: number) => {
    const said = items
      .slice(0, count)
      .flatMap((item) => [...withItsOwn(item, ({ act, restricts }) => act === "exclude" || restricts)]);
    const text = sayAll(new Set(said), voice)
      .map((root) => root.text)
      .join("; ");
    return count === items.length ? text : `${text} (${pointer})`;
  };
  const inexact = items.findIndex((item) => !isExact(item));
  const most = Math.min(MOST_ITEMS, inexact < 0 ? items.length : inexact);
  return [
    ...Array.from({ length: most }, (_, i) => say(most - i)).filter((text) => /[^\s.;,:。；，：`]/.test(text)),
    pointer,
  ];
}
