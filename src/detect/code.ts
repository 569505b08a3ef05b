import { existsSync } from "node:fs";
import { extname, join, posix } from "node:path";
import { groupBy, indexBy } from "../collections.js";
import type { CorrectedPlan } from "../corrections/index.js";
import type { CodeName, Options } from "../options.js";
import { decideStates, listQuestions, type Question } from "../progress/index.js";
import { languageOfFile } from "../vocabulary/index.js";
import { tryStat } from "./disk.js";
import { git } from "./git.js";
import { isShallow } from "./history.js";
import { isInProject, type Machine } from "./machine.js";
import { listFiles } from "./project.js";
import type { PlanFile } from "./versions.js";

/** Among more files than this, only those that the steps name are searched. */
const MOST_SEARCHED = 3000;
/** Of the plan's files, and of the commits that its steps start from. */
const MOST_ASKED = 4;
const MOST_COMMITS = 2000;
/** How many lines a step may have moved up since the last commit. */
const MOST_MOVED = 1000;
const MANY_TRACES = 5;
/** A plan, its corrections or a brief may be any of these. */
const NOT_CODE = /\.(?:mdx?|txt|json|csv)$|\.\.|\/$/;
const GREP = ["grep", "--no-color", "--no-line-number", "--no-column", "-IohwE", "-e"];
const BLAMED_LINE = /^(\w+) \d+ \d+.*\n(?:[^\t].*\n)*?committer-time (\d+)\n((?:[^\t].*\n)*)\t(.*)/gm;

/** Which of the steps' names the project has, and since when. Where git cannot say, none. */
export async function readCode(plan: CorrectedPlan, known: Options, files: readonly PlanFile[], machine: Machine) {
  const { root, isGit } = machine;
  const all = isGit && files[0] ? listQuestions(plan, decideStates(plan, known).states) : [];
  const byFile = groupBy(all, ({ step }) => step.source).slice(0, MOST_ASKED);
  const questions = byFile.flat();
  if (questions.length === 0) return [];
  const list = async (...args: string[]) => (await git(root, args)).split(/[\0\n]/);
  const listNames = (wanted: string) =>
    questions.flatMap(({ traces }) => traces.flatMap(({ kind, name }) => (kind === wanted ? name : [])));
  try {
    const indexed = await listFiles(machine);
    const isLarge = indexed.length > MOST_SEARCHED;
    const locate = (names: string[]) => {
      const byName = indexByName(indexed);
      const tracked = (name: string) => byName.get(posix.basename(name))?.filter((file) => hasName(file, name)) ?? [];
      return names.flatMap((name) => [...tracked(name), ...(existsSync(join(root, name)) ? [name] : [])]);
    };
    const named = questions
      .flatMap(({ step }) => step.files.map(({ name }) => name))
      .filter((name) => !NOT_CODE.test(name));
    const ends = isLarge ? [] : [...indexed.map((file) => extname(file)).filter(languageOfFile), ...named];
    const paths = [
      ...new Set(isLarge ? locate(named).filter((file) => isInProject(file, machine)) : ends.map((end) => `*${end}`)),
    ];
    const search = async (names: string[], tree: string): Promise<string[]> => {
      if (!tree || names.length === 0 || paths.length === 0) return [];
      return list(...GREP, names.join("|"), tree, "--", ...paths).catch((error) =>
        error.message.endsWith("exit 1") ? [] : Promise.reject(error),
      );
    };
    // The work tree is the quickest to search, and mostly leaves nothing to ask.
    const onDisk = [...new Set(await search(listNames("identifier"), "--untracked"))].filter(Boolean);
    const present = locate(listNames("file"));
    if (!onDisk[0] && !present[0] && !listNames("message")[0]) return [];
    const listTree = (tree: string) =>
      tree && present[0] ? list("ls-tree", "-rz", "--name-only", tree, "--", ...(isLarge ? present : [])) : [];
    const [tracked, ...dated] = await Promise.all([
      listTree("HEAD"),
      ...byFile.map((own) => findBases(own, files, root)),
    ]);
    const groups = groupBy(dated.flat(), ({ base }) => base).slice(0, MOST_ASKED);
    const atHead = search(onDisk, "HEAD");
    const answers = groups.map(async (group) => {
      const [base, traces] = [group[0]?.base ?? "", group.flatMap(({ traces }) => traces)];
      const has = (wanted: string) => traces.some(({ kind }) => kind === wanted);
      const own = onDisk.filter((word) => traces.some(({ name }) => name === word));
      const [oldFiles, oldWords, newWords, subjects] = await Promise.all([
        has("file") ? listTree(base) : [],
        search(own, base),
        atHead,
        has("message") ? list("log", `-${MOST_COMMITS}`, "--format=%s", base ? `${base}..` : "HEAD", "--") : [],
      ]);
      return traces.flatMap(({ kind, name }): CodeName | [] => {
        const isNamed = (file: string) => hasName(file, name);
        // A later subject that only quotes the message is its revert.
        const places =
          kind === "message"
            ? [false, subjects.find((subject) => subject.includes(name))?.startsWith(name)]
            : kind === "file"
              ? [oldFiles.some(isNamed), tracked.some(isNamed), existsSync(join(root, name))]
              : [oldWords, newWords, onDisk].map((found) => found.includes(name));
        const found = (["before", "committed", "uncommitted"] as const).find((_, i) => places[i]);
        return found ? { name, found } : [];
      });
    });
    return (await Promise.all(answers)).flat();
  } catch {
    return [];
  }
}

