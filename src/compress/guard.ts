import type { ScopeGuard } from "../annotate/plan.js";
import type { Wording } from "../messages/index.js";
import { listed, withoutFinalStop } from "../text/sentences.js";
import type { Filler } from "./filler.js";

/** Word for word if it fits; else its whole leading items and where the rest is. */
export function fillGuard(filler: Filler, guard: ScopeGuard, words: Wording): boolean {
  const { draft } = filler;
  const set = (text: string) =>
    filler.attempt(
      () => Object.assign(draft, { guard: text }),
      () => Object.assign(draft, { guard: "" }),
    );
  const items = guard.items.map(withoutFinalStop);
  const whole = items.join("; ");
  if (whole.length < filler.room && set(whole)) return true;
  const pieces = (
    items.length > 1 && (items[0]?.length ?? 0) < filler.room - filler.length - 60
      ? items
      : listed(items[0] ?? "", /[;,.](?= )|[，；、。]/g)
  ).slice(0, 80);
  const more = words.task.seePlan(draft.hasFile ? guard.line : undefined);
  for (let count = pieces.length; count > 0; count--) {
    const last = pieces[count - 1] ?? "";
    const end = pieces.slice(0, count - 1).reduce((at, piece) => whole.indexOf(piece, at) + piece.length, 0);
    const kept = whole.slice(0, whole.indexOf(last, end) + last.length);
    if (kept.length < filler.room && set(`${kept} (${more})`)) return false;
  }
  set(more);
  return false;
}
