import { ancestors, descendants, isHeading, type Part } from "../../parse/index.js";
import {
  conceptIn,
  fieldRole,
  listsAsides,
  type Reader,
  type SectionKind,
  sectionKind,
  stockShare,
} from "../../vocabulary/index.js";
import { nameOfPart } from "../record.js";

/** What the ways of splitting may ask about a part. */
export type Evidence = ReturnType<typeof gatherEvidence>;

const LONGEST_LEAD_IN = 60;

/** "4. Validation" above the checkboxes 4.1 and 4.2 is work, whatever its name. */
function numbersItsBoxes({ label, children }: Part): boolean {
  return children.some((child) => child.box !== undefined && label && child.text.startsWith(`${label.number}.`));
}

/** `title` is the heading that names the whole plan, if there is one. */
export function gatherEvidence(root: Part, title: Part | undefined, reader: Reader) {
  const parts = descendants(root);
  const kinds = new Map<Part, SectionKind | undefined>();
  const leadIns = new Map<number | undefined, Part>();
  parts.forEach((part, i) => {
    const before = parts[i - 1];
    const isLeadIn = before?.kind === "text" && before.parent === part.parent && before.text.length < LONGEST_LEAD_IN;
    if (isLeadIn && part.group !== undefined && !leadIns.has(part.group)) leadIns.set(part.group, before);
  });

  function startsWithVerb(part: Part): boolean {
    const name = nameOfPart(part).replace(/^(?:\[[^\]]*\] ?)+/, "");
    return reader.findVerb(name.slice(0, 80)) !== undefined;
  }

  /** Whether the name is a kind of work, as "Verification" is and "Risks" is not. */
  function namesWork(part: Part): boolean {
    const { tokens, hits } = reader.scan(nameOfPart(part), "triggers");
    const isWork = hits.some((hit) => hit.start === 0 && ["test", "review"].includes(conceptIn(hit, "objects") ?? ""));
    return isWork && tokens.length < 5 && (tokens.length === 1 || fieldRole(nameOfPart(part)) !== "acceptance");
  }

  /** What the part's own name says. */
  function ownKind(part: Part): SectionKind | undefined {
    if (!kinds.has(part)) {
      const kind = sectionKind(part.kind === "field" ? (part.name ?? "").replaceAll("_", " ") : part.text);
      // "Update the architecture notes" is work, whatever stock words it has; "Test plan" is not.
      const isWork = kind && part.label?.kind !== "other" && startsWithVerb(part) && !isStockName(part);
      kinds.set(part, isWork || (kind && numbersItsBoxes(part)) ? undefined : kind);
    }
    return kinds.get(part);
  }

  function isStockName(part: Part): boolean {
    const { tokens, hits } = reader.scan(nameOfPart(part), "triggers");
    const isAlsoNoun = conceptIn(hits[0], "objects") !== undefined || hits[0]?.concepts.includes("hints.impl");
    return (
      stockShare(part.text) >= 1 ||
      isAlsoNoun ||
      (["noun", "inflected"] as const).some((kind) => reader.hasEnding(tokens[0]?.word ?? "", kind)) ||
      reader.verbAt.length > 1
    );
  }

  function findStockSection(part: Part): Part | undefined {
    const isSection = (above: Part) =>
      (isHeading(above) || above.kind === "field") && above !== title && above !== root && above.line >= root.line;
    const leadIn = leadIns.get(part.group);
    return [...(leadIn ? [leadIn] : []), ...ancestors(part).filter(isSection)].find(ownKind);
  }

  /** Whether the part is one of a section's criteria, principles or examples. */
  function isAside(part: Part): boolean {
    const nearest = findStockSection(part);
    return nearest !== undefined && nearest.label?.kind !== "other" && listsAsides(nearest.text, reader.head);
  }

  /** What the nearest stock name around the part says. */
  function placeKind(part: Part): SectionKind | undefined {
    const nearest = findStockSection(part);
    return isAside(part) ? "context" : nearest && ownKind(nearest);
  }

  const lineCount = countLines([root]);
  return { parts, title, lineCount, startsWithVerb, namesWork, ownKind, placeKind, isAside };
}

export function countLines(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + part.endLine - part.line + 1, 0);
}
