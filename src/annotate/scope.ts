import type { Status } from "../result.js";
import { conceptIn, type FieldRole, holdsOnly, type Reader } from "../vocabulary/index.js";
import type { Field } from "./fields.js";
import { useInLabel } from "./mentions.js";
import type { Act, Sentence, Use } from "./sentence.js";
import { Words } from "./words.js";

/** What a sentence takes from the place where it stands. */
export interface Scope {
  field: FieldRole;
  under: Sentence | undefined;
  act: Act | undefined;
  use: Use | undefined;
  status: Status | undefined;
  isTest: boolean;
  expectsFailure: boolean;
}

/** The scope of what stands under nothing. It has every key, because V8 is slow to add one to a spread copy. */
export const OPEN_SCOPE: Scope = {
  field: "action",
  under: undefined,
  act: undefined,
  use: undefined,
  status: undefined,
  isTest: false,
  expectsFailure: false,
};

/** A pass over some text: its vocabulary, and the sentences read so far. */
export interface Reading {
  reader: Reader;
  sentences: Sentence[];
  /** The `order` of the first. */
  start?: number;
}

const LOOK_BACK = 5;

/** What a result or a proviso may complete: the latest sentence, past a few facts. */
export function lastSaid({ sentences }: Reading): Sentence | undefined {
  return sentences.slice(-LOOK_BACK).findLast(({ act }) => act !== "fact");
}

/** The scope of what stands under a sentence. The routine of a step is neutral, so nothing is tied to it. */
export function scopeUnder(sentence: Sentence, outer: Scope): Scope {
  const { words, act, leads, field, status, isTest } = sentence;
  const expectsFailure = sentence.expectsFailure && act !== "work";
  const scope = { ...outer, field, status, isTest, expectsFailure };
  if (act === "routine") {
    const writesTests = words.has("testFirst");
    scope.act = words.has("commit") ? "routine" : words.has("rerun") ? "check" : outer.act;
    scope.isTest ||= writesTests;
    scope.expectsFailure &&= !writesTests;
  } else if (act !== "fact" || leads) {
    scope.under = sentence;
    if (act !== "work" && act !== "fact" && leads) scope.act = act;
    scope.use = (leads && sentence.files.length === 0 && useInLabel(words)) || outer.use;
  }
  return scope;
}

export function scopeOfField({ role, name }: Field, outer: Scope, reading: Reading): Scope {
  const label = new Words(name, reading.reader);
  const isTest =
    role === "acceptance" &&
    conceptIn(label.scan("triggers").hits[0], "objects") === "test" &&
    holdsOnly(name, ["telling", "qualifiers", "nouns"]);
  const run = role === "expected" ? lastSaid(reading) : undefined;
  return {
    ...outer,
    field: role,
    under: run?.commands.length ? run : outer.under,
    use: role === "files" ? useInLabel(label) : outer.use,
    isTest: isTest || outer.isTest,
  };
}
