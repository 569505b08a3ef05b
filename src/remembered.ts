/** A library user may read any number of plans in one process. */
const MOST_REMEMBERED = 20_000;
const LONGEST_REMEMBERED = 300;

/** A pure function of a text, which works each answer out once. Callers must not change what it gives. */
export function remembered<T>(answer: (text: string) => T): (text: string) => T {
  const answers = new Map<string, NonNullable<T> | null>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return answer(text);
    const known = answers.get(text);
    if (known !== undefined) return known ?? (undefined as T);
    if (answers.size > MOST_REMEMBERED) answers.clear();
    const found = answer(text);
    answers.set(text, found ?? null);
    return found;
  };
}
