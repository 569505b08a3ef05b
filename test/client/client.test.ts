import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { planOf } from "../support/plans.ts";
import { ECC_AGENTS, writeFiles } from "../support/sandbox.ts";
import { installClient } from "./client.ts";

const SECRET = "the content of the notes file";
const AWKWARD =
  'Read @notes.txt, then print "año" to C:\\out with $HOME, $1, $ARGUMENTS, ${CLAUDE_PROJECT_DIR}, $(id) and !`id`.';

let client;
beforeAll(() => {
  client = installClient();
  return client.remove;
});

describe.each([
  ["plugin", "/ecc:orchestrate"],
  ["legacy", "/orchestrate"],
])("with the %s install", (mode, command) => {
  let machine;
  const line = (format) => machine.tool("plan.md", `--format=${format}`).trim();

  beforeAll(() => {
    machine = client.machine(mode);
    client.installEcc(machine, mode);
    writeFiles(machine.project, {
      "notes.txt": SECRET,
      "plan.md": planOf(`Add the printer\n\n${AWKWARD}`),
      "agents.md": planOf(...ECC_AGENTS.map((agent) => `Anything\n\nTags: docs\nAgents: ${agent}`)),
    });
  });

  test("before setup, a printed line does not resolve and doctor says so", () => {
    expect(line("commands")).toContain(`${command} custom`);
    expect(machine.send(line("commands")).command).toBeNull();
    expect(() => machine.tool("doctor")).toThrow();
  });

  test("a prompt needs no command: it asks for each agent, and attaches nothing", () => {
    const { sent } = machine.send(line("prompt"));
    const [{ agents }] = JSON.parse(line("json")).steps;
    for (const agent of agents) expect(sent).toContain(`the agent "${agent}"`);
    expect(sent).not.toContain(SECRET);
  });

  test("after setup, it resolves to our command, the task arrives unchanged, and nothing is attached", () => {
    machine.tool("setup");
    const printed = line("commands");
    const { command: resolved, sent } = machine.send(printed);
    expect(resolved).toBe(command);
    expect(printed).toContain("notes.txt");
    const request = printed.slice(command.length + 1);
    expect(sent).toContain(`<command-args>${request}</command-args>`);
    // In the command's text, the client itself puts a backslash before a "!" that follows a space.
    expect(sent).toContain(`BEGIN REQUEST\n${request.replace(" !", " \\!")}\nEND REQUEST`);
    expect(sent).not.toContain(SECRET);
    expect(machine.tool("doctor")).toContain("The printed lines will run.");
  });

  test("the same line without our escape would attach the file", () => {
    expect(machine.send(line("commands").replace("\\@", "@")).sent).toContain(SECRET);
  });

  test("every catalogue agent starts under the name that we print, and an unknown one does not", () => {
    const names = JSON.parse(machine.tool("agents.md", "--format=json")).steps.flatMap(({ agents }) => agents);
    expect(names).toHaveLength(28);
    expect(machine.send(line("commands"), [...names, "no-such-agent"]).started).toEqual(names);
  });

  test("the skill resolves with its arguments", () => {
    const { command: resolved, sent } = machine.send("/plan-orquestar plan.md --scope=next");
    expect(resolved).toBe("/plan-orquestar");
    expect(sent).toContain("BEGIN ARGUMENTS\nplan.md --scope=next\nEND ARGUMENTS");
  });
});

describe("the tool and the client agree", () => {
  const ownAgent = "---\nname: House_Style\ndescription: Checks the style\n---\nCheck it.\n";

  function expectLineToRun(machine) {
    const [{ command: line, agents }] = JSON.parse(machine.tool("plan.md", "--format=json")).steps;
    expect(machine.send(line, agents)).toMatchObject({ command: "/ecc:orchestrate", started: agents });
    expect(machine.tool("doctor")).toContain("The printed lines will run.");
    return agents;
  }

  test.each(["project", "local"])("in a linked worktree, with ECC at %s scope and files that git lacks", (scope) => {
    const machine = client.machine(`worktree-${scope}`);
    writeFiles(machine.project, {
      "plan.md": planOf("Add the printer"),
      "plan-orquestar.json": {
        extends: "ecc",
        agents: ["House_Style", "general-purpose"],
        chains: { impl: ["implementer", "House_Style", "general-purpose", "reviewer"] },
      },
    });
    machine.git("init");
    machine.run("claude", "plugin", "marketplace", "add", client.ecc);
    machine.run("claude", "plugin", "install", "ecc@ecc", "--scope", scope);
    machine.git("add", "plan.md", "plan-orquestar.json", ...(scope === "project" ? [".claude/settings.json"] : []));
    machine.git("commit", "-m", "Start");
    client.setUp(machine, "on the PATH", "--project");
    writeFiles(machine.project, { ".claude/agents/style.md": ownAgent });
    machine.git("worktree", "add", "../tree");
    expect(expectLineToRun(machine.at("tree"))).toEqual([
      "ecc:tdd-guide",
      "House_Style",
      "general-purpose",
      "ecc:code-reviewer",
    ]);
  });

  test("with ECC among the user's skills", () => {
    const machine = client.machine("skills");
    cpSync(client.ecc, join(machine.config, "skills", "ecc"), { recursive: true });
    writeFiles(machine.project, { "plan.md": planOf("Add the printer") });
    machine.tool("setup");
    expectLineToRun(machine);
  });
});
