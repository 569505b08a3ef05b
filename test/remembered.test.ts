import { expect, test } from "vitest";

test("an answer is worked out once, even if it is nothing, but a long text is not kept", () => {
  const asked = [];
  const ask = remembered((text) => void asked.push(text));
  const long = "a".repeat(1000);
  for (const text of ["a", "b", "a", long, long]) ask(text);
  expect(asked).toEqual(["a", "b", long, long]);
});
