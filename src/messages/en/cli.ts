import { counted } from "../lists.js";
export const help = {
  commands: {
    "plan-orquestar":
      "Prints one paste-ready /orchestrate line for each step of a plan. It runs nothing and never edits the plan. Without a plan, it lists the project's ten latest plans, with progress and next step.",
    next: "print only the next line, of this plan or of the one in hand",
    set: "correct steps (2, 1-9, 2,5 or all), and save that beside the plan; - reads JSON or YAML",
    setup: "install the /orchestrate command and the /plan-orquestar skill",
    doctor: "show what was detected, and whether the lines would run",
  },
  plan: "a Markdown, text, JSON, YAML or CSV file, a plan's folder, - for standard input, or the text itself",
  flags: {
    scope: "all (default), pending, next, ready, step:<n>, range:<a>-<b>, label:<x>",
    format: "what to print; the first by default",
    "dry-run": "show steps, tags and the words behind them, and no command",
    lang: "the project's language",
    section: "read only this section, or this Task Master tag",
    split: "phases (coarse) or their tasks (fine) as the steps",
    "max-parallel": "the most steps in one round (default 4)",
    briefs: "write one full brief for each step, and launch.txt",
    strict: "exit 1 on any warning about the plan",
    all: "list every plan",
    catalog: "ecc (default), swl, or a catalogue file",
    mode: "how the agents are installed",
    locale: "the language of the output",
    yes: "do not ask before printing more than 15 steps",
    tags: "the step's tags",
    agents: "its agents",
    task: "its description",
    acceptance: "a criterion; up to three times",
    "depends-on": "the steps that it needs, or none",
    status: "its status",
    note: "what an attempt left to do, for the next one; or none",
    "drop-strays": "drop the corrections whose step is gone",
    merge: "write both sides of a merge conflict in the corrections as one",
    reset: "drop the step's corrections",
    force: "in set, accept names that are not in the plan or the project; in setup, replace an edited or foreign file",
    project: "in this project's .claude/ instead of for the user",
    remove: "take out what setup installed",
  },
  version: "print the version",
  help: "print this help",
  exitCodes: "Exit codes: 0 done, 1 --strict or doctor found a problem, 2 bad usage or input, 3 the self-check failed.",
  /** Translations of commander's headings and of the placeholders. */
  terms: {} as Record<string, string>,
};

export const listing = {
  next: (id: number, title: string) => `next: ${id} ${title}`,
  finished: "finished",
  held: "no step can start",
  built: (ids: number[]) => `behind its code: ${counted("step", ids)}`,
  behind: (set: string) =>
    `The plan is behind its code, so no step is next. If that work is finished:\n  ${set} --status=done\nIf it is still to do:\n  ${set} --status=open`,
  more: (count: number) => `Up to ${count} more: plan-orquestar --all`,
  hint: "For the next line: plan-orquestar next [plan]",
  none: `No plan was found in this project. To start, write docs/plans/my-plan.md:

  ## Step 1: Add the login page
  Acceptance: a wrong password is refused.

Then run: plan-orquestar next
For a plan that is somewhere else: plan-orquestar <plan>. For the options: plan-orquestar --help
`,
  unread: (paths: string[]) => `not read: ${paths.join(", ")}`,
  chosen: (path: string, reason: string) => `Plan: ${path} (${reason})`,
  reasons: {
    branch: "named like the branch",
    latest: "by far the latest",
    finished: "the only one",
    trailer: "named by the latest trailer",
    active: "active in its tool",
    only: "the only unfinished one",
  },
  progress: (done: number, count: number) => `${done} of ${count} done.`,
  written: (file: string) => `The task is not the plan's own words: it is a correction, saved in ${file}.`,
  nextIs: (id: number, title: string) => `Next is step ${id}: ${title}`,
};

export const setup = {
  offer: (command: string, paths: string[]) =>
    `${command} is not installed, so these lines would not run. Write ${paths.join(" and ")} now (y/n)?`,
  written: (path: string) => `Wrote ${path}`,
  updated: (path: string) => `Updated ${path}`,
  current: (path: string) => `Already up to date: ${path}`,
  removed: (path: string) => `Removed ${path}`,
  kept: (path: string) => `Kept ${path}: it is someone else's, or was edited`,
  nothingToRemove: "Nothing of ours is installed there.",
  ready: (command: string) => `${command} and /plan-orquestar are ready. Restart Claude Code if it is running.`,
  shadowed: (path: string) =>
    `${path} takes precedence, so Claude Code will run that file instead. Move it away to use ours.`,
  mayGo: (program: string) =>
    `The command and the skill run ${program}, and each stops working if that copy is removed. To keep it, install plan-orquestar globally and run setup again.`,
  noInstall: (name: string) =>
    `No ${name} install was found, so the legacy form was set up. After you install the agents, run setup again.`,
};

export const doctor = {
  names: {
    catalog: "Catalogue",
    mode: "Mode",
    namespace: "Namespace",
    version: "Version",
    command: "Command",
    skill: "Skill",
    agents: "Agents",
    language: "Language",
    checks: "Check",
    settings: "Settings",
  },
  fix: "Fix",
  unknown: "unknown",
  none: "none",
  builtIn: "built in",
  notFound: "no install found",
  installAgents: (name: string) =>
    `install or enable ${name}, or pass --mode if it is somewhere that cannot be detected`,
  notInstalled: (command: string) => `${command} is not installed`,
  notOurs: (command: string) => `${command}, which is not ours or was edited`,
  outdated: (command: string) => `${command}, an older copy of ours`,
  cannotRun: (command: string, program: string) => `${command} runs ${program}, which is not there`,
  otherCopy: (command: string, program: string) => `${command} runs another copy, which may be older: ${program}`,
  installProgram: "put plan-orquestar on the PATH, then run: plan-orquestar setup",
  runSetup: "plan-orquestar setup",
  forceSetup: "if it does not run a custom chain, replace it: plan-orquestar setup --force",
  allAgents: (count: number) => `${count} installed, none missing`,
  unreadAgents: "the install's agents could not be read",
  standIns: (agents: string[]) => `missing, with a generic stand-in: ${agents.join(", ")}`,
  missing: (agents: string[]) => `missing: ${agents.join(", ")}`,
  update: (name: string) => `update or reinstall ${name}`,
  chooseLanguage: "pass --lang to get a specialist reviewer",
  detected: "detected",
  overruled: "detected, and overruled",
  noChecks: "no check command found",
  addChecks: 'name one in plan-orquestar.json: { "checks": { ".": "<command>" } }',
  healthy: "The printed lines will run.",
  broken: "Some printed lines would not run.",
};
