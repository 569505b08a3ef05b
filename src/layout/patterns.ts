import { posix } from "node:path";
import { memoize } from "../collections.js";

/** The names in a folder. Paths are as lines cite them. */
export type Lister = (folder: string) => readonly string[];

const compile = memoize((pattern) => new RegExp(`^(?:${pattern})$`, "i"), Infinity);

export const isNamed = (name: string, pattern: string) => compile(pattern).test(name);

const splitBackwards = memoize((path) => path.split("/").reverse());

export function endsLike(path: string, pattern: string | undefined): boolean {
  const names = splitBackwards(path);
  return pattern !== undefined && splitBackwards(pattern).every((part, i) => isNamed(names[i] ?? "", part));
}

/** The paths that the patterns lead to from a folder. Only the folders on the way are listed. {} stands for `own`. */
export function expand(folder: string, patterns: readonly (string | undefined)[], list: Lister, own = ""): string[] {
  const literal = () => own.replace(/\W/g, "\\$&");
  const follow = (paths: string[], part: string) =>
    paths.flatMap((path) =>
      (part === ".." ? [part] : list(path).filter((name) => isNamed(name, part))).map((name) => posix.join(path, name)),
    );
  return [
    ...new Set(
      patterns.flatMap((pattern) => pattern?.replace("{}", literal).split("/").reduce(follow, [folder]) ?? []),
    ),
  ];
}

/** Lists folders from the paths of the files in them. */
export function createLister(paths: readonly string[]): Lister {
  return (folder) => {
    const start = folder === "." ? "" : `${folder}/`;
    const inside = paths.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length));
    return [...new Set(inside.map((path) => path.split("/", 1)[0] ?? ""))].sort();
  };
}

/** By file name, with "task-2" before "task-10". */
export function inNumberOrder(paths: readonly string[]): string[] {
  const keyOf = (path: string) =>
    posix
      .basename(path, ".md")
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return paths
    .map((path) => ({ path, key: keyOf(path) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ path }) => path);
}

/** The numbers that stand alone in a name, as one key: "03-ui-02-PLAN.md" is "3-2". */
export function readNumbers(name: string): string {
  const numbers = posix
    .basename(name, ".md")
    .split(/[-_ ]/)
    .filter((word) => /^\d+(?:\.\d+)*[a-z]?$/i.test(word))
    .map((word) => word.replace(/(?<!\d)0+(?=\d)/g, ""));
  return (numbers.length > 2 ? [numbers[0], numbers.at(-1)] : numbers).join("-");
}
