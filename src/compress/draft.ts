import type { Mention, Sentence } from "../annotate/sentence.js";
import { isFirm } from "../annotate/sentence.js";
import { fill } from "../messages/index.js";
import { CODE_SPAN } from "../text/tokens.js";
import { withoutBackticks } from "../text/visible.js";
import type { Criterion } from "./criteria.js";
import { inert } from "./inert.js";
import { few, listOf } from "./lists.js";
import { joinSentences, linesOf, sayAll, type Voice } from "./say.js";

/** A task while it is being filled. */
export interface Draft {
  reference: string;
  /** The title and what must stand beside it. */
  opening: readonly string[];
  /** The title names a thing, so it leads in to the work. */
  isNamed: boolean;
  isPartlyFinished: boolean;
  work: ReadonlySet<Sentence>;
  files: readonly Mention[];
  /** Criteria beyond the three that the line has places for. */
  further: readonly Criterion[];
  context: readonly string[];
  criteria: readonly Criterion[];
  guard: string;
  /** All that there is to say, to count what is left out. */
  due: Partial<Record<"tasks" | "details" | "limits", readonly Sentence[]>>;
}

/** Fewer are left to the line range in the title. */
const FEWEST_DETAILS = 3;
/** The words that divide a task. In the plan's own text they lose their colon, so that they divide nothing. */
const DIVIDERS = /:(?= |$)(?<=(?:Acceptance|Aceptación|Out of scope|Fuera de alcance):)/g;
const CODE_OR_DIVIDER = new RegExp(`${CODE_SPAN.source}|;+(?= |$)`, "g");

/** Most changes to a draft leave its work as it was. */
const saidWork = new WeakMap<Draft["work"], ReturnType<typeof sayAll>>();

export function emptyDraft({ source, id }: { source: string; id: number }): Draft {
  return {
    reference: `[Plan: ${source || "inline"}#step-${id}]`,
    opening: [],
    isPartlyFinished: false,
    isNamed: false,
    work: new Set(),
    files: [],
    further: [],
    context: [],
    criteria: [],
    guard: "",
    due: {},
  };
}

export function plainText(text: string): string {
  return withoutBackticks(text).replace(DIVIDERS, " -").trim();
}

export function criterionText({ text }: Criterion): string {
  if (!text.includes(";")) return plainText(text);
  const undivided = text.replace(CODE_OR_DIVIDER, (match) =>
    match.startsWith("`") ? match.replace(/; +/g, ";") : ",",
  );
  return plainText(undivided).replace(/;+(?= |$)/g, ",");
}

/** The task as it is printed between the quotes. */
export function printDraft(draft: Draft, voice: Voice): string {
  const { task } = voice;
  const all = saidWork.get(draft.work) ?? sayAll(draft.work, voice);
  saidWork.set(draft.work, all);
  const of = (test: (root: Sentence) => boolean) => all.filter(({ root }) => test(root)).map(({ text }) => text);
  const [first, ...rest] = [
    ...of(({ act, isTest, field }) => act !== "background" && field !== "goal" && !isTest),
    ...of(({ act, isTest }) => act !== "background" && isTest),
  ];
  const goal = of(({ act, isTest, field }) => act !== "background" && field === "goal" && !isTest);
  const work = [
    ...draft.opening,
    ...goal,
    ...(first
      ? [draft.isPartlyFinished && all.some(({ root }) => root.status) ? fill(task.remaining, first) : first]
      : []),
    ...rest,
  ];
  const [title = "", next, ...others] = work;
  const leadsIn = draft.isNamed && next && draft.opening.length === 1 && !/[:：] /.test(next.slice(0, 60));
  const body = joinSentences([
    ...(leadsIn ? [`${title}: ${next}`, ...others] : work),
    ...fileLists(draft.files, work.join(" "), voice),
    ...(draft.further.length > 0 ? [fill(task.further, draft.further.map(({ text }) => text).join("; "))] : []),
    ...of(({ act }) => act === "background"),
    ...leftOut(draft, voice),
    ...draft.context,
  ]);
  const guard = draft.guard ? `; ${task.outOfScope}: ${plainText(draft.guard)}` : "";
  return inert(
    `${draft.reference} ${plainText(body)}; ${task.acceptance}: ${draft.criteria.map(criterionText).join("; ")}${guard}`,
  );
}

function fileLists(files: readonly Mention[], said: string, { task }: Voice): string[] {
  if (files.length === 0) return [];
  return (["create", "write", "delete"] as const).flatMap((use) => {
    const names = files.filter((file) => file.use === use && !said.includes(file.name)).map(({ name }) => name);
    const isFurther = use === "write" && files.some(({ name }) => said.includes(name));
    return names.length > 0
      ? [fill(task.files[isFurther ? "further" : use][Number(names.length > 1)] ?? "", `\`${names.join(", ")}\``)]
      : [];
  });
}

/** How much the line leaves out, and where that is. Details count only where no task is missing. */
function leftOut({ due, work, criteria }: Draft, voice: Voice): string[] {
  const said = new Set([...work, ...criteria.map(({ sentence }) => sentence)]);
  const isPointedTo = ({ under }: Sentence) =>
    under?.leads && said.has(under) && (under.restricts || !under.items.some((item) => said.has(item)));
  const left = (kind: keyof Draft["due"]) =>
    (due[kind] ?? []).filter((sentence) => !said.has(sentence) && !isPointedTo(sentence));
  const counts = ([left("tasks").length > 0 ? "tasks" : "details", "limits"] as const).flatMap((kind) => {
    const missing = left(kind);
    if (missing.length < (kind === "details" ? FEWEST_DETAILS : 1)) return [];
    const count = fill(
      voice.task.more[kind][Number(missing.length > 1)] ?? "",
      missing.length,
      linesOf(missing, voice),
    );
    const topics = missing.flatMap((one) =>
      kind === "tasks" && one.topic?.kind === "created" && isFirm(one) ? one.topic.name : [],
    );
    const isNamed = topics.length === missing.length && few(topics).length === topics.length;
    return [isNamed ? fill(voice.task.about, count, listOf(topics, voice.task)) : count];
  });
  return counts.length > 0 ? [fill(voice.task.leftOut, counts.join(", "))] : [];
}
