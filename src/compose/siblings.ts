import { share } from "../grouping.js";
import type { Signals } from "./signals.js";
import { total, type Vote } from "./votes.js";

const PLAN_PURPOSES = ["refactor", "migration", "test"] as const;
/** What a word of the plan's title, and the share of steps that name a purpose, each add to the lean towards it. */
const LEAN = { title: 0.5, steps: 2.5 };

/** A plain step of a refactoring, say, leans to the purpose that the plan's title and the other steps show. */
export function addSiblings(all: readonly Signals[], title: readonly Vote[]): void {
  const plain = all.length > 1 ? all.filter(({ claims }) => !claims.includes("titleIsSpecific")) : [];
  for (const tag of PLAN_PURPOSES) {
    const votes = title.filter((vote) => vote.tag === tag);
    const steps = share(all, ({ claims }) => claims.includes(`says.${tag}`));
    const strength = Math.min(1, total(votes) * LEAN.title + steps * LEAN.steps);
    for (const { byTag } of strength > 0 ? plain : [])
      byTag.set(tag, [...(byTag.get(tag) ?? []), { name: "purpose", grade: "context", strength, votes }]);
  }
}
