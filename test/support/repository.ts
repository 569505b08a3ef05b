import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import v8 from "node:v8";
import { expect, vi } from "vitest";
import { main } from "../../src/commands/main.ts";
import { sandbox } from "./sandbox.ts";

const { writeSync } = fs;
const SHELL = `set -e
  export GIT_EDITOR=true GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
  save() { git add -A; git commit -q --allow-empty -m Save; }
  finish() { git add -A; git commit -q --allow-empty -m "Build $1" -m "Plan-File: \${2:-$PLAN}
Plan-Step: $1"; }
  work() { echo "$1" > "work-$1.txt"; finish "$@"; }
  undo() { git revert --no-edit "$@"; }
  edit() { text=$(cat "\${3:-$PLAN}"); [[ $text == *"$1"* ]]; printf '%s\\n' "\${text/"$1"/$2}" > "\${3:-$PLAN}"; }
  plan-orquestar() { "$NODE" "$CLI" "$@"; }
  mark() { plan-orquestar set "$PLAN" "$@"; }`;

/**
 * A sandbox with its files committed, whose first file, or the folder `tasks`, is the plan. `sh` runs a script with the functions above. `command` runs the
 * command line in this process, which is several times quicker than starting it.
 */
export function repository(files: Record<string, unknown>, script = ":") {
  const box = sandbox(files);
  const plan = Object.keys(files)[0].replace(/^tasks\/.*/, "tasks");
  if (!files["plan.md"]) fs.rmSync(join(box.project, "plan.md"));
  const sh = (lines: string) => {
    const { status, stdout, stderr } = box.shell(`PLAN='${plan}'; ${SHELL}\n${lines}`);
    expect(status, `${lines}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  };

  async function command(args: string[], folder = ".") {
    const output = ["", "", ""];
    const [cwd, env] = [process.cwd(), process.env];
    const spies = [
      vi.spyOn(v8, "setFlagsFromString").mockReturnValue(),
      vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes, ...rest) => {
        if (descriptor > 2) return writeSync(descriptor, bytes, ...rest);
        output[descriptor] += bytes;
        return bytes.length;
      }),
    ];
    syncBuiltinESMExports();
    process.chdir(join(box.project, folder));
    process.env = { ...box.env, CLAUDE_CONFIG_DIR: box.config };
    try {
      const status = await main(args);
      expect(status, output[2]).toBe(0);
      return { stdout: output[1], stderr: output[2] };
    } finally {
      process.env = env;
      process.chdir(cwd);
      for (const spy of spies) spy.mockRestore();
      syncBuiltinESMExports();
    }
  }
  const result = async (path = plan, ...flags) => JSON.parse((await command([path, "--format=json", ...flags])).stdout);
  const statuses = async (...args) => (await result(...args)).steps.map(({ status }) => status).join(" ");

  sh(`git init -qb main; save; ${script}`);
  return { ...box, sh, command, result, statuses, set: (...args) => command(["set", plan, ...args]) };
}
