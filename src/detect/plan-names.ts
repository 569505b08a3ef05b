import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { TRAILERS } from "../catalog/trailers.js";
import { type Commit, type Entry, samePath, type Trailer } from "../history/commit.js";
import type { Problem } from "../messages/diagnostics.js";
import { gist } from "../text/fold.js";
import { followPlan, type NamedPath } from "./moves.js";
import { citedPath, isInside, withHome } from "./paths.js";

export interface PlanFile {
  /** As commands cite it. */
  path: string;
  /** Absolute, as it was given, and with links followed. */
  file: string;
  realFile: string;
  text: string;
}

interface Found extends NamedPath {
  commit: Commit;
  trailer: Trailer;
}

/** What goes before a title in a trailer: the id, and perhaps a label. */
const BEFORE_TITLE = /^#?\d*[.:]? ?(?:[^:]{1,24}: )?/;
/** Enough letters to recognise a title by, and few enough that a link or a mark seldom stands among them. */
const TITLE_SAMPLE = 24;

/** For each commit, which of the plans its trailers' paths mean today. */
export async function pathsToday(
  root: string,
  entries: readonly Entry[],
  plans: readonly PlanFile[],
  problems: Problem[],
): Promise<Map<Commit, Record<string, string | null>>> {
  const nameOf = (file: string) => samePath(citedPath(file, root));
  const names = new Map<string, string>();
  const found = entries.flatMap(({ commit, trailers }) =>
    trailers.map((trailer): Found => {
      const name = names.get(trailer.file) ?? nameOf(resolve(root, withHome(trailer.file, homedir())));
      names.set(trailer.file, name);
      return { commit, trailer, name, hash: commit.hash };
    }),
  );
  const owners = new Map<Found, string>();
  for (const plan of found.length > 0 ? plans : []) {
    const name = nameOf(plan.realFile);
    const spellings = [name, nameOf(plan.file), samePath(plan.path)];
    let own = found.filter((one) => spellings.includes(one.name));
    if (isInside(plan.realFile, root) && mayHaveMoved(root, plan.text, found, new Set(own))) {
      try {
        const followed = await followPlan(root, citedPath(plan.realFile, root), plan.text, found);
        own = [...own.filter((one) => one.name !== name), ...followed];
      } catch (error) {
        problems.push({ code: "moves-unknown", args: { cause: (error as Error).message }, line: null });
      }
    }
    for (const one of own) owners.set(one, plan.path);
  }
  const paths = new Map<Commit, Record<string, string | null>>();
  for (const one of found)
    paths.set(one.commit, { ...paths.get(one.commit), [one.trailer.file]: owners.get(one) ?? null });
  return paths;
}

/**
 * Following a file takes more processes, so it waits for a sign: another path's trailer has a title that this plan has, or one of
 * this path's has a title that it lacks.
 */
function mayHaveMoved(root: string, text: string, found: readonly Found[], own: ReadonlySet<Found>): boolean {
  const letters = gist(text);
  return found.some((one) => {
    const { key, value } = one.trailer;
    const sample = key === TRAILERS.step ? gist(value.replace(BEFORE_TITLE, "")).slice(0, TITLE_SAMPLE) : "";
    if (sample !== "") return letters.includes(sample) !== own.has(one);
    const file = resolve(root, one.name);
    return isInside(file, root) && !own.has(one) && !existsSync(file);
  });
}
