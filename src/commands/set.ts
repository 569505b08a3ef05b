import { parseAnswer } from "../corrections/answer.js";
import { faultsAfter, knownOnly } from "../corrections/faults.js";
import { mergeChanges } from "../corrections/merge.js";
import { type Change, readAnswer } from "../corrections/schema.js";
import { locate } from "../detect/machine.js";
import { correctionWords } from "../messages/corrections.js";
import { oneLine } from "../text/visible.js";
import type { Flags } from "./flags.js";
import { openForReview, type Session } from "./open-plan.js";
import { type PlanSource, readPlanSource } from "./plan-source.js";
import { readStandardInput } from "./read.js";
import { save, withFiles, withReading } from "./save-corrections.js";
import { print, warn } from "./terminal.js";
import { unfoundedNames } from "./unfounded.js";

/** Checks corrections and saves them, all or none. `step` is an id, or `-` for an answer on standard input. */
export async function set(plan: string, step: string, flags: Flags, session: Session): Promise<number> {
  const machine = locate();
  const answer = readAnswer(step === "-" ? parseAnswer(await readStandardInput()) : typedAnswer(step, flags));
  const asked = { split: answer.reading.split ?? flags.split, section: answer.reading.section ?? flags.section };
  const open = (source: PlanSource) =>
    openForReview(source, { ...flags, split: undefined, section: undefined }, machine, session);

  // Nothing is locked while the plan is read. If another run has saved meanwhile, this one starts again from that.
  for (;;) {
    const saved = await readPlanSource(plan, machine, Boolean(asked.section));
    const source = withReading(saved, asked);
    const before = await open(source);
    const words = correctionWords(session.locale);
    const faults = answer.faults.map(([field, expected]) => words.faults.shape(field, expected));
    const changes = knownOnly(answer.changes, before.review, words.faults, faults);
    const apply = (merged: Change[]) =>
      withFiles(source, (path, old) => {
        return { ...old, version: 1, steps: mergeChanges(old?.steps ?? [], path, merged, before, step === "-") };
      });
    let changed = apply(changes);
    let after = await open(changed);
    // Both the plan and a commit may have finished a step.
    for (let more = overrule(changes, after); more; more = overrule(more, after)) {
      changed = apply(more);
      after = await open(changed);
    }
    faults.push(...faultsAfter(changes, after, after.review, words.faults));
    for (const { id, text } of flags.force ? [] : await unfoundedNames(changes, source, after.review, machine))
      faults.push(words.faults.inStep(id, words.faults.unfounded(text)));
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

function typedAnswer(step: string, { tags, agents, task, acceptance, dependsOn, status, reset }: Flags): unknown {
  const list = (text: string | undefined) => text?.split(/[,\s]+/).filter(Boolean);
  const ids = dependsOn === "none" ? [] : list(dependsOn)?.map((id) => (/^\d+$/.test(id) ? Number(id) : id));
  const change = {
    id: Number(step),
    tags: list(tags),
    agents: list(agents),
    task,
    acceptance,
    dependsOn: ids,
    status,
    reset,
  };
  return { steps: [Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined))] };
}

/** The changes, noting on each step that is to be unfinished what still finishes it. Nothing if no such step is left. */
function overrule(changes: readonly Change[], { steps, review }: Awaited<ReturnType<typeof openForReview>>) {
  const noted = changes.map((change) => {
    const step = steps[change.id - 1];
    const { status = "done", overrules = [] } = review.steps[change.id - 1]?.held ?? {};
    const cause = step?.statusCommit ?? "plan";
    const isOverruled = change.status && status !== "done" && step?.done && !overrules.includes(cause);
    return isOverruled ? { ...change, overrules: [...overrules, cause] } : change;
  });
  return noted.some((change, i) => change !== changes[i]) ? noted : undefined;
}
