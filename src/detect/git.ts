import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve as resolvePath } from "node:path";
import { textOf } from "./disk.js";
import type { Machine } from "./machine.js";

/** A repository's own configuration must not get to run programs. */
const SAFE = ["-c", "core.fsmonitor=false", "-c", "log.showSignature=false", "--no-optional-locks"];
/** A partial clone would fetch the files that it lacks, and this tool opens no connection. */
const OFFLINE = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };

export function git(root: string, args: string[], input?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn("git", [...SAFE, ...args], {
      cwd: root,
      env: { ...process.env, ...OFFLINE },
      stdio: [input === undefined ? "ignore" : "pipe", "pipe", "ignore"],
      windowsHide: true,
    });
    const chunks: Buffer[] = [];
    child.stdin?.on("error", reject).end(input);
    child.stdout?.on("data", (chunk: Buffer) => chunks.push(chunk));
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

/** The commits that `to` has and `from` lacks. */
export async function commitsBetween(root: string, from: string, to: string): Promise<string[]> {
  return (await git(root, ["rev-list", `${from}..${to}`, "--"])).split("\n").filter(Boolean);
}

/** Read from the disk, to spare a process. In a linked work tree or a submodule, `.git` is a file that names the folder. */
export function isShallow(root: string): boolean {
  const folder = resolvePath(root, /^gitdir: (.*)/.exec(textOf(join(root, ".git")) ?? "")?.[1] ?? ".git");
  return existsSync(resolvePath(folder, textOf(join(folder, "commondir"))?.trim() ?? "", "shallow"));
}
