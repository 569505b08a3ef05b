import type { Order } from "../annotate/order/links.js";

export interface Runnable extends Order {
  id: number;
  files: readonly string[];
  runsAlone: boolean;
}

/** Puts each step, taken in running order, in the first round that the plan shows to be safe. */
export function planRounds(steps: readonly Runnable[], maxParallel: number): number[][] {
  const rounds: Runnable[][] = [];
  // A checkpoint holds back everything after it.
  let open = 0;
  for (const step of steps) {
    let at = rounds.length;
    while (at > open && !step.runsAlone && rounds[at - 1]?.every((other) => areIndependent(step, other))) at--;
    while ((rounds[at]?.length ?? 0) >= maxParallel) at++;
    rounds[at] = [...(rounds[at] ?? []), step];
    if (step.runsAlone) open = rounds.length;
    while ((rounds[open]?.length ?? 0) >= maxParallel) open++;
  }
  return rounds.map((round) => round.map(({ id }) => id));
}

export function areIndependent(later: Runnable, earlier: Runnable): boolean {
  if (later.needs.has(earlier.id) || earlier.needs.has(later.id) || later.apart.includes(earlier.id)) return false;
  const isShown = later.isStated || later.groups.some((group) => earlier.groups.includes(group));
  return isShown && !later.files.some((file) => earlier.files.some((other) => overlap(file, other)));
}

/** The same file, however much of its path is given, or a folder and something in it. */
function overlap(a: string, b: string): boolean {
  const covers = (outer: string, inner: string) => {
    const folder = outer.includes("*") ? outer.slice(0, outer.indexOf("*")) : outer.endsWith("/") && outer;
    return inner.endsWith(`/${outer}`) || (folder !== false && `/${inner}`.includes(`/${folder}`));
  };
  const [x, y] = [a.replaceAll("\\", "/"), b.replaceAll("\\", "/")];
  return x === y || covers(x, y) || covers(y, x);
}
