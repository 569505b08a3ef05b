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

const SHORT_HASH = 7;

/** Reads the commits, the newest first, once. What it returns gives the marks of any plan's path, the oldest first. */
export function readMarks(commits: readonly Commit[]): (path: string) => readonly Mark[] {
  const entries = commits.toReversed().flatMap(parseCommit);
  const targets = findRevertTargets(entries);
  // From the newest, because a revert that was itself reverted takes nothing back.
  const undone = new Set<Entry>();
  const turns = new Map<Entry, number>();
  for (const entry of entries.toReversed())
    for (const target of targets.get(entry) ?? []) {
      if (!undone.has(entry)) undone.add(target);
      turns.set(target, (turns.get(entry) ?? 1) + 1);
    }

  const byPath = new Map<string, Mark[]>();
  const record = (entry: Entry, revert?: Commit) => {
    const { commit, trailers } = entry;
    const { paths = {} } = commit;
    for (const trailer of trailers) {
      const path = Object.hasOwn(paths, trailer.file) ? paths[trailer.file] : trailer.file;
      if (path) add(byPath, samePath(path), { ...trailer, commit, revert, turns: turns.get(entry) ?? 1 });
    }
  };
  for (const entry of entries.filter((one) => !undone.has(one))) {
    for (const target of targets.get(entry) ?? []) record(target, entry.commit);
    record(entry);
  }
  return (path) => byPath.get(samePath(path)) ?? [];
}

/** The earlier entries that each entry reverts. */
function findRevertTargets(entries: readonly Entry[]): Map<Entry, Entry[]> {
  const byHash = new Map<string, Entry[]>();
  const bySubject = new Map<string, Entry[]>();
  const withHash = (hash: string) =>
    (byHash.get(hash.slice(0, SHORT_HASH)) ?? []).filter(({ hashes }) =>
      hashes.some((own) => own.startsWith(hash) || hash.startsWith(own)),
    );
  const targets = new Map<Entry, Entry[]>();
  for (const entry of entries) {
    const { commit, reverts, revertedSubject = "" } = entry;
    const named = reverts.flatMap(({ hash }) => commit.reverted?.[hash] ?? hash).flatMap(withHash);
    // A rebase or a forge's squash leaves a revert with a hash that the history lacks. Its subject still says what it undoes.
    const isLost = named.length === 0 && !reverts.some(({ hash }) => commit.reverted?.[hash]);
    const alike = isLost ? (bySubject.get(revertedSubject) ?? []) : [];
    targets.set(entry, [...named, ...alike.filter((other) => other.commit === alike.at(-1)?.commit)]);
    for (const hash of entry.hashes) add(byHash, hash.slice(0, SHORT_HASH), entry);
    for (const subject of new Set(entry.subjects)) if (subject) add(bySubject, subject, entry);
  }
  return targets;
}

function add<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
