import type { Plan, PlanStep } from "../annotate/index.js";
import { PlanError, type Problem } from "../messages/index.js";
import { gist } from "../text/index.js";
import { readLabel, sameNumber } from "../vocabulary/index.js";
import type { Readiness } from "./readiness.js";

export type Scope =
  | { kind: "all" | "pending" | "next" | "ready" }
  | { kind: "step" | "range"; from: number; to: number }
  | { kind: "label"; label: string };

export function parseScope(text: string): Scope {
  if (text === "all" || text === "pending" || text === "next" || text === "ready") return { kind: text };
  const [, step, from, to, label] = /^(?:step:(\d+)|range:(\d+)[-–](\d+)|label:(.+))$/.exec(text) ?? [];
  if (step) return { kind: "step", from: Number(step), to: Number(step) };
  if (from && to && Number(from) <= Number(to)) return { kind: "range", from: Number(from), to: Number(to) };
  if (label) return { kind: "label", label: label.trim() };
  throw new PlanError("bad-scope", { scope: text });
}

export function idsInScope(text: string, plan: Plan, readiness: Readiness): { ids: number[]; problems: Problem[] } {
  const scope = parseScope(text);
  const { steps } = plan;
  const all = steps.map(({ id }) => id);
  if (scope.kind === "label") return { ids: labelled(scope.label, plan), problems: [] };
  if (!("from" in scope)) {
    const pending = all.filter((id) => readiness.steps[id - 1]?.status !== "done");
    const next = all.filter((id) => id === readiness.next);
    return { ids: { all, pending, ready: readiness.ready, next }[scope.kind], problems: [] };
  }
  const ends = [...new Set([scope.from, scope.to])];
  if (scope.from < 1 || scope.to > steps.length) {
    const label = ends.map(String).find((number) => calledBy(number, steps).length > 0 && !steps[Number(number) - 1]);
    throw new PlanError("scope-outside", { scope: text, count: steps.length, label });
  }
  return { ids: all.slice(scope.from - 1, scope.to), problems: ends.flatMap((id) => numberClash(id, steps)) };
}

function calledBy(number: string, steps: readonly PlanStep[]): PlanStep[] {
  return steps.filter(({ label }) => label && sameNumber(label.number) === sameNumber(number));
}

function numberClash(id: number, steps: readonly PlanStep[]): Problem[] {
  const called = calledBy(`${id}`, steps);
  const [chosen, other] = [steps[id - 1], called[0]];
  if (!chosen || !other || called.includes(chosen)) return [];
  const name = (step: PlanStep) =>
    [step.label?.text, step.title.replaceAll("`", "").slice(0, 80)].filter(Boolean).join(": ");
  return [
    {
      code: "label-differs",
      args: { id, chosen: name(chosen), other: name(other), otherId: other.id },
      line: other.line,
    },
  ];
}

function labelled(written: string, { steps, index }: Plan): number[] {
  const label = readLabel(written.replace(/^(\D+?)-?(?=\d)/, "$1 ")) ?? readLabel(written);
  const kind = label && ["phase", "task", "step"].includes(label.kind) ? label.kind : undefined;
  const exact = steps.filter(
    (step) =>
      step.label &&
      /\D{3}/.test(written) &&
      gist(step.label.text) === gist(written) &&
      sameNumber(step.label.number) === sameNumber(label?.number ?? written),
  );
  const found = exact.length > 0 || kind ? exact : calledBy(written, steps);
  if (found.length > 1) throw new PlanError("ambiguous-label", { label: written, ids: found.map(({ id }) => id) });
  const target = index.lookUp(kind, kind && label ? label.number : written);
  const ids = found[0] ? [found[0].id] : target?.level !== "inside" && target?.ids;
  if (ids) return ids;
  throw new PlanError("unknown-label", {
    label: written,
    labels: steps.flatMap((step) => step.label?.text ?? []).slice(0, 12),
  });
}
