import { expect, test } from "vitest";
import { orchestrate, render } from "../src/index.ts";
import { planOf, refusal } from "./support/plans.ts";

const plan = planOf("Add the map", "Add the fares");

test.each([
  { maxParallel: 0 },
  { maxParallel: 1.5 },
  { maxParallel: "2" },
  { split: "medium" },
  { locale: "fr" },
  { lang: "cobol" },
  { path: 7 },
  { install: { mode: "global" } },
  { catalog: "ecc" },
  { commits: ["a1"] },
  { checks: [{ folder: "." }] },
  { files: {} },
  { dryRun: "yes" },
])("the library refuses %j by name", (options) => {
  expect(refusal(() => orchestrate(plan, options))).toMatchObject({
    code: "bad-value",
    message: expect.stringContaining(Object.keys(options)[0]),
  });
});

test("the library refuses a plan that is no string, and a format that it lacks", () => {
  expect(refusal(() => orchestrate(Buffer.from(plan))).code).toBe("bad-value");
  expect(refusal(() => render(orchestrate(plan), "html")).code).toBe("bad-value");
});
