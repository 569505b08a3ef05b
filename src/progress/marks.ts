import { indexBy } from "../collections.js";
import type { Commit } from "../options.js";
import { type Entry, parseCommit, samePath, type Trailer } from "./commit.js";

/** A trailer that stands, or one that a revert which stands takes back. */
export interface Mark extends Trailer {
  /** The commit of the history that holds the trailer, and the one that takes it back. */
  commit: Commit;
  revert: Commit | undefined;
  /** One for the commit, and one for each revert in a row. */
  turns: number;
}

/** The marks of these commits, the newest first, by their plans' paths of today. */
export function readMarks(commits: readonly Commit[]): Map<string, Mark[]> {
  const entries = commits.flatMap((commit) => parseCommit(commit).reverse());
  // From the newest, because a revert that was itself reverted takes nothing back.
  const undone = new Set<Entry>();
  const turns = new Map<Entry, number>();
  const marks = entries.flatMap((entry, i) => {
    const targets = entry.reverts[0] || entry.revertedSubject ? findReverted(entry, entries.slice(i + 1)) : [];
    for (const target of targets) turns.set(target, (turns.get(entry) ?? 1) + 1);
    if (undone.has(entry)) return [];
    for (const target of targets) undone.add(target);
    return [entry, ...targets].flatMap((one) => {
      const own = { commit: one.commit, revert: one === entry ? undefined : entry.commit, turns: turns.get(one) ?? 1 };
      return one.trailers.map((trailer) => ({ ...trailer, ...own })).reverse();
    });
  });
  return indexBy(marks, ({ file, commit: { paths = {} } }) =>
    samePath(Object.hasOwn(paths, file) ? (paths[file] ?? "") : file),
  );
}

function findReverted({ commit, reverts, revertedSubject }: Entry, earlier: readonly Entry[]): Entry[] {
  const hashes = reverts.flatMap(({ hash }) => commit.reverted?.[hash] ?? hash);
  const isNamed = (own: string) => hashes.some((hash) => own.startsWith(hash) || hash.startsWith(own));
  const named = earlier.filter((one) => one.hashes.some(isNamed));
  if (named[0] || !revertedSubject || reverts.some(({ hash }) => commit.reverted?.[hash])) return named;
  // A rebase or a forge's squash leaves a revert with a hash that the history lacks. Its subject still says what it undoes.
  const alike = earlier.filter(({ subjects }) => subjects.includes(revertedSubject));
  return alike.filter((one) => one.commit === alike[0]?.commit);
}
