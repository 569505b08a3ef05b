import type { Catalog, Role } from "../catalog/catalog.js";

/** Who can fill the roles for one step. */
export interface Cast {
  catalog: Catalog;
  language: string;
  pytorch: boolean;
  /** Nothing if that is not known, in which case the catalogue's standard agents are taken to be there. */
  installed: ReadonlySet<string> | undefined;
}

/** An agent in a chain. */
export interface Member {
  agent: string;
  role: string;
  does: Role["does"];
  /** The specialist that is not installed, if this is its stand-in. */
  insteadOf?: string;
}

/** The member for a role, or for an agent that a chain or a plan names directly. */
export function memberFor(entry: string, { catalog, language, pytorch, installed }: Cast): Member {
  const role = Object.hasOwn(catalog.roles, entry) ? catalog.roles[entry] : undefined;
  if (!role) return { agent: entry, role: entry, does: undefined };
  const member = (agent: string): Member => ({ agent, role: entry, does: role.does });
  const extra = role.whenInstalled?.[language];
  if (extra && installed?.has(extra)) return member(extra);
  const specialist = (pytorch && language === "python" && role.specialists?.pytorch) || role.specialists?.[language];
  if (!specialist) return member(role.agent);
  const needsStandIn = installed && !installed.has(specialist) && installed.has(role.agent);
  return needsStandIn ? { ...member(role.agent), insteadOf: specialist } : member(specialist);
}
