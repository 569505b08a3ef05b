import type { Mention, Order, Plan, PlanStep } from "../annotate/index.js";
import type { Problem } from "../messages/index.js";
import { looksBuilt, type Progress } from "../progress/index.js";
import type { Step } from "../result.js";
import { isActive } from "../vocabulary/index.js";

export interface Scheduled extends Order, Pick<Step, "id" | "line" | "status" | "files" | "manual" | "optional"> {
  /** A checkpoint task: all before it must be finished first, and all after it wait for it. */
  isBarrier: boolean;
}

export interface Readiness {
  /** In plan order, and with each step after those that it needs. */
  steps: Scheduled[];
  inOrder: Scheduled[];
  cycles: Problem[];
  /** The open and in-progress steps that nothing holds up for good, in running order. */
  runnable: Scheduled[];
  /** Those that need a step which is blocked, deferred, in review or unclear. */
  waiting: Scheduled[];
  /** While a step looks built the plan is behind its code, and no step is next. */
  built: number[];
  ready: number[];
  next: number | null;
}

const MOST_CYCLES = 10;

export function findReady(plan: Plan, { states }: Progress): Readiness {
  const steps = plan.steps.map(
    ({ id, line, order, files, marks }): Scheduled => ({
      ...order,
      id,
      line,
      status: states[id - 1]?.status ?? "open",
      files: files.map(({ name }) => name),
      manual: marks.includes("manual"),
      optional: marks.includes("optional"),
      isBarrier: marks.includes("barrier"),
    }),
  );
  const { inOrder, cycles } = sortByNeeds(steps);
  const settled = new Set(
    inOrder.filter(({ status }) => status === "done" || status === "cancelled").map(({ id }) => id),
  );
  const stuck = new Set(inOrder.filter((step) => !isActive(step.status) && !settled.has(step.id)).map(({ id }) => id));
  // Whatever names a file that a stuck step creates cannot do without that step.
  const lacking = new Set<string>();
  const waiting = inOrder.filter(({ id, status, needs, parents }) => {
    const { opening, sentences, files } = plan.steps[id - 1] as PlanStep;
    const isLacking = ({ name, use }: Mention) => use !== "avoid" && [...lacking].some((other) => overlap(name, other));
    const waits =
      isActive(status) &&
      ([...needs.keys()].some((other) => stuck.has(other)) ||
        parents?.some((other) => ["blocked", "deferred"].includes(steps[other - 1]?.status ?? "")) ||
        (lacking.size > 0 && [opening, ...sentences].some((one) => one.files.some(isLacking))));
    if (waits) stuck.add(id);
    if (stuck.has(id) && status !== "review")
      for (const { name, use } of files) if (use === "create" && !/\/$|\*/.test(name)) lacking.add(name);
    return waits;
  });
  const runnable = inOrder.filter((step) => isActive(step.status) && !stuck.has(step.id));
  const required = runnable.filter(({ optional }) => !optional);
  const barrier = required.find(({ isBarrier }) => isBarrier);
  const canStart = (step: Scheduled) =>
    [...step.needs.keys()].every((id) => settled.has(id)) &&
    (!barrier || step.id < barrier.id || (step === barrier && step === required[0]));
  const rank = ({ optional, status }: Scheduled) => Number(optional) * 2 + Number(status !== "in-progress");
  const built = states.flatMap((state, i) => (looksBuilt(state) ? i + 1 : []));
  const free = built.length > 0 ? [] : runnable.filter(canStart);
  const [next] = free.toSorted((a, b) => rank(a) - rank(b) || (a.priority ?? 0) - (b.priority ?? 0) || a.id - b.id);
  // Beside the next, a step can start where the plan shows that it needs none of the unfinished ones before it.
  const isFree = (step: Scheduled) => {
    const before = required.findIndex((other) => other.id >= step.id || !areIndependent(step, other));
    return step === next || before < 0 || (required[before]?.id ?? 0) >= step.id;
  };
  return {
    steps,
    inOrder,
    cycles,
    runnable,
    waiting,
    built,
    ready: free.filter(isFree).map(({ id }) => id),
    next: next?.id ?? null,
  };
}

/** Puts each step, taken in running order, in the first round that the plan shows to be safe. */
export function planRounds(
  steps: readonly Scheduled[],
  maxParallel: number,
  runsAlone: (step: Scheduled) => boolean,
): number[][] {
  const rounds: Scheduled[][] = [];
  // A checkpoint holds back everything after it.
  let open = 0;
  for (const step of steps) {
    let at = rounds.length;
    while (at > open && !runsAlone(step) && rounds[at - 1]?.every((other) => areIndependent(step, other))) at--;
    while ((rounds[at]?.length ?? 0) >= maxParallel) at++;
    rounds[at] = [...(rounds[at] ?? []), step];
    if (runsAlone(step)) open = rounds.length;
    while ((rounds[open]?.length ?? 0) >= maxParallel) open++;
  }
  return rounds.map((round) => round.map(({ id }) => id));
}

function areIndependent(later: Scheduled, earlier: Scheduled): boolean {
  if (later.needs.has(earlier.id) || earlier.needs.has(later.id) || later.apart.includes(earlier.id)) return false;
  const isShown = later.isStated || later.groups.some((group) => earlier.groups.includes(group));
  return isShown && !later.files.some((file) => earlier.files.some((other) => overlap(file, other)));
}

/** The same file, however much of its path is given, or a folder and something in it. */
function overlap(a: string, b: string): boolean {
  const covers = (outer: string, inner: string) => {
    const folder = outer.includes("*") ? outer.slice(0, outer.indexOf("*")) : outer.endsWith("/") && outer;
    return inner.endsWith(`/${outer}`) || (folder !== false && `/${inner}`.includes(`/${folder}`));
  };
  const [x, y] = [a.replaceAll("\\", "/"), b.replaceAll("\\", "/")];
  return x === y || covers(x, y) || covers(y, x);
}

/** In plan order but for a step that needs a later one. A cycle is reported, and broken where it closes. */
function sortByNeeds(steps: readonly Scheduled[]): Pick<Readiness, "inOrder" | "cycles"> {
  const [inOrder, cycles]: [Scheduled[], Problem[]] = [[], []];
  const seen = new Set<number>();
  // Without recursion, since a chain may be thousands of steps long.
  const path: { step: Scheduled; left: number[] }[] = [];
  const onPath = new Set<number>();
  const enter = (id: number) => {
    const step = steps[id - 1] as Scheduled;
    for (const set of [seen, onPath]) set.add(id);
    path.push({ step, left: [...step.needs.keys()].sort((a, b) => b - a) });
  };
  for (const { id } of steps) {
    if (!seen.has(id)) enter(id);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.left.pop();
      if (next === undefined) {
        inOrder.push(top.step);
        onPath.delete(top.step.id);
        path.pop();
      } else if (!seen.has(next)) enter(next);
      else if (onPath.has(next) && cycles.length < MOST_CYCLES) {
        const cycle = path.slice(path.findIndex(({ step }) => step.id === next)).map(({ step }) => step);
        const ids = [...cycle.map((step) => step.id), next];
        const lines = [...new Set(cycle.map(({ needs }, i) => needs.get(ids[i + 1] ?? 0) ?? 0))];
        cycles.push({ code: "dependency-cycle", args: { ids, lines }, line: lines[0] ?? null });
      }
    }
  }
  return { inOrder, cycles };
}
