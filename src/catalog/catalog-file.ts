import * as z from "zod";
import { PlanError } from "../messages/diagnostics.js";
import { agentsOfRole, type Catalog, standardAgents } from "./catalog.js";

const name = z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "use up to 40 lower-case letters, digits and hyphens");
const names = z.array(name);

const role = z.strictObject({
  agent: name.describe("The agent for any language, and the stand-in for a missing specialist"),
  does: z.enum(["write", "review"]).optional().describe("Whether the agent writes files, or can close a chain"),
  specialists: z.record(name, name).optional().describe("Project language to agent"),
  whenInstalled: z.record(name, name).optional().describe("Specialists that are used only where installed"),
});

export const catalogFileSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(1).optional().describe("The version of this format"),
    extends: name.optional().describe("The built-in catalogue to start from: ecc or swl"),
    name: z.string().min(1).max(40).optional().describe("How reports call this agent set"),
    namespaces: names.optional().describe("Plugin namespaces of the agents, the current one first"),
    roles: z.record(name, role).optional().describe("Roles, in the order in which they run"),
    chains: z.record(name, names.min(1)).optional().describe("Tag to roles or agents; a new key is a new tag"),
    trim: names.optional().describe("Roles that leave a chain of more than four agents, the first to go first"),
    agents: names.optional().describe("Agents without a role"),
    checkpoint: names.optional().describe("Agents whose steps always get a checkpoint"),
    triggers: z
      .record(name, z.array(z.string().trim().min(1).max(80)))
      .optional()
      .describe("Tag to words that give it"),
  })
  .meta({ title: "plan-orquestar catalogue" });

type CatalogFile = z.infer<typeof catalogFileSchema>;

const EMPTY: Catalog = {
  name: "custom",
  namespaces: [],
  roles: {},
  chains: {},
  trim: [],
  agents: [],
  ownAgents: [],
  checkpoint: [],
  triggers: {},
};

/** Checks the content of a catalogue file and lays it over the built-in catalogue that it extends. */
export function buildCatalog(content: unknown, file: string, bases: Record<string, Catalog>): Catalog {
  const refuse = (field: string, problem: string) => new PlanError("bad-catalog", { file, field, problem });
  const parsed = catalogFileSchema.safeParse(content);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
    const cause = issue?.code === "invalid_key" ? issue.issues[0] : issue;
    throw refuse(path.join(".") || "(root)", cause?.message ?? "");
  }
  const baseName = parsed.data.extends;
  if (baseName && !Object.hasOwn(bases, baseName))
    throw refuse("extends", `expected ${Object.keys(bases).join(" | ")}`);
  const catalog = overlay(parsed.data, (baseName && bases[baseName]) || EMPTY);
  const [fault] = brokenReferences(catalog, Object.keys(bases.ecc?.chains ?? {}));
  if (fault) throw refuse(...fault);
  return catalog;
}

function overlay(file: CatalogFile, base: Catalog): Catalog {
  const roles = { ...base.roles, ...file.roles };
  const agents = [...new Set([...base.agents, ...(file.agents ?? [])])];
  const inherited = [...base.agents, ...Object.values(base.roles).flatMap(agentsOfRole)];
  const inherits = base.namespaces.length > 0 && !file.namespaces;
  return {
    name: file.name ?? base.name,
    namespaces: file.namespaces ?? base.namespaces,
    roles,
    chains: { ...base.chains, ...file.chains },
    trim: file.trim ?? base.trim,
    // An agent whose role went to another can still be asked for by name.
    agents: [...new Set([...agents, ...standardAgents(base)])],
    ownAgents: inherits ? standardAgents({ roles, agents }).filter((agent) => !inherited.includes(agent)) : [],
    checkpoint: [...base.checkpoint, ...(file.checkpoint ?? [])],
    triggers: file.triggers ?? {},
  };
}

function* brokenReferences(catalog: Catalog, neededTags: string[]): Generator<[field: string, problem: string]> {
  const agents = standardAgents(catalog);
  const isRole = (key: string) => Object.hasOwn(catalog.roles, key);
  const orExtend = 'or add "extends": "ecc"';
  if (catalog.roles.reviewer?.does !== "review") {
    yield ["roles.reviewer", `define this role with "does": "review", ${orExtend}`];
  }
  for (const tag of neededTags) if (!catalog.chains[tag]) yield [`chains.${tag}`, `give this tag a chain, ${orExtend}`];
  for (const [tag, chain] of Object.entries(catalog.chains)) {
    for (const [i, entry] of chain.entries()) {
      if (!isRole(entry) && !agents.includes(entry))
        yield [`chains.${tag}.${i}`, `"${entry}" is not in roles or agents`];
    }
  }
  for (const [i, entry] of catalog.trim.entries())
    if (!isRole(entry)) yield [`trim.${i}`, `"${entry}" is not in roles`];
  for (const agent of catalog.checkpoint)
    if (!agents.includes(agent)) yield ["checkpoint", `"${agent}" is not an agent`];
  for (const tag of Object.keys(catalog.triggers)) {
    if (!Object.hasOwn(catalog.chains, tag)) yield [`triggers.${tag}`, `"${tag}" is not in chains`];
  }
}
