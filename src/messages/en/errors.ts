export const isFull = (cause: string) => cause === "ENOSPC" || cause === "EDQUOT";
export const formatLimit = (text: string, most: number) =>
  text.replace("{}", `${text.includes("{} MiB") ? most / 2 ** 20 : most}`);

const limits = {
  markdownBytes: "a Markdown, text or YAML plan may have at most {} MiB",
  jsonBytes: "a plan may have at most {} MiB as JSON, and 1 MiB otherwise",
  marks: "a plan may have at most {} line breaks, sentence ends and Markdown signs together",
  nesting: "lists, quotes, emphasis and data may nest at most {} levels",
  blockCharacters: "one paragraph, line or string may have at most {} characters",
  lines: "a Markdown, text or YAML plan may have at most {} lines",
  cells: "the tables of a plan may have at most {} cells",
  values: "a JSON plan may have at most {} values",
  folderBytes: "the files of a plan may have at most {} MiB together",
  files: "a plan may have at most {} files",
  steps: "a plan may have at most {} steps",
  dependencies: "a plan may state at most {} dependencies",
  seconds: "reading a plan may take at most {} seconds",
};

export const errors = {
  "no-plan": () => "No plan was given or found. Try: plan-orquestar docs/plan.md, or see --help.",
  "which-plan": (_: { plans: string[] }) => "Several plans are unfinished. Name one, as in: plan-orquestar next <plan>",
  "all-finished": (a: { path: string }) => `Every plan of ${a.path === "." ? "this project" : a.path} is finished.`,
  "no-tasks": (a: { path: string; tool: string; command: string | undefined; isArchived: boolean }) =>
    `${a.path} has ${a.isArchived ? "only archived work" : "no open tasks that can be read yet"}. Have ${a.tool} write the tasks${a.command ? ` (${a.command})` : ""}, or name a plan.`,
  "extra-argument": () => "Give one plan at a time, and put a path that has spaces in quotes.",
  "unknown-flag": (a: { flag: string; suggestion: string | undefined }) =>
    `Unknown option ${a.flag}. ${a.suggestion ? `Did you mean ${a.suggestion}?` : "See --help for the options."}`,
  "missing-value": (a: { flag: string }) => `${a.flag} needs a value. See --help.`,
  "bad-value": (a: { flag: string; value: string; expected: string }) =>
    `"${a.value}" is not a value of ${a.flag}. Use ${a.expected}.`,
  "dry-briefs": () => "--dry-run writes nothing, so it cannot go with --briefs. Leave one out.",
  "not-found": (a: { path: string }) => `Not found: ${a.path}. Give the path of an existing file.`,
  "is-folder": (a: { path: string }) => `${a.path} is a folder. Give the path of a file inside it.`,
  "no-plan-in-folder": (a: { path: string; plans: string[] }) =>
    a.plans.length > 0
      ? `${a.path} is a folder of several plans. Give one of them: ${a.plans.join(", ")}.`
      : `${a.path} is a folder with no tasks.md and no numbered task files. Give the path of a file inside it.`,
  "no-tasks-yet": (a: { path: string; tool: string }) =>
    `${a.path} has no steps: ${a.tool} keeps them in tasks.md, which is not there yet. Have it write the tasks, or read a part of this file with --section.`,
  "unknown-tag": (a: { wanted: string; tags: string[] }) =>
    `The file has no tag "${a.wanted}". Use --section with one of: ${a.tags.join(", ")}.`,
  "other-markup": (a: { name: string; command: string }) =>
    `This plan is in ${a.name} format, which is not read. Convert it, and give the result: ${a.command}`,
  "no-columns": () =>
    "This table has no tasks. It needs a header such as ID,Task,Description,Status, and below it one task a row.",
  unreadable: (a: { path: string; cause: string }) =>
    `Cannot read ${a.path} (${a.cause}). Check the path and its permissions.`,
  unwritable: (a: { path: string; cause: string }) =>
    `Cannot write ${a.path} (${a.cause}). ${isFull(a.cause) ? "The disk is full." : "Check the path and its permissions."}`,
  "not-utf8": (a: { path: string }) =>
    `${a.path} is not UTF-8 text: it is binary, or in another encoding. Save it as UTF-8.`,
  binary: () => "The plan is binary, or in UTF-16. Give Markdown, text, JSON or YAML, saved as UTF-8.",
  empty: () => 'The plan is empty. Write at least one step, such as "## Step 1: Add the login page".',
  malformed: (a: { format: string; line: number; cause: string }) =>
    `Malformed ${a.format} on line ${a.line}: ${a.cause}. Fix that line and try again.`,
  "merge-conflict": (a: { line: number }) =>
    `The plan has a merge conflict on line ${a.line}. Resolve it, and try again.`,
  "no-steps": (a: { format: string }) =>
    `This ${a.format} has no steps. Put a list under steps, phases, milestones, tasks or userStories.`,
  "past-limit": (a: { limit: keyof typeof limits; most: number; line: number | null }) =>
    `The plan is past a limit${a.line ? ` on line ${a.line}` : ""}: ${formatLimit(limits[a.limit], a.most)}. Split or simplify it.`,
  "path-too-long": () => "The path of the plan or of the briefs is too long to fit in a command. Use a shorter one.",
  "bad-path": (a: { path: string }) =>
    `The path ${a.path} has a backtick or an invisible character, which a pasted command cannot hold. Rename it, or give the plan on standard input.`,
  "bad-scope": (a: { scope: string }) =>
    `"${a.scope}" is not a scope. Use all, pending, next, ready, step:<n>, range:<a>-<b> (a up to b) or label:<x>.`,
  "scope-outside": (a: { scope: string; count: number; label: string | undefined }) =>
    `The scope ${a.scope} is outside the plan, whose ids run from 1 to ${a.count}.${a.label ? ` For the step that the plan numbers ${a.label}, use --scope=label:${a.label}.` : ""}`,
  "unknown-label": (a: { label: string; labels: string[] }) =>
    `No step has the label "${a.label}". ${a.labels.length > 0 ? `The labels include: ${a.labels.join(", ")}.` : "This plan has no labels: use --scope=step:<n>."}`,
  "ambiguous-label": (a: { label: string; ids: number[] }) =>
    `Several steps have the label "${a.label}". Use --scope=step:<n> with one of: ${a.ids.slice(0, 12).join(", ")}.`,
  "unknown-section": (a: { wanted: string; suggestion: string | undefined; names: string[] }) =>
    `The plan has no section "${a.wanted}". ${a.suggestion ? `Did you mean "${a.suggestion}"?` : `Its headings include: ${a.names.join("; ") || "none"}.`}`,
  "ambiguous-section": (a: { wanted: string; found: string[] }) =>
    `Several sections match "${a.wanted}": ${a.found.join(", ")}. Give the whole heading.`,
  "unknown-catalog": (a: { name: string }) =>
    `There is no catalogue "${a.name}". Use ecc, swl or the path of a JSON file.`,
  "bad-catalog": (a: { file: string; field: string; problem: string }) =>
    `Bad catalogue ${a.file}: ${a.field}: ${a.problem}.`,
  "bad-corrections": (a: { file: string; field: string }) =>
    `${a.file} is damaged, a link, or of a newer version (${a.field}), and was left as it is. Mend that field, or restore the file from git.`,
  "bad-answer": (a: { cause: string }) =>
    `The answer is neither JSON nor YAML (${a.cause}), so nothing was saved. Mend that place, and put every text in double quotes.`,
  "set-usage": () =>
    "Give the steps as 2, 1-9, 2,5 or all, as in: plan-orquestar set plan.md 2 --tags=docs. Or give - for them, with JSON on standard input and no field as a flag.",
  "no-file": () =>
    "Corrections are saved beside the plan, so it must be a file or a folder. Save it, and give its path.",
  "not-ours": (a: { path: string }) =>
    `${a.path} was not written by plan-orquestar, or has been edited, so nothing was written. Move it away, or replace it with --force.`,
  "brief-in-the-way": (a: { path: string }) =>
    `${a.path} was not written by plan-orquestar, or has been edited, so nothing was written. Move it away, or choose another folder.`,
  "self-check": (a: { step: number; rule: string }) =>
    `The self-check failed: step ${a.step} breaks the rule "${a.rule}". This is a bug in plan-orquestar; please report it with the plan.`,
  internal: (a: { cause: string }) =>
    `Unexpected failure: ${a.cause}. This is a bug in plan-orquestar; please report it with the plan.`,
};