const hasName = (file: string, name: string) => file === name || file.endsWith(`/${name}`);

/** The listing asks for many plans, of one list of files. */
const indexes = new WeakMap<string[], Map<string, string[]>>();

function indexByName(files: string[]): Map<string, string[]> {
  const index = indexes.get(files) ?? indexBy(files, (file) => file.slice(file.lastIndexOf("/") + 1));
  indexes.set(files, index);
  return index;
}

/** For the steps of one file, the last commit before each was written or marked; "" if there is none. */
async function findBases(questions: Question[], plans: readonly PlanFile[], root: string) {
  const { realFile, text } = plans.find(({ path }) => path === questions[0]?.step.source) as PlanFile;
  const last = Math.max(...questions.flatMap(({ step, mark }) => [step.endLine, mark ?? 0])) + MOST_MOVED;
  const blame = await git(root, [
    "blame",
    "--line-porcelain",
    `-L1,${last}`,
    "--no-textconv",
    "HEAD",
    "--",
    realFile,
  ]).catch(() => "");
  const [before, now] = [[...blame.matchAll(BLAMED_LINE)], text.split(/\r?\n/)];
  const findOrigin = (line: number) =>
    before[line - 1]?.[4] === now[line - 1] ? before[line - 1] : before.find((one) => one[4] === now[line - 1]);
  let saved: Promise<string> | undefined;
  const bases = questions.map(async ({ step, mark, traces }) => {
    const lines = mark ? [mark] : [step, ...step.sentences].map(({ line }) => line);
    const [origin] = lines.map(findOrigin).sort((a, b) => Number(a?.[2]) - Number(b?.[2]));
    if (!origin) {
      // What is not committed was written no later than the file was saved.
      saved ??= git(root, ["rev-list", "-1", `--before=${tryStat(realFile)?.mtime.toISOString()}`, "HEAD"]);
      return { traces, base: (await saved).trim() || (isShallow(root) ? "HEAD" : "") };
    }
    const [, hash = "", , facts = ""] = origin;
    if (!/^boundary$/m.test(facts)) return { traces, base: `${hash}^` };
    // A first commit may bring in an old project, so its code counts only for a step that plainly makes something.
    const isMaker = traces.length >= MANY_TRACES || traces.some(({ isNew }) => isNew);
    return { traces, base: isMaker && !isShallow(root) ? "" : hash };
  });
  return Promise.all(bases);
}
