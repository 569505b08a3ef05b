import { existsSync } from "node:fs";
import { join } from "node:path";
import { agentsOfRole, type Catalog, standardAgents } from "../catalog/catalog.js";
import type { Problem } from "../messages/diagnostics.js";
import type { Install } from "../options.js";
import type { Mode, Skill } from "../result.js";
import { entriesOf, textOf } from "./disk.js";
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

const AGENT_NAME = /^[a-z0-9][a-z0-9-]{0,39}$/;

export function detectInstall(
  machine: Machine,
  catalog: Catalog,
  given: Mode | undefined,
  problems: Problem[],
): FoundInstall {
  const known = [...standardAgents(catalog), ...Object.values(catalog.roles).flatMap(agentsOfRole)];
  const wanted = catalog.namespaces.length > 0 ? given : "legacy";
  const plugin = wanted === "legacy" ? undefined : findPlugin(machine, catalog.namespaces, problems);
  const own = claudeFolders(machine).flatMap((folder) => agentsIn(join(folder, "agents"), known));
  const mode = wanted ?? (plugin ? "plugin" : "legacy");
  const namespace = mode === "plugin" ? (plugin?.namespace ?? catalog.namespaces[0]) : undefined;
  const inPlugin = plugin?.folder ? agentsIn(join(plugin.folder, "agents"), known) : [];
  const evidence =
    mode === "plugin"
      ? plugin?.evidence
      : own.find(({ name }) => known.includes(name) && !catalog.ownAgents.includes(name))?.file;
  const agents = (mode === "plugin" ? inPlugin : own).map(({ name }) => name);
  const candidates = [
    ...commandFiles(machine, namespace),
    ...(plugin?.folder ? providers(plugin.folder, undefined) : []),
  ];
  const commandFile = candidates.find((file) => existsSync(file));
  return {
    mode,
    namespace,
    detected: evidence !== undefined || given !== undefined,
    isPresent: evidence !== undefined,
    commandInstalled: evidence === undefined ? undefined : commandFile !== undefined,
    agents: evidence !== undefined && agents.length > 0 ? agents : undefined,
    // One output uses one form, so a bare copy of a plugin's agent is never chosen.
    ownAgents:
      mode === "plugin"
        ? own.map(({ name }) => name).filter((name) => !known.includes(name) || catalog.ownAgents.includes(name))
        : [],
    evidence,
    version: plugin?.version,
    pluginFolder: plugin?.folder,
    commandFile,
  };
}

/** Where `setup` puts the command under one Claude Code folder. */
export function commandPath(folder: string, namespace: string | undefined): string {
  return join(folder, "commands", namespace ?? "", "orchestrate.md");
}

/** The files that would give the command, the one that wins first: a skill shadows a command, the user's the project's. */
export function commandFiles(machine: Machine, namespace: string | undefined): string[] {
  const files = claudeFolders(machine).flatMap((folder) => providers(folder, namespace));
  return [...files.filter((file) => file.endsWith("SKILL.md")), ...files.filter((file) => !file.endsWith("SKILL.md"))];
}

function providers(folder: string, namespace: string | undefined): string[] {
  return [...(namespace ? [] : [join(folder, "skills", "orchestrate", "SKILL.md")]), commandPath(folder, namespace)];
}

/** Claude Code knows an agent by the name in its front matter, which for a catalogue's agents is the file's. */
function agentsIn(folder: string, known: readonly string[]): { name: string; file: string }[] {
  return entriesOf(folder).flatMap((entry) => {
    const file = join(folder, entry.name);
    if (entry.isDirectory()) return agentsIn(file, known);
    if (!entry.name.endsWith(".md")) return [];
    const stem = entry.name.slice(0, -3);
    const name = known.includes(stem)
      ? stem
      : (/^name: *["']?([^\s"']+)/m.exec(textOf(file)?.slice(0, 2000) ?? "")?.[1] ?? stem);
    return AGENT_NAME.test(name) ? [{ name, file }] : [];
  });
}

export function installedSkills(machine: Machine, { pluginFolder }: FoundInstall): Skill[] {
  const folders = [...claudeFolders(machine), ...(pluginFolder ? [pluginFolder] : [])].map((folder) =>
    join(folder, "skills"),
  );
  const skills = folders.flatMap((folder) =>
    entriesOf(folder).map(({ name }) => ({ name, path: join(folder, name, "SKILL.md") })),
  );
  const usable = skills.filter(({ name, path }) => /^[a-z0-9-]+$/.test(name) && existsSync(path));
  return [...new Map(usable.toReversed().map((skill) => [skill.name, skill])).values()].reverse();
}
