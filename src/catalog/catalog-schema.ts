import * as z from "zod";

const name = z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "use up to 40 lower-case letters, digits and hyphens");
const names = z.array(name);
const agent = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,63}$/, "use up to 64 letters, digits, hyphens, dots and underscores");
const agents = z.array(agent);

const role = z.strictObject({
  agent: agent.describe("The agent for any language, and the stand-in for a missing specialist"),
  does: z.enum(["write", "review"]).optional().describe("Whether the agent writes files, or can close a chain"),
  specialists: z.record(name, agent).optional().describe("Project language to agent"),
  whenInstalled: z.record(name, agent).optional().describe("Specialists that are used only where installed"),
});

export const catalogFileSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(1).optional().describe("The version of this format"),
    extends: name.optional().describe("The built-in catalogue to start from: ecc or swl"),
    name: z.string().min(1).max(40).optional().describe("How reports call this agent set"),
    namespaces: names.optional().describe("Plugin namespaces of the agents, the current one first"),
    roles: z.record(name, role).optional().describe("Roles, in the order in which they run"),
    chains: z.record(name, agents.min(1)).optional().describe("Tag to roles or agents; a new key is a new tag"),
    trim: names.optional().describe("Roles that leave a chain of more than four agents, the first to go first"),
    agents: agents.optional().describe("Agents without a role"),
    checkpoint: agents.optional().describe("Agents whose steps always get a checkpoint"),
    triggers: z
      .record(name, z.array(z.string().trim().min(1).max(80)))
      .optional()
      .describe("Tag to words that give it"),
    checks: z
      .record(z.string().max(200), z.string().trim().min(1).max(200))
      .optional()
      .describe("A folder, from the project's root, to the command that checks it and everything below it"),
  })
  .meta({ title: "plan-orquestar catalogue" });

export type CatalogFile = z.infer<typeof catalogFileSchema>;

/** The content with its type, or the first field that is wrong. */
export function checkShape(content: unknown): { data: CatalogFile } | { field: string; problem: string } {
  const parsed = catalogFileSchema.safeParse(content);
  if (parsed.success) return { data: parsed.data };
  const [issue] = parsed.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  const cause = issue?.code === "invalid_key" ? issue.issues[0] : issue;
  return { field: path.join(".") || "(root)", problem: cause?.message ?? "" };
}
