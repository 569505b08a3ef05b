import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import { templates } from "../catalog/builtin.js";
import { entriesOf } from "../detect/disk.js";
import type { OwnedFile } from "./owned-files.js";
import { realPath } from "./read.js";

const NAME = "plan-orquestar";
const OF_PROJECT = `npx --no-install ${NAME}`;
/** The line of a skill that shows how to run the program, in every release. */
const RUN_LINE = /^ {4}(.+) --yes\r?$/m;
/** Version managers keep each Node, with all that is installed for it, in a folder named by its version. */
const NODE_VERSION = /[\\/](?:node-)?v?\d+\.\d+\.\d+/;

export const skillPath = (folder: string) => join(folder, "skills", NAME, "SKILL.md");
export const copyFolder = (skill: string) => join(dirname(skill), "program");
const thisScript = () => realPath(process.argv[1] ?? "");
const byNode = (script: string) => `node '${script.split(sep).join("/").replaceAll("'", "'\\''")}'`;

export function skillFile(folder: string, program: string): OwnedFile {
  const rule = `Bash(${program} *)`;
  const content = templates.skill
    .replace("{{tools}}", () => (program.includes("'") ? JSON.stringify([rule]) : rule))
    .replaceAll("{{program}}", () => program);
  return { path: skillPath(folder), content };
}

/** How the user's skill names this program. One that would go with an npx cache or a Node version is copied beside it. */
export function programForUser(config: string): string {
  const onPath = foundOnPath(NAME);
  if (onPath && !NODE_VERSION.test(realPath(onPath))) return NAME;
  const mayGo = thisScript().split(sep).includes("node_modules") || NODE_VERSION.test(thisScript());
  return byNode(mayGo ? join(copyFolder(skillPath(config)), "cli.js") : thisScript());
}

/** A file that a team shares can hold no path of this machine. */
export function programForProject(root: string): string {
  return canRun(OF_PROJECT, root) ? OF_PROJECT : NAME;
}

/** The copy of the program that a skill names, if it names one. */
export function programCopy({ path, content }: OwnedFile): { path: string; text: Buffer }[] {
  const copy = (from: string, to: string): ReturnType<typeof programCopy> =>
    entriesOf(from).flatMap((entry) => {
      const [source, target] = [join(from, entry.name), join(to, entry.name)];
      if (!entry.isDirectory()) return { path: target, text: readFileSync(source) };
      return entry.name === "lib" ? [] : copy(source, target);
    });
  const isNamed = programIn(content) === byNode(join(copyFolder(path), "cli.js"));
  return isNamed ? copy(dirname(thisScript()), copyFolder(path)) : [];
}

export function programIn(skill: string): string | undefined {
  return RUN_LINE.exec(skill)?.[1];
}

export function canRun(program: string, root: string): boolean {
  const named = /^node '(.*)'$/.exec(program)?.[1]?.replaceAll("'\\''", "'");
  const script = program === OF_PROJECT ? join(root, "node_modules", ".bin", NAME) : named;
  return foundOnPath(program.split(" ")[0] ?? "") !== undefined && (script === undefined || existsSync(script));
}

/** For good, which npm's temporary folders are not. */
function foundOnPath(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => folder && !folder.includes("node_modules"))
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find((file) => existsSync(file));
}
