import { codeFacts } from "../../catalog/index.js";
import {
  faultsAfter,
  findClaims,
  mergeChanges,
  noteOverrules,
  parseAnswer,
  resolveChanges,
  SUFFIX,
  unfounded,
} from "../../corrections/index.js";
import { type Change, readAnswer } from "../../corrections/schema.js";
import { isInProject, listFiles, type Machine, onDisk, tryRead, tryStat } from "../../detect/index.js";
import { LIMITS } from "../../limits.js";
import { getWording, PlanError } from "../../messages/index.js";
import type { Review } from "../../result.js";
import { oneLine } from "../../text/index.js";
import type { Context, Flags } from "../shared/context.js";
import { openForReview } from "../shared/plan.js";
import { readStandardInput } from "../shared/read.js";
import { type PlanSource, readPlanSource } from "../shared/source.js";
import { print, warn } from "../shared/terminal.js";
import { save, withFiles } from "./save.js";

/** Checks corrections and saves them, all or none. `step` is an id, or `-` for an answer on standard input. */
export async function set(context: Context, plan: string, step: string): Promise<number> {
  const { flags, machine } = context;
  const fields = readFields(flags);
  const isPiped = step === "-";
  if (!plan || (isPiped ? Object.keys(fields).length > 0 : !/^\d+$/.test(step))) throw new PlanError("set-usage", {});
  const answer = readAnswer(
    isPiped ? parseAnswer(await readStandardInput()) : { steps: [{ id: Number(step), ...fields }] },
  );
  const asked = { ...flags, ...answer.reading };
  const open = (source: PlanSource) => openForReview(source, context, { split: undefined, section: undefined });

  // Nothing is locked while the plan is read. If another run has saved meanwhile, this one starts again from that.
  for (;;) {
    const saved = await readPlanSource(plan, machine, Boolean(asked.section));
    const old = saved.corrections;
    // `auto` and an empty section take the saved ones back.
    const split = asked.split === "auto" ? undefined : (asked.split ?? old?.split);
    const section = (asked.section ?? old?.section)?.trim() || undefined;
    const source: PlanSource = { ...saved, corrections: { version: 1, steps: old?.steps ?? [], split, section } };
    const before = await open(source);
    const words = getWording(context.locale).set;
    const { changes, faults } = resolveChanges(answer.changes, before.review, words);
    const apply = (merged: Change[]) =>
      withFiles(source, (path, old) => {
        return { ...old, version: 1, steps: mergeChanges(old?.steps ?? [], path, merged, before, isPiped) };
      });
    let changed = apply(changes);
    let after = await open(changed);
    // Both the plan and a commit may have finished a step.
    for (let more = noteOverrules(changes, after); more; more = noteOverrules(more, after)) {
      changed = apply(more);
      after = await open(changed);
    }
    faults.unshift(...answer.faults.map(([field, form]) => words.shape(field, form)));
    faults.push(...faultsAfter(changes, after, words));
    for (const { id, text } of flags.force ? [] : await unfoundedNames(changes, source, after.review, machine))
      faults.push(words.inStep(id, words.unfounded(text)));
    if (faults.length > 0) {
      warn([`plan-orquestar: ${words.refused}`, ...faults.map((fault) => `- ${oneLine(fault)}`)].join("\n"));
      return 2;
    }
    const files = await save(saved, changed, machine);
    if (!files) continue;
    for (const { key } of before.review.strays) warn(oneLine(words.dropped(key)));
    const lines = files.map(({ name, text }) => oneLine(text ? words.saved(name) : words.removed(name)));
    print(`${lines.join("\n") || words.unchanged}\n`);
    return 0;
  }
}

function readFields({ tags, agents, task, acceptance, dependsOn, status, reset }: Flags): object {
  const list = (text: string | undefined) => text?.split(/[,\s]+/).filter(Boolean);
  const ids = dependsOn === "none" ? [] : list(dependsOn)?.map((id) => (/^\d+$/.test(id) ? Number(id) : id));
  const fields = { tags: list(tags), agents: list(agents), task, acceptance, dependsOn: ids, status, reset };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** What the changes name that is in neither the plan, its companions nor the project. The project is read last, if at all. */
async function unfoundedNames(changes: readonly Change[], source: PlanSource, review: Review, machine: Machine) {
  const claims = changes.flatMap(({ id, task = "", acceptance = [] }) =>
    findClaims([task, ...acceptance].join("\n"), codeFacts.programs).map((claim) => ({ ...claim, id })),
  );
  const ofPlan = [source, ...source.around].flatMap(({ path, text }) => [path, text]);
  const checks = [...review.checks, ...review.steps.flatMap((step) => step.checks)];
  let left = unfounded(claims, [...ofPlan, ...checks].join("\n")).filter(({ text }) => !isInProject(text, machine));
  const paths = left.length > 0 ? (await listFiles(machine)).filter((path) => !path.endsWith(SUFFIX)) : [];
  left = unfounded(left, paths.join("\n"));
  for (const path of paths) {
    if (left.length === 0) break;
    const file = onDisk(path, machine);
    if ((tryStat(file)?.size ?? 0) <= LIMITS.markdownBytes && isInProject(path, machine))
      left = unfounded(left, tryRead(file) ?? "");
  }
  return left;
}
