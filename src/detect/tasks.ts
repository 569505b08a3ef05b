import { type CheckRule, checkFacts } from "../catalog/index.js";
import { isObject, parseObject } from "./disk.js";

/** The script, target or recipe that checks a folder. */
interface Task {
  name: string;
  /** What makes it run once, if it would watch. */
  flag: string | undefined;
  /** The languages of the programs that it runs. */
  languages: string[];
  isFallback: boolean;
}

type Format = NonNullable<CheckRule["tasks"]>;

const LONGEST_COMMAND = 1000;
const MOST_CALLS = 50;
const TARGET = /^([\w.-][\w. -]*)::?(?![:=])([^#;\n]*)(?:;(.*)|.*)((?:\n(?:\t.*|#.*|if.*|else.*|endif.*|$))*)/gm;
/** Only a recipe whose parameters can all be left out. */
const RECIPE =
  /^@?([\w-]+)(?: +(?:\*\$?\w+|\+?\$?\w+=(?:"[^"\n]*"|'[^'\n]*')))* *:(?!=)([^#\n]*)().*((?:\n(?:[ \t].*|$))*)/gm;

export function bestTask(text: string, format: Format): Task | undefined {
  const { tests, fallbacks, idle, usage, unfit, watchers, programs } = checkFacts.tasks;
  const bodies = format === "scripts" ? parseScripts(text) : parseTargets(text, format === "targets" ? TARGET : RECIPE);
  const matches = (command: string, pattern: string) => new RegExp(pattern).test(command);
  const fit = [...tests, ...fallbacks].flatMap((name): Task[] => {
    const body = bodies.get(name);
    if (body === undefined || matches(body, usage)) return [];
    const seen = new Set<string>();
    const commands = splitCommands(inlineTask(name, bodies, seen)).filter((each) => !matches(each, idle));
    const runs = (pattern: string) => commands.some((command) => matches(command, pattern));
    if (commands.length === 0 || seen.size > MOST_CALLS || unfit.some(runs)) return [];
    const [watching, ...more] = commands.filter((each) => watchers.some(({ command }) => matches(each, command)));
    // A flag reaches only the last command of a script, and not the scripts that it calls.
    if (watching && (format !== "scripts" || more.length > 0 || watching !== splitCommands(body).at(-1))) return [];
    const flag = watchers.find(({ command }) => runs(command))?.flag;
    const languages = Object.entries(programs).flatMap(([language, pattern]) => (runs(pattern) ? [language] : []));
    return [{ name, flag, languages, isFallback: !tests.includes(name) }];
  });
  return fit.find(({ flag, isFallback }) => !flag && !isFallback) ?? fit[0];
}

function parseScripts(text: string): Map<string, string> {
  const scripts = parseObject(text)?.scripts;
  const entries = Object.entries(isObject(scripts) ? scripts : {});
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

/** What a target needs first is written as a call, as a script would. */
function parseTargets(text: string, pattern: RegExp): Map<string, string> {
  const bodies = new Map<string, string>();
  const unwrapped = text.replaceAll("\r", "").replaceAll("\\\n", " ");
  for (const [, names = "", needs = "", inline = "", recipe = ""] of unwrapped.matchAll(pattern)) {
    const calls = needs.includes("=") ? [] : (needs.match(/[^\s|&]+/g) ?? []).map((name) => `make ${name}`);
    for (const name of names.trim().split(" "))
      bodies.set(name, [bodies.get(name), ...calls, inline, recipe].join("\n"));
  }
  return bodies;
}

/** A task with its hooks and all that it calls. Each is written out once, so that tasks which call each other come to an end. */
function inlineTask(name: string, bodies: Map<string, string>, seen: Set<string>): string {
  seen.add(name);
  const { call, callsMany } = checkFacts.tasks;
  return [`post${name}`, `pre${name}`, name]
    .flatMap((each) => bodies.get(each) ?? [])
    .join("\n")
    .replace(new RegExp(callsMany, "g"), (_, list: string) => spellOutCalls(list, [...bodies.keys()]))
    .replace(new RegExp(call, "g"), (text, called: string) =>
      !bodies.has(called) || seen.has(called) || seen.size > MOST_CALLS ? text : inlineTask(called, bodies, seen),
    );
}

/** Each argument of a program that runs several is a script, a pattern for scripts (`npm:test:*`), or a command. */
function spellOutCalls(list: string, names: readonly string[]): string {
  const calls = (list.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).flatMap((argument) => {
    const command = argument.replace(/^["']|["']$/g, "");
    const [first = "", ...flags] = command.replace(/^(?:npm|pnpm|yarn|bun):/, "").split(" ");
    // A pattern is taken as widely as it could be meant.
    const [start = "", wildcard] = first.split(/([*{])/);
    const called = names.filter((name) => (wildcard ? name.startsWith(start) : name === first));
    return called.length > 0 ? called.map((name) => ["npm run", name, ...flags].join(" ")) : command;
  });
  return `\n${calls.join("\n")}\n`;
}

function splitCommands(body: string): string[] {
  const withoutMessages = body.replace(/\b(echo|printf) +(?:"[^"\n]*"|'[^'\n]*')/g, "$1");
  return withoutMessages.split(/&&|[|;\n]/).map((command) =>
    command
      .trim()
      .replace(/^[@+-]+/, "")
      .slice(0, LONGEST_COMMAND),
  );
}
