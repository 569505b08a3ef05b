import type { Outline, StepHead } from "../decompose/index.js";
import { plainProse } from "../parse/prose.js";
import { fieldRole } from "../vocabulary/labels.js";
import { hasConcept } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import { readMarks } from "./marks.js";
import { readBesideTitle } from "./paragraphs.js";
import type { PlanStep } from "./plan.js";
import { readSentence } from "./read-sentence.js";
import type { Mention } from "./sentence.js";
import { hasEffect, isChanged, type Sentence } from "./sentence.js";
import { openScope } from "./sentence-scope.js";
import { criteriaIn, settle } from "./settle.js";
import { readChildren, type Walk } from "./walk.js";
import { asksForChange } from "./wording.js";

const MOST_FILES = 200;

/** A step as its own text gives it. */
export function readStep(head: StepHead, { reader, heading }: Outline): PlanStep {
  const { part, name, rest } = head;
  const walk: Walk = { reader, heading, sentences: [], skip: new Map(head.used.map((used) => [used, undefined])) };
  const scope = openScope("action");
  const title = readSentence(name, part, scope, walk, { act: "work", leads: false });
  if (!(head.struck && part.kind !== "heading")) {
    for (const aside of head.asides) readBesideTitle(plainProse(aside, part.line), part, scope, walk);
    const read = rest.text === "" ? undefined : readBesideTitle(rest, part, scope, walk);
    // The rest of the title's own sentence may hold its condition.
    const [, next] = walk.sentences;
    if (next?.restricts && !next.under && rest.text.startsWith(next.text) && !head.isSentence)
      title.items.push(Object.assign(next, { under: title, tie: "proviso" as const }));
    readChildren(part, read?.inner.under?.leads ? read.inner : scope, walk);
  }
  // A step headed only "Step 2" is named by what it says first.
  const [first] = walk.sentences.filter(({ act }) => act !== "fact").slice(1);
  const isUnnamed = head.title === "" && part.kind !== "root" && first?.act === "work" && first.part.kind !== "code";
  const opening = isUnnamed ? first : title;
  const sentences = walk.sentences.filter((sentence) => sentence !== title && sentence !== opening);
  if (isAboutChecking(name.text, reader))
    for (const point of sentences.filter((sentence) => isPoint(sentence, reader)))
      Object.assign(point, point.part.box === undefined ? { act: "check" } : { verifies: true });
  settle(sentences, reader);
  markFinished(sentences);
  const criteria = criteriaIn(sentences);
  return {
    opening,
    ...head,
    title: head.title || opening.text || (head.label?.text ?? ""),
    sentences,
    conditions: [],
    around: [],
    standing: undefined,
    done: false,
    marks: readMarks(head, sentences, reader),
    files: head.struck
      ? []
      : filesOf(
          opening,
          sentences.filter(({ isLeft }) => isLeft),
        ),
    isPartlyDone: sentences.some(({ isLeft, status, act }) => !isLeft && status === "done" && act === "work"),
    criteria,
    criteriaElsewhere: [],
    closingChecks: [],
    guard: sentences.filter(({ act }) => act === "exclude"),
    failsFirst: false,
  };
}

/** Where a step has work left, what it has finished or dropped no longer counts. A ✓ before a criterion is only a bullet. */
function markFinished(sentences: readonly Sentence[]): void {
  const isOver = ({ status, act, part, under }: Sentence) =>
    status === "cancelled" ||
    status === "deferred" ||
    (status === "done" && (act !== "check" || part.box !== undefined || under?.status === status));
  const over = sentences.filter(isOver);
  // What comes before the ticked items only introduces them.
  const isListed = ({ part, field }: Sentence) =>
    part.kind === "item" && field === "action" && over[0]?.part.box === undefined;
  const isOpen = (one: Sentence) =>
    (one.status ?? "done") !== "done" ||
    (one.act === "work" && one.isOrder && (one.order > (over[0]?.order ?? 0) || isListed(one)));
  if (sentences.some((one) => !isOver(one) && isOpen(one))) for (const sentence of over) sentence.isLeft = false;
}

function isAboutChecking(title: string, reader: Reader): boolean {
  const isCriteria =
    fieldRole(title) === "acceptance" && !hasConcept(reader.scan(title, "triggers").hits, "objects.test");
  return isCriteria || reader.hasCue(title, "check", "opening");
}

/** In a step that verifies something, each item is a criterion. */
function isPoint({ act, part, text, items, commands }: Sentence, reader: Reader): boolean {
  const isListed = part.kind === "item" || commands.length > 0;
  const changes = asksForChange(text, reader) || hasEffect(commands, "changes");
  return act === "work" && isListed && items.length === 0 && !changes && reader.scan(text, "cues").tokens.length > 1;
}

function filesOf(opening: Sentence, sentences: readonly Sentence[]): PlanStep["files"] {
  const listed = sentences.filter(({ field, isBare }) => field === "files" || isBare);
  // Where a step lists its files, one that a description merely names is not among them.
  const hasList = listed.some(({ field, files }) => field === "files" && files.some(isChanged));
  const isAsked = (sentence: Sentence, { use }: Mention) =>
    !hasList || use !== "write" || sentence.isOrder || sentence === opening || listed.includes(sentence);
  const all = [...new Set([...listed, opening, ...sentences])].flatMap((sentence) =>
    sentence.files
      .filter((file) => isChanged(file) && isAsked(sentence, file))
      .map((file) => ({ name: file.name, use: file.use, isListed: listed.includes(sentence) })),
  );
  const some = all.slice(0, MOST_FILES);
  const fullName = (name: string) => some.find((other) => other.name.endsWith(`/${name}`))?.name ?? name;
  const files = new Map<string, PlanStep["files"][number]>();
  for (const file of some) {
    const known = files.get(fullName(file.name));
    if (!known) files.set(fullName(file.name), { ...file, name: fullName(file.name) });
    else if (known.use === "write") known.use = file.use;
  }
  return [...files.values()];
}
