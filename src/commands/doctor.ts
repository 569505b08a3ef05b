import { dirname } from "node:path";
import { type Catalog, standardAgents } from "../catalog/index.js";
import {
  claudeFolders,
  detectChecks,
  detectInstall,
  detectProjectLanguage,
  type FoundInstall,
  isInside,
  type Machine,
  tryRead,
} from "../detect/index.js";
import { getWording, toDiagnostic, type Wording } from "../messages/index.js";
import type { Check } from "../options.js";
import { oneLine } from "../text/index.js";
import { canRun, commandName, fillTemplate, skillPath, thisProgram } from "./setup.js";
import type { Context } from "./shared/context.js";
import { print } from "./shared/terminal.js";
import { checkOwnership } from "./shared/write.js";

type Words = Wording["doctor"];

interface Finding {
  value: string;
  source?: string | undefined;
  fix?: string | undefined;
  /** A printed line would not run. */
  breaks?: boolean;
}

/** The line of each installed file that shows how to run the program. An older command has none. */
const RUN_LINE = { command: /^ {4}(.+) next --format=review\r?$/m, skill: /^ {4}(.+) --yes\r?$/m };

export async function doctor(context: Context): Promise<number> {
  const { flags, machine, catalog, catalogFile, locale } = context;
  const words = getWording(locale).doctor;
  const install = detectInstall(machine, catalog, flags.mode);
  const { lang, pytorch, markers } = await detectProjectLanguage(machine, flags.lang);
  const absent = !install.evidence && { source: words.notFound, fix: words.installAgents(catalog.name), breaks: true };
  const languageFix = lang === "unknown" ? words.chooseLanguage : undefined;
  const findings: Record<keyof Words["names"], Finding | Finding[]> = {
    catalog: { value: catalog.name, source: catalogFile ?? words.builtIn },
    mode: { value: install.mode, source: install.evidence, ...absent },
    namespace: { value: install.namespace ?? words.none },
    version: { value: install.version ?? words.unknown },
    command: examineCommand(install, machine, words),
    skill: examineSkill(machine, words),
    agents: absent ? [] : examineAgents(install, catalog, words),
    language: { value: lang + (pytorch ? ", pytorch" : ""), source: markers.join(", "), fix: languageFix },
    checks: examineChecks(context, words),
    settings: install.problems.map((problem) => ({ value: toDiagnostic(problem, locale).message, fix: "" })),
  };
  const lines = Object.entries(words.names).flatMap(([key, name]) =>
    [findings[key as keyof typeof findings]]
      .flat()
      .flatMap(({ value, source, fix, breaks }) => [
        `${breaks ? "✗" : fix === undefined ? "✓" : "!"} ${name.padEnd(10)} ${oneLine(value + (source ? ` (${source})` : ""))}`,
        ...(fix ? [`${" ".repeat(13)}${words.fix}: ${fix}`] : []),
      ]),
  );
  const isBroken = Object.values(findings)
    .flat()
    .some(({ breaks }) => breaks);
  print(`${lines.join("\n")}\n\n${isBroken ? words.broken : words.healthy}\n`);
  return isBroken ? 1 : 0;
}

function examineChecks({ machine, catalog: { checks }, catalogFile }: Context, words: Words): Finding[] {
  const show = ({ folder, command }: Check, source?: string) => ({ value: `${folder}: ${command}`, source });
  const isOverruled = (check: Check) => checks.some(({ folder }) => isInside(check.folder, folder));
  const findings = [
    ...checks.map((check) => show(check, catalogFile)),
    ...detectChecks(machine, []).map((check) => show(check, isOverruled(check) ? words.overruled : words.detected)),
  ];
  return findings.length > 0 ? findings : [{ value: words.noChecks, fix: words.addChecks }];
}

function examineCommand(install: FoundInstall, { root }: Machine, words: Words): Finding {
  const command = commandName(install);
  if (!install.commandFile) return { value: words.notInstalled(command), fix: words.runSetup, breaks: true };
  return examineFile("command", command, install.commandFile, root, words);
}

/** Printed lines run without the skill, so only one that is installed and cannot run counts as broken. */
function examineSkill(machine: Machine, words: Words): Finding {
  const command = "/plan-orquestar";
  const source = claudeFolders(machine, "skills")
    .map((skills) => skillPath(dirname(skills)))
    .find((path) => tryRead(path) !== undefined);
  if (!source) return { value: words.notInstalled(command), fix: words.runSetup };
  return examineFile("skill", command, source, machine.root, words);
}

function examineFile(
  kind: keyof typeof RUN_LINE,
  command: string,
  source: string,
  root: string,
  words: Words,
): Finding {
  const program = RUN_LINE[kind].exec(tryRead(source) ?? "")?.[1] ?? "";
  if (program && !canRun(program, root))
    return { source, value: words.cannotRun(command, program), fix: words.installProgram, breaks: true };
  // A path leads to one copy of the program, which an upgrade elsewhere leaves behind.
  if (program.startsWith("node ") && program !== thisProgram())
    return { source, value: words.otherCopy(command, program), fix: words.runSetup };
  const ownership = checkOwnership({ path: source, content: fillTemplate(kind, program) });
  if (ownership === "foreign")
    return { source, value: words.notOurs(command), fix: kind === "command" ? words.forceSetup : "" };
  return ownership === "older"
    ? { source, value: words.outdated(command), fix: words.runSetup }
    : { source, value: command };
}

function examineAgents({ agents, ownAgents, pluginFolder }: FoundInstall, catalog: Catalog, words: Words): Finding[] {
  const fix = words.update(catalog.name);
  if (!agents) return [{ value: words.unreadAgents, source: pluginFolder, fix }];
  const has = (agent: string) => agents.includes(agent) || ownAgents.includes(agent);
  const missing = standardAgents(catalog).filter((agent) => !has(agent));
  if (missing.length === 0) return [{ value: words.allAgents(agents.length), source: pluginFolder }];
  const roles = Object.values(catalog.roles);
  const covered = missing.filter((agent) =>
    roles.some((role) => has(role.agent) && Object.values(role.specialists ?? {}).includes(agent)),
  );
  const uncovered = missing.filter((agent) => !covered.includes(agent));
  // An agent that only a plan can ask for breaks no line until a plan does.
  const inChains = [...standardAgents({ roles: catalog.roles, agents: [] }), ...Object.values(catalog.chains).flat()];
  const breaks = uncovered.some((agent) => inChains.includes(agent));
  return [
    ...(uncovered.length > 0 ? [{ value: words.missing(uncovered), fix, breaks }] : []),
    ...(covered.length > 0 ? [{ value: words.standIns(covered), fix }] : []),
  ];
}
