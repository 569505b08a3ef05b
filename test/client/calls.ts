import { expect } from "vitest";

export const bash = (command) => ({ name: "Bash", input: { command } });

/** The command line of an installed text that has this ending, filled in for the first step of plan.md. */
export function findCommand(text, ending) {
  const [, line] = new RegExp(`^ {4,}(.+${ending})$`, "m").exec(text);
  return line.replace(/<plan>|<path>/, "plan.md").replace("<id>", "1");
}

export const passed = (text) => ({ failed: false, text: expect.stringMatching(text) });
export const failed = (text) => ({ failed: true, text: expect.stringMatching(text) });
export const FIRST_CALL_GATE = failed(/Fact-Forcing Gate.*Before the first Bash command/s);
export const DESTRUCTIVE_GATE = failed(/Fact-Forcing Gate.*Destructive command/s);
