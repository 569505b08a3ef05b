/** The values that have a key, in groups by it. */
export function indexBy<T, Key>(values: readonly T[], keyOf: (value: T) => Key | undefined): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

export function groupBy<T, Key>(values: readonly T[], keyOf: (value: T) => Key | undefined): T[][] {
  return [...indexBy(values, keyOf).values()];
}

export function share<T>(values: readonly T[], test: (value: T) => unknown): number {
  return values.length === 0 ? 0 : values.filter(test).length / values.length;
}
