import { execFile } from "node:child_process";

/** A repository's own configuration must not get to run programs. */
const SAFE = ["-c", "core.fsmonitor=false", "-c", "log.showSignature=false", "--no-optional-locks"];
/** A partial clone would fetch the files that it lacks, and this tool opens no connection. */
const OFFLINE = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };

export function git(cwd: string, args: string[], input?: string, encoding: BufferEncoding = "utf8"): Promise<string> {
  const options = { cwd, encoding, env: { ...process.env, ...OFFLINE }, maxBuffer: Infinity, windowsHide: true };
  return new Promise((resolve, reject) => {
    const { stdin } = execFile("git", [...SAFE, ...args], options, (error, output) => {
      if (!error) resolve(output);
      else reject(error.syscall ? error : new Error(`git ${args[0]}: exit ${error.code}`));
    });
    // If git stops reading, its exit code says so.
    stdin?.on("error", () => {}).end(input);
  });
}

/** The commits that `to` has and `from` lacks. */
export async function commitsBetween(root: string, from: string, to: string): Promise<string[]> {
  return (await git(root, ["rev-list", `${from}..${to}`, "--"])).split("\n").filter(Boolean);
}
