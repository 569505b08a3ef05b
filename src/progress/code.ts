import type { Sentence } from "../annotate/index.js";
import type { CorrectedPlan, CorrectedStep } from "../corrections/index.js";
import type { CodeName } from "../options.js";
import type { Claim, Step } from "../result.js";
import { isActive, kindOfFile } from "../vocabulary/index.js";

type State = Pick<Step, "status" | "statusLine" | "statusSource"> & { undone: Claim | undefined };

/** A name that a step brings in. `isNew` if the plan says so, and does not just mention it. */
interface Trace {
  kind: "file" | "identifier" | "message";
  name: string;
  isNew: boolean;
}

export interface Question {
  step: CorrectedStep;
  /** The line that gives its status. */
  mark: number | null;
  traces: Trace[];
}

const MOST_STEPS = 30;
const MOST_TRACES = 12;
const LEAST_COMMITTED = 0.6;
/** Camel or snake case, which is seldom in code by chance. */
const IDENTIFIER = /\b(?=\w{0,60}(?:[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]))[A-Za-z_]\w{5,60}\b(?![./-]\w)/g;
const NOT_ONE_FILE = /[*{<$]|\.\.|^[/~]|\/$/;
const COMMIT_MESSAGE = /(?<=\bgit commit [^"'\n]{0,20}m (["']))[^$\n].{11,200}?(?=\1|$)/gm;

/** What to look up for the open steps: the names in the work that is left, which nothing before it has. */
export function listQuestions({ steps }: CorrectedPlan, states: readonly State[]): Question[] {
  const open = steps
    .filter(({ correction }, i) => !correction?.status && !states[i]?.undone && isActive(states[i]?.status ?? "done"))
    .slice(0, MOST_STEPS);
  const quote = (sentences: Sentence[]) => sentences.map(({ text, sample = "" }) => `${text} ${sample} `).join("");
  let earlier = "";
  return steps.slice(0, open.at(-1)?.id ?? 0).flatMap((step) => {
    const left = [step.opening, ...step.sentences.filter(({ isLeft }) => isLeft)];
    earlier += quote(step.sentences.filter(({ isLeft }) => !isLeft));
    const traces: Trace[] = [];
    const add = (kind: Trace["kind"], isNew: boolean, names: string[] | null) => {
      for (const name of new Set(names))
        if (traces.length < MOST_TRACES && !earlier.includes(name) && traces.every((one) => one.name !== name))
          traces.push({ kind, name, isNew });
    };
    if (open.includes(step)) {
      const work = left.filter(({ act }) => act === "work");
      const scripts = left.flatMap(({ sample, commands }) => [sample, ...commands.map(({ text }) => text)]);
      add("message", true, scripts.join("\n").match(COMMIT_MESSAGE));
      for (const { name, use } of step.files)
        if (!NOT_ONE_FILE.test(name) && (use === "create" || (use === "write" && kindOfFile(name) !== "docs")))
          add("file", use === "create", [name]);
      const defined = work.flatMap(({ defines }) => defines);
      const code = work
        .flatMap(({ inlines }) => inlines)
        .filter((one) => one.kind === "code" && !kindOfFile(one.value));
      add("identifier", true, defined);
      for (const { value } of code) add("identifier", false, value.match(IDENTIFIER));
      for (const { text } of traces[0] ? [] : work) add("identifier", false, text.match(IDENTIFIER));
    }
    earlier += quote(left);
    const { statusSource, statusLine } = states[step.id - 1] as State;
    return traces.length > 0 ? { step, traces, mark: statusSource === step.source ? statusLine : null } : [];
  });
}

/** The open steps that look built, or are begun in the work tree, with the names that show it. */
export function findCodeClaims(plan: CorrectedPlan, states: readonly State[], code: readonly CodeName[]) {
  const found = new Map(code.map(({ name, found }) => [name, found]));
  const isMessage = ({ kind }: Trace) => kind === "message";
  let leastPoints = 1;
  return (found.size > 0 ? listQuestions(plan, states) : []).flatMap(({ step, traces }) => {
    const having = (state?: CodeName["found"]) => traces.filter(({ name }) => found.get(name) === state);
    const [committed, uncommitted, absent] = [having("committed"), having("uncommitted"), having()];
    // People reword a message, so an absent one does not count.
    const count = committed.length + uncommitted.length + absent.filter((one) => !isMessage(one)).length;
    const points = committed.reduce((sum, { isNew, kind }) => sum + (isNew ? 3 : kind === "file" ? 2 : 1), 0);
    const isBuilt =
      (committed.some(isMessage) && !absent.some(isMessage)) ||
      (committed.length / count >= LEAST_COMMITTED && points >= leastPoints);
    // After a step that is not built, a mere mention or two are more likely a library's names.
    if (!isBuilt && count > 0) leastPoints = 3;
    const names = (isBuilt ? committed : uncommitted).map(({ name }) => name);
    return names.length > 0 ? { step, isBuilt, names } : [];
  });
}

export const looksBuilt = ({ claims }: Pick<Step, "claims">) => claims.some(({ from }) => from === "code");
