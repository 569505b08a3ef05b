import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { planOf } from "../support/plans.ts";
import { writeFiles } from "../support/sandbox.ts";
import { bash, DESTRUCTIVE_GATE, FIRST_CALL_GATE, failed, findCommand, passed } from "./calls.ts";
import { installClient, PLACES } from "./client.ts";

const PLAN = planOf(
  "Shorten the labels\n\nTruncate long names in `src/print.ts`.",
  "Add a tray\n\nCreate `src/tray.ts` with `openTray()` and `TrayState`.",
  "Add a lid",
);
const ANSWER = `steps:
  - id: 1
    tags: [impl]
    task: Truncate each long name that src/print.ts prints
    acceptance: ["No label is wider than the page"]
`;
const options = ["Yes", "No"].map((label) => ({ label, description: label }));
const QUESTION = {
  name: "AskUserQuestion",
  input: { questions: [{ question: "Save it?", header: "Step 1", multiSelect: false, options }] },
};
const SAVED = passed(/plan\.orquestar\.json/);

let client;
beforeAll(() => {
  client = installClient();
  return client.remove;
});

describe.each([
  ["plugin", "/ecc:orchestrate", "ecc:"],
  ["legacy", "/orchestrate", ""],
])("with the %s install, the command %s", (mode, name, prefix) => {
  const gated = (call, gate) => (mode === "plugin" ? [[call, gate]] : []);

  function start(label, place) {
    const machine = client.machine(`${mode} ${label} ${place}`);
    writeFiles(machine.project, { "plan.md": PLAN });
    client.installEcc(machine, mode);
    client.setUp(machine, place);
    const text = readFileSync(join(machine.config, "commands", `${name.replace(":", "/")}.md`), "utf8");
    const command = (ending) => findCommand(text, ending);
    /** Sends the request, and expects each of the model's calls to give the result beside it. */
    function converse(request, exchange) {
      const session = machine.send(
        `${name} ${request}`,
        exchange.map(([call]) => call),
      );
      expect(session.command).toBe(name);
      expect(session.sent).toContain(`BEGIN REQUEST\n${request}\nEND REQUEST`);
      expect(session.results).toEqual(exchange.flatMap(([, result]) => result ?? []));
      return session;
    }
    return { machine, text, command, converse };
  }

  test.each(PLACES)("reads a step, runs its chain and saves a note, with no permission for the program %s", (place) => {
    const { machine, command, converse } = start("step", place);
    const review = `${command("--format=review")} 'plan.md'`;
    const next = bash(review.replace(" --format=review", ""));
    const answer = bash(`${command("<<'ANSWER'")}\n${ANSWER}ANSWER`);
    const note = command("--note=.*").replace("<what is left>", "Cut the tray'\\''s name too");
    const agents = [`${prefix}tdd-guide`, `${prefix}typescript-reviewer`];
    const { asked, started } = converse("next plan.md", [
      ...gated(bash(review), FIRST_CALL_GATE),
      [bash(review), passed(/^# Second reading.*^1\. Shorten the labels[^\n]*$(?!\n2)/ms)],
      ...gated(answer, DESTRUCTIVE_GATE),
      [answer, SAVED],
      [next, passed(`^${name} custom "${agents}" .*Truncate each long name`)],
      ...agents.map((agent) => [agent, passed(/Done\./)]),
      [QUESTION, passed(/"Yes"/)],
      [bash(note), SAVED],
      [next, passed(/Cut the tray's name too/)],
      [bash("touch other.txt"), failed(/no permission/)],
    ]);
    expect({ asked, started }).toEqual({ asked: ["touch other.txt"], started: agents });
    expect(existsSync(join(machine.project, "other.txt"))).toBe(false);
  });

  test.each(PLACES)("settles a plan that is behind its code, with no permission for the program %s", (place) => {
    const { machine, text, command, converse } = start("behind", place);
    machine.git("init");
    for (const files of [{}, { "src/tray.ts": "export type TrayState = {};\nexport function openTray() {}\n" }]) {
      writeFiles(machine.project, files);
      machine.git("add", ".");
      machine.git("commit", "-m", "Save");
    }
    const review = bash(command("--format=review"));
    const [, set] = /starting it with `(.+ set)`/.exec(text);
    const { asked } = converse("next", [
      ...gated(review, FIRST_CALL_GATE),
      [review, passed(/behind its code.*plan-orquestar set plan\.md 2 --status=done/s)],
      [QUESTION, passed(/"Yes"/)],
      [bash(`${set} 'plan.md' '2' '--status=done'`), SAVED],
      [review, passed(/^# Second reading.*^1\. Shorten the labels/ms)],
    ]);
    expect(asked).toEqual([]);
  });

  // This is why the command asks its questions with a tool.
  test("loses its permission once the user has typed a reply", () => {
    const { command, converse } = start("reply", PLACES[0]);
    const note = bash(command("--note=.*").replace("<what is left>", "Cut the names"));
    const { asked } = converse("next", [
      ...gated(note, FIRST_CALL_GATE),
      [note, SAVED],
      [{ reply: "Yes, save that note." }],
      [note, failed(/no permission/)],
    ]);
    expect(asked).toEqual([note.input.command]);
  });
});
