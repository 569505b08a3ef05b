/** Lists of regular expressions from the catalogue, each as one. */
export function patternTable<Key extends string>(lists: Record<Key, string[]>, flags = "m") {
  const patterns = (Object.keys(lists) as Key[]).map((key) => ({
    key,
    pattern: new RegExp(lists[key].join("|"), flags),
  }));
  return {
    /** The first list that matches, and the words that do. */
    first(text: string): { key: Key; words: string } | undefined {
      for (const { key, pattern } of patterns) {
        const match = pattern.exec(text);
        if (match) return { key, words: match[0].trim() };
      }
      return undefined;
    },
    all: (text: string) => patterns.flatMap(({ pattern }) => [...text.matchAll(pattern)]),
  };
}
