import { spawn } from "node:child_process";
import { TRAILERS } from "../catalog/trailers.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Commit } from "../options.js";
import type { Machine } from "./machine.js";

/** A repository's own configuration must not get to run programs. */
const SAFE = ["-c", "core.fsmonitor=false", "-c", "log.showSignature=false", "--no-optional-locks"];

function git(root: string, args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn("git", [...SAFE, ...args], {
      cwd: root,
      stdio: ["ignore", "pipe", "ignore"],
      windowsHide: true,
    });
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    child.on("error", reject).on("close", (code) => {
      if (code === 0) resolve(Buffer.concat(chunks).toString());
      else reject(new Error(`git ${args[0]}: exit ${code}`));
    });
  });
}

/** Nothing if git cannot say. */
export function trackedFiles({ root, isGit }: Machine): Promise<string[] | undefined> {
  if (!isGit) return Promise.resolve(undefined);
  return git(root, ["ls-files", "-z"]).then(
    (listing) => (listing ? listing.split("\0") : undefined),
    () => undefined,
  );
}

/** The commits reachable from HEAD that name a plan, the newest first. */
export async function planCommits({ root, isGit }: Machine, problems: Problem[]): Promise<Commit[]> {
  if (!isGit) return [];
  const search = ["--regexp-ignore-case", "--fixed-strings", `--grep=${TRAILERS.file}`];
  try {
    // --ignore-missing lets a repository without commits answer with none.
    const log = await git(root, [
      "log",
      "-z",
      "--format=%H %B",
      "--encoding=UTF-8",
      ...search,
      "--ignore-missing",
      "HEAD",
      "--",
    ]);
    return log
      .split("\0")
      .filter(Boolean)
      .map((entry) => ({ hash: entry.slice(0, entry.indexOf(" ")), message: entry.slice(entry.indexOf(" ") + 1) }));
  } catch (error) {
    problems.push({ code: "git-failed", args: { cause: (error as Error).message }, line: null });
    return [];
  }
}
