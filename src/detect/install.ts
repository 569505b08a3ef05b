import { existsSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { AGENT_NAME, type Catalog, listRoleAgents, standardAgents } from "../catalog/index.js";
import type { Mode, Skill } from "../result.js";
import { listFolder, tryRead, tryStat } from "./disk.js";
import { claudeFolders, type Machine } from "./machine.js";
import { findPlugin } from "./plugin.js";

export type FoundInstall = ReturnType<typeof detectInstall>;

/** The agent that Claude Code brings itself. */
const CLIENT_AGENT = "general-purpose";
const FRONT_MATTER = /^---[ \t]*\r?(\n[\s\S]*?)\n---/;
const NAME_FIELD = /^name:[ \t]+(["']?)(.*?)\1[ \t]*(?: #.*)?$/m;
/** A link may lead to a whole disk. */
const MOST_FOLDERS = 500;
const AS_COMMAND = "orchestrate.md";
const AS_SKILL = "orchestrate/SKILL.md";

/** The install, with where each thing was found. */
export function detectInstall(machine: Machine, catalog: Catalog, given: Mode | undefined) {
  const known = [...standardAgents(catalog), ...Object.values(catalog.roles).flatMap(listRoleAgents)];
  const wanted = catalog.namespaces.length > 0 ? given : "legacy";
  const { plugin, problems = [] } = wanted === "legacy" ? {} : findPlugin(machine, catalog.namespaces);
  const own = claudeFolders(machine, "agents").flatMap((folder) => findAgents(folder, false));
  const mode = wanted ?? (plugin ? "plugin" : "legacy");
  const namespace = mode === "plugin" ? (plugin?.namespace ?? catalog.namespaces[0]) : undefined;
  const inPlugin = plugin?.folder ? findAgents(join(plugin.folder, "agents"), true) : [];
  const evidence =
    mode === "plugin"
      ? plugin?.evidence
      : own.find(({ name }) => known.includes(name) && !catalog.ownAgents.includes(name))?.file;
  const agents = [...new Set((mode === "plugin" ? inPlugin : own).map(({ name }) => name))];
  // One output uses one form, so a bare copy of a plugin's agent is never chosen.
  const unprefixed = (mode === "plugin" ? own : [])
    .map(({ name }) => name)
    .filter((name) => !known.includes(name) || catalog.ownAgents.includes(name));
  const candidates = [
    ...commandFiles(machine, namespace),
    ...(plugin?.folder ? [join(plugin.folder, "skills", AS_SKILL), commandPath(plugin.folder, undefined)] : []),
  ];
  const commandFile = candidates.find((file) => existsSync(file));
  return {
    mode,
    namespace,
    detected: evidence !== undefined || given !== undefined,
    commandInstalled: evidence === undefined ? undefined : commandFile !== undefined,
    agents: evidence !== undefined && agents.length > 0 ? agents : undefined,
    ownAgents: [...new Set([...unprefixed, CLIENT_AGENT])],
    /** The file that shows agents of this mode; `detected` is also true under --mode. */
    evidence,
    version: plugin?.version,
    pluginFolder: plugin?.folder,
    commandFile,
    problems,
  };
}

/**
 * The user's and the project's agents count at any depth and through links, if they state a name. In a plugin the file's
 * name serves where none is stated, and a subfolder's agents are in another namespace.
 */
function findAgents(top: string, isPlugin: boolean): { name: string; file: string }[] {
  const agents = [];
  const folders = [top];
  const seen = new Set<string>();
  for (const folder of folders) {
    const entries = listFolder(folder);
    const real = entries.length > 0 && realpathSync.native(folder);
    if (!real || seen.has(real)) continue;
    seen.add(real);
    for (const entry of entries) {
      const file = join(folder, entry.name);
      const text = file.endsWith(".md") ? tryRead(file) : undefined;
      if (text !== undefined) {
        const stated = NAME_FIELD.exec(FRONT_MATTER.exec(text)?.[1] ?? "")?.[2];
        agents.push({ file, name: stated ?? (isPlugin ? basename(file, ".md") : "") });
      } else if (!isPlugin && folders.length < MOST_FOLDERS && tryStat(file)?.isDirectory()) folders.push(file);
    }
  }
  return agents.filter(({ name }) => AGENT_NAME.test(name));
}

/** Where `setup` puts the command under one Claude Code folder. */
export function commandPath(folder: string, namespace: string | undefined): string {
  return join(folder, "commands", namespace ?? "", AS_COMMAND);
}

/** The files that would give the command, the one that wins first: a skill shadows a command, the user's the project's. */
export function commandFiles(machine: Machine, namespace: string | undefined): string[] {
  return [
    ...(namespace ? [] : claudeFolders(machine, "skills")).map((folder) => join(folder, AS_SKILL)),
    ...claudeFolders(machine, "commands").map((folder) => join(folder, namespace ?? "", AS_COMMAND)),
  ];
}

export function installedSkills(machine: Machine, pluginFolder: string | undefined): Skill[] {
  const folders = [...claudeFolders(machine, "skills"), ...(pluginFolder ? [join(pluginFolder, "skills")] : [])];
  const skills = folders.flatMap((folder) =>
    listFolder(folder).map(({ name }) => ({ name, path: join(folder, name, "SKILL.md") })),
  );
  const usable = skills.filter(({ name, path }) => /^[a-z0-9-]+$/.test(name) && existsSync(path));
  return [...new Map(usable.toReversed().map((skill) => [skill.name, skill])).values()].reverse();
}
