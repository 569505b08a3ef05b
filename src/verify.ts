// Reads the finished commands afresh. It shares no code with compress/, so that one mistake cannot be made in both.

import type { Plan } from "./annotate/index.js";
import { closingRole, listRoleAgents, reviewingAgents } from "./catalog/index.js";
import type { Cast } from "./compose/index.js";
import { PlanError } from "./messages/index.js";
import type { Result, Step } from "./result.js";

/** What the commands of one output must agree with. */
type Expectations = Cast & { plan: Plan };

interface Line {
  step: Step;
  text: string;
  name: string;
  written: string[];
  agents: string[];
  task: string;
}

const FORM = /^(\/\S+) custom "([^"\s]+)" "(.*)"$/s;
const QUOTED = /^(?:[^"\\]|\\.)*$/s;
const LIVE = /[\s。]@|`|\$[({]|ultra(?:think|code)/i;
const PLAIN = /^[ -~\u00c0-\u017f\u2010-\u2027\u2190-\u21ff]*$/;
const CLAUSES = /#step-\d+\] .*?; (?:Acceptance|Aceptación): (.*?)(?:; (?:Out of scope|Fuera de alcance): (.*))?$/s;

const RULES: Record<string, (line: Line, expected: Expectations, result: Result) => boolean> = {
  "one line": ({ text }) => PLAIN.test(text) || !/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u.test(text),
  "quoted and escaped": ({ task }) => QUOTED.test(task) && !LIVE.test(task),
  "catalogue agents": ({ agents }, expected) => agents.every((agent) => expected.agents.includes(agent)),
  "one prefix form": ({ name, written, agents }, { prefix, unprefixed }) =>
    name === `/${prefix}orchestrate` &&
    agents.every((agent, i) => written[i] === (unprefixed.includes(agent) ? agent : prefix + agent)),
  "no repeats": ({ agents }) => new Set(agents).size === agents.length,
  "at most 4 agents": ({ agents }) => agents.length <= 4,
  "closing agent": ({ step, agents }, { catalog }) => {
    const name = closingRole(step.tags, catalog);
    const role = name === undefined ? undefined : catalog.roles[name];
    return (
      !role || (name === "reviewer" ? reviewingAgents(catalog) : listRoleAgents(role)).includes(agents.at(-1) ?? "")
    );
  },
  "the step's chain": ({ step, agents }) => agents.join() === step.chain.join(),
  "plan reference": ({ step, task }) => {
    const [, path = "", id] = /^\[Plan: (.+?)#step-(\d+)\] \S/s.exec(task) ?? [];
    const letters = (text: string) => text.replace(/[\\`-]/g, "");
    return id === `${step.id}` && letters(path) === letters(step.source);
  },
  "1 to 3 criteria": ({ task }) => {
    const criteria = CLAUSES.exec(task)?.[1]?.split("; ") ?? [];
    return criteria.length >= 1 && criteria.length <= 3 && criteria.every((criterion) => criterion.trim() !== "");
  },
  "scope guard only if the plan has one": ({ step, task }, { plan }) => {
    const { guard = [], struck } = plan.steps[step.id - 1] ?? {};
    return Boolean(CLAUSES.exec(task)?.[2]) === (guard.length > 0 && !struck);
  },
  "200 to 600 characters": ({ task }) => /^.{200,600}$/su.test(task),
  "at most 799 units": ({ text }) => text.length <= 799,
};

/** Throws a `PlanError` with exit code 3, which names the step and the rule, if any command breaks one. */
export function verify(result: Result, plan: Plan, cast: Cast): Result {
  for (const step of result.steps) {
    const rule = brokenRule(step, result, { ...cast, plan });
    if (rule) throw new PlanError("self-check", { step: step.id, rule }, 3);
  }
  return result;
}

function brokenRule(step: Step, result: Result, expected: Expectations): string | undefined {
  if (step.tags.length === 0) return "every step tagged";
  if ((step.command !== null) !== (step.inScope && !result.dryRun)) return "one command per step in scope";
  if (step.command === null) return undefined;
  const [text, name = "", chain = "", task = ""] = FORM.exec(step.command) ?? [];
  if (!text) return "authorised form";
  const written = chain.split(",");
  const line = {
    step,
    text,
    name,
    written,
    task,
    agents: written.map((agent) => agent.slice(agent.lastIndexOf(":") + 1)),
  };
  return Object.keys(RULES).find((rule) => !RULES[rule]?.(line, expected, result));
}
