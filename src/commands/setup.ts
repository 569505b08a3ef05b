import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { templates } from "../catalog/builtin.js";
import { commandFiles, commandPath, detectInstall, type FoundInstall } from "../detect/install.js";
import { locate, type Machine } from "../detect/machine.js";
import { PlanError, type Problem } from "../messages/diagnostics.js";
import { toDiagnostic, type Wording, wordingFor } from "../messages/index.js";
import type { Locale } from "../result.js";
import type { Flags } from "./flags.js";
import { guarded, type OwnedFile, ownershipOf, stamped } from "./owned-files.js";
import { readCatalog } from "./read.js";
import { canRun, copyFolder, programCopy, programForProject, programForUser, programIn, skillFile } from "./skill.js";
import { print, warn } from "./terminal.js";
import { writeTogether } from "./write-together.js";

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
  for (const problem of problems) warn(toDiagnostic(problem, locale).message);
  const program = flags.project ? programForProject(machine.root) : programForUser(folder);
  print(`${installFiles(setupFiles(folder, install.namespace, program), flags.force ?? false, words).join("\n")}\n`);
  const shadow = shadowOf(folder, install, machine);
  if (shadow) warn(words.setup.shadowed(shadow));
  else print(`${words.setup.ready(commandName(install))}\n`);
  if (!canRun(program, machine.root))
    warn(`${words.doctor.cannotRun(program)}. ${words.doctor.fix}: ${words.doctor.installProgram}`);
  if (!install.detected) warn(words.setup.noInstall(catalog.name));
  return 0;
}

export function commandName({ namespace }: FoundInstall): string {
  return namespace ? `/${namespace}:orchestrate` : "/orchestrate";
}

/** The command and the skill, under one Claude Code folder. */
export function setupFiles(folder: string, namespace: string | undefined, program: string): OwnedFile[] {
  return [{ path: commandPath(folder, namespace), content: templates.command }, skillFile(folder, program)];
}

/** Writes nothing unless every file may be written. Gives a line for each. */
export function installFiles(files: readonly OwnedFile[], force: boolean, { setup: { outcomes } }: Wording): string[] {
  const found = files.map((file) => ({ file, ownership: ownershipOf(file) }));
  const foreign = found.find(({ ownership }) => ownership === "foreign");
  if (foreign && !force) throw new PlanError("not-ours", { path: foreign.file.path });
  const changed = found.flatMap(({ file, ownership }) =>
    ownership === "current" ? [] : { path: file.path, text: stamped(file) },
  );
  writeTogether([...files.flatMap(programCopy), ...changed]);
  return found.map(({ file, ownership }) =>
    outcomes[ownership === "current" ? "current" : ownership === "absent" ? "written" : "updated"](file.path),
  );
}

function remove(
  folder: string,
  namespaces: readonly (string | undefined)[],
  { setup: { outcomes } }: Wording,
): string[] {
  const files = new Map(
    namespaces.flatMap((namespace) => setupFiles(folder, namespace, "plan-orquestar")).map((file) => [file.path, file]),
  );
  return [...files.values()].flatMap((file) => {
    const ownership = ownershipOf(file);
    if (ownership === "absent") return [];
    if (ownership === "foreign") return [outcomes.kept(file.path)];
    const parent = dirname(file.path);
    guarded(file.path, () => {
      unlinkSync(file.path);
      if (programIn(file.content) && existsSync(join(copyFolder(file.path), "cli.js")))
        rmSync(copyFolder(file.path), { recursive: true });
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
