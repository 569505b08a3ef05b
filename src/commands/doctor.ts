import { dirname } from "node:path";
import { templates } from "../catalog/builtin.js";
import { type Catalog, standardAgents } from "../catalog/catalog.js";
import { detectChecks } from "../detect/checks.js";
import { textOf } from "../detect/disk.js";
import { detectInstall, type FoundInstall } from "../detect/install.js";
import { detectProjectLanguage } from "../detect/language.js";
import { claudeFolders, locate, type Machine } from "../detect/machine.js";
import { isInside } from "../detect/paths.js";
import type { Problem } from "../messages/diagnostics.js";
import { toDiagnostic, type Wording, wordingFor } from "../messages/index.js";
import type { Check } from "../options.js";
import type { Locale } from "../result.js";
import { oneLine } from "../text/visible.js";
import type { Flags } from "./flags.js";
import { ownershipOf } from "./owned-files.js";
import { readCatalog } from "./read.js";
import { commandName } from "./setup.js";
import { canRun, programIn, skillFile, skillPath } from "./skill.js";
import { print } from "./terminal.js";

type Words = Wording["doctor"];

interface Finding {
  name: keyof Words["names"];
  value: string;
  source?: string | undefined;
  fix?: string | undefined;
  /** A printed line would not run. */
  breaks?: boolean;
}

export async function doctor(flags: Flags, locale: Locale): Promise<number> {
  const words = wordingFor(locale).doctor;
  const machine = locate();
  const { catalog, file } = readCatalog(flags.catalog, machine);
  const problems: Problem[] = [];
  const install = detectInstall(machine, catalog, flags.mode, problems);
  const { lang, pytorch, markers } = await detectProjectLanguage(machine, flags.lang);
  const findings: Finding[] = [
    { name: "catalog", value: catalog.name, source: file ?? words.builtIn },
    install.isPresent
      ? { name: "mode", value: install.mode, source: install.evidence }
      : {
          name: "mode",
          value: install.mode,
          source: words.notFound,
          fix: words.installAgents(catalog.name),
          breaks: true,
        },
    { name: "namespace", value: install.namespace ?? words.none },
    { name: "version", value: install.version ?? words.unknown },
    commandFinding(install, words),
    skillFinding(machine, words),
    ...agentFindings(install, catalog, words),
    {
      name: "language",
      value: lang + (pytorch ? ", pytorch" : ""),
      source: markers.join(", "),
      fix: lang === "unknown" ? words.chooseLanguage : undefined,
    },
    ...checkFindings(detectChecks(machine, []), catalog.checks, file, words),
    ...problems.map(
      (problem): Finding => ({ name: "settings", value: toDiagnostic(problem, locale).message, fix: "" }),
    ),
  ];
  const lines = findings.flatMap(({ name, value, source, fix, breaks }) => [
    `${breaks ? "✗" : fix === undefined ? "✓" : "!"} ${words.names[name].padEnd(10)} ${oneLine(value + (source ? ` (${source})` : ""))}`,
    ...(fix ? [`${" ".repeat(13)}${words.fix}: ${fix}`] : []),
  ]);
  const isBroken = findings.some(({ breaks }) => breaks);
  print(`${lines.join("\n")}\n\n${isBroken ? words.broken : words.healthy}\n`);
  return isBroken ? 1 : 0;
}

function checkFindings(found: Check[], configured: Check[], file: string | undefined, words: Words): Finding[] {
  const name = "checks" as const;
  const shown = ({ folder, command }: Check) => `${folder}: ${command}`;
  const isOverruled = (check: Check) => configured.some(({ folder }) => isInside(check.folder, folder));
  const findings = [
    ...configured.map((check) => ({ name, value: shown(check), source: file })),
    ...found.map((check) => ({
      name,
      value: shown(check),
      source: isOverruled(check) ? words.overruled : words.detected,
    })),
  ];
  return findings.length > 0 ? findings : [{ name, value: words.noChecks, fix: words.addChecks }];
}

function commandFinding(install: FoundInstall, words: Words): Finding {
  const [name, source] = ["command" as const, install.commandFile];
  const command = commandName(install);
  if (!source) return { name, value: words.notInstalled(command), fix: words.runSetup, breaks: true };
  const ownership = ownershipOf({ path: source, content: templates.command });
  if (ownership === "foreign") return { name, source, value: words.notOurs(command), fix: words.forceSetup };
  return ownership === "older"
    ? { name, source, value: words.outdated(command), fix: words.runSetup }
    : { name, source, value: command };
}

/** Printed lines run without the skill, so only one that is installed and cannot run counts as broken. */
function skillFinding(machine: Machine, words: Words): Finding {
  const [name, command] = ["skill" as const, "/plan-orquestar"];
  const folder = claudeFolders(machine, "skills")
    .map((skills) => dirname(skills))
    .find((one) => textOf(skillPath(one)) !== undefined);
  if (!folder) return { name, value: words.notInstalled(command), fix: words.runSetup };
  const source = skillPath(folder);
  const program = programIn(textOf(source) ?? "");
  if (program && !canRun(program, machine.root))
    return { name, source, value: words.cannotRun(program), fix: words.installProgram, breaks: true };
  const ownership = ownershipOf(skillFile(folder, program ?? ""));
  if (ownership === "foreign") return { name, source, value: words.notOurs(command), fix: "" };
  return ownership === "older"
    ? { name, source, value: words.outdated(command), fix: words.runSetup }
    : { name, source, value: command };
}

function agentFindings(
  { agents, ownAgents = [], isPresent, pluginFolder }: FoundInstall,
  catalog: Catalog,
  words: Words,
): Finding[] {
  const [name, fix] = ["agents" as const, words.update(catalog.name)];
  if (!isPresent) return [];
  if (!agents) return [{ name, value: words.unreadAgents, source: pluginFolder, fix }];
  const has = (agent: string) => agents.includes(agent) || ownAgents.includes(agent);
  const missing = standardAgents(catalog).filter((agent) => !has(agent));
  const roles = Object.values(catalog.roles);
  const covered = missing.filter((agent) =>
    roles.some((role) => has(role.agent) && Object.values(role.specialists ?? {}).includes(agent)),
  );
  const uncovered = missing.filter((agent) => !covered.includes(agent));
  // An agent that only a plan can ask for breaks no line until a plan does.
  const inChains = [...standardAgents({ roles: catalog.roles, agents: [] }), ...Object.values(catalog.chains).flat()];
  const findings = [
    uncovered.length > 0 && {
      name,
      fix,
      value: words.missing(uncovered),
      breaks: uncovered.some((agent) => inChains.includes(agent)),
    },
    covered.length > 0 && { name, fix, value: words.standIns(covered) },
  ];
  return missing.length > 0
    ? findings.filter((finding) => finding !== false)
    : [{ name, value: words.allAgents(agents.length), source: pluginFolder }];
}
