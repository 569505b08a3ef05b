import type { Kind } from "../../vocabulary/index.js";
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

/** `data` is the removal of some. `isProse` unless the words are part of an identifier or a path. */
export interface RiskWord {
  risk: Kind<"risks">;
  words: string;
  isProse: boolean;
}

/** What a sentence is about, for the stages that choose tags and checkpoints. `head` is what its object hints at, and `custom` a catalogue's own trigger words. */
export interface Meaning extends Record<"head" | "edit" | "story" | "identifier" | "sample" | "custom", Vote[]> {
  purposes: Purpose[];
  words: TagWord[];
  namesAThing: boolean;
  wordCount: number;
  asksForChange: boolean;
  riskyCode: { key: "destructive" | "schema"; words: string } | undefined;
  risks: RiskWord[];
}
