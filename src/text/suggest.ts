import { closest, distance } from "fastest-levenshtein";

/** The known name that `typed` most likely meant, if any is near. */
export function suggest(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const best = closest(typed, known);
  if (distance(typed, best) <= Math.max(2, best.length / 3)) return best;
  return known.find((name) => typed.length > 2 && (name.startsWith(typed) || typed.startsWith(name)));
}
