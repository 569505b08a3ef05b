import { posix } from "node:path";
import { type Layout, layoutFacts } from "../catalog/index.js";
import { PlanError } from "../messages/index.js";
import { endsLike, expand, inNumberOrder, isNamed, type Lister, readNumbers } from "./patterns.js";

/** Which files make up a plan, and what each is for. */
export interface Arrangement {
  layout: Layout | undefined;
  /** The plan's own path: its one tasks file, or its folder of task files. */
  path: string;
  isFolder: boolean;
  tasks: string[];
  companions: string[];
  /** The files that say what is finished, or which plan is in hand. */
  records: string[];
  logs: string[];
  /** The plans in the numbered folders that carry out its steps of the same numbers. */
  parts: Arrangement[];
}

/** A file stands alone unless a layout has a place for it. With `isMeant`, a companion does not lead to its tasks. */
export function arrangeFile(path: string, list: Lister, isMeant = false): Arrangement {
  const [folder, name] = [posix.dirname(path), posix.basename(path)];
  const logs = expand(".", layoutFacts.logs.files, list, posix.parse(name).name);
  const isOneOf = (patterns: readonly string[]) => patterns.some((pattern) => isNamed(name, pattern));
  const known = layoutFacts.layouts.filter(({ tasks, companions, notes }) =>
    isOneOf([...tasks.filter((pattern) => !pattern.includes("/")), ...(isMeant ? [] : [...companions, ...notes])]),
  );
  for (const layout of fitting(known, folder, list)) {
    if (isOneOf(layout.tasks)) return { ...around(layout, folder, [path], false, list), logs };
    const whole = wholeFolder(layout, folder, list);
    if (whole) return whole;
    // Until the tool has written the tasks, its other files would only be misread.
    if (!layout.steps && isAt(layout, folder) && expand(folder, [layout.sign], list).length > 0)
      throw new PlanError("no-tasks-yet", { path, tool: layout.tool });
  }
  return { layout: undefined, path, isFolder: false, tasks: [path], companions: [], records: [], logs, parts: [] };
}

/** Nothing if the folder holds no plan. */
export function arrangeFolder(folder: string, list: Lister): Arrangement | undefined {
  for (const layout of fitting(layoutFacts.layouts, folder, list)) {
    const whole = wholeFolder(layout, folder, list);
    if (whole) return whole;
  }
  return undefined;
}

export function listFiles({ tasks, companions, records, logs, parts }: Arrangement): string[] {
  return [...tasks, ...companions, ...records, ...logs, ...parts.flatMap(listFiles)];
}

/** The Markdown in and below a folder of task files for which its layout has no place. */
export function listStrays(arrangement: Arrangement, list: Lister): string[] {
  const { isFolder, path, layout } = arrangement;
  const known = new Set(listFiles(arrangement));
  const others = [...(layout?.notes ?? []), ...layoutFacts.notPlans];
  return expand(path, isFolder ? layoutFacts.strays : [], list).filter(
    (file) =>
      !known.has(file) &&
      !others.some((pattern) => endsLike(file, pattern)) &&
      (posix.dirname(file) === path || !layoutFacts.skipped.some((pattern) => endsLike(posix.dirname(file), pattern))),
  );
}

function isAt({ folders, finishedIn }: Layout, folder: string): boolean {
  return [...folders, finishedIn].some((pattern) => endsLike(folder, pattern));
}

/** A tool's own place counts before its sign, and both before the layouts that fit anywhere. */
function fitting(layouts: readonly Layout[], folder: string, list: Lister): Layout[] {
  const own = layouts.filter(({ isAnywhere }) => !isAnywhere);
  return [
    ...own.filter((layout) => isAt(layout, folder)),
    ...own.filter(({ sign }) => expand(folder, [sign], list).length > 0),
    ...layouts.filter(({ isAnywhere }) => isAnywhere),
  ];
}

/** The plan that a folder holds under one layout. */
export function wholeFolder(layout: Layout, folder: string, list: Lister): Arrangement | undefined {
  const tasks = inNumberOrder(expand(folder, layout.tasks, list));
  const isFolder = layout.steps !== undefined;
  return tasks.length > 0 ? around(layout, folder, isFolder ? tasks : tasks.slice(0, 1), isFolder, list) : undefined;
}

function around(layout: Layout, folder: string, tasks: string[], isFolder: boolean, list: Lister): Arrangement {
  const { companions, finishedBy, statuses, columns, tags } = layout;
  return {
    layout,
    path: isFolder ? folder : (tasks[0] ?? folder),
    isFolder,
    tasks,
    companions: expand(folder, companions, list),
    records: expand(folder, [...(finishedBy ?? []), tags?.file, columns?.file, ...(statuses?.files ?? [])], list),
    logs: [],
    parts: expand(folder, layout.parts, list).flatMap((part) => (readNumbers(part) && arrangeFolder(part, list)) || []),
  };
}
