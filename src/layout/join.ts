import { posix } from "node:path";
import type { Plan } from "../annotate/plan.js";
import { indexSteps } from "../decompose/references.js";
import { LIMITS, pastLimit } from "../limits.js";
import type { Problem } from "../messages/diagnostics.js";
import { slug } from "../text/fold.js";
import type { Arrangement } from "./arrange.js";
import { linkFiles } from "./between.js";

/** The plans of several files as one, with ids that run through them all. */
export function joinPlans(members: readonly Plan[], { layout }: Arrangement): Plan {
  let [before, groupsBefore] = [0, 0];
  for (const member of members) {
    const { source } = member.document.root;
    const moved = (id: number) => id + before;
    for (const step of member.steps)
      Object.assign(step, { id: moved(step.id), key: `${slug(posix.basename(source, ".md"))}/${step.key}` });
    const groups = member.orders.reduce((most, order) => Math.max(most, ...order.groups), 0);
    for (const order of member.orders) {
      order.needs = new Map([...order.needs].map(([id, line]) => [moved(id), line]));
      order.apart = order.apart.map(moved);
      order.groups = order.groups.map((group) => group + groupsBefore);
    }
    for (const problem of member.problems)
      Object.assign(problem, { source, step: problem.step && moved(problem.step) });
    member.index = indexSteps(member.steps);
    before += member.steps.length;
    groupsBefore += groups;
  }
  if (before > LIMITS.steps) throw pastLimit("steps");
  const steps = members.flatMap((member) => member.steps);
  const plan: Plan = {
    ...(members[0] as Plan),
    heading: undefined,
    title: "",
    goal: undefined,
    structure: "files",
    steps,
    orders: members.flatMap(({ orders }) => orders),
    index: indexSteps(steps),
    problems: members.flatMap(({ problems }) => problems),
    constraints: [],
    nonGoals: [],
    standingChecks: [],
  };
  linkFiles(members, plan, layout?.needsOtherFolders ?? false);
  plan.members = new Map(members.map((own) => [own.document.root.source, { ...own, steps, orders: plan.orders }]));
  return plan;
}

/** Names the file that a problem's line is in, where that is not the plan's own path. */
export function placed(problem: Problem, { members, steps }: Plan): Problem {
  if (!members || problem.source || problem.line === null) return problem;
  const { step, otherId, ids } = problem.args as { step?: number; otherId?: number; ids?: number[] };
  const source = steps[(problem.step ?? step ?? otherId ?? ids?.[0] ?? 1) - 1]?.source;
  const isAcrossFiles = problem.code === "dependency-cycle" && ids?.some((id) => steps[id - 1]?.source !== source);
  return isAcrossFiles
    ? { ...problem, source, args: { ...problem.args, lines: [problem.line] } }
    : { ...problem, source };
}
