import { createHash } from "node:crypto";
import type { Plan, PlanStep } from "../annotate/index.js";
import { withoutRemarks } from "../decompose/index.js";
import { descendants, type Part } from "../parse/index.js";
import type { Claim, Snapshot } from "../result.js";
import { slug, tokenize } from "../text/index.js";
import { stockShare } from "../vocabulary/index.js";

const TICK = /[\u2610-\u2612\u2705\u2713\u2714]|\ufe0f/g;
const SAMPLED_WORDS = 16;
/** "Implementation plan" tells no plan from another. */
const MOSTLY = 0.5;

const digest = (texts: readonly string[], length = 8) =>
  texts.some(Boolean) ? createHash("sha1").update(texts.join(" ")).digest("hex").slice(0, length) : "";

/** The same whether the file is read alone or in its folder. */
export function ownKey({ key }: PlanStep, { isFolder }: Plan): string {
  return isFolder ? key.slice(key.indexOf("/") + 1) : key;
}

export const printClaim = ({ from, status }: Claim) => `${from}:${status}`;

/** An empty box says only that nobody has ticked it. */
export const isStatement = ({ from, status }: Claim) => from !== "boxes" || status !== "open";

export type Snapshots = ReturnType<typeof createSnapshots>;

/** Takes snapshots of one plan's steps, and compares them with older ones. */
export function createSnapshots(plan: Plan) {
  /** Works each answer out once, and always from the step as the plan has it. */
  function ofStep<T>(read: (step: PlanStep) => T): (step: PlanStep) => T {
    const known: T[] = [];
    return ({ id }) => (known[id] ??= read(plan.steps[id - 1] as PlanStep));
  }
  const getBody = ofStep(readBody);
  const listWords = (step: PlanStep) => {
    const words = tokenize([step.title, ...getBody(step)].join(" ")).filter(({ word }) => /\w{4}|[^ -~]/.test(word));
    return [...new Set(words.map(({ word }) => word))].map((word) => digest([word], 3)).sort();
  };
  const identify = (step: PlanStep | undefined) =>
    step ? [digest([slug(step.title)], 4), digest(getBody(step), 4)] : ["", ""];
  const identifyPlan = ({ file: { title } }: PlanStep) => (stockShare(title) < MOSTLY ? digest([slug(title)], 4) : "");

  const take = ofStep((step): Snapshot => {
    const { file, declared, sentences, claims } = step;
    const limits = [...file.constraints, ...file.nonGoals].filter(({ source }) => source === step.source);
    const said = [...step.conditions, ...step.around, ...step.criteriaElsewhere, ...limits];
    const names = [...step.files, ...declared.tags, ...declared.agents].map(({ name }) => name);
    const needs = [...step.order.needs.keys()].flatMap((id) => plan.steps[id - 1] ?? []);
    const neighbours = [-1, 1, -2, 2]
      .map((offset) => plan.steps[step.id - 1 + offset])
      .map((one) => (one?.file === file ? one : undefined));
    const words = listWords(step);
    const open = sentences.filter(({ status, part, isOrder, act }) =>
      part.box === undefined ? isOrder && act === "work" && !status : status !== "done",
    );
    return {
      text: [
        [step.title || file.title],
        getBody(step),
        said.map(({ text }) => text),
        names,
        [
          `${step.order.isStated || ""}`,
          ...needs.flatMap((other) => (other.file === file ? slug(other.title) : [])).sort(),
        ],
      ]
        .map((texts) => digest(texts))
        .join("."),
      words: `${words.length} ${words.slice(0, SAMPLED_WORDS).join("")}`,
      near: [identifyPlan(step), ...neighbours.flatMap(identify)].join("."),
      marks: claims.filter(isStatement).map(printClaim).join(" "),
      open: new Set(open.map((one) => (one.part.box === undefined ? one : one.part))).size,
    };
  });

  return {
    take,
    /** Every hash that a snapshot's `near` may hold, if it is of this plan. */
    listLandmarks: (steps: readonly PlanStep[]) =>
      new Set(steps.flatMap((step) => [identifyPlan(step), ...identify(step)])),
    /** What is still as it was. `kept` is the share of the old words that are left, and `fresh` that of today's which are new. */
    compare(old: Snapshot, step: PlanStep) {
      const [before, now] = [old.text.split("."), take(step).text.split(".")];
      const [title, body, around, files, needs] = before.map((one, i) => one === now[i]);
      const [count, sample = ""] = old.words.split(" ");
      const [words, sampled] = [listWords(step), sample.match(/.../g) ?? []];
      const kept = sampled[0] ? sampled.filter((word) => words.includes(word)).length / sampled.length : 1;
      const fresh = words[0] ? 1 - (kept * Number(count)) / words.length : 0;
      return { title, body, around, files, needs, kept, fresh, grown: take(step).open - old.open };
    },
  };
}

/** A step's text without what changes while the work stays the same: its ticks, numbers, status, order and estimates. */
function readBody({ sentences, part, used, rest, file }: PlanStep): string[] {
  const passing = new Set(
    sentences.filter(({ field }) => field === "status" || field === "needs").map(({ part }) => part),
  );
  for (const { part, act } of sentences) if (act !== "fact") passing.delete(part);
  const isPlanning = ({ name, text, kind }: Part) =>
    kind !== "code" && text.length < 60 && withoutRemarks(`x (${name ? `${name}: ` : ""}${text})`) === "x";
  const parts = descendants(part).filter(
    (one) => !one.struck && !passing.has(one) && !used.includes(one) && !isPlanning(one),
  );
  return [rest.text, ...parts.map(withoutNumber)]
    .map((text) => text.replace(TICK, "").trim())
    .filter((text) => text && text !== file.title);
}

/** "Step 2" and the "1.2" of a task are places in the plan, where "Port 8080" and "1.5 seconds" are values. */
function withoutNumber({ label, text, box, kind }: Part): string {
  if (kind === "code") return text;
  const isPlace =
    label && (["phase", "task", "step"].includes(label.kind) || (box !== undefined && /^[A-Z[]/.test(label.rest)));
  return (isPlace ? label.rest : text).replace(/\s+/g, " ");
}
