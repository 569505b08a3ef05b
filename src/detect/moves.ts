import { existsSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { memoize, share } from "../collections.js";
import type { Problem } from "../messages/index.js";
import type { Commit } from "../options.js";
import { type Entry, samePath, TRAILERS, type Trailer } from "../progress/index.js";
import { gist } from "../text/index.js";
import { commitsBetween, git } from "./git.js";
import { onDisk } from "./machine.js";
import { citedPath, isInside } from "./paths.js";
import { type PlanFile, readCommitted } from "./versions.js";

/** A trailer that names a file, by its path from the repository's root. */
interface Mention {
  name: string;
  hash: string;
  commit: Commit;
  trailer: Trailer;
}

/** A name that the plan had, and the commits made while it had it. */
interface PastName {
  name: string;
  covers(hash: string): boolean;
}

/** The share of an old text's lines that a plan must still have to be that text. Plans from one template share many. */
const KEPT_LINES = 0.75;
const MOST_MOVES = 20;
const MOST_CANDIDATES = 20;
const BOX = /\[[ xX]\]/g;
/** What goes before a title in a trailer: the id, and perhaps a label. */
const BEFORE_TITLE = /^#?\d*[.:]? ?(?:[^:]{1,24}: )?/;
/** Enough letters to recognise a title by, and few enough that a link or a mark seldom stands among them. */
const TITLE_SAMPLE = 24;

/** For each commit, which of the plans its trailers' paths mean today, and under which names it has them. */
export async function pathsToday(root: string, entries: readonly Entry[], plans: readonly PlanFile[]) {
  const toName = memoize((path) => samePath(citedPath(onDisk(path, { root }), root)));
  const found = entries.flatMap(({ commit, trailers }) =>
    trailers.map((trailer) => ({ commit, trailer, name: toName(trailer.file), hash: commit.hash })),
  );
  const problems: Problem[] = [];
  const owners = new Map<Mention, PlanFile>();
  for (const plan of found.length > 0 ? plans : []) {
    const name = toName(plan.realFile);
    let own = found.filter((one) => [name, toName(plan.file), samePath(plan.path)].includes(one.name));
    if (isInside(plan.realFile, root) && mayHaveMoved(root, plan.text, found, new Set(own))) {
      try {
        const followed = await followPlan(root, citedPath(plan.realFile, root), plan.text, found);
        own = [...own.filter((one) => one.name !== name), ...followed];
      } catch (error) {
        problems.push({ code: "moves-unknown", args: { cause: (error as Error).message }, line: null });
      }
    }
    // A plan that has moved keeps its commits from the one that took its path.
    for (const one of own) if (one.name !== name || !owners.has(one)) owners.set(one, plan);
  }
  const paths = new Map<Commit, Record<string, string | null>>();
  for (const one of found)
    paths.set(one.commit, { ...paths.get(one.commit), [one.trailer.file]: owners.get(one)?.path ?? null });
  const mentions = found.flatMap((one) => (owners.has(one) ? { ...one, plan: owners.get(one) as PlanFile } : []));
  return { paths, mentions, problems };
}

/**
 * Following a file takes more processes, so it waits for a sign: another path's trailer has a title that this plan has, or one of
 * this path's has a title that it lacks.
 */
function mayHaveMoved(root: string, text: string, found: readonly Mention[], own: ReadonlySet<Mention>): boolean {
  const letters = gist(text);
  return found.some((one) => {
    const { key, value } = one.trailer;
    const sample = key === TRAILERS.step ? gist(value.replace(BEFORE_TITLE, "")).slice(0, TITLE_SAMPLE) : "";
    if (sample !== "") return letters.includes(sample) !== own.has(one);
    const file = resolve(root, one.name);
    return isInside(file, root) && !own.has(one) && !existsSync(file);
  });
}

/** The mentions that mean this plan, under any name that it has had, and not another file that had such a name. */
async function followPlan(root: string, name: string, text: string, mentions: readonly Mention[]) {
  const read = (files: Pick<Mention, "hash" | "name">[]) =>
    readCommitted(
      root,
      files.map((one) => ({ ...one, size: text.length })),
    );
  const [committed] = await read([{ hash: "HEAD", name }]);
  const atHead = committed ? name : await findUncommittedSource(root, name, text);
  const pastNames = atHead === undefined ? [] : await traceNames(root, atHead);
  const named = mentions.filter((one) =>
    [name, ...pastNames.map((past) => past.name)].map(samePath).includes(one.name),
  );
  // A branch may go on using an old name, and a plan may be committed after its first steps. So what the commit held decides.
  const unsure = named.filter(
    (one) => !pastNames.some((own) => samePath(own.name) === one.name && own.covers(one.hash)),
  );
  const texts = await read(unsure);
  const strangers = unsure.filter((_, i) => texts[i] && shareKept(texts[i], text) < KEPT_LINES);
  return named.filter((one) => !strangers.includes(one));
}

/** One move at a time, so that git stops at the plan's first commit however long the history before it is. */
async function traceNames(root: string, nameAtHead: string): Promise<PastName[]> {
  const arrival = ["log", "-1", "--follow", "-B", "--diff-filter=ARC", "--name-status", "-z", "--format=%H"];
  const pastNames: PastName[] = [];
  for (let [name, until] = [nameAtHead, "HEAD"]; pastNames.length < MOST_MOVES; ) {
    const from = until === "HEAD" ? until : `${until}^`;
    const [hash, status = "", source = ""] = (await git(root, [...arrival, from, "--", `:(literal)${name}`])).split(
      "\0",
    );
    const during = hash ? new Set([hash, until, ...(await commitsBetween(root, hash, until))]) : undefined;
    pastNames.push({ name, covers: (commit) => during?.has(commit) ?? true });
    // A copy is a new plan, whose steps are all still to do.
    if (!hash || !status.trim().startsWith("R")) break;
    [name, until] = [source, hash];
  }
  return pastNames;
}

/** The committed file that is gone from the work tree and that this text is. `git diff` would run the repository's filters. */
async function findUncommittedSource(root: string, name: string, text: string): Promise<string | undefined> {
  const files = (await git(root, ["ls-tree", "-r", "-z", "--name-only", "HEAD"])).split("\0");
  const isNamesake = (file: string) => Number(basename(file) === basename(name));
  const gone = files
    .filter((file) => extname(file) === extname(name) && !existsSync(join(root, file)))
    .sort((a, b) => isNamesake(b) - isNamesake(a))
    .slice(0, MOST_CANDIDATES);
  const texts = await readCommitted(
    root,
    gone.map((file) => ({ hash: "HEAD", name: file, size: 0 })),
  );
  const scored = gone.map((file, i) => ({ file, score: shareKept(texts[i] ?? "", text) }));
  const [best, next] = scored.sort((a, b) => b.score - a.score);
  const isTie = best && next?.score === best.score && isNamesake(next.file) === isNamesake(best.file);
  return best && !isTie && best.score >= KEPT_LINES ? best.file : undefined;
}

function shareKept(old: string, text: string): number {
  const listLines = (whole: string) => new Set(whole.replace(BOX, "").split("\n").map(gist).filter(Boolean));
  const now = listLines(text);
  return share([...listLines(old)], (line) => now.has(line));
}
