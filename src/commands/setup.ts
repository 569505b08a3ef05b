import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync, unlinkSync } from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import { templates } from "../catalog/index.js";
import { commandFiles, commandPath, detectInstall, type FoundInstall, realPath } from "../detect/index.js";
import { getWording, PlanError, toDiagnostic, type Wording } from "../messages/index.js";
import type { Context } from "./shared/context.js";
import { confirm, print, warn } from "./shared/terminal.js";
import { checkOwnership, guarded, type OwnedFile, stamp, writeTogether } from "./shared/write.js";

type Words = Wording["setup"];

const NAME = "plan-orquestar";
const OF_PROJECT = `npx --no-install ${NAME}`;
/** npx and projects keep a package in node_modules, and version managers keep each Node in a folder named by its version. */
const MAY_GO = /\/(?:node_modules\/|(?:node-)?v?\d+\.\d+\.\d+)/;

export function setup({ flags, machine, catalog, locale }: Context): number {
  const { setup: words, doctor } = getWording(locale);
  const folder = flags.project ? join(machine.root, ".claude") : machine.config;
  if (flags.remove) {
    const commands = [undefined, ...catalog.namespaces].map((namespace) => commandPath(folder, namespace));
    const paths = new Set(commands.toSpliced(1, 0, skillPath(folder)));
    print(`${[...paths].flatMap((path) => remove(path, folder, words)).join("\n") || words.nothingToRemove}\n`);
    return 0;
  }
  const install = detectInstall(machine, catalog, flags.mode);
  for (const problem of install.problems) warn(toDiagnostic(problem, locale).message);
  // A file that a team shares can hold no path of this machine.
  const program = !flags.project ? thisProgram() : canRun(OF_PROJECT, machine.root) ? OF_PROJECT : NAME;
  const files = listFiles(folder, install, program);
  const foreign = files.find((file) => checkOwnership(file) === "foreign");
  if (foreign && !flags.force) throw new PlanError("not-ours", { path: foreign.path });
  print(`${installFiles(files, words)}\n`);
  // Claude Code runs the first of these files, which may be someone else's.
  const winner = commandFiles(machine, install.namespace).find((file) => existsSync(file));
  if (winner && checkOwnership({ path: winner, content: "" }) === "foreign") warn(words.shadowed(winner));
  else print(`${words.ready(commandName(install))}\n`);
  if (!canRun(program, machine.root))
    warn(`${doctor.cannotRun("/plan-orquestar", program)}. ${doctor.fix}: ${doctor.installProgram}`);
  else if (MAY_GO.test(program)) warn(words.mayGo(program));
  if (!install.detected) warn(words.noInstall(catalog.name));
  return 0;
}

/** Whether the command was installed. Only a typed yes writes anything, and never over a file of someone else's. */
export async function offerSetup({ machine, locale }: Context, install: FoundInstall): Promise<boolean> {
  const words = getWording(locale).setup;
  const program = thisProgram();
  const files = listFiles(machine.config, install, program).filter((file) => checkOwnership(file) !== "foreign");
  const paths = files.map(({ path }) => path);
  if (!(await confirm(words.offer(commandName(install), paths)))) return false;
  warn(`${installFiles(files, words)}\n`);
  if (MAY_GO.test(program)) warn(words.mayGo(program));
  return true;
}

export const commandName = ({ namespace }: FoundInstall) => (namespace ? `/${namespace}:orchestrate` : "/orchestrate");
export const skillPath = (folder: string) => join(folder, "skills", NAME, "SKILL.md");

export function fillTemplate(name: keyof typeof templates, program: string): string {
  const rule = `Bash(${program} *)`;
  return templates[name]
    .replace("{{tools}}", () => (program.includes("'") ? JSON.stringify([rule]) : rule))
    .replaceAll("{{program}}", () => program);
}

/** The command and the skill, under one Claude Code folder. */
function listFiles(folder: string, { namespace }: FoundInstall, program: string): OwnedFile[] {
  return [
    { path: commandPath(folder, namespace), content: fillTemplate("command", program) },
    { path: skillPath(folder), content: fillTemplate("skill", program) },
  ];
}

/** Gives a line for each. */
function installFiles(files: readonly OwnedFile[], words: Words): string {
  const found = files.map(checkOwnership);
  writeTogether(files.filter((_, i) => found[i] !== "current").map(stamp));
  for (const { path } of files) removeProgramCopy(path);
  return files
    .map(({ path }, i) =>
      words[found[i] === "current" ? "current" : found[i] === "absent" ? "written" : "updated"](path),
    )
    .join("\n");
}

function remove(path: string, folder: string, words: Words): string[] {
  const ownership = checkOwnership({ path, content: "" });
  if (ownership === "absent") return [];
  if (ownership === "foreign") return [words.kept(path)];
  const parent = dirname(path);
  removeProgramCopy(path);
  guarded(path, () => {
    unlinkSync(path);
    if (dirname(parent) !== folder && readdirSync(parent).length === 0 && !lstatSync(parent).isSymbolicLink())
      rmdirSync(parent);
  });
  return [words.removed(path)];
}

/** A skill that 0.1.0 installed may have a copy of that program beside it. */
function removeProgramCopy(path: string): void {
  const copy = join(dirname(path), "program");
  if (path.endsWith("SKILL.md") && existsSync(join(copy, "program.cjs")))
    guarded(copy, () => rmSync(copy, { recursive: true }));
}

/** How the user's command and skill name this program: by name if it is on the PATH, else by its path. */
export function thisProgram(): string {
  const script = realPath(process.argv[1] ?? "").replaceAll(sep, "/");
  return isOnPath(NAME) ? NAME : `node '${script.replaceAll("'", "'\\''")}'`;
}

export function canRun(program: string, root: string): boolean {
  const named = /^node '(.*)'$/.exec(program)?.[1]?.replaceAll("'\\''", "'");
  const script = program === OF_PROJECT ? join(root, "node_modules", ".bin", NAME) : named;
  return isOnPath(program.split(" ")[0] ?? "") && (script === undefined || existsSync(script));
}

/** For good, which npm's temporary folders are not. */
function isOnPath(name: string): boolean {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => folder && !folder.includes("node_modules"))
    .some((folder) => existsSync(join(folder, name)) || existsSync(join(folder, `${name}.exe`)));
}
