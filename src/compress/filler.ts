import type { Wording } from "../messages/index.js";
import { leadingClauses } from "../text/sentences.js";
import type { Detail } from "./details.js";
import { type Draft, printDraft } from "./draft.js";

export const SHORTEST_TASK = 200;

export const LONGEST_TASK = 600;

export const LONGEST = { headline: 220, criterion: 190, laterCriterion: 130, detail: 230, files: 170, context: 160 };
const LEAST_WORTH_SAYING = 70;

/** A description shorter than this has room to say what the step is part of. */
export const THIN = 380;

/** Adds to a draft only what keeps it within its room. */
export class Filler {
  length = 0;

  constructor(
    readonly draft: Draft,
    readonly room: number,
    private readonly words: Wording,
  ) {}

  /** Whether the draft fits after `change`; if not, `undo` is called. */
  attempt(change: () => void, undo: () => void): boolean {
    change();
    const { length } = printDraft(this.draft, this.words);
    if (length <= this.room) this.length = length;
    else undo();
    return length <= this.room;
  }

  push(list: string[], text: string): boolean {
    return this.attempt(
      () => list.push(text),
      () => list.pop(),
    );
  }

  /** Stops at the first that does not fit, so that what is said has no gaps. */
  choose(details: readonly Detail[]): void {
    const { chosen } = this.draft;
    for (const detail of details) {
      const needs = [detail.parent, detail.follows].filter((other) => other && this.draft.details.includes(other));
      if (chosen.has(detail) || needs.some((other) => other && chosen.get(other) !== other.text)) continue;
      const left = this.room - this.length - 2;
      const text = leadingClauses(detail.text, Math.min(left, chosen.size === 0 ? left : LONGEST.detail));
      if (text !== detail.text && (left < LEAST_WORTH_SAYING || detail.announces)) return;
      const fits =
        text !== undefined &&
        this.attempt(
          () => chosen.set(detail, text),
          () => chosen.delete(detail),
        );
      if (!fits && (chosen.size > 0 || left < LONGEST.detail)) return;
    }
  }
}
