import { expect, test } from "vitest";
import { memoize } from "../src/collections.ts";

test("an answer is worked out once, even if it is nothing, but a long text is not kept", () => {
  const asked = [];
  const ask = memoize((text) => void asked.push(text));
  const long = "a".repeat(1000);
  for (const text of ["a", "b", "a", long, long]) ask(text);
  expect(asked).toEqual(["a", "b", long, long]);
});
