import { createHash } from "node:crypto";
import type { Plan, PlanStep } from "../annotate/index.js";
import { indexBy, memoize, share } from "../collections.js";
import { withoutRemarks } from "../decompose/index.js";
import { descendants, type Part } from "../parse/index.js";
import type { Claim, Snapshot } from "../result.js";
import { slug, tokenize } from "../text/index.js";
import { stockShare } from "../vocabulary/index.js";

const TICK = /[\u2610-\u2612\u2705\u2713\u2714]|\ufe0f/g;
const LONG_WORD = /\w{4}|[^ -~]/;
const NEIGHBOURS = [-1, 1, -2, 2];
const MOST_TWINS = 20;

const digest = memoize((text) => text && createHash("sha1").update(text).digest("base64url").slice(0, 5));
const hash = (...texts: string[]) => digest(texts.join(" ").trim());

/** Two characters for each, since a few false matches change no share much. */
export function hashWords(text: string): string[] {
  return [...new Set(tokenize(text).flatMap(({ word }) => (LONG_WORD.test(word) ? digest(word).slice(3) : [])))];
}

/** The same whether the file is read alone or in its folder. */
export function ownKey({ key }: PlanStep, { isFolder }: Plan): string {
  return isFolder ? key.slice(key.indexOf("/") + 1) : key;
}

/** An empty box is no mark: it says only that nobody has ticked it. */
export function listMarks(claims: readonly Claim[]): string[] {
  return claims.map(({ from, status }) => `${from}:${status}`).filter((mark) => mark !== "boxes:open");
}

export type Snapshots = ReturnType<typeof createSnapshots>;

/** Takes snapshots of one plan's steps, and compares them with older ones. */
export function createSnapshots({ steps }: Plan) {
  /** Works each answer out once, and always from the step before its corrections. */
  function perStep<T>(read: (step: PlanStep) => T): (step: PlanStep) => T {
    const known: T[] = [];
    return ({ id }) => (known[id] ??= read(steps[id - 1] as PlanStep));
  }
  const getBody = perStep(readBody);
  const identify = perStep((step) => ({
    title: hash(step.title || step.file.title),
    body: hash(getBody(step)),
    phase: hash(step.phases[0]?.title ?? ""),
  }));
  const namesakes = indexBy(steps, ({ source, title }) => source + title);

  const take = perStep((step): Snapshot => {
    const { file, source, declared, order } = step;
    const limits = [...file.constraints, ...file.nonGoals].filter((one) => one.source === source);
    const said = [...step.conditions, ...step.around, ...step.criteriaElsewhere, ...limits];
    const inFile = (id: number) => (steps[id - 1]?.file === file ? identify(steps[id - 1] as PlanStep) : undefined);
    const near = NEIGHBOURS.map((offset) => inFile(step.id + offset));
    const twins = (namesakes.get(source + step.title) ?? []).slice(0, MOST_TWINS).map(identify);
    return {
      ...identify(step),
      around: hash(...said.map(({ text }) => text)),
      files: hash(...[...step.files, ...declared.tags, ...declared.agents].map(({ name }) => name)),
      needs: hash(`${order.isStated}`, ...[...order.needs.keys()].flatMap((id) => inFile(id)?.title ?? []).sort()),
      words: hashWords(`${step.title} ${getBody(step)}`).join(" "),
      open: listOrders(step).flatMap(({ id, isOpen }) => (isOpen ? id : [])),
      marks: listMarks(step.claims),
      // "Implementation plan" tells no plan from another.
      plan: stockShare(file.title) < 0.5 ? slug(file.title) : "",
      titles: near.map((one) => one?.title ?? ""),
      bodies: near.map((one) => one?.body ?? ""),
      twins: twins[1] ? twins.map(({ body, phase }) => body + phase) : [],
    };
  });

  /** `kept` is the share of the old words that are left, and `fresh` that of today's which are new. */
  function compare(old: Snapshot, step: PlanStep) {
    const [before = [], now = []] = [old, take(step)].map(({ words }) => words.split(" "));
    const isNew = (word: string) => !old.words.includes(word);
    const orders = listOrders(step);
    const added = orders.filter(({ id, isOpen }) => isOpen && !old.open.includes(id));
    const gone = old.open.filter((id) => orders.every((order) => order.id !== id));
    // An order in the place of another is only that one reworded, unless over two thirds of its words are new.
    const isOther = (words: string[]) => words.length > 1 && share(words, isNew) > 2 / 3;
    return {
      kept: 1 - share(before, (word) => !now.includes(word)),
      fresh: share(now, isNew),
      hasTicks: orders.some(({ id, isOpen }) => !isOpen && old.open.includes(id)),
      hasNewWork: added.length > gone.length || added.some(({ text }) => isOther(hashWords(text))),
    };
  }
  return { identify, take, compare };
}

/** Its boxes, and the orders, items and subtasks of its work. */
function listOrders({ sentences }: PlanStep) {
  return sentences
    .filter(({ part, isOrder, act }) => part.box || (act === "work" && (isOrder || /item|record/.test(part.kind))))
    .map(({ text, status }) => ({ text, id: hash(text), isOpen: status !== "done" && status !== "cancelled" }));
}

/** A step's text without what changes while the work stays the same: its ticks, numbers, status, order and estimates. */
function readBody({ sentences, part, used, rest, file }: PlanStep): string {
  const passing = new Set(
    sentences.filter(({ field }) => field === "status" || field === "needs").map(({ part }) => part),
  );
  for (const { part, act } of sentences) if (act !== "fact") passing.delete(part);
  const isPlanning = ({ name, text, kind }: Part) =>
    kind !== "code" && text.length < 60 && withoutRemarks(`x (${name ? `${name}: ` : ""}${text})`) === "x";
  const parts = descendants(part).filter(
    (one) => !one.struck && !passing.has(one) && !used.includes(one) && !isPlanning(one),
  );
  const links = parts.flatMap(({ inlines }) => inlines.filter(({ kind }) => kind === "link"));
  return [rest.text, ...parts.map(withoutPlace), ...links.map(({ value }) => value)]
    .map((text) => text.replace(TICK, "").trim())
    .filter((text) => text && text !== file.title)
    .join(" ");
}

/** "Step 2" and the "1.2" of a task are places in the plan, where "Port 8080" and "1.5 seconds" are values. */
function withoutPlace({ label, text, box, kind }: Part): string {
  if (kind === "code") return text;
  const isPlace =
    label &&
    (["phase", "task", "step"].includes(label.kind) || (box !== undefined && /^[A-Z][a-z]|^\[/.test(label.rest)));
  return (isPlace ? label.rest : text).replace(/\s+/g, " ");
}
