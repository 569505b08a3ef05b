import type { Catalog } from "../catalog/catalog.js";
import type { Wording } from "../messages/index.js";
import type { Install } from "../options.js";

/** Claude Code stops treating a paste as a command above 800 UTF-16 units, a trailing line break included. */
const LONGEST_COMMAND = 799;
const LONGEST_TASK = 600;

/** How one output names the command and the agents. */
export interface Form {
  command: string;
  /** Empty in legacy mode. */
  prefix: string;
  /** The agents that take no prefix in any mode. */
  unprefixed: readonly string[];
}

export function formOf(install: Install, catalog: Catalog): Form {
  const namespace =
    install.mode === "plugin" && catalog.namespaces.length > 0 && (install.namespace ?? catalog.namespaces[0]);
  const prefix = namespace ? `${namespace}:` : "";
  const own = [...catalog.ownAgents, ...(install.ownAgents ?? [])];
  return {
    command: `/${prefix}orchestrate`,
    prefix,
    unprefixed: own.filter((agent) => !install.agents?.includes(agent)),
  };
}

export function agentName(agent: string, { prefix, unprefixed }: Form): string {
  return unprefixed.includes(agent) ? agent : prefix + agent;
}

export function commandLine({ command }: Form, agents: readonly string[], task: string): string {
  return `${command} custom "${agents.join(",")}" "${task}"`;
}

export function roomForTask(form: Form, agents: readonly string[]): number {
  return Math.min(LONGEST_TASK, LONGEST_COMMAND - commandLine(form, agents, "").length);
}

/** The same step as prose, for a client without the command. It ends in our words, never in a backslash. */
export function promptLine(agents: readonly string[], task: string, { task: { prompt } }: Wording): string {
  return prompt(
    agents.map((agent) => `@agent-${agent}`),
    task,
  );
}
