import fc from "fast-check";
import { expect, test } from "vitest";
import { remembered } from "../src/remembered.ts";
import { lookUp, packDictionary } from "../src/vocabulary/dictionary.ts";

test("a packed dictionary has exactly the keys and values that it was given", () => {
  const word = fc.string({ unit: fc.constantFrom(..."ab=~* é段"), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.dictionary(word, word, { size: "large" }), fc.array(word), (entries, others) => {
      const packed = packDictionary(entries);
      for (const key of [...Object.keys(entries), ...others]) expect(lookUp(packed, key)).toBe(entries[key]);
    }),
    { seed: 3 },
  );
});

test("an answer is worked out once, even if it is nothing, but a long text is not kept", () => {
  const asked = [];
  const ask = remembered((text) => void asked.push(text));
  const long = "a".repeat(1000);
  for (const text of ["a", "b", "a", long, long]) ask(text);
  expect(asked).toEqual(["a", "b", long, long]);
});
