import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Catalog, listRoleAgents, standardAgents } from "../catalog/catalog.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Install } from "../options.js";
import type { Mode, Skill } from "../result.js";
import { CLIENT_AGENT, ownAgentsIn, pluginAgentsIn } from "./agents.js";
import { entriesOf } from "./disk.js";
import { claudeFolders, type Machine } from "./machine.js";
import { findPlugin } from "./plugin.js";

/** An install, with where each thing was found. */
export interface FoundInstall extends Install {
  /** Whether any agents of this mode were found; `detected` is also true under --mode. */
  isPresent: boolean;
  evidence: string | undefined;
  version: string | undefined;
  pluginFolder: string | undefined;
  commandFile: string | undefined;
}

const AS_COMMAND = "orchestrate.md";
const AS_SKILL = "orchestrate/SKILL.md";

export function detectInstall(
  machine: Machine,
  catalog: Catalog,
  given: Mode | undefined,
  problems: Problem[],
): FoundInstall {
  const known = [...standardAgents(catalog), ...Object.values(catalog.roles).flatMap(listRoleAgents)];
  const wanted = catalog.namespaces.length > 0 ? given : "legacy";
  const plugin = wanted === "legacy" ? undefined : findPlugin(machine, catalog.namespaces, problems);
  const own = claudeFolders(machine, "agents").flatMap(ownAgentsIn);
  const mode = wanted ?? (plugin ? "plugin" : "legacy");
  const namespace = mode === "plugin" ? (plugin?.namespace ?? catalog.namespaces[0]) : undefined;
  const inPlugin = plugin?.folder ? pluginAgentsIn(join(plugin.folder, "agents")) : [];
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
    isPresent: evidence !== undefined,
    commandInstalled: evidence === undefined ? undefined : commandFile !== undefined,
    agents: evidence !== undefined && agents.length > 0 ? agents : undefined,
    ownAgents: [...new Set([...unprefixed, CLIENT_AGENT])],
    evidence,
    version: plugin?.version,
    pluginFolder: plugin?.folder,
    commandFile,
  };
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

export function installedSkills(machine: Machine, { pluginFolder }: FoundInstall): Skill[] {
  const folders = [...claudeFolders(machine, "skills"), ...(pluginFolder ? [join(pluginFolder, "skills")] : [])];
  const skills = folders.flatMap((folder) =>
    entriesOf(folder).map(({ name }) => ({ name, path: join(folder, name, "SKILL.md") })),
  );
  const usable = skills.filter(({ name, path }) => /^[a-z0-9-]+$/.test(name) && existsSync(path));
  return [...new Map(usable.toReversed().map((skill) => [skill.name, skill])).values()].reverse();
}
