import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Problem } from "../messages/index.js";
import { isObject, type Json, listFolder, parseObject, tryRead } from "./disk.js";
import { type Machine, mainWorkTree } from "./machine.js";

interface Plugin {
  namespace: string;
  version?: string | undefined;
  folder: string | undefined;
  /** The file or folder that showed it. */
  evidence: string;
}

const REGISTRY = "installed_plugins.json";

/** The plugin that Claude Code would load here, and a warning for each corrupt settings file, whatever the mode. */
export function findPlugin(machine: Machine, namespaces: readonly string[]) {
  const registry = join(machine.plugins, REGISTRY);
  const files = [...listSettings(machine), registry];
  const settings = files.map((file) => parseObject(tryRead(file) ?? "{}"));
  const problems = files.flatMap((path, i): Problem[] =>
    settings[i] ? [] : [{ code: "corrupt-settings", args: { path }, line: null }],
  );
  const installed = settings.pop()?.plugins;
  const enabled: Json = Object.assign({}, ...settings.map((one) => one?.enabledPlugins).filter(isObject));
  const plugin =
    findInstalled(machine, namespaces, enabled, isObject(installed) ? installed : {}) ??
    findAmongSkills(machine, namespaces, enabled) ??
    findMarketplace(machine, namespaces);
  return { plugin, problems };
}

/** A later file outranks an earlier one. A worktree shares the main work tree's local settings, and not its others. */
export function listSettings({ config, cwd, root, main, managed }: Machine): Set<string> {
  const dropIns = join(managed, "managed-settings.d");
  return new Set([
    join(config, "settings.json"),
    ...[root, cwd].map((folder) => join(folder, ".claude", "settings.json")),
    ...[cwd, root, main].map((folder) => join(folder, ".claude", "settings.local.json")),
    join(managed, "managed-settings.json"),
    ...listFolder(dropIns).flatMap(({ name }) => (/^[^.].*\.json$/.test(name) ? join(dropIns, name) : [])),
  ]);
}

function findInstalled(
  machine: Machine,
  namespaces: readonly string[],
  enabled: Json,
  installed: Json,
): Plugin | undefined {
  const { cwd, root, main } = machine;
  const evidence = join(machine.plugins, REGISTRY);
  const places = [cwd, root, main, join(main, relative(root, cwd))];
  const isHere = (path: unknown) =>
    typeof path === "string" && places.some((here) => relative(here, mainWorkTree(path)) === "");
  for (const namespace of namespaces) {
    for (const [key, value] of Object.entries(installed)) {
      if (key.split("@")[0] !== namespace || enabled[key] !== true) continue;
      const entries = [value].flat().filter(isObject);
      const entry =
        entries.find(({ projectPath }) => isHere(projectPath)) ??
        entries.find(({ scope }) => scope === "user" || scope === "managed");
      if (entry) return { namespace, version: asText(entry.version), folder: asText(entry.installPath), evidence };
    }
  }
  return undefined;
}

/** A plugin among the user's skills needs no install. Its manifest names it, and it is on unless switched off. */
function findAmongSkills({ config }: Machine, namespaces: readonly string[], enabled: Json): Plugin | undefined {
  for (const entry of listFolder(join(config, "skills"))) {
    const folder = join(config, "skills", entry.name);
    const evidence = join(folder, ".claude-plugin", "plugin.json");
    const { name, version } = parseObject(tryRead(evidence)) ?? {};
    const namespace = namespaces.find((each) => each === name && enabled[`${each}@skills-dir`] !== false);
    if (namespace) return { namespace, version: asText(version), folder, evidence };
  }
  return undefined;
}

/** The marketplace folder outlives an uninstall, so it counts only where Claude Code keeps no records. */
function findMarketplace({ plugins }: Machine, namespaces: readonly string[]): Plugin | undefined {
  if ([REGISTRY, "known_marketplaces.json"].some((list) => existsSync(join(plugins, list)))) return undefined;
  return namespaces
    .map((namespace) => {
      const folder = join(plugins, "marketplaces", namespace);
      return { namespace, folder, evidence: folder };
    })
    .find(({ folder }) => existsSync(folder));
}

function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
