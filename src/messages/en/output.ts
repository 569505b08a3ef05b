import { counted } from "../lists.js";

const within = (files: string) => (files ? ` in ${files}` : "");

/** The words of a step's one-line task. */
export const task = {
  acceptance: "Acceptance",
  outOfScope: "Out of scope",
  also: "Also",
  remaining: "Still to do",
  files: (count: number): string => (count === 1 ? "File" : "Files"),
  lines: (from: number, to: number) => (from === to ? `line ${from}` : `lines ${from}-${to}`),
  seeLine: (line: number | undefined) => (line ? `see the code at plan line ${line}` : "see the code in the plan"),
  seeItems: (line: number) => `see plan line ${line}`,
  seePlan: (line: number | undefined) => (line ? `in full at plan line ${line}` : "in full in the plan"),
  readBrief: (path: string) => `Read the brief first: ${path}`,
  partOf: (names: string) => `Part of: ${names}`,
  goal: (goal: string) => `Plan goal: ${goal}`,
  after: (title: string) => `Previous step: ${title}`,
  before: (title: string) => `Next step, not this one: ${title}`,
  padding: [
    "Do only what this step asks",
    "Follow the conventions of the surrounding code",
    "If the step is unclear, say what you assumed",
    "Report what changed and how it was checked",
  ],
  succeeds: (command: string) => `${command} succeeds`,
  delivered: (what: string) => `this is delivered: ${what}`,
  asStated: (lines: string) => `the checks that the step states${lines ? ` (${lines})` : ""} hold`,
  derived: {
    impl: (files: string) => `the described changes are in place${within(files)} and the tests pass`,
    refactor: (_: string) => "behaviour is unchanged and the existing tests still pass",
    migration: (_: string) => "what was migrated works as before and the tests pass",
    test: (files: string) => `the tests${within(files)} cover what is described and pass`,
    docs: (files: string) => `the documentation${within(files)} covers this and matches the code`,
    build: (files: string) => `the build or pipeline${within(files)} runs without errors`,
    design: (_: string) => "the decision is stated with its reasons and the options weighed",
    plan: (_: string) => "the work is broken down into ordered steps with clear outcomes",
    lookup: (_: string) => "the findings are reported with their sources",
    review: (_: string) => "each point is checked and any finding is reported with its evidence",
    loop: (_: string) => "the loop stops on its stated condition and its outcome is reported",
    db: (_: string) => "existing data stays intact",
    security: (_: string) => "the security review leaves no finding open",
  },
  prompt: (mentions: string[], text: string) =>
    `${mentions.length === 1 ? `Use ${mentions[0]} for this task, and wait for it to finish.` : `Run these agents one at a time, in this order, waiting for each to finish: ${mentions.join(" then ")} . Give each the task and a short handoff from those before it (done, files, decisions, open points), and send reviewers' findings back to the agent that writes.`} Task: "${text}" Read the cited lines of the plan first. Stay inside this step, do not edit the plan, and commit only if asked. At the end check the diff and each criterion yourself, and answer APPROVED with the evidence, REJECTED or UNVERIFIABLE.`,
};

export const rationale = {
  noTag: "no tag matched; default review-only chain",
  tagFrom: (tag: string, words: string) => `${tag} from ${words}`,
  declaredTags: "tags set by the plan",
  declaredAgents: "agents set by the plan",
  fromContext: "impl because the title names a thing and the steps around it write code",
  stepLanguage: (language: string) =>
    language === "unknown"
      ? "generic agents, because this step's files are in a language without its own"
      : `this step's files are all ${language}`,
  standIn: (agent: string, missing: string) => `${agent} stands in for ${missing}, which is not installed`,
  closes: (agent: string) => `${agent} closes the chain`,
  dropped: {
    overlap: (agent: string) => `${agent} dropped: the architecture role covers its part`,
    length: (agent: string) => `${agent} dropped to keep to 4 agents`,
  },
};

export const report = {
  title: "Plan-Orquestar result",
  warning: "Warning",
  plan: "Plan",
  language: "Language",
  mode: (catalog: string) => `${catalog} mode`,
  steps: "Steps",
  scope: "Scope",
  structure: "Structure",
  structures: {
    headings: "numbered headings",
    lines: "numbered lines",
    list: "list items",
    table: "table rows",
    elements: "task elements",
    data: "data entries",
    blocks: "blocks between rules",
    sections: "section headings",
    whole: "none found, so the whole plan is one step",
  },
  rounds: "Rounds",
  roundsHint: "steps joined by + can run side by side",
  round: "Round",
  overview: "Steps overview",
  columns: ["#", "Title", "Tags", "Chain"],
  step: "Step",
  wholePlan: "Whole-plan analysis",
  intent: "Intent",
  tags: "Tags",
  rationale: "Chain rationale",
  evidence: "Evidence",
  nearMisses: "Near misses",
  dependsOn: "Depends on",
  stepList: (ids: number[]) => counted("step", ids),
  marks: { done: "done", manual: "manual", optional: "optional", critical: "critical" },
  finished: "Finished",
  checkpoint: "Checkpoint",
  checkpointAdvice: "Run it alone, and look at the result before you go on.",
  checkpointsAt: (ids: number[]) => `Checkpoint at ${counted("step", ids)}: look at the result before you go on.`,
  risks: {
    authentication: (words: string) => `touches authentication (${words})`,
    payments: (words: string) => `touches payments (${words})`,
    schema: (words: string) => `changes the database schema (${words})`,
    production: (words: string) => `touches production (${words})`,
    destructive: (words: string) => `is destructive (${words})`,
    agent: (agent: string) => `runs ${agent}`,
  },
  batch: "Batch execution",
  oneAtATime: "Claude Code takes these one at a time: paste one line, wait for it to finish, then paste the next.",
  question: (count: number) =>
    `This plan has ${count} steps. Generate the full /orchestrate invocations for each step (y/n)?`,
  noTerminal: "There is no terminal to ask on. Run again with --yes, or a narrower --scope, to get the commands.",
};

export const brief = {
  goal: "Goal",
  text: "The step, as the plan has it",
  constraints: "Plan-wide constraints",
  nonGoals: "Plan-wide non-goals",
  files: "Files",
  derived: "The plan states none; these are derived.",
  chain: "Chain",
  size: "Size",
  model: "Model hint",
  skills: "Skills that the step names",
  trailers: "Closing trailers",
  trailersHint: "When the step is approved and the user asks for a commit, end its message with:",
  written: (count: number, folder: string) =>
    `Wrote ${count} ${count === 1 ? "brief" : "briefs"} and launch.txt to ${folder}.`,
};
