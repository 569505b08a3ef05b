import { posix } from "node:path";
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

/** What a tool keeps outside its task files: in a list, in a summary, or by the folder that a file was moved to. */
export interface Trackers {
  ofFile(source: string): Claim | undefined;
  ofNumber(number: string): Claim | undefined;
  /** What a status in a task file means. A board's first column is open and its last finished, whatever their names. */
  translate(word: string): Status | undefined;
}

export function readTrackers(files: PlanFiles): Trackers {
  const { layout, records, texts } = files;
  const [tracker = ""] = records;
  const read = (key: string) =>
    tracker ? inFile(tracker, () => getMember(readYaml(texts.get(tracker) ?? ""), key)) : undefined;
  const listed = layout?.statuses && listStatuses(read(layout.statuses.key), tracker);
  const columns = layout?.columns ? getTexts(read(layout.columns.key)).map(({ text }) => gist(text)) : [];
  const summaries = indexBy(layout?.finishedBy ? records : [], readNumbers);
  return {
    ofFile(source) {
      const folder = posix.dirname(source);
      const ofFolder = (status: Status): Claim => ({ status, from: "tracker", source: `${folder}/` });
      if (endsLike(folder, layout?.finishedIn)) return ofFolder("done");
      const summary = summaries.get(readNumbers(source))?.find((path) => isSummaryOf(path, source));
      if (summary) return readSummary(summary, texts.get(summary) ?? "");
      return endsLike(folder, layout?.deferredIn) ? ofFolder("deferred") : listed?.get(keyOf(posix.basename(source)));
    },
    // The numbers of a story's own tasks are not those of the list.
    ofNumber: (number) => (layout?.steps ? undefined : (listed?.get(sameNumber(number)) ?? claimOfPart(number, files))),
    translate(word) {
      const status = statusOfValue(word);
      if (gist(word) === columns.at(-1) && !isOnHold(status)) return "done";
      return status ?? (gist(word) === columns[0] ? "open" : undefined);
    },
  };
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
