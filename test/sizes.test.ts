import { expect, test } from "vitest";
import { orchestrate } from "../src/index.ts";
import { LIMITS } from "../src/limits.ts";

const NOTE = "The totals are rounded once, at the end. ".repeat(7);
const repeated = (count, lineOf) => Array.from({ length: count }, (_, i) => `${lineOf(i + 1)}\n`).join("");

test("a table may be longer than a paragraph may", () => {
  const table = `| # | Task | Notes |\n|---|---|---|\n${repeated(300, (n) => `| ${n} | Add ledger ${n} | ${NOTE}|`)}`;
  expect(table.length).toBeGreaterThan(LIMITS.blockCharacters);
  expect(orchestrate(table).steps).toHaveLength(300);
});

test("so may a list item with its own items", () => {
  const item = `1. Add the ledgers\n${repeated(150, () => `   - ${NOTE}`)}`;
  expect(item.length).toBeGreaterThan(LIMITS.blockCharacters);
  expect(orchestrate(`${item}2. Add the export\n`).steps).toHaveLength(2);
});

test.each(["", "> ", "  "])("a paragraph is limited wherever it stands (%j)", (margin) => {
  const plan = `- Add the ledgers\n\n${repeated(150, () => margin + NOTE)}`;
  expect(() => orchestrate(plan)).toThrow(`at most ${LIMITS.blockCharacters} characters`);
});

test("a list item may have thousands of lines, and a paragraph thousands of marks", () => {
  const item = `1. Add the ledgers\n${repeated(2500, (n) => `   - ledger ${n}`)}2. Add the export\n`;
  expect(orchestrate(item).steps.map(({ endLine }) => endLine)).toEqual([2501, 2502]);
  expect(orchestrate(`## Step 1: Add the ledgers\n\n${"*a* [b] ".repeat(1000)}`).steps).toHaveLength(1);
});
