import { existsSync, lstatSync, readdirSync, realpathSync, rmdirSync, unlinkSync } from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import { templates } from "../catalog/builtin.js";
import { commandFiles, commandPath, detectInstall, type FoundInstall } from "../detect/install.js";
import { locate, type Machine } from "../detect/machine.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import { diagnosticOf, type Wording, wordingFor } from "../messages/index.js";
import type { Locale } from "../result.js";
import type { Flags } from "./flags.js";
import { guarded, type OwnedFile, ownershipOf, writeOwned } from "./owned-files.js";
import { readCatalog } from "./read.js";
import { print, warn } from "./terminal.js";

export function setup(flags: Flags, locale: Locale): number {
  const words = wordingFor(locale);
  const machine = locate();
  const { catalog } = readCatalog(flags.catalog, machine);
  const folder = flags.project ? join(machine.root, ".claude") : machine.config;
  if (flags.remove) {
    const lines = remove(folder, [undefined, ...catalog.namespaces], words);
    print(`${lines.join("\n") || words.setup.nothingToRemove}\n`);
    return 0;
  }
  const problems: Problem[] = [];
  const install = detectInstall(machine, catalog, flags.mode, problems);
  for (const problem of problems) warn(diagnosticOf(problem, locale).message);
  print(`${installFiles(setupFiles(folder, install.namespace), flags.force ?? false, words).join("\n")}\n`);
  const shadow = shadowOf(folder, install, machine);
  if (shadow) warn(words.setup.shadowed(shadow));
  else print(`${words.setup.ready(commandName(install))}\n`);
  if (!install.detected) warn(words.setup.noInstall(catalog.name));
  return 0;
}

export function commandName({ namespace }: FoundInstall): string {
  return namespace ? `/${namespace}:orchestrate` : "/orchestrate";
}

/** The command and the skill, under one Claude Code folder. */
export function setupFiles(folder: string, namespace: string | undefined): OwnedFile[] {
  return [
    { path: commandPath(folder, namespace), content: templates.command },
    {
      path: join(folder, "skills", "plan-orquestar", "SKILL.md"),
      content: templates.skill.replace("{{program}}", thisProgram),
    },
  ];
}

/** Writes nothing unless every file may be written. Gives a line for each. */
export function installFiles(files: readonly OwnedFile[], force: boolean, { setup: { outcomes } }: Wording): string[] {
  const found = files.map((file) => ({ file, ownership: ownershipOf(file) }));
  const foreign = found.find(({ ownership }) => ownership === "foreign");
  if (foreign && !force) throw new PlanError("not-ours", { path: foreign.file.path });
  return found.map(({ file, ownership }) => {
    if (ownership === "current") return outcomes.current(file.path);
    // A link is replaced, not followed: what it points to is someone else's.
    if (ownership === "foreign" && lstatSync(file.path).isSymbolicLink())
      guarded(file.path, () => unlinkSync(file.path));
    writeOwned(file);
    return (ownership === "absent" ? outcomes.written : outcomes.updated)(file.path);
  });
}

function remove(
  folder: string,
  namespaces: readonly (string | undefined)[],
  { setup: { outcomes } }: Wording,
): string[] {
  const files = new Map(
    namespaces.flatMap((namespace) => setupFiles(folder, namespace)).map((file) => [file.path, file]),
  );
  return [...files.values()].flatMap((file) => {
    const ownership = ownershipOf(file);
    if (ownership === "absent") return [];
    if (ownership === "foreign") return [outcomes.kept(file.path)];
    const parent = dirname(file.path);
    guarded(file.path, () => {
      unlinkSync(file.path);
      if (dirname(parent) !== folder && readdirSync(parent).length === 0 && !lstatSync(parent).isSymbolicLink())
        rmdirSync(parent);
    });
    return [outcomes.removed(file.path)];
  });
}

/** A file of someone else's that Claude Code would run instead of ours. */
function shadowOf(folder: string, { namespace }: FoundInstall, machine: Machine): string | undefined {
  const winner = commandFiles(machine, namespace).find((file) => existsSync(file));
  const isOurs =
    !winner || winner === commandPath(folder, namespace) || ownershipOf({ path: winner, content: "" }) !== "foreign";
  return isOurs ? undefined : winner;
}

/** Its name if that is on the PATH for good, which npm's temporary folders are not; else its full path. */
function thisProgram(): string {
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => folder && !folder.includes("node_modules"));
  if (folders.some((folder) => existsSync(join(folder, "plan-orquestar")))) return "plan-orquestar";
  const script = realpathSync(process.argv[1] ?? "")
    .split(sep)
    .join("/");
  return `node '${script.replaceAll("'", "'\\''")}'`;
}
