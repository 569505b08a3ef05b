import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { planOf } from "../support/plans.ts";
import { writeFiles } from "../support/sandbox.ts";
import { bash, DESTRUCTIVE_GATE, FIRST_CALL_GATE, failed, findCommand, passed } from "./calls.ts";
import { installClient, PLACES } from "./client.ts";

const TASK = `Move the "paper size" table from \`src/print.ts\` into src/paper.ts, and keep each size's value; $HOME, $(date) and {a,b} stay text`;
// The gate skips what is in quotes, so this task has none.
const GATED = "steps:\n  - id: 2\n    task: Truncate the long names of the trays\n";

let client;
beforeAll(() => {
  client = installClient();
  return client.remove;
});

test.each(PLACES)(
  "the skill's whole exchange passes ECC's gate and needs no permission, with the program %s",
  (place) => {
    const machine = client.machine(place);
    writeFiles(machine.project, {
      "plan.md": planOf(
        "Update the printer\n\nThe sizes of `src/print.ts` go in `src/paper.ts`.",
        "Label the trays\n\nTruncate their long names.",
      ),
    });
    client.installEcc(machine, "plugin");
    client.setUp(machine, place);
    const skill = readFileSync(join(machine.config, "skills/plan-orquestar/SKILL.md"), "utf8");
    const command = (ending) => findCommand(skill, ending);
    const review = bash(command("=review"));
    const send = (yaml) => bash(`${command("<<'ANSWER'")}\n${yaml}ANSWER`);
    const answer = (task) => {
      const steps = [{ id: 1, tags: ["refactor"], task, acceptance: ["src/print.ts holds no size"] }];
      return send(stringify({ steps }, { defaultKeyType: "PLAIN", defaultStringType: "QUOTE_DOUBLE", lineWidth: 0 }));
    };
    const exchange = [
      [review, FIRST_CALL_GATE],
      [review, passed(/^# Second reading.*^1\. Update the printer.*^2\. Label the trays/ms)],
      [{ name: "Read", input: { file_path: join(machine.project, "plan.md") } }, passed(/Update the printer/)],
      [answer(TASK.replace("paper.ts", "ink.ts")), failed(/"src\/ink.ts" is in neither/)],
      [answer(TASK), passed(/plan\.orquestar\.json/)],
      [send(GATED), DESTRUCTIVE_GATE],
      [send(GATED), passed(/plan\.orquestar\.json/)],
      [
        bash(`${command(" --yes")} 'plan.md' '--scope=next'`),
        passed(/refactor-cleaner.*Update the printer \(lines 1-3\)\. Move the/),
      ],
      [review, passed(/^Nothing to review/)],
      [bash("touch other.txt"), failed(/no permission/)],
    ];
    const { results, asked } = machine.send(
      "/plan-orquestar plan.md",
      exchange.map(([call]) => call),
    );
    expect(results).toEqual(exchange.map(([, result]) => result));
    // The skill allows its own program, and no other.
    expect(asked).toEqual(["touch other.txt"]);
  },
);
