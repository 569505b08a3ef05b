import { fill, type Wording } from "../messages/index.js";

const MOST_NAMED = 5;
const LONGEST_LIST = 130;

export function listOf(names: readonly string[], task: Wording["task"]): string {
  return names.length > 1 ? fill(task.and, names.slice(0, -1).join(", "), names.at(-1) ?? "") : names.join();
}

/** As many as a line has room for. */
export function few(names: readonly string[]): string[] {
  let length = 0;
  return [...new Set(names)].slice(0, MOST_NAMED).filter((name) => {
    length += name.length;
    return length <= LONGEST_LIST;
  });
}
