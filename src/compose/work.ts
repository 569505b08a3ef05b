import type { PlanStep } from "../annotate/plan.js";
import { isChanged, type Sentence } from "../annotate/sentence.js";

const MOST_SENTENCES = 80;

/** What a step does, beside its title. Some plans give a step nothing but criteria, which then are the work. */
export function workOf(step: PlanStep): Sentence[] {
  const sentences = step.sentences.filter(({ isLeft }) => isLeft);
  const work = sentences.filter(({ act, isBare, commands }) => act === "work" && (!isBare || commands.length > 0));
  const saysWork = work.filter(({ part }) => part.kind !== "code").length > 1;
  const checks = sentences.filter(
    ({ act, field, part }) => act === "check" && part.kind !== "code" && (!saysWork || field === "action"),
  );
  return [...work, ...checks].sort((a, b) => a.order - b.order).slice(0, MOST_SENTENCES);
}

/** A sentence without the files that it only cites or forbids, which say nothing of the work. Positions stay. */
export function withoutCitedFiles(sentence: Sentence): Sentence {
  const cited = sentence.files.filter((file) => !isChanged(file));
  if (cited.length === 0) return sentence;
  return {
    ...sentence,
    text: cited.reduce((text, { name }) => text.replace(name, "x".repeat(name.length)), sentence.text),
  };
}
