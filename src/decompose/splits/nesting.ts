import { share } from "../../collections.js";
import { ancestors, descendants, isHeading, type Part } from "../../parse/index.js";
import { labelOfPart } from "../record.js";
import type { Evidence } from "./evidence.js";
import { numberedSeries, withoutContext } from "./numbered.js";
import type { Grain, Split } from "./split.js";
import { isStepElement, tableSplits } from "./unnumbered.js";

/** Settles the level: up to the outermost numbered work around a split, then down to the units that it holds. */
export function settleLevel(split: Split, grain: Grain, evidence: Evidence): Part[] {
  const outer = outermostWork(split.parts, evidence) ?? split.parts;
  if (grain === "coarse") return outer === split.parts ? findGroups(outer, evidence) : outer;
  const runsOn = grain === "auto" ? runningTasks(outer) : undefined;
  return runsOn ?? outer.flatMap((part) => findUnits(part, grain, evidence, outer.length === 1));
}

function outermostWork(parts: readonly Part[], evidence: Evidence): Part[] | undefined {
  const around = new Set(parts.flatMap(ancestors));
  for (const series of numberedSeries(evidence.parts, evidence)) {
    const holders = series.filter((part) => around.has(part));
    const kind = holders[0]?.label?.kind;
    if (!kind) continue;
    const isNamed = kind !== "bare" && kind !== "code";
    const members = new Set(holders);
    const inside = share(parts, (part) => ancestors(part).some((above) => members.has(above)));
    const isOutline = kind === "bare" && share(series, (part) => evidence.ownKind(part) === "context") > 0.3;
    const isWork = holders.length > 1 || (isNamed && (series.length > 1 || holders[0]?.kind === "heading"));
    if (inside >= 0.5 && !isOutline && isWork) return withoutContext(series, evidence);
  }
  return undefined;
}

/** For `--split=coarse`: the headings that a list or a run of tasks is grouped under. */
function findGroups(parts: Part[], evidence: Evidence): Part[] {
  const groups = [...new Set(parts.map((part) => ancestors(part).find(isHeading)))];
  const isGroup = (part: Part | undefined): part is Part => part !== undefined && part !== evidence.title;
  return groups.length > 1 && groups.every(isGroup) ? groups : parts;
}

/** Checkboxes numbered 1, 2, 3 straight through the phases, each with its own details: the phases only group them. */
function runningTasks(phases: readonly Part[]): Part[] | undefined {
  const boxes = phases.flatMap((phase) => phase.children.filter((child) => child.box !== undefined));
  const runsOn = boxes.every((item, i) => item.label?.text === `${i + 1}`);
  const isDetailed = share(boxes, (item) => item.children.length > 0) > 0.5;
  return phases.every(isHeading) && boxes.length > phases.length && runsOn && isDetailed ? boxes : undefined;
}

function findUnits(part: Part, grain: Grain, evidence: Evidence, isAlone = false): Part[] {
  const inner = innerWork(part, evidence, isAlone);
  const units = inner.length > 0 || grain !== "fine" ? inner : listedTasks(part, evidence);
  return units.length > 0 ? units.flatMap((unit) => findUnits(unit, grain, evidence)) : [part];
}

/** The numbered work headings inside a part. The small moves of one task ("Step 1: write the test") are not. */
function innerWork(part: Part, evidence: Evidence, isAlone: boolean): Part[] {
  const outer = part.label?.kind;
  if (!isHeading(part) || !outer) return [];
  const below = descendants(part);
  const elements = below.filter(isStepElement);
  if (elements.length > 1) return elements;
  const headings = below.filter((inner) => inner.kind === part.kind);
  const series = numberedSeries(headings, evidence).find(([first]) => {
    const label = first?.label;
    if (!label || (first.parent !== part && evidence.placeKind(first) === "context")) return false;
    if (label.kind === "step") return outer !== "task" && outer !== "step" && outer !== "code";
    if (label.kind !== "bare") return true;
    return /\d[.a-z]/i.test(label.number)
      ? outer !== "task"
      : (outer === "phase" || outer === "code") && (first.parent === part || isAlone);
  });
  return series ? withoutContext(series, evidence) : [];
}

/** For `--split=fine`: the bold lines, checkboxes, numbered items or rows that a phase lists. */
function listedTasks(part: Part, evidence: Evidence): Part[] {
  const kind = labelOfPart(part)?.kind;
  if (!isHeading(part)) return part.children.filter((child) => child.box !== undefined && child.label);
  if (kind === "task" || kind === "code") return [];
  const below = descendants(part).filter((inner) => evidence.placeKind(inner) !== "context" || inner.parent === part);
  const items = below.filter((inner) => inner.kind === "item" && inner.parent?.kind !== "item");
  const ways = [
    numberedSeries(below.filter(isHeading), evidence)[0] ?? [],
    items.filter((item) => item.box !== undefined && evidence.placeKind(item) !== "context"),
    items.filter((item) => item.number !== undefined),
    tableSplits({ ...evidence, parts: below })[0]?.parts ?? [],
    items.filter((item) => evidence.startsWithVerb(item)),
  ];
  return ways.find((parts) => parts.length > 0) ?? [];
}
