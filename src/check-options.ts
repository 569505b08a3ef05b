import * as z from "zod/mini";
import { checkCorrections } from "./corrections/index.js";
import { PlanError } from "./messages/index.js";
import type { Options } from "./options.js";
import { PROJECT_LANGUAGES } from "./vocabulary/index.js";

// A schema's error says what the value must be.
const text = z.string("a string");
const flag = z.boolean("true or false");
const oneOf = (...choices: string[]) => z.enum(choices, choices.join("|"));
const object = (shape: z.core.$ZodShape) => z.object(shape, `{ ${Object.keys(shape).join(", ")} }`);
const list = (item: z.ZodMiniType) => z.array(item, "a list");
const language = oneOf(...PROJECT_LANGUAGES, "unknown");

const options = {
  path: text,
  files: list(object({ path: text, text })),
  lang: language,
  projectLang: language,
  pytorch: flag,
  install: object({ mode: oneOf("plugin", "legacy") }),
  projectFiles: list(text),
  commits: list(object({ hash: text, message: text })),
  code: list(object({ name: text, found: oneOf("before", "committed", "uncommitted") })),
  checks: list(object({ folder: text, command: text })),
  catalog: z.object({ namespaces: list(text) }, "the result of builtinCatalog or parseCatalog"),
  today: z.string("2027-01-31").check(z.refine((date) => /^\d{4}-/.test(date) && Date.parse(date) > 0)),
  locale: oneOf("en", "es"),
  scope: text,
  section: text,
  split: oneOf("auto", "coarse", "fine"),
  maxParallel: z.int("1, 2, 3…").check(z.positive()),
  briefs: text,
  dryRun: flag,
  correctionsPath: text,
  shownPath: text,
  review: flag,
  corrections: z.object({}, "the content of a corrections file"),
} satisfies Record<keyof Options, unknown>;
const call = z.object({ plan: text, options: z.partial(z.object(options, "an object")) });

/** For callers without a type checker. */
export function checkOptions(plan: unknown, options: Options): void {
  const issue = call.safeParse({ plan, options }, { reportInput: true }).error?.issues[0];
  if (issue) {
    const { input, path, message } = issue;
    const value = typeof input === "object" && input !== null ? "…" : String(input).slice(0, 40);
    throw new PlanError("bad-value", {
      flag: path.slice(1).join(".") || `the ${path.join()}`,
      value,
      expected: message,
    });
  }
  for (const { corrections } of [options, ...(options.files ?? [])]) if (corrections) checkCorrections(corrections);
}
