// Reads the finished commands afresh. It shares no code with compress/, so that one mistake cannot be made in both.

import { closingRole, listRoleAgents, reviewingAgents } from "./catalog/index.js";
import type { Cast } from "./compose/index.js";
import type { CorrectedPlan } from "./corrections/index.js";
import { PlanError } from "./messages/index.js";
import type { Result, Step } from "./result.js";

const FORM = /^(\/\S+) custom "([^"\s]+)" "(.*)"$/s;
const QUOTED = /^(?:[^"\\]|\\.)*$/s;
const LIVE = /[\s。]@|`|\$[({]|ultra(?:think|code)/i;
const PLAIN = /^[ -~\u00c0-\u017f\u2010-\u2027\u2190-\u21ff]*$/;
const CLAUSES = /#step-\d+\] .*?; (?:Acceptance|Aceptación): (.*?)(?:; (?:Out of scope|Fuera de alcance): (.*))?$/s;

/** Throws a `PlanError` with exit code 3, which names the step and the rule, if any command breaks one. */
export function verify(result: Result, plan: CorrectedPlan, cast: Cast): Result {
  for (const step of result.steps) {
    const rule = findBrokenRule(step, result.dryRun, plan, cast);
    if (rule) throw new PlanError("self-check", { step: step.id, rule }, 3);
  }
  return result;
}

function findBrokenRule(step: Step, isDryRun: boolean, plan: CorrectedPlan, cast: Cast): string | undefined {
  const { catalog, prefix, unprefixed } = cast;
  if (step.tags.length === 0) return "every step tagged";
  if ((step.command !== null) !== (step.inScope && !isDryRun)) return "one command per step in scope";
  if (step.command === null) return undefined;
  const [text, name, chain = "", task = ""] = FORM.exec(step.command) ?? [];
  if (!text) return "authorised form";
  const agents = chain.split(",").map((agent) => agent.slice(agent.lastIndexOf(":") + 1));
  const prefixed = agents.map((agent) => (unprefixed.includes(agent) ? agent : prefix + agent));
  const closing = closingRole(step.tags, catalog) ?? "";
  const role = catalog.roles[closing];
  const closers = role && (closing === "reviewer" ? reviewingAgents(catalog) : listRoleAgents(role));
  const [, path = "", id] = /^\[Plan: (.+?)#step-(\d+)\] \S/s.exec(task) ?? [];
  const letters = (text: string) => text.replace(/[\\`-]/g, "");
  const [, acceptance = "", guard] = CLAUSES.exec(task) ?? [];
  const criteria = acceptance.split("; ");
  const source = plan.steps[step.id - 1];
  const rules = {
    "one line": PLAIN.test(text) || !/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u.test(text),
    "quoted and escaped": QUOTED.test(task) && !LIVE.test(task),
    "catalogue agents": agents.every((agent) => cast.agents.includes(agent)),
    "one prefix form": name === `/${prefix}orchestrate` && chain === prefixed.join(),
    "no repeats": new Set(agents).size === agents.length,
    "at most 4 agents": agents.length <= 4,
    "closing agent": !closers || closers.includes(agents.at(-1) ?? ""),
    "the step's chain": agents.join() === step.chain.join(),
    "plan reference": id === `${step.id}` && letters(path) === letters(step.source),
    "1 to 3 criteria": criteria.length <= 3 && criteria.every((criterion) => criterion.trim() !== ""),
    "scope guard only if the plan has one":
      Boolean(guard) ===
      Boolean(
        step.corrected.includes("outOfScope") ? source?.correction?.outOfScope : source?.guard[0] && !source.struck,
      ),
    "200 to 600 characters": /^.{200,600}$/su.test(task),
    "at most 799 units": text.length <= 799,
  };
  return Object.entries(rules).find(([, holds]) => !holds)?.[0];
}
