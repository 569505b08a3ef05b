/** The values that have a key, in groups by it. */
export function indexBy<T, Key>(values: readonly T[], getKey: (value: T) => Key | undefined): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = getKey(value);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

export function groupBy<T, Key>(values: readonly T[], getKey: (value: T) => Key | undefined): T[][] {
  return [...indexBy(values, getKey).values()];
}

export function share<T>(values: readonly T[], test: (value: T) => unknown): number {
  return values.length === 0 ? 0 : values.filter(test).length / values.length;
}

/** A library user may read any number of plans in one process. */
const MOST_MEMOIZED = 20_000;
const LONGEST_MEMOIZED = 300;

/** A pure function of a text, which works each answer out once. Callers must not change what it gives. */
export function memoize<T>(answer: (text: string) => T, longest = LONGEST_MEMOIZED): (text: string) => T {
  const answers = new Map<string, NonNullable<T> | null>();
  return (text) => {
    if (text.length > longest) return answer(text);
    const known = answers.get(text);
    if (known !== undefined) return known ?? (undefined as T);
    if (answers.size > MOST_MEMOIZED) answers.clear();
    const found = answer(text);
    answers.set(text, found ?? null);
    return found;
  };
}
