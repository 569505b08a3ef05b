import { posix } from "node:path";
import type { Plan, PlanStep, Standing } from "../annotate/plan.js";
import { inFile } from "../messages/diagnostics.js";
import { memberOf, textsOf } from "../parse/data.js";
import { frontField } from "../parse/front-matter.js";
import type { PlanDocument } from "../parse/index.js";
import { ancestors, descendants } from "../parse/part.js";
import { readYaml } from "../parse/yaml.js";
import type { Status } from "../result.js";
import { fieldRole } from "../vocabulary/labels.js";
import { sameNumber } from "../vocabulary/numbering.js";
import { statusOfValue } from "../vocabulary/status.js";
import type { Arrangement } from "./arrange.js";
import { endsLike, numbersOf } from "./patterns.js";

/** These hold for each step of a file. That a file is started, or in review, says nothing of any one of them. */
const OF_EVERY_STEP: readonly Status[] = ["done", "blocked", "deferred", "cancelled"];
/** "1-2-export-orders" and "story-1.2.md" are 1.2; "epic-1" is 1, but "epic-1-retrospective" is no step. */
const NUMBERED = /^(?:[a-z]+-)?(\d+[a-z]?)(?:[-.](\d+[a-z]?)(?![a-z])|$)/i;

/** What a tool keeps outside its task files: in a list, in a summary, or by the folder that a file was moved to. */
export interface Records {
  ofFile(source: string): Standing | undefined;
  ofStep(step: PlanStep): Standing | undefined;
}

export function readRecords({ layout, records }: Arrangement, texts: ReadonlyMap<string, string>): Records {
  const [ledger] = records;
  const listed =
    layout?.statuses && ledger ? statusesIn(ledger, texts.get(ledger) ?? "", layout.statuses.key) : undefined;
  const summaries = new Map(layout?.finishedBy ? records.map((path) => [numbersOf(path), path]) : []);
  return {
    ofFile(source) {
      const folder = posix.dirname(source);
      const finisher = endsLike(folder, layout?.finishedIn) ? `${folder}/` : summaries.get(numbersOf(source));
      if (finisher) return { status: "done", line: null, source: finisher };
      if (endsLike(folder, layout?.deferredIn)) return { status: "deferred", line: null, source: `${folder}/` };
      return listed?.get(keyOf(posix.basename(source)));
    },
    // The numbers of a story's own tasks are not those of the list.
    ofStep: (step) => (layout?.steps ? undefined : listedFor(step, listed)),
  };
}

export function applyRecords(members: readonly Plan[], records: Records, { layout, isFolder }: Arrangement): void {
  for (const { steps, structure, document } of members) {
    const isTaskFile = isFolder || structure === "files" || layout?.steps === "folder";
    const ofFile = records.ofFile(document.root.source) ?? (isTaskFile ? statedOfFile(document) : undefined);
    const holdsForAll = structure === "files" || (ofFile && OF_EVERY_STEP.includes(ofFile.status));
    for (const step of steps) {
      const standing = (holdsForAll ? ofFile : undefined) ?? records.ofStep(step);
      const isSettled = step.done || step.standing?.status === "cancelled";
      // A step's own tick is not taken back by what is said of its whole file, nor by a list that is merely behind.
      if (!standing || standing.status === "open" || (isSettled && standing.status !== "review")) continue;
      Object.assign(step, { standing, done: standing.status === "done" });
    }
  }
}

/** The status in the front matter, or under a heading of its own, where a lone "Done" would pass for a label. */
function statedOfFile({ front, root }: PlanDocument): Standing | undefined {
  const section = descendants(root).find((part) => part.kind === "heading" && fieldRole(part.text) === "status");
  const isTop = section && ancestors(section).length <= 2;
  const stated = textsOf(frontField(front, "status"))[0] ?? (isTop ? section.children[0] : undefined);
  const status = stated && statusOfValue(stated.text);
  return status && { status, line: stated.line };
}

function listedFor({ label, phases }: PlanStep, listed: Map<string, Standing> | undefined): Standing | undefined {
  const [own, ...above] = [label, ...phases.map((phase) => phase.label)].map(
    (one) => one && listed?.get(sameNumber(one.number)),
  );
  return own ?? above.find((standing) => standing && OF_EVERY_STEP.includes(standing.status));
}

function keyOf(name: string): string {
  return sameNumber(NUMBERED.exec(name)?.slice(1).filter(Boolean).join(".") ?? name);
}

function statusesIn(source: string, text: string, key: string): Map<string, Standing> {
  const { value: entries } = inFile(source, () => memberOf(readYaml(text), key)) ?? {};
  const found = new Map<string, Standing>();
  for (const [name, { value, line }] of entries instanceof Map ? entries : []) {
    const status = typeof value === "string" ? statusOfValue(value.replace(/[-_]/g, " ")) : undefined;
    if (status) found.set(keyOf(name), { status, line, source });
  }
  return found;
}
