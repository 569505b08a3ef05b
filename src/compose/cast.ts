import { type Catalog, defaultCatalog, standardAgents } from "../catalog/index.js";
import type { Options } from "../options.js";

/** Who can fill the roles of a chain, and how one output names them. */
export interface Cast {
  catalog: Catalog;
  language: string;
  pytorch: boolean;
  /** Nothing if that is not known, in which case the catalogue's standard agents are taken to be there. */
  installed: ReadonlySet<string> | undefined;
  /** The catalogue's agents and the installed ones. */
  agents: string[];
  /** "ecc:", or empty in legacy mode. */
  prefix: string;
  /** The agents that take no prefix in any mode. */
  unprefixed: readonly string[];
}

export function readCast(options: Options): Cast {
  const {
    catalog = defaultCatalog(),
    install = { mode: "legacy" },
    lang,
    projectLang = "unknown",
    pytorch = false,
  } = options;
  const { mode, ownAgents = [], namespace = catalog.namespaces[0] } = install;
  const installed = install.agents && new Set([...install.agents, ...ownAgents]);
  const specialist = catalog.roles.reviewer?.whenInstalled?.[projectLang];
  return {
    catalog,
    // A language that only some installs have agents for is `unknown` without them, unless the user asked for it.
    language: lang ?? (specialist && !installed?.has(specialist) ? "unknown" : projectLang),
    pytorch,
    installed,
    agents: [...new Set([...standardAgents(catalog), ...(installed ?? ownAgents)])],
    prefix: mode === "plugin" && catalog.namespaces.length > 0 && namespace ? `${namespace}:` : "",
    unprefixed: [...catalog.ownAgents, ...ownAgents].filter((agent) => !install.agents?.includes(agent)),
  };
}
