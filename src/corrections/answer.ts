import { parseDocument } from "yaml";
import { PlanError, type Wording } from "../messages/index.js";
import type { Review, Reviewed } from "../result.js";
import { suggest } from "../text/index.js";
import type { Change } from "./schema.js";

type Words = Wording["set"];

/** The changes without the ids and names that do not exist. Each of those is a fault. */
export function resolveChanges(asked: readonly Change[], review: Review, words: Words) {
  const faults: string[] = [];
  const count = review.steps.length;
  const isStep = (id: number) => review.steps[id - 1] !== undefined;
  const changes = asked.flatMap((change) => {
    const refuse = (fault: string): [] => {
      faults.push(words.inStep(change.id, fault));
      return [];
    };
    if (!isStep(change.id)) return refuse(words.noStep(count));
    const kept = { ...change };
    for (const field of ["tags", "agents"] as const) {
      const known = review[field];
      const names = change[field]?.flatMap((written) => {
        const name = written.trim().replace(/^.*:/, "").toLowerCase();
        const spelled = known.find((other) => other.toLowerCase() === name);
        return spelled ?? refuse(words.unknown(field, written, suggest(name.slice(0, 60), known), known));
      });
      if (names) kept[field] = [...new Set(names)];
      if (names?.length === 0) delete kept[field];
    }
    if (change.dependsOn)
      kept.dependsOn = change.dependsOn.flatMap((id) =>
        isStep(id) && id !== change.id ? id : refuse(words.dependency(id, count)),
      );
    return [kept];
  });
  return { changes, faults };
}

/** What shows only once the changes are applied: a line that does not fit, and a cycle. */
export function faultsAfter(changes: readonly Change[], result: Reviewed, words: Words): string[] {
  return changes.flatMap(({ id, dependsOn, ...change }) => {
    const { excess = 0, room = 0 } = result.review.steps[id - 1] ?? {};
    const isRewritten = change.task || change.acceptance || change.outOfScope || change.tags || change.agents;
    const cycle = dependsOn && cycleFrom(id, result);
    return [
      ...(isRewritten && excess > 0 ? [words.tooLong(excess, room)] : []),
      ...(cycle ? [words.cycle(cycle.join(" → "))] : []),
    ].map((fault) => words.inStep(id, fault));
  });
}

function cycleFrom(start: number, { steps }: Reviewed): number[] | undefined {
  const paths = new Map([[start, [start]]]);
  for (const [id, path] of paths)
    for (const next of steps[id - 1]?.dependsOn ?? []) {
      if (next === start) return [...path, start];
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  return undefined;
}

/** Stands in for a "#" within a line, which YAML would take for a comment, silently losing the rest of a task. */
const HASH = "\ue000";

/** JSON, or the same in YAML: Claude Code cannot check a command that holds JSON, and so asks the user about it. */
export function parseAnswer(text: string): unknown {
  try {
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
    const document = parseDocument(text.replace(/(?<=\S +)#/g, HASH));
    if (document.errors[0]) throw document.errors[0];
    return JSON.parse(JSON.stringify(document.toJS()).replaceAll(HASH, "#"));
  } catch (error) {
    throw new PlanError("bad-answer", { cause: (error as Error).message.slice(0, 200) });
  }
}
