import { indexBy } from "../collections.js";
import { isCriteria, type Outline, type StepHead } from "../decompose/index.js";
import { fill, type Wording } from "../messages/index.js";
import { plainProse } from "../parse/index.js";
import { fold, withoutBackticks } from "../text/index.js";
import { type FieldRole, holdsOnly, sameNumber, shorten, withoutFinalStop } from "../vocabulary/index.js";
import { readMarks } from "./marks.js";
import { readBesideTitle } from "./paragraphs.js";
import type { OwnStep, PlanStep } from "./plan.js";
import { readSentence } from "./read-sentence.js";
import { collectCriteria, refine } from "./refine.js";
import { OPEN_SCOPE } from "./scope.js";
import { isChanged, isUnconditional, type Mention, type Sentence } from "./sentence.js";
import { readChildren, startWalk } from "./walk.js";

const MOST_FILES = 200;
const LONGEST_TITLE = 80;
const LONGEST_NAME = 64;
const CHECKS = ["objects.test", "objects.build", "hints.build"] as const;
const BETWEEN_NAMES = /[,;+&、，→>|]|\s+-+(?=[\s>])|\s+/;

/** A step as its own text gives it. */
export function readStep(head: StepHead, { reader, heading, structure }: Outline): OwnStep {
  const { part, name, rest } = head;
  const walk = startWalk(reader, heading, head.used);
  const title = readSentence(name, part, OPEN_SCOPE, walk, { act: "work", leads: false });
  if (!(head.struck && part.kind !== "heading")) {
    for (const aside of head.asides) readBesideTitle(plainProse(aside, part.line), part, OPEN_SCOPE, walk);
    const read = rest.text === "" ? undefined : readBesideTitle(rest, part, OPEN_SCOPE, walk);
    // The rest of the title's own sentence may hold its condition.
    const [, next] = walk.sentences;
    if (next?.restricts && !next.under && rest.text.startsWith(next.text) && !head.isSentence)
      title.items.push(Object.assign(next, { under: title, tie: "proviso" as const }));
    readChildren(part, read?.inner.under?.leads ? read.inner : OPEN_SCOPE, walk);
  }
  // A step headed only "Step 2" is named by what it says first.
  const [first] = walk.sentences.filter(({ act }) => act !== "fact").slice(1);
  const isUnnamed = head.title === "" && part.kind !== "root" && first?.act === "work" && first.part.kind !== "code";
  const opening = isUnnamed ? first : title;
  const sentences = walk.sentences.filter((sentence) => sentence !== title && sentence !== opening);
  refine(sentences, title.words.read(name.text));
  const left = sentences.filter(({ isLeft }) => isLeft);
  const criteria = collectCriteria(sentences);
  // A task's section of criteria outranks the checks that its notes mention.
  const section = structure === "files" ? part.children.find(isCriteria) : undefined;
  const stated = criteria.filter(({ line }) => section && line >= section.line && line <= section.endLine);
  const declare = (role: FieldRole) =>
    sentences.flatMap(({ field, text, part }) =>
      field === role && part.kind !== "code" ? splitNames(text, part.line) : [],
    );
  return {
    ...head,
    title: head.title || opening.text || (head.label?.text ?? ""),
    opening,
    sentences,
    marks: readMarks(head, sentences, reader),
    files: head.struck ? [] : collectFiles(opening, left),
    isPartlyDone: sentences.some(({ isLeft, status, act }) => !isLeft && status === "done" && act === "work"),
    forbidsChecks: left.some(
      ({ act, words }) => act === "forbid" && words.names("verbs.run") && words.names(...CHECKS),
    ),
    criteria: stated.length > 0 ? stated : criteria,
    declared: { tags: declare("tags"), agents: declare("agents") },
  };
}

/** The names of tags or agents in a text, without a prefix. */
export function splitNames(text: string, line: number): { name: string; line: number }[] {
  const words = text.replace(/\([^)]*\)|[`"'[\]]/g, " ").split(BETWEEN_NAMES);
  return words
    .map((word) => fold(word).replace(/^[@#/]?(?:agent-)?(?:[\w-]+:)*|[.:]+$/g, ""))
    .filter((name) => name && !holdsOnly(name, ["particles.also", "particles.then", "particles.none"]))
    .map((name) => ({ name: name.slice(0, LONGEST_NAME), line }));
}

export function nameStep({ id, label, title, part }: StepHead, words: Wording): PlanStep["names"] {
  const own = withoutFinalStop(withoutBackticks(title)) ? withoutFinalStop(title) : "";
  const fullTitle = own || (part.kind === "root" ? words.report.wholePlan : fill(words.task.step, id));
  // An id such as "setup-db" is a name, and cannot be mistaken for a position.
  const differs =
    label &&
    !/^[a-z][a-z_-]{3,}$/i.test(label.number) &&
    sameNumber(label.number) !== `${id}` &&
    label.text !== fullTitle;
  const shown = label?.kind === "bare" ? fill(words.task.step, label.text) : label?.text;
  return {
    fullTitle,
    title: withoutBackticks(shorten(fullTitle, LONGEST_TITLE)).trim(),
    prefix: differs ? `${shown}: ` : "",
  };
}

function collectFiles(opening: Sentence, sentences: readonly Sentence[]): PlanStep["files"] {
  const listed = sentences.filter(({ field, isBare }) => field === "files" || isBare);
  // Where a step lists its files, one that a description merely names is not among them.
  const hasList = listed.some(({ field, files }) => field === "files" && files.some(isChanged));
  const isAsked = (sentence: Sentence, { use }: Mention) =>
    !hasList || use !== "write" || sentence.isOrder || sentence === opening || listed.includes(sentence);
  const all = [...new Set([...listed, opening, ...sentences])]
    .flatMap((one) =>
      one.files.filter((file) => isChanged(file) && isAsked(one, file)).map((file) => ({ ...file, one })),
    )
    .slice(0, MOST_FILES);
  const byName = indexBy(all, ({ name }) => all.find((other) => other.name.endsWith(`/${name}`))?.name ?? name);
  // Of a path with spaces, only the end is known as a file.
  const isEntry = (name: string) => (one: Sentence) =>
    isUnconditional(one) &&
    one.files.some((file) => file.name === name) &&
    !one.inlines.some(({ value }) => value.endsWith(` ${name}`));
  return [...byName].map(([name, same]) => ({
    name,
    use: same.find(({ use }) => use !== "write")?.use ?? "write",
    isListed: same.some(({ one }) => listed.includes(one)),
    isEntry: listed.some(isEntry(name)),
  }));
}
