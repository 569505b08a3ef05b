// Whole plans through the public API. fixtures/net/README.md says what to do when one of these fails.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { accuracy } from "../scripts/accuracy.ts";
import { orchestrate } from "../src/index.ts";
import { taskOf } from "./support/plans.ts";

/** The least hits of each figure. Floors only go up: raise one when a change gains hits, and never lower one to pass. */
const FLOORS = {
  split: 28,
  stepsFound: 142,
  tags: 130,
  writer: 105,
  securityFound: 16,
  securityDeserved: 16,
  acceptanceFound: 68,
  acceptanceHonest: 68,
  done: 142,
  dependsOn: 52,
};

const folder = new URL("../fixtures/net/", import.meta.url);
const read = (file) => readFileSync(new URL(file, folder), "utf8");
const plans = JSON.parse(read("labels.json"));
const stepsOf = ({ file }) => orchestrate(read(file), { path: file, lang: "typescript" }).steps;
const snapshotOf = ({ file }) => `${file.replace(/\.\w+$/, "")}.txt`;

function show(step) {
  const facts = [
    `line ${step.line}`,
    `label ${step.label ?? "-"}`,
    step.done ? "done" : "open",
    `depends on ${step.dependsOn.join(", ") || "-"}`,
  ];
  return [
    `${step.id}. ${step.title}`,
    `   ${facts.join(" | ")}`,
    `   tags: ${step.tags.join(", ")}`,
    `   task: ${step.command ? taskOf(step) : "-"}\n`,
  ].join("\n");
}

test("every plan is labelled, and has a snapshot of its own", () => {
  const files = readdirSync(folder).filter((name) => !["README.md", "expected", "labels.json"].includes(name));
  expect(plans.map(({ file }) => file).sort()).toEqual(files.sort());
  expect(new Set(plans.map(snapshotOf)).size).toBe(plans.length);
});

describe("snapshot", () => {
  test.each(plans)("$file", async (plan) => {
    await expect(stepsOf(plan).map(show).join("\n")).toMatchFileSnapshot(
      `../fixtures/net/expected/${snapshotOf(plan)}`,
    );
  });
});

test("accuracy keeps to its floors", () => {
  for (const [name, { hits, of, misses }] of Object.entries(accuracy(plans, stepsOf))) {
    expect.soft(hits, `${name} is ${hits}/${of}, missing ${misses.join(", ")}`).toBeGreaterThanOrEqual(FLOORS[name]);
  }
});
