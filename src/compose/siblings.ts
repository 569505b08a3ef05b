import { share } from "../grouping.js";
import type { Signals } from "./signals.js";
import { total, type Vote } from "./votes.js";

const PLAN_PURPOSES = ["refactor", "migration", "test", "docs"] as const;
/** What a word of the plan's title adds to a lean, and what the share of steps with that purpose or topic does. */
const LEAN = { title: 0.5, purpose: 2.5, topic: 1 };
/** Above this, a plan is about security as a whole, so even a step with no word for it is weighed. */
const WHOLE_PLAN = 0.7;

/** A plain step of a refactoring, say, leans to what the plan's title and the other steps show. */
export function addSiblings(all: readonly Signals[], title: readonly Vote[]): void {
  const lean = (tag: string, shown: number, takes: (step: Signals, strength: number) => boolean) => {
    const votes = title.filter((vote) => vote.tag === tag);
    const strength = Math.min(1, total(votes) * LEAN.title + shown);
    if (strength === 0 || all.length < 2) return;
    for (const { byTag } of all.filter((step) => takes(step, strength)))
      byTag.set(tag, [...(byTag.get(tag) ?? []), { name: "purpose", grade: "context", strength, votes }]);
  };
  for (const tag of PLAN_PURPOSES) {
    const steps = share(all, ({ claims }) => claims.includes(`says.${tag}`));
    lean(tag, steps * LEAN.purpose, ({ claims }) => !claims.includes("titleIsSpecific"));
  }
  const secured = share(all, ({ byTag }) =>
    byTag.get("security")?.some(({ name, strength }) => name.startsWith("spread") && strength > 0.25),
  );
  lean("security", secured * LEAN.topic, ({ byTag }, strength) => byTag.has("security") || strength > WHOLE_PLAN);
}
