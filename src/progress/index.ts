import type { CorrectedPlan, CorrectedStep } from "../corrections/index.js";
import { aboutStep, type Problem, writeSetCommand } from "../messages/index.js";
import type { Options } from "../options.js";
import type { Claim, Step } from "../result.js";
import { isActive } from "../vocabulary/index.js";
import { findCodeClaims } from "./code.js";
import { decide, type History } from "./decide.js";
import { readHistories } from "./trailers.js";

export * from "./code.js";
export * from "./commit.js";
export * from "./trailers.js";

export interface State extends Pick<Step, "status" | "statusLine" | "statusSource" | "statusCommit" | "claims"> {
  /** The claims that decide. */
  verdict: Claim[];
  /** As `History.count`. */
  commits: number;
  /** What had finished it before the plan gave it more work. */
  undone: Claim | undefined;
}

export interface Progress {
  states: State[];
  problems: Problem[];
}

/** Each step's status, from what the plan, its corrections, the commits, the other worktrees and the code claim. */
export function decideStates(plan: CorrectedPlan, options: Options): Progress {
  const { histories, problems } = readHistories(plan, options);
  const decideStep = (step: CorrectedStep, ...ofCode: Claim[]): State => {
    const history = histories[step.id - 1] as History;
    const { verdict, undone, claims } = decide(step, history, plan.snapshots, ofCode);
    const [first, rival] = verdict;
    const status = rival ? "unclear" : (first?.status ?? "open");
    const isInFile = first && !first.commit && first.from !== "code";
    return {
      status,
      statusLine: first?.line ?? null,
      statusSource: isInFile ? (first.source ?? (step.source || "inline")) : null,
      statusCommit: first?.commit ?? null,
      claims,
      verdict,
      commits: history.count,
      undone: isActive(status) ? undone : undefined,
    };
  };
  // The code is asked only about what nothing else has settled.
  const states = plan.steps.map((step) => decideStep(step));
  const inCode = findCodeClaims(plan, states, options.code ?? []);
  for (const { step, names } of inCode.filter(({ isBuilt }) => isBuilt))
    states[step.id - 1] = decideStep(step, { status: "done", from: "code", words: names.join(", ") });

  const explain = (step: CorrectedStep, i: number) => {
    const { status, verdict: claims, undone } = states[i] as State;
    if (undone) return aboutStep("reopened", step, { claim: undone });
    if (status !== "unclear" || claims[0]?.from === "code") return [];
    const command = writeSetCommand(options.shownPath ?? plan.path, [step.id], options);
    return aboutStep("status-unclear", step, { claims, command });
  };
  return {
    states,
    problems: [
      // Whoever gives a step its status settles what a trailer left in doubt.
      ...problems.filter(({ step = 0 }) => !plan.steps[step - 1]?.correction?.status),
      ...inCode.map(({ step, isBuilt, names }) => aboutStep(isBuilt ? "looks-built" : "work-begun", step, { names })),
      ...plan.steps.flatMap(explain),
    ],
  };
}
