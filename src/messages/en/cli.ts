export const help = `Usage: plan-orquestar <plan> [options]
       plan-orquestar [--all] [--format=json]
       plan-orquestar next [plan]
       plan-orquestar set <plan> <step> [corrections]
       plan-orquestar setup [--project] [--force] [--remove]
       plan-orquestar doctor

Prints one paste-ready /orchestrate line for each step of a plan. It runs nothing and never edits the plan.

<plan> is a Markdown, text, JSON, YAML or CSV file, a plan's folder, - for standard input, or the text itself.

Options:
  --scope <scope>     all (default), pending, next, ready, step:<n>, range:<a>-<b>, label:<x>
  --format <format>   markdown (default), commands, json, prompt, mermaid, review
  --dry-run           show steps, tags and the words behind them, and no command
  --lang <language>   auto (default), python, typescript, go, rust, cpp, java, kotlin,
                      flutter, csharp, fsharp, php, swift
  --section <heading> read only this section, or this Task Master tag
  --split <level>     coarse (phases) or fine (their tasks)
  --max-parallel <n>  the most steps in one round (default 4)
  --briefs <dir>      write one full brief for each step, and launch.txt
  --strict            exit 1 on any warning about the plan
  --catalog <set>     ecc (default), swl, or a catalogue file
  --mode <mode>       auto (default), plugin, legacy
  --locale <locale>   auto (default), en, es
  -y, --yes           do not ask before printing more than 15 steps
  -V, --version       print the version
  -h, --help          print this help

Commands (each also takes --catalog, --mode and --locale):
  (none)              list the ten latest plans of the project, with progress and next step
    --all             list every plan
  next [plan]         print only the next line, of this plan or of the one in hand;
                      takes --format (commands, prompt, json), --lang, --section and --split
  set <plan> <step>   correct a step, and save that beside the plan; - as the step reads JSON or YAML
    --tags <a,b>  --agents <a,b>  --task <text>  --acceptance <text> (up to three times)
    --depends-on <ids|none>  --status <status>
    --reset           drop the step's corrections
    --force           accept names that are not in the plan or the project
  setup               install the /orchestrate command and the /plan-orquestar skill
    --project         in this project's .claude/ instead of for the user
    --force           replace a file that is someone else's, or was edited
    --remove          take out what setup installed
  doctor              show what was detected, and whether the lines would run

Exit codes: 0 done, 1 --strict or doctor found a problem, 2 bad usage or input, 3 the self-check failed.
`;

export const listing = {
  next: (id: number, title: string) => `next: ${id} ${title}`,
  finished: "finished",
  held: "no step can start",
  more: (count: number) => `${count} more: plan-orquestar --all`,
  hint: "For the next line: plan-orquestar next [plan]",
  none: `No plan was found in this project. To start, write docs/plans/my-plan.md:

  ## Step 1: Add the login page
  Acceptance: a wrong password is refused.

Then run: plan-orquestar next
For a plan that is somewhere else: plan-orquestar <plan>. For the options: plan-orquestar --help
`,
  whichPlan: "Several plans are unfinished. Name one: plan-orquestar next <plan>",
  allFinished: "Every plan of this project is finished.",
  chosen: (path: string, reason: string) => `Plan: ${path} (${reason})`,
  reasons: { trailer: "named by the latest trailer", active: "active in its tool", only: "the only unfinished one" },
  progress: (done: number, count: number) => `${done} of ${count} done.`,
  nextIs: (id: number, title: string) => `Next is step ${id}: ${title}`,
};

export const setup = {
  offer: (command: string, paths: string[]) =>
    `${command} is not installed, so these lines would not run. Write ${paths.join(" and ")} now (y/n)?`,
  outcomes: {
    written: (path: string) => `Wrote ${path}`,
    updated: (path: string) => `Updated ${path}`,
    current: (path: string) => `Already up to date: ${path}`,
    removed: (path: string) => `Removed ${path}`,
    kept: (path: string) => `Kept ${path}: it is someone else's, or was edited`,
  },
  nothingToRemove: "Nothing of ours is installed there.",
  ready: (command: string) => `${command} and /plan-orquestar are ready. Restart Claude Code if it is running.`,
  shadowed: (path: string) =>
    `${path} takes precedence, so Claude Code will run that file instead. Move it away to use ours.`,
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
  cannotRun: (program: string) => `/plan-orquestar runs ${program}, which is not there`,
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
