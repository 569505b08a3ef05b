import type { Status } from "../result.js";
import type { FieldRole } from "../vocabulary/concepts.js";
import { holdsOnly } from "../vocabulary/labels.js";
import { conceptIn } from "../vocabulary/lexicon.js";
import type { Reader } from "../vocabulary/reader.js";
import type { Field } from "./fields.js";
import { useInLabel } from "./mentions.js";
import type { Act, Sentence, Use } from "./sentence.js";

/** What a sentence takes from the place where it stands. */
export interface SentenceScope {
  field: FieldRole;
  under?: Sentence | undefined;
  act?: Act | undefined;
  use?: Use | undefined;
  status?: Status | undefined;
  isTest?: boolean;
  expectsFailure?: boolean;
}

/** The sentences read so far. */
export interface Ledger {
  reader: Reader;
  sentences: Sentence[];
}

/** How many sentences back a result or a proviso looks, past facts, for what it completes. */
export const LOOK_BACK = 4;

/** The scope of what stands under a sentence. The routine of a step is neutral, so nothing is tied to it. */
export function scopeUnder(sentence: Sentence, outer: SentenceScope, reader: Reader): SentenceScope {
  const { text, act, leads, field, status, isTest } = sentence;
  const scope = { ...outer, field, status, isTest, expectsFailure: sentence.expectsFailure && act !== "work" };
  if (act === "fact" && !leads) return scope;
  if (act !== "ritual") {
    const isInherited = act !== "work" && act !== "fact" && (leads || act === outer.act);
    const use = (leads && sentence.files.length === 0 && useInLabel(text, reader)) || outer.use;
    return { ...scope, under: sentence, use, act: isInherited ? act : outer.act };
  }
  const inherited = reader.hasCue(text, "commit") ? "ritual" : reader.hasCue(text, "rerun") ? "check" : outer.act;
  const writesTests = reader.hasCue(text, "testFirst");
  return {
    ...scope,
    act: inherited,
    isTest: isTest || writesTests,
    expectsFailure: scope.expectsFailure && !writesTests,
  };
}

export function scopeOfField(
  { role, name }: Field,
  outer: SentenceScope,
  { reader, sentences }: Ledger,
): SentenceScope {
  const { hits } = reader.scan(name, "triggers");
  const isTest =
    role === "acceptance" &&
    conceptIn(hits[0], "objects") === "test" &&
    holdsOnly(name, ["telling", "qualifiers", "nouns"]);
  const run = role === "expected" ? sentences.slice(-LOOK_BACK).findLast(({ act }) => act !== "fact") : undefined;
  return {
    ...outer,
    field: role,
    under: run?.commands.length ? run : outer.under,
    use: role === "files" ? useInLabel(name, reader) : outer.use,
    isTest: isTest || (outer.isTest ?? false),
  };
}
