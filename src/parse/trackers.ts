import { posix } from "node:path";
import { endsLike, type PlanFiles, readNumbers } from "../layout/index.js";
import { inFile } from "../messages/index.js";
import type { Status } from "../result.js";
import { sameNumber, statusOfValue } from "../vocabulary/index.js";
import { getMember } from "./data.js";
import { readYaml } from "./yaml.js";

/** What one source says of a step's status. */
export interface Claim {
  status: Status;
  line: number | null;
  /** Where it comes from, if not from the step's own file. */
  source?: string;
}

/** "1-2-export-orders" and "story-1.2.md" are 1.2; "epic-1" is 1, but "epic-1-retrospective" is no step. */
const NUMBERED = /^(?:[a-z]+-)?(\d+[a-z]?)(?:[-.](\d+[a-z]?)(?![a-z])|$)/i;

/** What a tool keeps outside its task files: in a list, in a summary, or by the folder that a file was moved to. */
export interface Trackers {
  ofFile(source: string): Claim | undefined;
  ofNumber(number: string): Claim | undefined;
}

export function readTrackers(files: PlanFiles): Trackers {
  const { layout, records, texts } = files;
  const [tracker] = records;
  const listed =
    layout?.statuses && tracker ? statusesIn(tracker, texts.get(tracker) ?? "", layout.statuses.key) : undefined;
  const summaries = new Map(layout?.finishedBy ? records.map((path) => [readNumbers(path), path]) : []);
  return {
    ofFile(source) {
      const folder = posix.dirname(source);
      const finisher = endsLike(folder, layout?.finishedIn) ? `${folder}/` : summaries.get(readNumbers(source));
      if (finisher) return { status: "done", line: null, source: finisher };
      if (endsLike(folder, layout?.deferredIn)) return { status: "deferred", line: null, source: `${folder}/` };
      return listed?.get(keyOf(posix.basename(source)));
    },
    // The numbers of a story's own tasks are not those of the list.
    ofNumber: (number) => (layout?.steps ? undefined : (listed?.get(sameNumber(number)) ?? claimOfPart(number, files))),
  };
}

/** A step is finished once every task file in the folder of its number is. */
function claimOfPart(number: string, files: PlanFiles): Claim | undefined {
  const part = files.parts.find(
    ({ path }) => readNumbers(posix.basename(path).match(/\d[\d.]*/)?.[0] ?? "") === readNumbers(number),
  );
  const trackers = part && readTrackers({ ...files, ...part });
  const isDone = part?.tasks.every((source) => trackers?.ofFile(source)?.status === "done");
  return isDone ? { status: "done", line: null, source: `${part?.path}/` } : undefined;
}

function keyOf(name: string): string {
  return sameNumber(NUMBERED.exec(name)?.slice(1).filter(Boolean).join(".") ?? name);
}

function statusesIn(source: string, text: string, key: string): Map<string, Claim> {
  const { value: entries } = inFile(source, () => getMember(readYaml(text), key)) ?? {};
  const found = new Map<string, Claim>();
  for (const [name, { value, line }] of entries instanceof Map ? entries : []) {
    const status = typeof value === "string" ? statusOfValue(value.replace(/[-_]/g, " ")) : undefined;
    if (status) found.set(keyOf(name), { status, line, source });
  }
  return found;
}
