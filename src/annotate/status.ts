import { labelOfPart } from "../decompose/record.js";
import { hasOrnamentalTick, readTitle } from "../decompose/title.js";
import { indexBy } from "../grouping.js";
import { type Status, statusOfBox, statusOfValue } from "../vocabulary/status.js";
import type { PlanStep, Remark } from "./plan.js";

/** A step is finished by its own text, else by a remark that names it, else by its phase or the whole plan. */
export function markFinished(steps: readonly PlanStep[], remarks: readonly Remark[]): void {
  const said = remarks.flatMap((remark) => (statusGiven(remark) ? remark.about.map((id) => ({ id, remark })) : []));
  const about = indexBy(said, ({ id }) => id);
  const opening = remarks.find(
    ({ field, part, under, about }) =>
      field === "status" &&
      about.length === 0 &&
      (!under || under.part.depth === 1) &&
      part.line < (steps[0]?.line ?? 0),
  );
  for (const step of steps) {
    const remark = about.get(step.id)?.[0]?.remark;
    const ofPhase = step.phases.map(({ part }) => (hasOrnamentalTick(part) ? undefined : readTitle(part.text).status));
    step.done =
      (ownStatus(step) ??
        (remark && statusGiven(remark)) ??
        ofPhase.find(Boolean) ??
        statusOfValue(opening?.text ?? "")) === "done";
  }
}

function ownStatus({ part, struck, status, sentences }: PlanStep): Status | undefined {
  if (struck) return "done";
  if (part.box !== undefined) return statusOfBox(part.box);
  const fields = sentences.filter(({ field, under }) => field === "status" && !under);
  const stated =
    (hasOrnamentalTick(part) ? undefined : status) ?? fields.map(({ text }) => statusOfValue(text)).find(Boolean);
  if (stated) return stated;
  if (part.kind === "record")
    return part.children
      .slice(0, 3)
      .map(({ text }) => (text.length < 4 ? statusOfValue(text) : undefined))
      .find(Boolean);
  const boxes = sentences.filter((sentence) => sentence.part.box !== undefined);
  const tasks =
    boxes.length > 0
      ? boxes
      : sentences.filter((s) => s.field === "action" && !s.under && s.part.kind !== "text" && s.part.kind !== "code");
  if (!tasks.some((task) => task.status)) return undefined;
  return tasks.every((task) => task.status === "done") ? "done" : "open";
}

/** A status field of the step's phase or row, or a ticked line that starts with the step's label. */
function statusGiven({ field, part, text, status, under }: Remark): Status | undefined {
  if (field === "status" && part.box === undefined) return statusOfValue(text) ?? status;
  const isEntry = (part.kind === "item" || part.kind === "record") && under?.part.kind !== "item";
  return isEntry && field !== "acceptance" && labelOfPart(part) ? status : undefined;
}
