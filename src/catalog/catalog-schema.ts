import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { AGENT_NAME } from "./catalog.js";

const matching = (pattern: RegExp, advice: string) => z.string().check(z.regex(pattern, advice));
const name = matching(/^[a-z0-9][a-z0-9-]{0,39}$/, "use up to 40 lower-case letters, digits and hyphens");
const agent = matching(AGENT_NAME, "use up to 64 letters, digits, hyphens, dots and underscores");
const phrase = (most: number) => z.string().check(z.trim(), z.minLength(1), z.maxLength(most));
const field = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
  z.optional(schema).check(z.describe(description));

const role = z.strictObject({
  agent: agent.check(z.describe("The agent for any language, and the stand-in for a missing specialist")),
  does: field(z.enum(["write", "review"]), "Whether the agent writes files, or can close a chain"),
  specialists: field(z.record(name, agent), "Project language to agent"),
  whenInstalled: field(z.record(name, agent), "Specialists that are used only where installed"),
});

export const catalogFileSchema = z
  .strictObject({
    $schema: z.optional(z.string()),
    version: field(z.literal(1), "The version of this format"),
    extends: field(name, "The built-in catalogue to start from: ecc or swl"),
    name: field(z.string().check(z.minLength(1), z.maxLength(40)), "How reports call this agent set"),
    namespaces: field(z.array(name), "Plugin namespaces of the agents, the current one first"),
    roles: field(z.record(name, role), "Roles, in the order in which they run"),
    chains: field(
      z.record(name, z.array(agent).check(z.minLength(1))),
      "Tag to roles or agents; a new key is a new tag",
    ),
    trim: field(z.array(name), "Roles that leave a chain of more than four agents, the first to go first"),
    agents: field(z.array(agent), "Agents without a role"),
    checkpoint: field(z.array(agent), "Agents whose steps always get a checkpoint"),
    triggers: field(z.record(name, z.array(phrase(80))), "Tag to words that give it"),
    checks: field(
      z.record(z.string().check(z.maxLength(200)), phrase(200)),
      "A folder, from the project's root, to the command that checks it and everything below it",
    ),
  })
  .check(z.meta({ title: "plan-orquestar catalogue" }));

export type CatalogFile = z.infer<typeof catalogFileSchema>;

/** The content with its type, or the first field that is wrong. */
export function checkShape(content: unknown): { data: CatalogFile } | { field: string; problem: string } {
  const parsed = catalogFileSchema.safeParse(content, { error: english().localeError });
  if (parsed.success) return parsed;
  const [issue] = parsed.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  const cause = issue?.code === "invalid_key" ? issue.issues[0] : issue;
  return { field: path.join(".") || "(root)", problem: cause?.message ?? "" };
}
