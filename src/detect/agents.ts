import { realpathSync } from "node:fs";
import { basename, sep } from "node:path";
import { entriesOf, headOf, statOf, textOf } from "./disk.js";

export interface AgentFile {
  name: string;
  file: string;
}

/** The agent that Claude Code brings itself. */
export const CLIENT_AGENT = "general-purpose";

/** The names that a line can hold. */
const AGENT_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;
const FRONT_MATTER = /^---[ \t]*\r?(\n[\s\S]*?)\n---/;
const NAME_FIELD = /^name:[ \t]+(["']?)(.*?)\1[ \t]*(?: #.*)?$/m;
/** A link may lead to a whole disk. */
const MOST_FOLDERS = 500;

/** The user's or the project's agents, at any depth and through links. A file that states no name is no agent. */
export function ownAgentsIn(top: string): AgentFile[] {
  const agents: AgentFile[] = [];
  const folders = [top];
  const seen = new Set<string>();
  for (const folder of folders) {
    const { files, subfolders } = list(folder);
    const real = files.length + subfolders.length > 0 && realpathSync.native(folder);
    if (!real || seen.has(real)) continue;
    seen.add(real);
    agents.push(...files.map((file) => ({ file, name: statedName(file) ?? "" })));
    folders.push(...subfolders.slice(0, MOST_FOLDERS - folders.length));
  }
  return agents.filter(({ name }) => AGENT_NAME.test(name));
}

/** In a plugin the file's name serves where none is stated, and a subfolder's agents are in another namespace. */
export function pluginAgentsIn(folder: string): AgentFile[] {
  return list(folder)
    .files.map((file) => ({ file, name: statedName(file) ?? basename(file, ".md") }))
    .filter(({ name }) => AGENT_NAME.test(name));
}

function list(folder: string): { files: string[]; subfolders: string[] } {
  const [files, subfolders]: [string[], string[]] = [[], []];
  for (const entry of entriesOf(folder)) {
    const path = folder + sep + entry.name;
    const target = entry.isSymbolicLink() ? statOf(path) : entry;
    if (target?.isDirectory()) subfolders.push(path);
    else if (target?.isFile() && path.endsWith(".md")) files.push(path);
  }
  return { files, subfolders };
}

function statedName(file: string): string | undefined {
  // Every run reads every agent, and the prompts are long.
  const front = FRONT_MATTER.exec(headOf(file)) ?? FRONT_MATTER.exec(textOf(file) ?? "");
  return NAME_FIELD.exec(front?.[1] ?? "")?.[2];
}
