import { describe, expect, test } from "vitest";
import { parse } from "../src/parse/index.ts";
import { descendants } from "../src/parse/part.ts";
import { stepOf } from "./support/plans.ts";

const textsOf = (text, path = "plan.md") => descendants(parse(text, path).root).flatMap((part) => part.text || []);
/** The same words in a paragraph, an item, a cell, and a string of each data format. */
const everywhere = (text) => [
  textsOf(`Notes\n\n${text}\n`),
  textsOf(`- Notes\n- ${text}\n`),
  textsOf(`1. Notes\n2. ${text}\n`),
  textsOf(`| Notes |\n|---|\n| ${text} |\n`),
  textsOf(JSON.stringify({ steps: [{ notes: text }] }), "plan.json"),
  textsOf(`steps:\n  - notes: ${JSON.stringify(text)}\n`, "plan.yaml"),
  textsOf(`ID,Task\n1,"${text.replaceAll('"', '""')}"\n`, "plan.csv"),
];

describe("a sign", () => {
  test.each([
    ">= 4 ferries sail",
    "> 75% of seats sell",
    ">$20 a ticket",
    "+ 2 spare berths",
    "< 3 s to load",
    "#812 is closed",
  ])("stays at the start of %j", (text) => {
    for (const texts of everywhere(text)) expect(texts.at(-1)).toBe(text);
  });

  test("stays in a criterion, where its number is no label", () => {
    const { acceptance } = stepOf("Tune the pool", "Acceptance:\n- > 1.5 GB is free\n- # of retries is 2");
    expect(acceptance.slice(0, 2)).toEqual(["> 1.5 GB is free", "# of retries is 2"]);
  });

  test.each([
    ["> Mind the tide", ["Mind the tide"]],
    ["> 3 ferries are late,\n> so wait", ["3 ferries are late, so wait"]],
    ["> 1. Moor\n> 2. Unload", ["Moor", "Unload"]],
    ["> 2026-02-01 agreed", ["2026-02-01 agreed"]],
    ["+ Moor\n+ 2 ropes", ["Moor", "2 ropes"]],
    ["```\n> 5\n- + 1\n```", ["> 5\n- + 1"]],
  ])("is still markup in %j", (text, texts) => {
    expect(textsOf(text)).toEqual(texts);
  });
});
