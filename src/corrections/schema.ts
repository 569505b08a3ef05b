import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";

// A schema's error is its form in notation, which reads in any language.
const TEXT = '"…"';
const text = z.string(TEXT);
const prose = text.check(z.regex(/[^\s`.;]/));
const flag = z.boolean("boolean");
const oneOf = <const Value extends string>(...values: Value[]) => z.enum(values, values.join("|"));
const formatKeys = (shape: object) => `{ ${Object.keys(shape).join(", ")} }`;
const object = <Shape extends z.core.$ZodShape>(shape: Shape) => z.strictObject(shape, formatKeys(shape));
const optional = <Shape extends z.core.$ZodShape>(shape: Shape) => z.partial(z.object(shape)).shape;
const list = <Item extends z.ZodMiniType>(item: Item, form = TEXT, min = 0, max?: number) =>
  z.array(item, `[${min}-${max ?? "n"} × ${form}]`).check(z.minLength(min), ...(max ? [z.maxLength(max)] : []));

const fields = {
  tags: list(text, TEXT, 1),
  agents: list(text, TEXT, 1, 4),
  task: prose,
  acceptance: list(prose, TEXT, 1, 3),
  dependsOn: list(text).check(z.describe("Keys; for a step of another file, <file name>#<key>")),
  status: oneOf("open", "in-progress", "review", "blocked", "deferred", "cancelled", "done"),
  manual: flag,
  critical: flag,
  outOfScope: z.nullable(prose),
  note: text.check(z.describe("What an earlier attempt left to do")),
};

const count = z.number("number");
const snapshot = object({
  ...{ title: text, body: text, phase: text, around: text, files: text, needs: text, words: text, plan: text },
  ...{ open: list(text), marks: list(text), titles: list(text), bodies: list(text), twins: list(text) },
  commits: z.optional(count),
});

const correction = object({
  key: text.check(z.describe("The step's key within its own file")),
  ...optional({
    view: text.check(z.describe("The folder, split or section in which it was a step")),
    tag: text.check(z.describe("Which of its file's plans it is in")),
    reviewed: flag.check(z.describe("It has had a second reading")),
    ...fields,
    seen: snapshot.check(z.describe("The step as it was then, mostly as hashes")),
    digest: text.check(z.describe("Version 1: of the step's text, and of what the plan says of it elsewhere")),
    overrules: list(text).check(z.describe("Version 1: what finished the step before, the plan or a commit's hash")),
  }),
});

export const correctionsSchema = object({
  $schema: z.optional(text),
  version: z.literal([1, 2]).check(z.describe("The version of this format")),
  plan: z.optional(text.check(z.describe("The name of the plan's file"))),
  split: z.optional(oneOf("coarse", "fine").check(z.describe("As --split"))),
  section: z.optional(text.check(z.regex(/\S/), z.describe("As --section"))),
  steps: list(correction).check(z.describe("In the order of their keys")),
}).check(z.meta({ title: "plan-orquestar corrections" }));

const change = object({ id: count, ...optional({ ...fields, dependsOn: list(count, "number"), reset: flag }) });
const reading = optional({ split: oneOf("auto", "coarse", "fine"), section: text, status: fields.status });
const answer = object({ ...reading, steps: z.optional(list(change, formatKeys(change.shape))) });

/** What `set` is told about one step. */
export type Change = z.infer<typeof change>;

/** The content with its fields in the schema's order, or else its faults. */
export function parseCorrections(content: unknown) {
  const { data, error } = correctionsSchema.safeParse(content);
  return { corrections: data, faults: listFaults(error) };
}

/** The answer's faults of form, and the rest of it, so that its other faults can be named in the same breath. */
export function readAnswer(content: unknown) {
  const { steps } = Object(content);
  return {
    reading: keepValid(object(reading), content) ?? {},
    changes: (Array.isArray(steps) ? steps : []).flatMap((step) => keepValid(change, step) ?? []),
    faults: listFaults(answer.safeParse(content).error),
  };
}

function keepValid<Schema extends z.ZodMiniObject>(schema: Schema, value: unknown): z.infer<Schema> | undefined {
  const lenient = z.partial(schema);
  const valid = Object.entries(value ?? {}).filter(([name, own]) => lenient.safeParse({ [name]: own }).success);
  return z.safeParse(schema, Object.fromEntries(valid)).data;
}

/** Each wrong field, with the form that it should have. */
function listFaults(error: z.core.$ZodError | undefined): [field: string, form: string][] {
  const faults = (error?.issues ?? []).flatMap((issue) =>
    (issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path]).map(
      (path) => [toDotPath(path) || "JSON", issue.message] as const,
    ),
  );
  return [...new Map(faults)];
}
