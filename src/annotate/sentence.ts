import type { Part, Prose, Span } from "../parse/index.js";
import type { Status } from "../result.js";
import type { FieldRole } from "../vocabulary/index.js";
import type { Meaning } from "./meaning/types.js";
import type { Words } from "./words.js";

/**
 * What a sentence does. A `limit` bounds the work without forbidding anything, as a condition does. A `fact` is about
 * the step itself: its status, its order, its estimate.
 */
export type Act = "work" | "forbid" | "limit" | "exclude" | "check" | "routine" | "background" | "fact";

/** `write` is to create or to change: the plan does not say which. */
export type Use = "create" | "change" | "write" | "delete" | "read" | "avoid";

/** A file, and what the sentence does with it. */
export interface Mention {
  name: string;
  use: Use;
}

export interface Command {
  text: string;
  /** `changes` deploys, publishes, deletes or sets something. `prepares` does so only for the commands after it. */
  effect: "commits" | "prepares" | "changes" | "checks" | "shows";
}

/** Read once, here. Later stages only choose among sentences, and say each whole or not at all. */
export interface Sentence extends Span, Prose {
  part: Part;
  /** Only this stage asks about them. */
  words: Words;
  /** Its place among the sentences that were read with it. */
  order: number;
  /** Given by classify.ts from its own words, and changed only by the refiners of refine.ts. */
  act: Act;
  /** The role of the label that it stands under. */
  field: FieldRole;
  /** The lead-in, label, key or earlier sentence that it completes, unless that is known to be neutral. */
  under: Sentence | undefined;
  /** How it completes that. What has a `proviso` ("but only if…") or a `result` is never said without it. */
  tie: "item" | "sequel" | "proviso" | "result";
  items: Sentence[];
  /** It only announces its items. */
  leads: boolean;
  isOrder: boolean;
  /** It has a condition, an exception or a negation. */
  restricts: boolean;
  /** It `states` how things must behave afterwards, or is an open task that `verifies` something. */
  outcome: "states" | "verifies" | undefined;
  /** It is about the tests that go with the work. */
  isTest: boolean;
  /** It wants tests to fail. */
  expectsFailure: boolean;
  /** It has nothing but its files, or its command. */
  isBare: boolean;
  files: Mention[];
  /** The functions and types that its code defines. */
  defines: string[];
  commands: Command[];
  /** Code that no line can hold exactly. */
  sample: string | undefined;
  /** Its own tick or mark, else that of what it stands under. */
  status: Status | undefined;
  /** It still counts: it is not a finished, cancelled or deferred part of a step that has other work. */
  isLeft: boolean;
  /** Worked out when first asked for, since most sentences outside the steps never are. */
  meaning(): Meaning;
}

/** What a sentence stands under, the nearest first. */
export function listLeads(sentence: Sentence): Sentence[] {
  return sentence.under ? [sentence.under, ...listLeads(sentence.under)] : [];
}

export function isChanged({ use }: Mention): boolean {
  return use !== "read" && use !== "avoid";
}

/** It holds without what it stands under: nothing restricts it, and each lead only orders it or says where it happens. */
export function isUnconditional(sentence: Sentence): boolean {
  const { restricts, items, under, tie } = sentence;
  if (restricts || items.some((item) => item.tie === "proviso")) return false;
  return !under || ((tie !== "item" || isPlace(under)) && isUnconditional(under));
}

/** As a lead, it only orders its items, numbers them or says where they happen. "Rejected ideas" does more. */
export function isPlace({ words, isOrder, isTest, files, inlines, part }: Sentence): boolean {
  const isNumbered = part.box !== undefined || (part.label?.firm === true && part.label.kind !== "other");
  const namesCode = files.length > 0 || inlines.some(({ kind }) => kind === "code");
  return isNumbered || namesCode || isTest || (isOrder && words.opensPlainly());
}

export function hasEffect(commands: readonly Command[], wanted: Command["effect"]): boolean {
  return commands.some(({ effect }) => effect === wanted);
}

export function isAmongCriteria({ field }: Sentence): boolean {
  return field === "acceptance" || field === "expected";
}
