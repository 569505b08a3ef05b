import { expect, test } from "vitest";
import { readCast } from "../src/compose/cast.ts";
import { readPlan } from "../src/pipeline.ts";
import { verify } from "../src/verify.ts";
import { planOf, read, refusal } from "./support/plans.ts";

const body = `Hide the old rows of each page once the backup is done. But only at night.

Never edit these:
- the ledger

Acceptance: it works`;
const text = planOf("Add a\n\nEmpty the cache.", `Add b\n\n${body}`);
const cast = readCast({ install: { mode: "plugin" } });
const check = (result, source = text) => verify(result, readPlan(source, { path: "plan.md" }), cast);
const good = read(text, { install: { mode: "plugin" } });

const withSecond = (change) => ({ ...good, steps: [good.steps[0], { ...good.steps[1], ...change }] });
const edited = (from, to) => ({ command: good.steps[1].command.replace(from, () => to) });
const chain = (...agents) => edited(good.steps[1].agents.join(), agents.map((agent) => `ecc:${agent}`).join());

test("good commands pass", () => {
  expect(() => check(good)).not.toThrow();
});

test.each([
  ["authorised form", edited(" custom ", " feature ")],
  ["authorised form", edited(" custom ", " custom --mode=fast ")],
  ["authorised form", edited(/$/, " # or the legacy form")],
  ["catalogue agents", chain("wizard", "python-reviewer")],
  ["one prefix form", edited("ecc:tdd-guide", "tdd-guide")],
  ["one prefix form", edited("ecc:tdd-guide", "ecc:ecc:tdd-guide")],
  ["one prefix form", edited("/ecc:orchestrate", "/{PREFIX}orchestrate")],
  ["no repeats", chain("tdd-guide", "tdd-guide", "python-reviewer")],
  ["at most 4 agents", chain("planner", "architect", "tdd-guide", "e2e-runner", "python-reviewer")],
  ["closing agent", chain("python-reviewer", "tdd-guide")],
  ["closing agent", { tags: ["test"] }],
  ["closing agent", { tags: ["build"] }],
  ["the step's chain", chain("tdd-guide", "go-reviewer")],
  ["every step tagged", { tags: [] }],
  ["one line", edited("Add b", "Add\nb")],
  ["one line", edited("Add b", "Add\u200bb")],
  ["quoted and escaped", edited("Add b", 'Add "b')],
  ["quoted and escaped", edited("Add b", "Add @b")],
  ["quoted and escaped", edited("Add b", "Add $(b)")],
  ["quoted and escaped", edited("Add b", "Add `b`")],
  ["quoted and escaped", edited(/"$/, '\\"')],
  ["plan reference", edited("#step-2", "#step-3")],
  ["plan reference", edited("plan.md", "other.md")],
  ["1 to 3 criteria", edited("; Acceptance: it works", ", and that is all of it")],
  ["1 to 3 criteria", edited("it works", "a; b; c; d")],
  ["scope guard only if the plan has one", edited("it works", "it works; Out of scope: the rest")],
  ["200 to 600 characters", edited(/Add b.*; Acc/, "Add b; Acc")],
  ["200 to 600 characters", edited("Add b", "b".repeat(500))],
  ["at most 799 units", edited("Add b", "𠮷".repeat(300))],
  ["one command per step in scope", { command: null }],
  ["one command per step in scope", { inScope: false }],
])("%s rejects a command that breaks it (%#)", (rule, change) => {
  const error = refusal(() => check(withSecond(change)));
  expect(error).toMatchObject({ exitCode: 3, args: { step: 2, rule } });
  expect(error.message).toContain(`step 2 breaks the rule "${rule}"`);
});

test("a scope guard that the plan has may not be lost", () => {
  expect(refusal(() => check(good, planOf("Add a\n\nOut of scope: the rest", "Add b"))).args.step).toBe(1);
});
