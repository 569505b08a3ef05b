import { existsSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { samePath } from "../history/commit.js";
import { gist } from "../text/fold.js";
import { commitsBetween, git } from "./git.js";

/** A commit that names a file, by its path from the repository's root. */
export interface NamedPath {
  name: string;
  hash: string;
}

/** A name that the plan had, and the commits made while it had it. */
interface Tenure {
  name: string;
  covers(hash: string): boolean;
}

/** The share of an old text's lines that a plan must still have to be that text. Plans from one template share many. */
const KEPT_LINES = 0.75;
const MOST_MOVES = 20;
const MOST_CANDIDATES = 20;
const BOX = /\[[ xX]\]/g;

/** The mentions that mean this plan, under any name that it has had, and not another file that had such a name. */
export async function followPlan<One extends NamedPath>(
  root: string,
  name: string,
  text: string,
  mentions: readonly One[],
): Promise<One[]> {
  const [committed] = await blobsOf(root, [{ hash: "HEAD", name }]);
  const atHead = committed ? name : await uncommittedSource(root, name, text);
  const tenures = atHead === undefined ? [] : await tenuresOf(root, atHead);
  const names = new Set([name, ...tenures.map((tenure) => tenure.name)].map(samePath));
  const named = mentions.filter((one) => names.has(one.name));
  // A branch may go on using an old name, and a plan may be committed after its first steps. So what the commit held decides.
  const unsure = named.filter((one) => !tenures.some((own) => samePath(own.name) === one.name && own.covers(one.hash)));
  const blobs = await blobsOf(root, unsure);
  const strangers = new Set<One>();
  for (const blob of new Set(blobs)) {
    if (blob && (await keptShare(root, blob, text)) < KEPT_LINES)
      for (const one of unsure.filter((_, i) => blobs[i] === blob)) strangers.add(one);
  }
  return named.filter((one) => !strangers.has(one));
}

/** One move at a time, so that git stops at the plan's first commit however long the history before it is. */
async function tenuresOf(root: string, nameAtHead: string): Promise<Tenure[]> {
  const arrival = ["log", "-1", "--follow", "-B", "--diff-filter=ARC", "--name-status", "-z", "--format=%H"];
  const tenures: Tenure[] = [];
  for (let [name, until] = [nameAtHead, "HEAD"]; tenures.length < MOST_MOVES; ) {
    const from = until === "HEAD" ? until : `${until}^`;
    const [hash, status = "", source = ""] = (await git(root, [...arrival, from, "--", `:(literal)${name}`])).split(
      "\0",
    );
    const during = hash ? new Set([hash, until, ...(await commitsBetween(root, hash, until))]) : undefined;
    tenures.push({ name, covers: (commit) => during?.has(commit) ?? true });
    // A copy is a new plan, whose steps are all still to do.
    if (!hash || !status.trim().startsWith("R")) break;
    [name, until] = [source, hash];
  }
  return tenures;
}

/** The committed file that is gone from the work tree and that this text is. `git diff` would run the repository's filters. */
async function uncommittedSource(root: string, name: string, text: string): Promise<string | undefined> {
  const files = (await git(root, ["ls-tree", "-r", "-z", "--name-only", "HEAD"])).split("\0");
  const isNamesake = (file: string) => Number(basename(file) === basename(name));
  const gone = files
    .filter((file) => extname(file) === extname(name) && !existsSync(join(root, file)))
    .sort((a, b) => isNamesake(b) - isNamesake(a))
    .slice(0, MOST_CANDIDATES);
  const scored = await Promise.all(
    gone.map(async (file) => ({ file, score: await keptShare(root, `HEAD:${file}`, text) })),
  );
  const [best, next] = scored.sort((a, b) => b.score - a.score);
  const isTie = best && next?.score === best.score && isNamesake(next.file) === isNamesake(best.file);
  return best && !isTie && best.score >= KEPT_LINES ? best.file : undefined;
}

/** The file that each commit had under the name, if any. */
async function blobsOf(root: string, mentions: readonly NamedPath[]): Promise<(string | undefined)[]> {
  if (mentions.length === 0) return [];
  const asked = mentions.map(({ hash, name }) => `${hash}:${name}\n`).join("");
  const answers = (await git(root, ["cat-file", "--batch-check"], asked)).split("\n");
  return mentions.map((_, i) => /^([0-9a-f]+) blob \d+$/.exec(answers[i] ?? "")?.[1]);
}

async function keptShare(root: string, blob: string, text: string): Promise<number> {
  const linesOf = (whole: string) => new Set(whole.replace(BOX, "").split("\n").map(gist).filter(Boolean));
  const [before, now] = [[...linesOf(await git(root, ["cat-file", "blob", blob]))], linesOf(text)];
  return before.filter((line) => now.has(line)).length / Math.max(before.length, 1);
}
