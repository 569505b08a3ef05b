import { oneLine, quoteWord } from "../text/index.js";

const MOST_SHOWN = 12;

/** "1-3, 7", cut short if there are many. */
function numberList(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  const shown = runs
    .slice(0, MOST_SHOWN)
    .map(([from, to]) => (from === to ? `${from}` : `${from}${to === from + 1 ? ", " : "-"}${to}`));
  return [...shown, ...(runs.length > MOST_SHOWN ? ["…"] : [])].join(", ");
}

/** "step 2" or "steps 2, 5", given the noun in the singular. */
export function counted(noun: string, numbers: readonly number[]): string {
  return `${noun}${numbers.length === 1 ? "" : "s"} ${numberList(numbers)}`;
}

/** The start of a command that corrects these steps. Ids count in the split and section that were read. */
export function writeSetCommand(
  plan: string,
  ids: number[],
  { split, section }: Partial<Record<"split" | "section", string | undefined>> = {},
): string {
  const isRange = ids.length > 1 && ids.every((id, i) => id - i === ids[0]);
  const words = [
    plan,
    isRange ? `${ids[0]}-${ids.at(-1)}` : ids.join(),
    split && `--split=${split}`,
    section && `--section=${section}`,
  ];
  return ["plan-orquestar set", ...words.flatMap((word) => (word ? quoteWord(oneLine(word)) : []))].join(" ");
}
