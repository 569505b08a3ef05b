/** A command with which the project checks itself. */
export interface Check {
  /** From the project's root, with forward slashes: `.` or `api`. */
  folder: string;
  /** As it is run inside that folder. */
  command: string;
  /** The project language that it serves, if it serves only one. */
  language?: string;
}

/** One place in a chain. The order of a catalogue's roles is the order in which they run. */
export interface Role {
  /** The agent for any language, and the stand-in for a specialist that is not installed. */
  agent: string;
  does?: "write" | "review" | undefined;
  /** By project language. */
  specialists?: Record<string, string> | undefined;
  /** Specialists that only some installs have. */
  whenInstalled?: Record<string, string> | undefined;
}

/** A set of agents and the chains that they form. */
export interface Catalog {
  name: string;
  /** Plugin namespaces under which the set is published, the current one first. */
  namespaces: string[];
  roles: Record<string, Role>;
  /** Tag to roles or agents, in the order in which tags are listed. */
  chains: Record<string, string[]>;
  /** Roles that leave a chain that is too long, the first to go first. */
  trim: string[];
  /** Agents without a role. */
  agents: string[];
  /** Agents that a catalogue file added to a built-in set: no plugin namespace applies to them. */
  ownAgents: string[];
  /** Agents whose work always gets a checkpoint. */
  checkpoint: string[];
  /** Extra words that give a tag. */
  triggers: Record<string, string[]>;
  /** Check commands that overrule the detected ones, each for its folder and everything below it. */
  checks: Check[];
}

export const CODE_TAGS: readonly string[] = ["impl", "refactor", "migration"];
/** Subjects that any kind of work can touch. Every other tag says what the work is. */
export const TOPIC_TAGS: readonly string[] = ["db", "security"];
export const LONGEST_CHAIN = 4;
/** The names that a line can hold. */
export const AGENT_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;

export function hasCodeTag(tags: readonly string[]): boolean {
  return tags.some((tag) => CODE_TAGS.includes(tag));
}

/** The agents that every full install has. */
export function standardAgents({ roles, agents }: Pick<Catalog, "roles" | "agents">): string[] {
  const inRoles = Object.values(roles).flatMap((role) => [role.agent, ...Object.values(role.specialists ?? {})]);
  return [...new Set([...inRoles, ...agents])];
}

export function listRoleAgents(role: Role): string[] {
  return [role.agent, ...Object.values({ ...role.specialists }), ...Object.values({ ...role.whenInstalled })];
}

export function reviewingAgents(catalog: Catalog): string[] {
  return Object.values(catalog.roles).flatMap((role) => (role.does === "review" ? listRoleAgents(role) : []));
}

/** With no code tag, a step whose primary tag is one of these closes with that role. */
const CLOSING_ROLES = new Map([
  ["test", "tester"],
  ["build", "resolver"],
]);

/** The role that must end the chain for these tags. Any reviewing agent can stand for "reviewer". */
export function closingRole(tags: readonly string[], { roles }: Catalog): string | undefined {
  const role = hasCodeTag(tags) ? "reviewer" : CLOSING_ROLES.get(tags[0] ?? "");
  return role && role in roles ? role : undefined;
}
