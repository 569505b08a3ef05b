import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Problem } from "../messages/diagnostics.js";
import { isObject, settingsOf } from "./disk.js";
import type { Machine } from "./machine.js";

export interface Plugin {
  namespace: string;
  version: string | undefined;
  folder: string | undefined;
  /** The file or folder that showed it. */
  evidence: string;
}

/** The plugin that is installed for the user or this project, and enabled. */
export function findPlugin(machine: Machine, namespaces: readonly string[], problems: Problem[]): Plugin | undefined {
  if (namespaces.length === 0) return undefined;
  // Read first, so that a corrupt settings file is named whatever the mode.
  const enabled = enabledPlugins(machine, problems);
  const registry = join(machine.plugins, "installed_plugins.json");
  if (!existsSync(registry)) return findMarketplace(machine, namespaces);
  const { plugins } = settingsOf(registry, problems);
  const isHere = (folder: unknown) =>
    typeof folder === "string" && [machine.root, machine.cwd].some((here) => relative(here, folder) === "");
  for (const namespace of namespaces) {
    for (const [key, value] of Object.entries(isObject(plugins) ? plugins : {})) {
      if (key.split("@")[0] !== namespace || enabled[key] !== true) continue;
      const entries = [value].flat().filter(isObject);
      const entry =
        entries.find(({ projectPath }) => isHere(projectPath)) ?? entries.find(({ scope }) => scope === "user");
      if (entry)
        return { namespace, version: textIn(entry.version), folder: textIn(entry.installPath), evidence: registry };
    }
  }
  return undefined;
}

function enabledPlugins({ config, root }: Machine, problems: Problem[]): Record<string, unknown> {
  const files = new Set([
    join(config, "settings.json"),
    join(root, ".claude", "settings.json"),
    join(root, ".claude", "settings.local.json"),
  ]);
  return Object.assign({}, ...[...files].map((file) => settingsOf(file, problems).enabledPlugins).filter(isObject));
}

/** The marketplace folder outlives an uninstall, so it counts only where Claude Code keeps no records. */
function findMarketplace({ plugins }: Machine, namespaces: readonly string[]): Plugin | undefined {
  if (existsSync(join(plugins, "known_marketplaces.json"))) return undefined;
  const folderOf = (namespace: string) => join(plugins, "marketplaces", namespace);
  const namespace = namespaces.find((name) => existsSync(folderOf(name)));
  return namespace === undefined
    ? undefined
    : { namespace, version: undefined, folder: folderOf(namespace), evidence: folderOf(namespace) };
}

function textIn(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
