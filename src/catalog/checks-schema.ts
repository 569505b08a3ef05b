import * as z from "zod";

const pattern = z.string().refine((source) => new RegExp(source));
const names = z.array(z.string().min(1));
const sign = z.strictObject({ file: pattern, holds: pattern.optional() });
const runner = sign.partial().extend({ program: z.string(), beforeFlags: z.string().optional() });

const rule = z.strictObject({
  signs: z.array(sign).min(1),
  unlessAbove: sign.optional(),
  tasks: z.enum(["scripts", "targets", "recipes"]).optional(),
  runner: z.string().optional(),
  command: z.string(),
  language: z.string().optional(),
  isFallback: z.boolean().optional(),
});

export const checkFactsSchema = z.strictObject({
  tools: z.record(z.string(), z.array(rule)),
  runners: z.record(z.string(), z.array(runner).min(1)),
  shortForms: z.record(z.string(), z.string()),
  tasks: z.strictObject({
    tests: names,
    fallbacks: names,
    call: pattern,
    idle: pattern,
    usage: pattern,
    unfit: z.array(pattern),
    watchers: z.array(z.strictObject({ command: pattern, flag: z.string() })),
    programs: z.record(z.string(), pattern),
  }),
});

export type CheckRule = z.infer<typeof rule>;
export type Sign = z.infer<typeof sign>;
