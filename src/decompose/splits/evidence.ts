import { ancestors, isHeading, type Part } from "../../parse/index.js";
import {
  conceptIn,
  fieldRole,
  listsAsides,
  type Reader,
  readLabel,
  type SectionKind,
  sectionKind,
  stockShare,
} from "../../vocabulary/index.js";
import { nameOfPart } from "../record.js";

/** What the ways of splitting may ask about a part. */
export interface Evidence {
  /** Every part in reach, in plan order. */
  parts: Part[];
  /** The heading that names the whole plan, if there is one. */
  title: Part | undefined;
  lineCount: number;
  startsWithVerb(part: Part): boolean;
  /** Whether the name is a kind of work, as "Verification" is and "Risks" is not. */
  namesWork(part: Part): boolean;
  /** What the part's own name says. */
  ownKind(part: Part): SectionKind | undefined;
  /** What the sections around the part say. */
  placeKind(part: Part): SectionKind | undefined;
  /** Whether the part is one of a section's criteria, principles or examples. */
  isAside(part: Part): boolean;
}

const LONGEST_LEAD_IN = 60;

/** "4. Validation" above the checkboxes 4.1 and 4.2 is work, whatever its name. */
function numbersItsBoxes({ text, children }: Part): boolean {
  const number = readLabel(text)?.number;
  return children.some((child) => child.box !== undefined && number && child.text.startsWith(`${number}.`));
}

export function gatherEvidence(root: Part, parts: Part[], title: Part | undefined, reader: Reader): Evidence {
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

  function namesWork(part: Part): boolean {
    const { tokens, hits } = reader.scan(nameOfPart(part), "triggers");
    const isWork = hits.some((hit) => hit.start === 0 && ["test", "review"].includes(conceptIn(hit, "objects") ?? ""));
    return isWork && tokens.length < 5 && (tokens.length === 1 || fieldRole(nameOfPart(part)) !== "acceptance");
  }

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

  /** Those that have a stock name, the nearest first. */
  function sectionsAround(part: Part): Part[] {
    const isSection = (above: Part) =>
      (isHeading(above) || above.kind === "field") && above !== title && above !== root && above.line >= root.line;
    const leadIn = leadIns.get(part.group);
    return [...(leadIn ? [leadIn] : []), ...ancestors(part).filter(isSection)].filter(ownKind);
  }

  function isAside(part: Part): boolean {
    const [nearest] = sectionsAround(part);
    return nearest !== undefined && nearest.label?.kind !== "other" && listsAsides(nearest.text, reader.head);
  }

  function placeKind(part: Part): SectionKind | undefined {
    if (isAside(part)) return "context";
    const found = sectionsAround(part).map(ownKind);
    return found[0] === "mixed" && found.includes("context") ? "context" : found[0];
  }

  return {
    parts,
    title,
    lineCount: root.endLine - root.line + 1,
    startsWithVerb,
    namesWork,
    ownKind,
    placeKind,
    isAside,
  };
}
