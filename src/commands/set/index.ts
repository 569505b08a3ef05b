import { codeFacts } from "../../catalog/index.js";
import {
  faultsAfter,
  findNames,
  findNearest,
  mergeChanges,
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
import { takePlanInHand } from "../in-hand.js";
import type { Context, Flags } from "../shared/context.js";
import { openForReview } from "../shared/plan.js";
import { readStandardInput } from "../shared/read.js";
import { type PlanSource, readPlanSource } from "../shared/source.js";
import { print, warn } from "../shared/terminal.js";
import { save, withCorrections } from "./save.js";

const STEPS = /^(?:-|all|\d+(?:[-–]\d+)?(?:, ?\d+(?:[-–]\d+)?)*)$/;

/** Checks corrections and saves them, all or none. The steps are ids, ranges or `all`, or `-` for an answer on standard input. */
export async function set(context: Context, ...operands: string[]): Promise<number> {
  const { flags, machine } = context;
  const fields = readFields(flags);
  const which = STEPS.test(operands.at(-1) ?? "") ? operands.pop() : undefined;
  const [isPiped, hasFields] = [which === "-", Object.keys(fields).length > 0];
  const isAboutFile = flags.dropStrays || flags.merge || flags.split || flags.section !== undefined;
  if (operands[1] || (which ? isPiped && hasFields : hasFields || !isAboutFile)) throw new PlanError("set-usage", {});
  const piped = isPiped ? readAnswer(parseAnswer(await readStandardInput())) : undefined;
  const asked = { ...flags, ...piped?.reading };
  const plan = operands[0] ?? (await takePlanInHand(context));
  const open = (source: PlanSource) =>
    openForReview(source, context, { split: undefined, section: undefined, code: [] });

  // Nothing is locked while the plan is read. If another run has saved meanwhile, this one starts again from that.
  for (;;) {
    const saved = await readPlanSource(plan, machine, Boolean(asked.section && asked.section !== "none"));
    const source = withCorrections(saved, (path, { content: old = { version: 2, steps: [] } }) => {
      // `auto`, `none` and an empty section take the saved ones back.
      const split = asked.split === "auto" ? undefined : (asked.split ?? old.split);
      const section = (asked.section ?? old.section)?.trim().replace(/^none$/, "") || undefined;
      return path === saved.planPath ? { ...old, split, section } : old;
    });
    const before = await open(source);
    const words = getWording(context.locale).set;
    const answer = piped ?? readAnswer({ steps: listIds(which, before.steps.length).map((id) => ({ id, ...fields })) });
    const { status } = answer.reading;
    const left = before.steps.filter((step) => status && step.status !== "done" && step.status !== "cancelled");
    const all = [...left.map(({ id }) => ({ id, status })), ...answer.changes];
    const { changes, faults } = resolveChanges(all, before.review, words);
    const strays = flags.dropStrays ? before.review.strays : [];
    const changed = withCorrections(source, (path, { content }) => {
      const kept = content?.steps.filter((one) => !strays.includes(one)) ?? [];
      return { version: 2, ...content, steps: mergeChanges(kept, path, changes, before, isPiped) };
    });
    const after = await open(changed);
    faults.unshift(
      ...answer.faults.map(([field, form]) => words.shape(piped ? field : field.replace(/^steps\[\d+\]\./, ""), form)),
    );
    faults.push(...faultsAfter(changes, after, words));
    for (const { id, text } of flags.force ? [] : await unfoundedNames(changes, source, after.review, machine))
      faults.push(
        words.inStep(
          id,
          words.unfounded(text, findNearest(text, [source, ...source.around].map((one) => one.text).join("\n"))),
        ),
      );
    if (faults.length > 0) {
      warn(
        [`plan-orquestar: ${words.refused}`, ...[...new Set(faults)].map((fault) => `- ${oneLine(fault)}`)].join("\n"),
      );
      return 2;
    }
    const files = await save(saved, changed, machine);
    if (!files) continue;
    for (const { key } of strays) warn(oneLine(words.dropped(key)));
    const lines = files.map(({ name, text }) => oneLine(text ? words.saved(name) : words.removed(name)));
    print(`${lines.join("\n") || words.unchanged}\n`);
    return 0;
  }
}

/** An id past the last stands for all of those, so that it is refused once. */
function listIds(which: string | undefined, count: number): number[] {
  const ids = (which?.replace("all", `1-${count}`).split(",") ?? []).flatMap((range) => {
    const [from = 0, to = from] = range.split(/[-–]/).map(Number);
    if (to < from) throw new PlanError("set-usage", {});
    return to > count ? to : Array.from({ length: to - from + 1 }, (_, i) => from + i);
  });
  return [...new Set(ids)];
}

function readFields({ tags, agents, task, acceptance, dependsOn, status, note, reset }: Flags): object {
  const list = (text: string | undefined) => text?.split(/[,\s]+/).filter(Boolean);
  const ids = dependsOn === "none" ? [] : list(dependsOn)?.map((id) => (/^\d+$/.test(id) ? Number(id) : id));
  const fields = {
    tags: list(tags),
    agents: list(agents),
    task,
    acceptance,
    dependsOn: ids,
    status,
    reset,
    note: note?.replace(/^none$/, ""),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** What the changes name that is in neither the plan, its companions nor the project. The project is read last, if at all. */
async function unfoundedNames(changes: readonly Change[], source: PlanSource, review: Review, machine: Machine) {
  const names = changes.flatMap(({ id, task = "", acceptance = [], outOfScope }) =>
    findNames([task, ...acceptance, outOfScope].join("\n"), codeFacts.programs).map((name) => ({ ...name, id })),
  );
  const ofPlan = [source, ...source.around].flatMap(({ path, text }) => [path, text]);
  const checks = [...review.checks, ...review.steps.flatMap((step) => step.checks)];
  let left = unfounded(names, [...ofPlan, ...checks].join("\n")).filter(({ text }) => !isInProject(text, machine));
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
