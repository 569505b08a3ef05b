import { dirname, join, resolve } from "node:path";
import type { Commit } from "../options.js";
import { listFolder, tryRead } from "./disk.js";
import { git } from "./git.js";
import { findGitFolder, realPath } from "./machine.js";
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

/** A file as a commit has it. `size` is a guess, from today's text. */
export interface Wanted {
  hash: string;
  name: string;
  size: number;
}

/** A plan that changes with every commit is fetched only for its latest ones. */
const MOST_BYTES = 8 * 2 ** 20;
const MOST_WORKTREES = 16;

/** Each file's text, if its commit has it, with one process. */
export async function readCommitted(root: string, wanted: readonly Wanted[]): Promise<(string | undefined)[]> {
  let room = MOST_BYTES;
  const asked = wanted.filter(({ size }) => {
    room -= size;
    return room > 0;
  });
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
      return isInside(file, root) ? { hash, path, name: citedPath(file, root), size: i ? 0 : plan.text.length } : [];
    }),
  );
  // A partial clone lacks old files, and the titles alone must do.
  const texts = await readCommitted(root, wanted).catch(() => []);
  const versions = new Map<string, Record<string, string>>();
  for (const [i, { hash, path }] of wanted.entries())
    if (texts[i]) versions.set(hash, { ...versions.get(hash), [path]: texts[i] });
  return versions;
}

/** The repository's other worktrees, each as a commit without a message that holds its files of these plans. */
export function listWorktrees(root: string, plans: readonly PlanFile[]): Commit[] {
  const { folder, isLinked } = findGitFolder(root);
  const linked = listFolder(join(folder, "worktrees")).map(({ name }) => {
    const own = join(folder, "worktrees", name);
    return { own, tree: dirname(resolve(own, tryRead(join(own, "gitdir"))?.trim() ?? "")) };
  });
  const others = [...(isLinked ? [{ own: folder, tree: dirname(folder) }] : []), ...linked].filter(
    ({ tree }) => realPath(tree) !== realPath(root),
  );
  const files = plans.flatMap((plan) => [plan, ...plan.records]).filter(({ realFile }) => isInside(realFile, root));
  return others.slice(0, MOST_WORKTREES).flatMap(({ own, tree }) => {
    const hash = /^(?:ref: )?(refs\/\S+|\w+)/.exec(tryRead(join(own, "HEAD")) ?? "")?.[1];
    const texts = files.flatMap(({ path, realFile }) => {
      const text = tryRead(join(tree, citedPath(realFile, root)));
      return text === undefined ? [] : [[path, text]];
    });
    return hash ? { hash, message: "", branch: hash.replace("refs/heads/", ""), files: Object.fromEntries(texts) } : [];
  });
}
