/** Lists of regular expressions from the catalogue, each compiled when it is first needed. */
export function patternTable<Key extends string>(lists: Record<Key, string[]>, flags = "m") {
  const compiled = new Map<Key, RegExp>();
  const keys = Object.keys(lists) as Key[];

  function patternOf(key: Key): RegExp {
    const pattern = compiled.get(key) ?? new RegExp(lists[key].join("|"), flags);
    compiled.set(key, pattern);
    return pattern;
  }

  return {
    /** The first list that matches, and the words that do. */
    first(text: string): { key: Key; words: string } | undefined {
      for (const key of keys) {
        const match = patternOf(key).exec(text);
        if (match) return { key, words: match[0].trim() };
      }
      return undefined;
    },
    all: (text: string) => keys.flatMap((key) => [...text.matchAll(patternOf(key))]),
  };
}
