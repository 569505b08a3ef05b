import { checkFacts } from "../catalog/builtin.js";
import type { CheckRule } from "../catalog/checks-schema.js";
import type { Check } from "../options.js";
import { type Folder, findSign, foldersAround } from "./folders.js";
import type { Machine } from "./machine.js";
import { bestTask } from "./tasks.js";

interface Candidate {
  command: string;
  language: string | undefined;
  isFallback: boolean;
}

/** The project's own check commands around `files`, by folder and the best first. It only reads. */
export function detectChecks(machine: Machine, files: readonly string[]): Check[] {
  return foldersAround(machine, files).flatMap((folder) => {
    const found = Object.values(checkFacts.tools).flatMap(
      (rules) => rules.map((rule) => applyRule(rule, folder)).find(Boolean) ?? [],
    );
    const tests = found.filter(({ isFallback }) => !isFallback);
    // A fallback is worth naming only for a language that has no tests here.
    const fallbacks = found.filter(
      ({ isFallback, language }) => isFallback && !tests.some((test) => !language || test.language === language),
    );
    return [...tests, ...fallbacks].map(({ command, language }) => ({
      folder: folder.path,
      command,
      ...(language && { language }),
    }));
  });
}

function applyRule(rule: CheckRule, folder: Folder): Candidate | undefined {
  const signs = rule.signs.map((sign) => findSign(folder, sign));
  const [first] = signs;
  const { unlessAbove } = rule;
  if (!first || signs.includes(undefined)) return undefined;
  if (unlessAbove && folder.above.some((above) => findSign(above, unlessAbove))) return undefined;
  const task = rule.tasks && bestTask(folder.read(first.file), rule.tasks);
  if (rule.tasks && !task) return undefined;
  const { program, beforeFlags } = runnerOf(rule, folder);
  const own = fill(rule.command, { file: first.file, found: signs.at(-1)?.found, task: task?.name });
  const long = `${program} ${own}`.trim();
  const flags = task?.flag ? [beforeFlags, task.flag] : [];
  const [language = rule.language, another] = task?.languages ?? [];
  return {
    command: [checkFacts.shortForms[long] ?? long, ...flags].filter(Boolean).join(" "),
    language: another ? undefined : language,
    isFallback: task?.isFallback ?? rule.isFallback ?? false,
  };
}

function runnerOf({ runner }: CheckRule, folder: Folder): { program: string; beforeFlags?: string | undefined } {
  const runners = (runner && checkFacts.runners[runner]) || [];
  for (const [height, place] of [folder, ...folder.above].entries()) {
    for (const each of runners) {
      const sign = each.file && findSign(place, { ...each, file: each.file });
      if (!sign) continue;
      const path = ("../".repeat(height) || "./") + sign.file;
      return { ...each, program: fill(each.program, { found: sign.found, path }) };
    }
  }
  return runners.at(-1) ?? { program: "" };
}

function fill(template: string, values: Record<string, string | undefined>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "");
}
