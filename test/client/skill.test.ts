import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { planOf } from "../support/plans.ts";
import { CLI, writeFiles } from "../support/sandbox.ts";
import { installClient } from "./client.ts";

const TASK = `Move the "paper size" table from \`src/print.ts\` into src/paper.ts, and keep each size's value; $HOME, $(date) and {a,b} stay text`;

const SETUPS = {
  "on the PATH": (machine) => {
    onTestFinished(client.putOnPath());
    machine.tool("setup");
  },
  "in an npx cache": (machine) => {
    const cache = join(machine.project, "../_npx");
    cpSync(dirname(CLI), join(cache, "node_modules/plan-orquestar/dist"), { recursive: true });
    machine.run("node", join(cache, "node_modules/plan-orquestar/dist/cli.js"), "setup");
  },
};

let client;
beforeAll(() => {
  client = installClient();
  return client.remove;
});

test.each(Object.keys(SETUPS))("the skill's whole exchange needs no permission, with the program %s", (where) => {
  const machine = client.machine(where);
  writeFiles(machine.project, {
    "plan.md": planOf("Update the printer\n\nThe sizes of `src/print.ts` go in `src/paper.ts`.", "Add a tray"),
  });
  SETUPS[where](machine);
  const skill = readFileSync(join(machine.config, "skills/plan-orquestar/SKILL.md"), "utf8");
  const [review, send, show] = [/^ +(.+=review)$/m, /^ +(.+<<'ANSWER')$/m, /^ +(.+ --yes)$/m].map((line) =>
    line.exec(skill)[1].replace("<plan>", "plan.md"),
  );
  const bash = (command) => ({ name: "Bash", input: { command } });
  const answer = (task) => {
    const steps = [{ id: 1, tags: ["refactor"], task, acceptance: ["src/print.ts holds no size"] }, { id: 2 }];
    return bash(
      `${send}\n${stringify({ steps }, { defaultKeyType: "PLAIN", defaultStringType: "QUOTE_DOUBLE", lineWidth: 0 })}ANSWER`,
    );
  };
  const calls = [
    bash(review),
    { name: "Read", input: { file_path: join(machine.project, "plan.md") } },
    answer(TASK.replace("paper.ts", "ink.ts")),
    answer(TASK),
    bash(`${show} 'plan.md'`),
    bash(review),
    bash("touch other.txt"),
  ];
  const { results } = machine.send(
    "/plan-orquestar plan.md",
    calls.map((call) => JSON.stringify(call)),
  );
  expect(results).toEqual([
    { failed: false, text: expect.stringContaining("That is every step to review.") },
    { failed: false, text: expect.stringContaining("Update the printer") },
    { failed: true, text: expect.stringContaining('"src/ink.ts" is in neither') },
    { failed: false, text: expect.stringContaining("plan.orquestar.json") },
    { failed: false, text: expect.stringMatching(/refactor-cleaner.*Update the printer \(lines 1-3\)\. Move the/) },
    { failed: false, text: expect.stringContaining("Nothing to review") },
    // The skill allows its own program, and no other.
    { failed: true, text: expect.stringMatching(/approv|permission|blocked/i) },
  ]);
});
