/** Finds the first of the catalogue's lists of regular expressions that matches a text, and the words that do. */
export function createMatcher<Key extends string>(lists: Record<Key, string[]>, flags = "m") {
  const patterns = (Object.keys(lists) as Key[]).map((key) => [key, new RegExp(lists[key].join("|"), flags)] as const);
  return (text: string) => {
    for (const [key, pattern] of patterns) {
      const match = pattern.exec(text);
      if (match) return { key, words: match[0].trim() };
    }
    return undefined;
  };
}
