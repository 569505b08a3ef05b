/**
 * Keys with their values, packed into a few strings of the form "<key>value<key>value". A run needs few of the keys, and
 * an object would cost it a parse of them all.
 */
export type Dictionary = string[];

const KEYS_IN_A_STRING = 8;

export function packDictionary(entries: Record<string, string>): Dictionary {
  const keys = Object.keys(entries);
  const packed: Dictionary = Array(Math.floor(keys.length / KEYS_IN_A_STRING) + 1).fill("");
  for (const key of keys) packed[hashOf(key) % packed.length] += `<${key}>${entries[key]}`;
  return packed;
}

export function lookUp(dictionary: Dictionary, key: string): string | undefined {
  const packed = dictionary[hashOf(key) % dictionary.length] ?? "";
  const at = packed.indexOf(`<${key}>`);
  if (at < 0) return undefined;
  const end = packed.indexOf("<", at + 1);
  return packed.slice(at + key.length + 2, end < 0 ? undefined : end);
}

/** From the length and three characters, which part the keys well enough. */
function hashOf(key: string): number {
  const { length } = key;
  return (
    ((length * 31 + (key.charCodeAt(1) || 0)) * 31 + key.charCodeAt(length >> 1)) * 31 + key.charCodeAt(length - 1)
  );
}
