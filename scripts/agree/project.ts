import { createHash } from "node:crypto";
import type { Step } from "../../src/index.js";

export interface Tool {
  name: string;
  /** Its package, at the version that is compared. */
  release: string;
  generate(dice: Dice): Project;
}

export interface Project {
  files: Record<string, string>;
  /** The tool's id for one of our steps. */
  identify(step: Step): string | undefined;
  /** The id that the tool calls next, and the documented rule, if any, that gives exactly our other answer. */
  ask(run: <T>(...command: string[]) => T): {
    theirs: string | undefined;
    explain(ours: string | undefined): string | undefined;
  };
}

export type Dice = ReturnType<typeof createDice>;

const VERBS = ["Add", "Show", "Export", "Sort", "Print"];
const THINGS = ["stops", "fares", "routes", "drivers", "shifts", "depots", "tickets"];

export function createDice(seed: number) {
  let throws = 0;
  const below = (limit: number) => createHash("sha256").update(`${seed}/${throws++}`).digest().readUInt32BE() % limit;
  const pick = <T>(choices: readonly T[]) => choices[below(choices.length)] as T;
  return {
    pick,
    oneIn: (odds: number) => below(odds) === 0,
    /** 1, 2, 3…, with a length between these. */
    count: (least: number, most: number) => Array.from({ length: least + below(most - least + 1) }, (_, i) => i + 1),
    /** At most two of the choices. */
    some: <T>(choices: readonly T[]) => [
      ...new Set(Array.from({ length: choices[0] ? below(3) : 0 }, () => pick(choices))),
    ],
    shuffle: <T>(values: readonly T[]) =>
      values
        .map((value) => ({ value, at: below(1000) }))
        .sort((a, b) => a.at - b.at)
        .map(({ value }) => value),
    title: () => `${pick(VERBS)} the ${pick(THINGS)} of the ${pick(THINGS)}`,
  };
}

/** For each id, those that it depends on: earlier or later ones, but never in a cycle. */
export function drawDependencies<T>(ids: readonly T[], dice: Dice): Map<T, T[]> {
  const order = dice.oneIn(3) ? dice.shuffle(ids) : ids;
  return new Map(order.map((id, i) => [id, dice.some(order.slice(0, i))]));
}
