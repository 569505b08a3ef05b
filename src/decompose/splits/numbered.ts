import { groupBy, share } from "../../collections.js";
import { ancestors, isHeading, type Part } from "../../parse/index.js";
import { gist } from "../../text/index.js";
import { isWorkLabel, namesSteps, stockShare } from "../../vocabulary/index.js";
import { countLines, type Evidence } from "./evidence.js";
import { EVIDENCE, PRIORS, type Split } from "./split.js";

/** Headings, bold lines or list items that carry one series of labels: "Task N", "T00N", "N.". */
export function numberedSplits(evidence: Evidence): Split[] {
  return numberedSeries(evidence.parts, evidence).flatMap((series) => {
    const parts = withoutContext(series, evidence);
    const [first] = parts;
    const label = first?.label;
    // A few labelled items in an ordered list are not a series of their own, nor are the points of its items.
    if (!first || !label || (first.number ?? first.parent?.number) !== undefined) return [];
    const priors = PRIORS.numbered[first.kind as keyof typeof PRIORS.numbered];
    const prior = label.kind === "bare" || label.kind === "code" ? priors[label.kind] : priors.named;
    // The numbered sections of a design document are not a plan, even where a few of them sound like work.
    const outlinePenalty =
      label.kind === "bare" ? EVIDENCE.stockNames * share(series, (part) => evidence.ownKind(part)) : 0;
    const kind = first.kind === "heading" ? "headings" : first.kind === "line" ? "lines" : "list";
    // "Sprint 1" with no name is more likely a calendar than the work.
    const namelessPenalty = EVIDENCE.nameless * share(parts, (part) => part.label?.rest === "");
    const isNested = label.kind === "task" && first.parent?.label?.kind === "phase";
    const isBesideSteps = label.kind === "bare" && hasStepsSection(parts, evidence);
    const placement = Number(isNested) * EVIDENCE.inPhases + Number(isBesideSteps) * EVIDENCE.besideSteps;
    return [{ kind, parts, prior: prior + outlinePenalty + namelessPenalty + placement }];
  });
}

/** Where "5. Steps" lists the work, sections 1 to 4 only lead up to it. */
function hasStepsSection(parts: readonly Part[], evidence: Evidence): boolean {
  const listsSteps = (part: Part) =>
    evidence.ownKind(part) === "work" &&
    (part.label?.rest ?? "").split(" ").some(namesSteps) &&
    part.children.filter((child) => child.kind !== "text").length > 1;
  return parts.filter(listsSteps).length === 1 && share(parts, evidence.startsWithVerb) < 0.5;
}

/** The series among `parts`, each without the members that lie inside another of it. */
export function numberedSeries(parts: readonly Part[], evidence: Evidence): Part[][] {
  const seriesKey = (part: Part) => {
    const label = part !== evidence.title && (isHeading(part) || part.kind === "item") ? part.label : undefined;
    if (!label || label.kind === "other" || (part.kind === "item" && !label.firm && !part.bold && !part.box))
      return undefined;
    return `${part.kind} ${label.kind} ${label.series} ${label.kind === "bare" ? part.depth : ""}`;
  };
  return groupBy(parts, seriesKey).flatMap((series) => {
    const members = new Set(series);
    const outermost = series.filter((part) => !ancestors(part).some((above) => members.has(above)));
    const labels = outermost.map((part) => part.label);
    // A lone "Phase 2 goal" speaks of a phase, and is none.
    const isLoose = labels.every(
      (label) => !label?.firm && (label?.kind === "code" || label?.kind === "bare" || label?.rest),
    );
    return isLoose && new Set(labels.map((label) => label?.number)).size < 2 ? [] : [outermost];
  });
}

/** A series without its context sections, and without the runs that only repeat another run's steps. */
export function withoutContext(series: readonly Part[], evidence: Evidence): Part[] {
  const runs = groupBy(series, (part) => part.parent);
  const placed = runs.filter((run) => run[0] && evidence.placeKind(run[0]) !== "context");
  const kept = (placed.length > 0 ? placed : runs).toSorted((a, b) => countLines(b) - countLines(a));
  const seen = new Set<string>();
  const fresh = kept.filter((run) => {
    const keys = run.map(
      (part) => `${part.label?.number} ${gist(part.label?.rest.replace(/\(.*?\)/g, "") ?? "").slice(0, 5)}`,
    );
    const numbers = run.map((part) => `${part.label?.number}`);
    const isAside = run[0] && evidence.placeKind(run[0]) === "mixed" && numbers.every((number) => seen.has(number));
    const isRecap = (isAside || share(keys, (key) => seen.has(key)) > 0.5) && !isInNumbered(run[0], evidence);
    for (const key of [...keys, ...numbers]) seen.add(key);
    return !isRecap;
  });
  const members = fresh.flat();
  const isOutline = share(members, (part) => evidence.ownKind(part) === "context") >= 0.4;
  const work = members.filter((part) => !isContext(part, isOutline, evidence));
  return [...work, ...namedSiblings(work)].sort((a, b) => a.line - b.line);
}

/** "Fix 1", or "Track: leftovers", beside "Track 2" and "Track 3" is one of them. */
function namedSiblings(series: readonly Part[]): Part[] {
  const isNamed = ({ kind, label }: Part) => kind === "heading" && isWorkLabel(label);
  const [first] = series;
  if (!first || !isNamed(first)) return [];
  const numbers = new Set(series.map((part) => part.label?.number));
  const siblings = [...new Set(series.map(({ parent }) => parent))].flatMap((parent) => parent?.children ?? []);
  const isUnnumbered = ({ kind, text }: Part) =>
    kind === "heading" && gist(/^(\S+): /.exec(text)?.[1] ?? "") === first.label?.series;
  const isMissing = (part: Part) => (isNamed(part) ? !numbers.has(part.label?.number) : isUnnumbered(part));
  return siblings.filter((part) => part.depth === first.depth && isMissing(part));
}

function isInNumbered(part: Part | undefined, evidence: Evidence): boolean {
  const label = part?.parent && part.parent !== evidence.title ? part.parent.label : undefined;
  return label !== undefined && label.kind !== "bare";
}

/** "1. Overview" is context; "5. Verification", or "2. Input validation" among numbered work, is a step. */
function isContext(part: Part, isOutline: boolean, evidence: Evidence): boolean {
  if (part.kind === "item" || part.label?.kind !== "bare" || evidence.ownKind(part) !== "context") return false;
  if (evidence.placeKind(part) === "work" || isInNumbered(part, evidence) || evidence.namesWork(part)) return false;
  return isOutline || stockShare(part.text) >= 0.6;
}
