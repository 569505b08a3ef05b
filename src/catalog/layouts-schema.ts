import * as z from "zod";

const words = z.array(z.string());

const layoutSchema = z.strictObject({
  tool: z.string(),
  folders: words,
  tasks: words,
  steps: z.enum(["file", "folder", "inside", "either"]).optional(),
  sign: z.string().optional(),
  isAnywhere: z.boolean().optional(),
  companions: words.default([]),
  notes: words.default([]),
  finishedIn: z.string().optional(),
  deferredIn: z.string().optional(),
  finishedBy: z.string().optional(),
  needsOtherFolders: z.boolean().optional(),
  statuses: z.strictObject({ files: words, key: z.string() }).optional(),
  tags: z.strictObject({ file: z.string(), key: z.string(), usual: z.string() }).optional(),
  active: z.array(z.strictObject({ file: z.string(), pattern: z.string() })).default([]),
});

export const layoutFactsSchema = z.strictObject({
  layouts: z.array(layoutSchema),
  plans: words,
  notPlans: z.string(),
  taskFile: z.strictObject({
    all: words,
    any: words,
    rank: z.string(),
    wave: z.string(),
    criteria: words,
    logs: z.string(),
  }),
  references: z.strictObject({ requirement: words, story: words, storyTag: z.string(), criteria: words }),
  links: z.strictObject({ list: z.string(), target: z.string(), kind: z.string(), waits: words, holdsUp: words }),
  markups: z.array(
    z.strictObject({ name: z.string(), extensions: words, starts: z.string().optional(), convert: z.string() }),
  ),
});

export type Layout = z.infer<typeof layoutSchema>;
