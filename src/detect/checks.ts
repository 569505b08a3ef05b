import type { Dirent } from "node:fs";
import { join, posix } from "node:path";
import { type CheckRule, checkFacts, isPlainLine, type Sign } from "../catalog/index.js";
import type { Check } from "../options.js";
import { listFolder, tryRead } from "./disk.js";
import type { Machine } from "./machine.js";
import { citedPath } from "./paths.js";
import { isCounted } from "./project.js";
import { bestTask } from "./tasks.js";

/** A folder of the project, listed once. */
interface Folder {
  /** From the project's root, with forward slashes. */
  path: string;
  entries: Dirent[];
  /** The nearest first, up to the root. */
  above: Folder[];
  read: (name: string) => string;
}

const MOST_SUBFOLDERS = 100;
const MOST_FOLDERS = 400;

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

function applyRule(rule: CheckRule, folder: Folder) {
  const signs = rule.signs.map((sign) =>
    [folder, ...(sign.orAbove ? folder.above : [])].map((place) => findSign(place, sign)).find(Boolean),
  );
  const [first] = signs;
  const { unlessAbove } = rule;
  if (!first || signs.includes(undefined)) return undefined;
  if (unlessAbove && folder.above.some((above) => findSign(above, unlessAbove))) return undefined;
  const task = rule.tasks && bestTask(folder.read(first.file), rule.tasks);
  if (rule.tasks && !task) return undefined;
  const { program, beforeFlags } = findRunner(rule, folder);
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

function findRunner({ runner }: CheckRule, folder: Folder): { program: string; beforeFlags?: string | undefined } {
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

/**
 * The root, the way down to the current folder and to each file, and the root's subfolders. Each is reached through
 * the listing of its parent, so neither a link nor `..` leads out of the project.
 */
function foldersAround({ cwd, root }: Machine, files: readonly string[]): Folder[] {
  const open = (path: string, above: Folder[]): Folder => {
    const read = (name: string) => tryRead(join(root, path, name)) ?? "";
    return { path, above, read, entries: listFolder(join(root, path)).filter((entry) => !entry.isSymbolicLink()) };
  };
  const top = open(".", []);
  const folders = new Map([[top.path, top]]);
  const subfolders = top.entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith("."));
  for (const way of [citedPath(cwd, root), ...files, ...subfolders.slice(0, MOST_SUBFOLDERS).map(({ name }) => name)]) {
    let parent = top;
    for (const name of posix.normalize(way.replaceAll("\\", "/")).split("/")) {
      const path = posix.join(parent.path, name);
      const isThere = parent.entries.some((entry) => entry.name === name && entry.isDirectory());
      if (!isThere || !isCounted(`${path}/`) || !isPlainLine(name) || folders.size >= MOST_FOLDERS) break;
      parent = folders.get(path) ?? open(path, [parent, ...parent.above]);
      folders.set(path, parent);
    }
  }
  return [...folders.keys()].sort().flatMap((path) => folders.get(path) ?? []);
}

/** The file that shows a sign, and what the sign's pattern captured. */
function findSign({ entries, read }: Folder, sign: Sign): { file: string; found: string } | undefined {
  const name = new RegExp(`^(?:${sign.file})$`);
  for (const { name: file } of entries) {
    const named = name.exec(file);
    const match = named && sign.holds ? new RegExp(sign.holds, "m").exec(read(file)) : named;
    if (match) return { file, found: match[1] ?? "" };
  }
  return undefined;
}
