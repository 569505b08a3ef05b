import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Problem } from "../messages/diagnostics.js";
import { entriesOf, isObject, objectIn, settingsOf, textOf } from "./disk.js";
import { type Machine, mainWorkTree } from "./machine.js";

export interface Plugin {
  namespace: string;
  version: string | undefined;
  folder: string | undefined;
  /** The file or folder that showed it. */
  evidence: string;
}

type Enabled = Record<string, unknown>;

const REGISTRY = "installed_plugins.json";

/** The plugin that Claude Code would load here. */
export function findPlugin(machine: Machine, namespaces: readonly string[], problems: Problem[]): Plugin | undefined {
  if (namespaces.length === 0) return undefined;
  // Read first, so that a corrupt settings file is named whatever the mode.
  const enabled = enabledPlugins(machine, problems);
  return (
    findInstalled(machine, namespaces, enabled, problems) ??
    findAmongSkills(machine, namespaces, enabled) ??
    findMarketplace(machine, namespaces)
  );
}

/** A later file outranks an earlier one. A worktree shares the main work tree's local settings, and not its others. */
function enabledPlugins({ config, cwd, root, main, managed }: Machine, problems: Problem[]): Enabled {
  const dropIns = join(managed, "managed-settings.d");
  const files = new Set([
    join(config, "settings.json"),
    ...[root, cwd].map((folder) => join(folder, ".claude", "settings.json")),
    ...[cwd, root, main].map((folder) => join(folder, ".claude", "settings.local.json")),
    join(managed, "managed-settings.json"),
    ...entriesOf(dropIns).flatMap(({ name }) => (/^[^.].*\.json$/.test(name) ? join(dropIns, name) : [])),
  ]);
  return Object.assign({}, ...[...files].map((file) => settingsOf(file, problems).enabledPlugins).filter(isObject));
}

function findInstalled(
  { plugins: folder, cwd, root, main }: Machine,
  namespaces: readonly string[],
  enabled: Enabled,
  problems: Problem[],
): Plugin | undefined {
  const registry = join(folder, REGISTRY);
  const { plugins } = settingsOf(registry, problems);
  const places = [cwd, root, main, join(main, relative(root, cwd))];
  const isHere = (path: unknown) =>
    typeof path === "string" && places.some((here) => relative(here, mainWorkTree(path)) === "");
  for (const namespace of namespaces) {
    for (const [key, value] of Object.entries(isObject(plugins) ? plugins : {})) {
      if (key.split("@")[0] !== namespace || enabled[key] !== true) continue;
      const entries = [value].flat().filter(isObject);
      const entry =
        entries.find(({ projectPath }) => isHere(projectPath)) ??
        entries.find(({ scope }) => scope === "user" || scope === "managed");
      if (entry)
        return { namespace, version: textIn(entry.version), folder: textIn(entry.installPath), evidence: registry };
    }
  }
  return undefined;
}

/** A plugin among the user's skills needs no install. Its manifest names it, and it is on unless switched off. */
function findAmongSkills({ config }: Machine, namespaces: readonly string[], enabled: Enabled): Plugin | undefined {
  for (const entry of entriesOf(join(config, "skills"))) {
    const folder = join(config, "skills", entry.name);
    const evidence = join(folder, ".claude-plugin", "plugin.json");
    const { name, version } = objectIn(textOf(evidence) ?? "{}") ?? {};
    const namespace = namespaces.find((each) => each === name && enabled[`${each}@skills-dir`] !== false);
    if (namespace) return { namespace, version: textIn(version), folder, evidence };
  }
  return undefined;
}

/** The marketplace folder outlives an uninstall, so it counts only where Claude Code keeps no records. */
function findMarketplace({ plugins }: Machine, namespaces: readonly string[]): Plugin | undefined {
  if ([REGISTRY, "known_marketplaces.json"].some((list) => existsSync(join(plugins, list)))) return undefined;
  const folderOf = (namespace: string) => join(plugins, "marketplaces", namespace);
  const namespace = namespaces.find((name) => existsSync(folderOf(name)));
  return namespace === undefined
    ? undefined
    : { namespace, version: undefined, folder: folderOf(namespace), evidence: folderOf(namespace) };
}

function textIn(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
