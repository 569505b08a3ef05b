import type { Claim, Status } from "../../result.js";
import { counted, writeSetCommand } from "../lists.js";
import { report } from "./output.js";

export interface UnknownName {
  name: string;
  suggestion: string | undefined;
  step: number;
}

const didYouMean = (name: string | undefined) => (name ? ` Did you mean "${name}"?` : "");

function printClaim({ from, status, line, source, commit }: Claim): string {
  if (from === "worktree") return `the worktree of ${source}`;
  const place = commit ? `commit ${commit.slice(0, 7)}` : [source, line && `line ${line}`].filter(Boolean).join(", ");
  return status === "unclear" ? place : `${report.statuses[status]} by ${place}`;
}

function explainClaims(first: Claim, second: Claim | undefined): string {
  if (first.from === "correction" && second?.from === "correction")
    return `two branches set it to ${first.status} and to ${second.status}`;
  if (second) return `it is ${printClaim(first)}, but ${printClaim(second)}`;
  if (first.from === "worktree") return `it is finished in ${printClaim(first)}, which is not merged here`;
  if (first.from === "commit" || first.from === "correction")
    return `${printClaim(first)} settled "${first.words}", which may be the same work`;
  return `its status "${first.words}" (${printClaim(first)}) is not understood`;
}

/** These head the report. */
const install = {
  "ecc-not-detected": (a: { name: string; hasPlugin: boolean }) =>
    a.hasPlugin
      ? `could not detect an ${a.name} install; using the legacy form. If you use the plugin, run again with --mode=plugin.`
      : `could not detect the ${a.name} agents; these lines will not run until they are installed.`,
  "command-missing": (a: { command: string }) =>
    `${a.command} is not installed, so these lines will not run yet. Run: plan-orquestar setup`,
};

const run = {
  "agents-missing": (a: { agents: string[]; name: string }) =>
    `Not installed: ${a.agents.join(", ")}. The lines that name them will stop there; update ${a.name}, or add the agents.`,
  "corrupt-settings": (a: { path: string }) => `${a.path} is not valid, so it was ignored. Fix or remove it.`,
  "git-failed": (a: { cause: string }) =>
    `git could not be read (${a.cause}), so commits were not checked for finished steps.`,
  "shallow-history": () =>
    "The git history is shallow, so steps that older commits finished may show as open. Run: git fetch --unshallow",
  "moves-unknown": (a: { cause: string }) =>
    `git could not say whether the plan was moved (${a.cause}), so only trailers with its present path count.`,
  "not-open": (a: { step: number; status: Status }) =>
    `Step ${a.step} is ${report.statuses[a.status]}. Its line is printed only because it was asked for.`,
  "too-early": (a: { step: number; ids: number[] }) =>
    `Step ${a.step} depends on unfinished work (${counted("step", a.ids)}). Run that first.`,
  "unmatched-trailer": (a: { trailer: string; hash: string }) =>
    `The trailer "${a.trailer}" of commit ${a.hash} matches no step, so it finishes nothing. If the step was renamed, mark it in the plan.`,
  "ambiguous-trailer": (a: { trailer: string; hash: string; ids: number[] }) =>
    `The trailer "${a.trailer}" of commit ${a.hash} fits ${counted("step", a.ids)}${a.ids[1] ? "" : " and a namesake"}, so it finishes none of them. Mark the finished one in the plan.`,
  "label-differs": (a: { id: number; chosen: string; other: string; otherId: number }) =>
    `Step ${a.id} is "${a.chosen}". The plan's own number ${a.id} is "${a.other}", which is step ${a.otherId}: for that one, use --scope=label:${a.id}.`,
  "files-unread": (a: { paths: string[] }) =>
    `These files hold open tasks and were not read, so give each by itself: ${a.paths.join(", ")}.`,
  "file-skipped": (a: { path: string; cause: string | undefined }) =>
    `${a.path} was left unread${a.cause ? ` (${a.cause})` : ", because it is a link that leaves the project"}.`,
  "correction-stray": (a: { key: string; file: string; command: string }) =>
    `${a.file} names "${a.key}", which is no longer a step. It is kept until you run: ${a.command}`,
  "correction-disputed": (a: { step: number; fields: string[] }) =>
    `Two branches corrected step ${a.step} differently, and only one counts until you set it again: ${a.fields.join(", ")}.`,
  "corrections-conflict": (a: { file: string; path: string }) =>
    `${a.file} has a merge conflict, and both sides were read. To save them as one: ${writeSetCommand(a.path, [])} --merge`,
  "status-unclear": (a: { step: number; claims: Claim[]; command: string }) =>
    `Step ${a.step} is held: ${explainClaims(a.claims[0] as Claim, a.claims[1])}. Settle that, or run: ${a.command} --status=done (or open)`,
  reopened: (a: { step: number; claim: Claim }) =>
    `Step ${a.step} was ${printClaim(a.claim)}. The plan has changed it since, so it is open again.`,
  "outside-section": (a: { names: string[]; path: string }) =>
    `Only the saved section is read, and there is open work under: ${a.names.slice(0, 12).join("; ")}. To read it all: ${writeSetCommand(a.path, [])} --section=none`,
};

