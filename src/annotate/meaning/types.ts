import type { Purpose } from "./purpose.js";

/** Words of the plan that speak for a tag. */
export interface Vote {
  tag: string;
  words: string;
  line: number;
  weight: number;
}

export interface TagWord extends Vote {
  group: string;
  /** The same for the forms of one word. */
  stem: string;
}

/** `head` is what a sentence's object hints at, and `custom` a catalogue's own trigger words. */
export type VoteKind = "head" | "edit" | "story" | "identifier" | "sample" | "custom";

/** What a sentence is about, for the stage that chooses tags. */
export interface Meaning extends Record<VoteKind, Vote[]> {
  purposes: Purpose[];
  words: TagWord[];
  namesAThing: boolean;
  wordCount: number;
  asksForChange: boolean;
}
