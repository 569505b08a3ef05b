import type { PlanStep } from "../annotate/index.js";
import { indexBy, memoize, share } from "../collections.js";
import type { Problem } from "../messages/index.js";

/** Where fewer of the files to change leave a trace in the project, the plan is another project's. */
const LEAST_TRACED = 1 / 3;

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** The files that unfinished steps say to change, and that no step up to then creates. */
export function filesExpected(steps: readonly PlanStep[]): { path: string; step: PlanStep }[] {
  const made = new Set<string>();
  return steps.flatMap((step) => {
    const isDone = step.claims[0]?.status === "done";
    for (const { name, use } of step.files) if (use !== "change" && !isDone) made.add(nameOf(name));
    const changed = step.files.filter(({ name, use }) => use === "change" && !made.has(nameOf(name)));
    const paths = changed
      .map(({ name }) => name.replaceAll("\\", "/"))
      .filter((path) => !/[*{<$]|\.\.|^[/~]|\/$/.test(path));
    return isDone ? [] : paths.map((path) => ({ path, step }));
  });
}

/** A path may be written from its package's folder, so its end is enough. */
export function findMissingFiles(steps: readonly PlanStep[], projectFiles: readonly string[]): Problem[] {
  const expected = filesExpected(steps);
  if (expected.length === 0) return [];
  // A project may have a thousand times more files than a plan names.
  const wanted = new Set(expected.map(({ path }) => nameOf(path)));
  const byName = indexBy([...new Set(projectFiles.filter((file) => wanted.has(nameOf(file))))], nameOf);
  const namesakes = (path: string) => byName.get(nameOf(path)) ?? [];
  const missing = expected.filter(({ path }) => !namesakes(path).some((file) => `/${file}`.endsWith(`/${path}`)));
  const listing = missing.length > 0 ? `\0${projectFiles.join("\0")}` : "";
  const holdsFiles = memoize(
    (folder) =>
      listing.includes(`\0${folder}`) &&
      projectFiles.some((file) => file.startsWith(folder) && !file.includes("/", folder.length)),
  );
  const isTraced = ({ path }: { path: string }) =>
    namesakes(path).length > 0 || (path.includes("/") && holdsFiles(path.slice(0, -nameOf(path).length)));
  if (share(expected, isTraced) < LEAST_TRACED) return [];
  return missing.map(({ path, step }) => {
    const shared = (file: string) => file.split("/").filter((folder) => path.split("/").includes(folder)).length;
    const [best, next] = namesakes(path).toSorted((a, b) => shared(b) - shared(a));
    const likely = best && (!next || shared(best) > shared(next)) ? best : undefined;
    const { line } = step.sentences.find(({ files }) => files.some(({ name }) => name === path)) ?? step;
    return { code: "missing-file", args: { step: step.id, path, likely }, line, step: step.id };
  });
}
