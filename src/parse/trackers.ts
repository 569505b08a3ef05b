import { posix } from "node:path";
import { layoutFacts } from "../catalog/index.js";
import { indexBy } from "../collections.js";
import { endsLike, type PlanFiles, readNumbers } from "../layout/index.js";
import { inFile } from "../messages/index.js";
import type { Claim, Status } from "../result.js";
import { gist, slug } from "../text/index.js";
import { isOnHold, sameNumber, statusOfValue } from "../vocabulary/index.js";
import { type Datum, getMember, getTexts } from "./data.js";
import { readYaml } from "./yaml.js";

/** "1-2-export-orders" and "story-1.2.md" are 1.2; "epic-1" is 1, but "epic-1-retrospective" is no step. */
const NUMBERED = /^(?:[a-z]+-)?(\d+[a-z]?)(?:[-.](\d+[a-z]?)(?![a-z])|$)/i;

export type Trackers = ReturnType<typeof readTrackers>;

/** What a tool keeps outside its task files: in a list, a summary or a log, or by the folder that a file was moved to. */
export function readTrackers(files: PlanFiles) {
  const { layout, records, texts } = files;
  const [tracker = ""] = records;
  const read = (key?: string) =>
    tracker && key ? inFile(tracker, () => getMember(readYaml(texts.get(tracker) ?? ""), key)) : undefined;
  const readList = (key?: string) => getTexts(read(key)).map(({ text }) => gist(text));
  const listed = layout?.statuses && listStatuses(read(layout.statuses.key), tracker);
  const [columns, priorities] = [readList(layout?.columns?.key), readList(layout?.priorities?.listedAs)];
  const summaries = indexBy(layout?.finishedBy ? records : [], readNumbers);
  return {
    /** The most urgent is 0. */
    rank(word = "") {
      const { values = [], usual = "" } = layout?.priorities ?? {};
      const scale = priorities[0] ? priorities : values;
      return (
        [gist(word), usual].map((one) => scale.indexOf(one)).find((at) => at >= 0) ?? (Number(word) || scale.length)
      );
    },
    logged: files.logs.flatMap((source) => readLog(source, texts.get(source) ?? "", files.path)),
    ofFile(source: string): Claim | undefined {
      const folder = posix.dirname(source);
      const ofFolder = (status: Status): Claim => ({ status, from: "tracker", source: `${folder}/` });
      if (endsLike(folder, layout?.finishedIn)) return ofFolder("done");
      const summary = summaries.get(readNumbers(source))?.find((path) => isSummaryOf(path, source));
      if (summary) return readSummary(summary, texts.get(summary) ?? "");
      return endsLike(folder, layout?.deferredIn) ? ofFolder("deferred") : listed?.get(keyOf(posix.basename(source)));
    },
    // The numbers of a story's own tasks are not those of the list.
    ofNumber: (number: string) =>
      layout?.steps ? undefined : (listed?.get(sameNumber(number)) ?? claimOfPart(number, files)),
    /** What a status in a task file means. A board's first column is open and its last finished, whatever their names. */
    translate(word: string) {
      const status = statusOfValue(word);
      if (gist(word) === columns.at(-1) && !isOnHold(status)) return "done";
      return status ?? (gist(word) === columns[0] ? "open" : undefined);
    },
  };
}

/** A log is for the plan that it names, or else for the one that its folder is named after. */
function readLog(source: string, text: string, path: string) {
  const [plan, entry] = [layoutFacts.logs.plan, layoutFacts.logs.entry].map((pattern) => new RegExp(pattern, "im"));
  const named = `/${plan?.exec(text)?.[1] ?? `${posix.basename(posix.dirname(source))}.md`}`;
  if (!(named.startsWith("//") ? named.endsWith(`/${path}`) : `/${path}`.endsWith(named))) return [];
  return text.split("\n").flatMap((line, i): { tasks: string; claim: Claim } | [] => {
    const [, tasks = "", word] = entry?.exec(line) ?? [];
    const status = word && statusOfValue(word);
    return status ? { tasks, claim: { status, from: "tracker", source, line: i + 1 } } : [];
  });
}

/** Beside its kind, a summary's name has no word that its plan's path lacks. */
function isSummaryOf(summary: string, plan: string): boolean {
  const [own = [], others = []] = [posix.basename(summary), plan].map((path) => slug(path).split("-"));
  return own.filter((word) => !/^\d/.test(word) && !others.includes(word)).length <= 1;
}

/** A summary finishes its plan, unless it says that the work stopped. */
function readSummary(source: string, text: string): Claim {
  const [, words = ""] = /^\uFEFF?---\r?\n(?:(?!---).*\r?\n)*?status: *["']?([^"'\r\n]*)/.exec(text) ?? [];
  const status = statusOfValue(words.replace(/[-_]/g, " ")) ?? "done";
  return status === "done" || isOnHold(status)
    ? { status, from: "tracker", source }
    : { status: "unclear", from: "tracker", source, words };
}

/** A step is finished once every task file in the folder of its number is. */
function claimOfPart(number: string, files: PlanFiles): Claim | undefined {
  const part = files.parts.find(
    ({ path }) => readNumbers(posix.basename(path).match(/\d[\d.]*/)?.[0] ?? "") === readNumbers(number),
  );
  const trackers = part && readTrackers({ ...files, ...part });
  const isDone = part?.tasks.every((source) => trackers?.ofFile(source)?.status === "done");
  return isDone ? { status: "done", from: "tracker", source: `${part?.path}/` } : undefined;
}

function keyOf(name: string): string {
  return sameNumber(NUMBERED.exec(name)?.slice(1).filter(Boolean).join(".") ?? name);
}

function listStatuses(list: Datum | undefined, source: string): Map<string, Claim> {
  const found = new Map<string, Claim>();
  for (const [name, { value: words, line }] of list?.value instanceof Map ? list.value : []) {
    if (typeof words !== "string" || words === "") continue;
    const status = statusOfValue(words.replace(/[-_]/g, " "));
    found.set(keyOf(name), { from: "tracker", line, source, ...(status ? { status } : { status: "unclear", words }) });
  }
  return found;
}