/** `--strict` fails on these. */
const plan = {
  "unclosed-fence": () => "This code fence or comment is never closed, so no step after it is read. Close it.",
  "left-out": (a: { lines: number[] }) =>
    `Text that looks like a step was left out (${counted("line", a.lines)}). Number it like the other steps, or read it with --section.`,
  "unknown-tag": (a: UnknownName) =>
    `Step ${a.step}: the unknown tag "${a.name}" was dropped.${didYouMean(a.suggestion)}`,
  "unknown-agent": (a: UnknownName) =>
    `Step ${a.step}: the unknown agent "${a.name}" was dropped.${didYouMean(a.suggestion)}`,
  "no-criteria": (a: { ids: number[] }) =>
    `No acceptance criteria are stated for ${counted("step", a.ids)}, so they were derived. Add an "Acceptance:" line.`,
  "too-broad": (a: { step: number; tasks: number; files: number; tags: number; canSplit: boolean }) =>
    `Step ${a.step} is too broad for one chain (tasks: ${a.tasks}, files: ${a.files}, tags: ${a.tags}). ${a.canSplit ? "Use --split=fine to make each of its tasks a step." : "Split it into steps of one deliverable each."}`,
  "missing-file": (a: { step: number; path: string; likely: string | undefined }) =>
    `Step ${a.step} changes ${a.path}, which does not exist and which no step up to it creates. ${a.likely ? `Is it now ${a.likely}?` : "The plan may be out of date."}`,
  "repeated-id": (a: { label: string; ids: number[] }) =>
    `The id "${a.label}" is repeated (${counted("step", a.ids)}), so a reference to it is in doubt. Give each step its own.`,
  "no-work": () => "Nothing in this document reads as work to do, so its lines may be of no use. Is it a plan?",
  "cancelled-dependency": (a: { step: number; ids: number[] }) =>
    `Step ${a.step} depends on cancelled work (${counted("step", a.ids)}), which holds nothing back. Check that it still makes sense.`,
  "guard-cut": (a: { step: number }) =>
    `Step ${a.step}: the out-of-scope text does not fit, so the command has its start and points to the rest. Shorten it, or use --briefs.`,
  "unknown-dependency": (a: { reference: string }) =>
    `The dependency "${a.reference}" is not a step of this plan, and was ignored.`,
  "dependency-cycle": (a: { ids: number[]; lines: number[] }) =>
    `Steps ${a.ids.slice(0, 12).join(" → ")} form a dependency cycle (${counted("line", a.lines)}). Remove one of those dependencies.`,
  "correction-lapsed": (a: { step: number; fields: string[] }) =>
    `Step ${a.step} has changed since it was corrected, so the plan's own words count again for: ${a.fields.join(", ")}. Renew that with /plan-orquestar or plan-orquestar set.`,
  "correction-unfit": (a: { step: number }) =>
    `What was written for step ${a.step} does not fit in its line, so the line is a draft. Shorten it with plan-orquestar set.`,
};

/** These are not warnings. */
const note = {
  "status-left-out": (a: { ids: number[]; status: Status }) =>
    `Left out as ${report.statuses[a.status]}: ${counted("step", a.ids)}. To get such a line anyway, run the report with --scope=step:${a.ids[0]}.`,
  "waiting-left-out": (a: { ids: number[] }) =>
    `Left out as waiting for a step that is blocked, deferred, in review or unclear: ${counted("step", a.ids)}.`,
  "finished-left-out": (a: { ids: number[]; count: number }) =>
    `Left out as finished: ${counted("step", a.ids)}. Use --scope=range:1-${a.count} to bring back every step.`,
  "manual-left-out": (a: { ids: number[] }) =>
    `Left out as manual: ${counted("step", a.ids)}. The plan leaves that to a person.`,
  "all-finished": (a: { count: number }) =>
    `Every step is finished, so there is nothing to run. The report with --scope=range:1-${a.count} brings back every step.`,
  "looks-built": (a: { step: number; names: string[] }) =>
    `Step ${a.step} looks built. Committed since it was planned: ${a.names.join(", ")}.`,
  "work-begun": (a: { step: number; names: string[] }) =>
    `Step ${a.step} looks begun. There but not committed: ${a.names.join(", ")}.`,
  "read-instead": (a: { given: string; path: string }) =>
    `${a.given} only accompanies the tasks, so ${a.path} was read.`,
  "step-note": (a: { step: number; note: string }) => `The last attempt at step ${a.step} left this to do: ${a.note}`,
  "tag-chosen": (a: { tag: string; others: string[] }) =>
    `This is the tag "${a.tag}". Use --section for another: ${a.others.slice(0, 12).join(", ")}.`,
  "all-blocked": (a: { ids: number[] }) =>
    `No step can start: the open ones (${counted("step", a.ids)}) are blocked by an unfinished dependency.`,
};

export const problems = { ...install, ...run, ...plan, ...note };

export function getTopic({ code }: { code: string }) {
  return code in install ? "install" : code in plan ? "plan" : code in note ? "note" : "run";
}
