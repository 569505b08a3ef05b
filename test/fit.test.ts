import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { labelledPlans } from "../scripts/labelled-plans.ts";
import { regress } from "../scripts/regression.ts";

test("a plan is read at its commit, else from a plain file, else named as missing", () => {
  const clones = mkdtempSync(join(tmpdir(), "clones-"));
  onTestFinished(() => rmSync(clones, { recursive: true }));
  const clone = join(clones, "club/harbour");
  mkdirSync(clone, { recursive: true });
  const env = { PATH: process.env.PATH, HOME: clones };
  const git = (...args) => execFileSync("git", ["-C", clone, ...args], { encoding: "utf8", env, stdio: "pipe" }).trim();
  writeFileSync(join(clone, "plan.md"), "committed");
  git("init");
  git("add", ".");
  git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Plan");
  writeFileSync(join(clone, "plan.md"), "plain");
  const [kept, gone] = [git("rev-parse", "HEAD"), "0".repeat(40)];
  const pointer = (commit, path) => JSON.stringify({ repo: "club/harbour", commit, path, steps: [] });
  const labels = join(clones, "labels.jsonl");
  writeFileSync(labels, [pointer(kept, "plan.md"), pointer(gone, "plan.md"), pointer(kept, "other.md")].join("\n"));

  const { plans, missing } = labelledPlans(labels, clones);
  expect(plans.map(({ text }) => text)).toEqual(["committed", "plain"]);
  expect(missing).toEqual([`club/harbour ${kept}:other.md`]);
});

test("no held-out repository is fitted", () => {
  const reposOf = (name) =>
    readFileSync(new URL(`../labels/${name}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).repo.toLowerCase());
  const fitted = ["first", "second", "third"].flatMap(reposOf);
  expect(reposOf("held-out").filter((repo) => fitted.includes(repo))).toEqual([]);
});

test("a fact may count against a tag, and a word never does", () => {
  const example = (name, wanted) => ({ tag: "docs", features: [{ name, strength: 1 }], wanted, cost: 5 });
  const { docs } = regress([example("verb", true), example("noun", false), example("hasSource", false)], ["docs"]);
  expect(docs.verb).toBeGreaterThan(0);
  expect(docs.hasSource).toBeLessThan(0);
  expect(docs.noun).toBeUndefined();
});
