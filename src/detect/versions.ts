import { existsSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { memoize, share } from "../collections.js";
import type { Problem } from "../messages/index.js";
import type { Commit } from "../options.js";
import { type Entry, samePath, TRAILERS, type Trailer } from "../progress/index.js";
import { gist, slug } from "../text/index.js";
import { commitsBetween, git } from "./git.js";
import { onDisk } from "./machine.js";
import { citedPath, isInside } from "./paths.js";

export interface PlanFile {
  /** As commands cite it. */
  path: string;
  /** Absolute, as it was given, and with links followed. */
  file: string;
  realFile: string;
  text: string;
  /** The file in which its tool keeps its statuses or names its plan in hand. */
  records: Pick<PlanFile, "path" | "realFile">[];
}

/** A trailer that names a file, by its path from the repository's root. */
type Mention = Trailer & { name: string; hash: string; commit: Commit; plan?: PlanFile };

/** The share of an old text's lines that a plan must still have to be that text. Plans from one template share many. */
const KEPT_LINES = 0.75;
/** A plan that changes with every commit is fetched only for its latest ones. */
const MOST_BYTES = 8 * 2 ** 20;
const MOST_MOVES = 20;
const ARRIVAL = ["log", "-1", "--follow", "-B", "--diff-filter=ARC", "--name-status", "-z", "--format=%H"];
const BOX = /\[[ xX]\]/g;
/** What goes before a title in a trailer: the id, and perhaps a label. */
const BEFORE_TITLE = /^#?\d*[.:]? ?(?:[^:]{1,24}: )?/;
/** Enough to know a title by, and few enough that a link or a mark seldom stands among them. */
const TITLE_WORDS = 5;

/** For each commit, which of the plans its trailers' paths mean today, and under which names it has them. */
export async function pathsToday(root: string, entries: readonly Entry[], plans: readonly PlanFile[]) {
  const toName = memoize((path) => samePath(citedPath(onDisk(path, { root }), root)));
  const found: Mention[] = entries.flatMap(({ commit, trailers }) =>
    trailers.map((trailer) => ({ ...trailer, commit, name: toName(trailer.file), hash: commit.hash })),
  );
  const problems: Problem[] = [];
  for (const plan of found[0] ? plans : []) {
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
    for (const one of own) if (one.name !== name || !one.plan) one.plan = plan;
  }
  const paths = new Map<Commit, Record<string, string | null>>();
  for (const { commit, file, plan } of found) paths.set(commit, { ...paths.get(commit), [file]: plan?.path ?? null });
  return { paths, problems, mentions: found.flatMap(({ plan, ...one }) => (plan ? { ...one, plan } : [])) };
}

/**
 * Following a file takes more processes, so it waits for a sign: this path's trailer has a title that the plan lacks, or another
 * path's has one that it has. If that path is gone, the title may be reworded.
 */
function mayHaveMoved(root: string, text: string, found: readonly Mention[], own: Set<Mention>): boolean {
  const letters = gist(text);
  return found.some((one) => {
    const words = one.key === TRAILERS.step ? slug(one.value.replace(BEFORE_TITLE, "")).split("-", TITLE_WORDS) : [];
    if (words[0] && letters.includes(words.join("")) !== own.has(one)) return true;
    const lacking = share(words, (word) => !letters.includes(word));
    return !own.has(one) && lacking <= 1 / 4 && !existsSync(resolve(root, one.name));
  });
}

/** The mentions that mean this plan, under any name that it has had, and not another file that had such a name. */
async function followPlan(root: string, name: string, text: string, mentions: readonly Mention[]) {
  const [committed] = await readCommitted(root, [{ hash: "HEAD", name }], 1);
  const past = await traceNames(root, committed ? name : await findUncommittedSource(root, name, text));
  const named = mentions.filter((one) => one.name === samePath(name) || past.has(one.name));
  // A branch may go on using an old name, and a plan may be committed after its first steps. So what the commit held decides.
  const unsure = named.filter((one) => !past.get(one.name)?.includes(one.hash));
  const texts = await readCommitted(root, unsure, text.length);
  const strangers = unsure.filter((_, i) => texts[i] && shareKept(texts[i], text) < KEPT_LINES);
  return named.filter((one) => !strangers.includes(one));
}

/** Each name, with the commits made while the plan had it. One move at a time, so that git stops at the plan's first commit. */
async function traceNames(root: string, name: string | undefined): Promise<Map<string, string[]>> {
  const past = new Map<string, string[]>();
  for (let [until, moves] = ["HEAD", 0]; name && moves < MOST_MOVES; moves++) {
    const log = await git(root, [...ARRIVAL, moves ? `${until}^` : until, "--", `:(literal)${name}`]);
    const [hash = "", status = "", source] = log.split("\0");
    const during = hash ? [hash, until, ...(await commitsBetween(root, hash, until))] : [];
    past.set(samePath(name), during.concat(past.get(samePath(name)) ?? []));
    // A copy is a new plan, whose steps are all still to do.
    [name, until] = [status.includes("R") ? source : undefined, hash];
  }
  return past;
}

/** The committed file that is gone from the work tree and that this text is. `git diff` would run the repository's filters. */
async function findUncommittedSource(root: string, name: string, text: string): Promise<string | undefined> {
  const files = (await git(root, ["ls-tree", "-r", "-z", "--name-only", "HEAD"])).split("\0");
  const gone = files.filter((file) => extname(file) === extname(name) && !existsSync(join(root, file)));
  const wanted = gone.map((name) => ({ hash: "HEAD", name }));
  const shares = (await readCommitted(root, wanted, text.length)).map((old = "") => shareKept(old, text));
  const best = gone.filter((_, i) => shares[i] === Math.max(KEPT_LINES, ...shares));
  return best[1] ? best.find((file) => basename(file) === basename(name)) : best[0];
}

function shareKept(old: string, text: string): number {
  const listLines = (whole: string) => new Set(whole.replace(BOX, "").split("\n").map(gist).filter(Boolean));
  const now = listLines(text);
  return share([...listLines(old)], (line) => now.has(line));
}

/** Each file's text, if its commit has it, with one process. `size` is what a file may be expected to have. */
async function readCommitted(root: string, wanted: readonly { hash: string; name: string }[], size: number) {
  const asked = wanted.slice(0, MOST_BYTES / size);
  const input = asked.map(({ hash, name }) => `${hash}:${name}\n`).join("");
  // One character for each byte, since that is what git counts.
  let rest = input && (await git(root, ["cat-file", "--batch"], input, "latin1"));
  return asked.map(() => {
    const [header = "", kind, size] = /^(?:\w+ (\w+) (\d+)|.*)\n/.exec(rest) ?? [];
    const end = header.length + Number(size ?? -1);
    const bytes = Buffer.from(rest.slice(header.length, end), "latin1");
    rest = rest.slice(end + 1);
    return kind === "blob" ? new TextDecoder().decode(bytes) : undefined;
  });
}

/** For each hash, the files of the plans as its commit has them, by their paths of today. `name` is the path that a plan had then. */
export async function readVersions(root: string, asked: readonly { hash: string; plan: PlanFile; name?: string }[]) {
  const wanted = asked.flatMap(({ hash, plan, name }) =>
    [plan, ...plan.records].flatMap(({ path, realFile }, i) => {
      const file = resolve(root, (i === 0 && name) || realFile);
      return isInside(file, root) ? { hash, path, name: citedPath(file, root) } : [];
    }),
  );
  const size = asked.reduce((sum, { plan }) => sum + plan.text.length, 1) / asked.length;
  // A partial clone lacks old files, and the titles alone must do.
  const texts = await readCommitted(root, wanted, size).catch(() => []);
  const versions = new Map<string, Record<string, string>>();
  for (const [i, { hash, path }] of wanted.entries())
    if (texts[i]) versions.set(hash, { ...versions.get(hash), [path]: texts[i] });
  return versions;
}
