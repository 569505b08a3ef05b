import { posix } from "node:path";
import { PlanError } from "../messages/index.js";
import { visible } from "../text/index.js";
import { type Catalog, listRoleAgents, standardAgents } from "./catalog.js";
import { type CatalogFile, checkShape } from "./catalog-schema.js";

type Fault = [field: string, problem: string];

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
  checks: [],
};
/** A file with no other field says nothing about agents, and so keeps the default set. */
const PROJECT_FIELDS = ["$schema", "version", "checks"];

/** Checks the content of a catalogue file and lays it over the built-in catalogue that it extends. */
export function buildCatalog(content: unknown, file: string, bases: Record<string, Catalog>): Catalog {
  const refuse = (field: string, problem: string) => new PlanError("bad-catalog", { file, field, problem });
  const parsed = checkShape(content);
  if ("field" in parsed) throw refuse(parsed.field, parsed.problem);
  const isOnlyChecks = parsed.data.checks && Object.keys(parsed.data).every((key) => PROJECT_FIELDS.includes(key));
  const baseName = isOnlyChecks ? "ecc" : parsed.data.extends;
  if (baseName && !Object.hasOwn(bases, baseName))
    throw refuse("extends", `expected ${Object.keys(bases).join(" | ")}`);
  const catalog = overlay(parsed.data, (baseName && bases[baseName]) || EMPTY);
  const [fault]: Fault[] = [
    ...brokenReferences(catalog, Object.keys(bases.ecc?.chains ?? {})),
    ...brokenChecks(parsed.data),
  ];
  if (fault) throw refuse(...fault);
  return catalog;
}

function overlay(file: CatalogFile, base: Catalog): Catalog {
  const roles = { ...base.roles, ...file.roles };
  const agents = [...new Set([...base.agents, ...(file.agents ?? [])])];
  const inherited = [...base.agents, ...Object.values(base.roles).flatMap(listRoleAgents)];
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
    checks: Object.entries(file.checks ?? {}).map(([folder, command]) => ({ folder: normalFolder(folder), command })),
  };
}

function normalFolder(written: string): string {
  return posix.join(written.replaceAll("\\", "/"), ".");
}

/** Whether a task line can hold this text as it is. */
export function isPlainLine(text: string): boolean {
  return !/[`\n\t]/.test(text) && visible(text) === text.normalize("NFC");
}

function* brokenChecks({ checks = {} }: CatalogFile): Generator<Fault> {
  const folders = Object.keys(checks).map(normalFolder);
  for (const [i, [written, command]] of Object.entries(checks).entries()) {
    const [field, folder] = [`checks.${visible(written)}`, normalFolder(written)];
    if (!isPlainLine(written + command)) yield [field, "use one line, with no backtick or control character"];
    if (/^(?:\/|[A-Za-z]:|(?:\.\.|~)(?:\/|$))|\*/.test(folder))
      yield [field, 'name one folder inside the project, from its root, such as "." or "api"'];
    if (folders.indexOf(folder) < i) yield [field, `"${folder}" already has a check`];
  }
}

function* brokenReferences(catalog: Catalog, neededTags: string[]): Generator<Fault> {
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
