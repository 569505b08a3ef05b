import { PlanError } from "./messages/diagnostics.js";
import type { Options } from "./options.js";
import { PROJECT_LANGUAGES } from "./vocabulary/files.js";

/** What a value must be, in words and as a test. */
type Rule = [expected: string, holds: (value: unknown) => boolean];

const isText = (value: unknown) => typeof value === "string";
const text: Rule = ["a string", isText];
const flag: Rule = ["true or false", (value) => typeof value === "boolean"];
const language = oneOf([...PROJECT_LANGUAGES, "unknown"]);

const RULES: Record<keyof Options, Rule> = {
  path: text,
  files: listOf("path", "text"),
  lang: language,
  projectLang: language,
  pytorch: flag,
  install: ['{ mode: "plugin" or "legacy" }', (value) => ["plugin", "legacy"].includes(Object(value).mode)],
  projectFiles: ["a list of strings", (value) => Array.isArray(value) && value.every(isText)],
  commits: listOf("hash", "message"),
  checks: listOf("folder", "command"),
  catalog: ["the result of builtinCatalog or parseCatalog", (value) => Array.isArray(Object(value).namespaces)],
  locale: oneOf(["en", "es"]),
  scope: text,
  section: text,
  split: oneOf(["auto", "coarse", "fine"]),
  maxParallel: ["1, 2, 3…", (value) => Number.isInteger(value) && Number(value) > 0],
  briefs: text,
  dryRun: flag,
  review: flag,
  corrections: ["the content of a corrections file", (value) => typeof value === "object" && value !== null],
};

/** For callers without a type checker. */
export function checkOptions(plan: unknown, options: Options): void {
  check("the plan", plan, text);
  check("the options", options, ["an object", (value) => typeof value === "object" && value !== null]);
  for (const [name, rule] of Object.entries(RULES)) {
    const value = options[name as keyof Options];
    if (value !== undefined) check(name, value, rule);
  }
}

export function check(name: string, value: unknown, [expected, holds]: Rule): void {
  const shown = typeof value === "object" && value !== null ? "…" : String(value).slice(0, 40);
  if (!holds(value)) throw new PlanError("bad-value", { flag: name, value: shown, expected });
}

export function oneOf(choices: readonly string[]): Rule {
  return [choices.join("|"), (value) => choices.some((choice) => choice === value)];
}

function listOf(...keys: string[]): Rule {
  const isEntry = (entry: unknown) => keys.every((key) => isText(Object(entry)[key]));
  return [`a list of { ${keys.join(", ")} }`, (value) => Array.isArray(value) && value.every(isEntry)];
}
