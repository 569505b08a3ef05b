import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDocument } from "../src/parse/document.ts";
import { readMarkdown } from "../src/parse/markdown/index.ts";
import { parseBlocks } from "../src/parse/markdown/tree.ts";
import { descendants } from "../src/parse/part.ts";

const read = (text) => readMarkdown(text.split("\n"));
const partsOf = (text) => descendants(read(text).root);
const shapeOf = (text) => partsOf(text).map(({ kind, depth, line, text }) => `${line} ${kind} ${depth} ${text}`);

describe("indentation", () => {
  const BLOCKS = [
    "",
    "",
    "Keep the totals.",
    "## Step 1",
    "---",
    "- a",
    "- [x] b\n  - c\n        - d",
    "1. e\n2. f",
    "> g",
    "```sh\nnpm test\n  --watch\n```",
    "\n| a | b |\n|---|---|\n| 1 | 2 |\n",
    "<!--\n- h\n-->",
  ];

  test("of a whole text changes nothing", () => {
    const texts = fc.array(fc.constantFrom(...BLOCKS), { maxLength: 12, size: "max" });
    fc.assert(
      fc.property(texts, fc.constantFrom("  ", "    ", "\t", "\t\t", " ".repeat(11)), (blocks, margin) => {
        const text = blocks.join("\n");
        expect(shapeOf(text.replace(/^(?=.)/gm, margin))).toEqual(shapeOf(text));
      }),
      { seed: 7, numRuns: 1500 },
    );
  });

  test.each([
    ["under a paragraph", "Then:\n        - a\n        - b", ["1 text 0 Then:", "2 item 0 a", "3 item 0 b"]],
    ["far under an item", "- a\n          - b\n- c", ["1 item 0 a", "2 item 1 b", "3 item 0 c"]],
    ["that shrinks", "            - a\n        - b\n    - c", ["1 item 0 a", "2 item 0 b", "3 item 0 c"]],
    ["around text that runs on", "\t\t1. Add a\nand b\n\t\t2. Add c", ["1 item 0 Add a and b", "3 item 0 Add c"]],
    ["of a closing fence", "```\nx\n      ```\n- a", ["1 code 0 x", "4 item 0 a"]],
  ])("%s is not code", (_, text, shape) => {
    expect(shapeOf(text)).toEqual(shape);
  });

  test("that is uneven leaves one list", () => {
    expect(new Set(partsOf("   1. a\n\n    2. b\n\n3. c").map(({ group }) => group)).size).toBe(1);
  });
});

describe("a long text", () => {
  const LINES = [
    ...[
      "",
      "",
      "text",
      "  more",
      "## Step 1",
      "---",
      "===",
      "- a",
      "  - b",
      "    - c",
      "- - d",
      "+ [x] e",
      "1. f",
      "2) g",
    ],
    ...["> h", "> - i", ">   - j", "\t- k", "-", "```", "  ```", "| a | b |", "|---|---|", "<!--", "-->", "**bold**"],
  ];
  const outlineOf = (lines, size) =>
    parseBlocks(lines, size).map(({ node, items }) => [node.type, node.position.start, items.length]);

  test("has the same blocks in windows as in one parse", () => {
    const texts = fc.array(fc.constantFrom(...LINES), { maxLength: 24, size: "max" });
    fc.assert(
      fc.property(texts, fc.integer({ min: 1, max: 9 }), (lines, size) => {
        expect(outlineOf(lines, size)).toEqual(outlineOf(lines, lines.length));
      }),
      { seed: 7, numRuns: 1200 },
    );
  });

  test("keeps every line of a paragraph that has thousands", () => {
    const words = partsOf(`> a\n${"b\n".repeat(9000)}`).flatMap(({ text }) => text.split(" "));
    expect(words).toHaveLength(9001);
  });

  test("withdraws text after thousands of marks too", () => {
    const [{ text }] = partsOf(`${"a* ".repeat(3000)}keep <!-- no --> <del>no</del> ~~no~~ this`);
    expect(text).toMatch(/keep this$/);
  });
});

describe("places within a block", () => {
  test("code and links keep their lines after a span or target that is broken over two", () => {
    const [item] = partsOf("> - run `npm\n>       test` and [this](\n>   a.md) and\n>   then `b.ts`");
    const marked = item.inlines.filter(({ kind }) => kind !== "text").map(({ line, value }) => [line, value]);
    expect(marked).toEqual([
      [1, "npm test"],
      [2, "a.md"],
      [4, "b.ts"],
    ]);
  });

  test.each([
    ["> 1. keep `~~a~~` ~~drop~~ it", "> 1. keep `~~a~~`  it"],
    ["| x | y |\n|---|---|\n| a \\| b | a ~~b~~ c |", "| a \\| b | a  c |"],
    ["| x |\n|---|\n| a | <!-- b --> |", "| a |  |"],
    ["a {/* b\n\nc {/* d */} e {/* f */} g {/* h", "c  e  g {/* h"],
    ["see [a](x~~y) and ~~b~~ c", "see [a](x~~y) and  c"],
  ])("only what is withdrawn leaves %j", (text, last) => {
    expect(read(text).lines.at(-1)).toBe(last);
  });

  test.each([
    "Strip a stray <!-- and each `-->`",
    "Strip a stray <!-- too\n\n```mermaid\nA --> B\n```",
    "Strip a stray <!-- too\n\n<!-- a note -->",
    "Use <s> or `</s>`",
    "Read ~~a and `~~`",
    "Read ~~a and [b](x~~y)",
  ])("a mark that only code or another comment would close is text: %j", (text) => {
    const parts = partsOf(`${text}\n\n## Step 2\n\nKeep ~~not~~ this`);
    expect(parts.slice(-2).map((part) => part.text)).toEqual(["Step 2", "Keep this"]);
  });

  test("an MDX plan may start with comments", () => {
    const { format, lines } = parseDocument("{/* draft */}\n{/*old*/} {/*older*/}\n\n## Step 1", "plan.mdx");
    expect([format, lines]).toEqual(["markdown", ["", "", "", "## Step 1"]]);
  });

  test("a fence that never closes ends on the last line", () => {
    expect(partsOf("```\nx\n")).toMatchObject([{ kind: "code", text: "x", endLine: 2 }]);
  });
});

test.each([
  ["a comment over two lines", "Keep <!-- a\nb --> this", ["1 text 0 Keep this"]],
  ["percent signs", "From 5%% to 9%% of seats", ["1 text 0 From 5%% to 9%% of seats"]],
  ["a line of decoration", "Moor\n═════\nUnload", ["1 text 0 Moor", "3 text 0 Unload"]],
  ["a tag that is talked about", "Use <b> and <br> here", ["1 text 0 Use <b> and <br> here"]],
  ["code in a quote", "> ```\n> a\n>   b\n> ```", ["1 code 0 a\n  b"]],
  ["a comment in an indented sample", "## Moor\n\n      # retry", ["1 heading 2 Moor", "3 code 0 retry"]],
  ["wrapped Chinese", `${"码头".repeat(30)}\n灯塔`, [`1 text 0 ${"码头".repeat(30)}灯塔`]],
])("%s is read as a person sees it", (_, text, shape) => {
  expect(shapeOf(text)).toEqual(shape);
});

test("a comment that never closes is reported", () => {
  expect(read("Moor\n\n<!-- later\n\n- Unload")).toMatchObject({ unclosed: [3], lines: ["Moor", "", "", "", ""] });
});
