import { scanLabels } from "../catalog/labels.js";
import { hasConcept } from "../catalog/lexicon.js";
import { readLabel } from "./label.js";

/** `work` holds steps ("Tasks"), `context` does not ("Risks"), and `mixed` may ("Implementation strategy"). */
export type SectionKind = "work" | "context" | "mixed";

/** What a section's name says about it, if it is a stock name and not a description of work. */
export function sectionKind(heading: string): SectionKind | undefined {
  const label = readLabel(heading);
  if (label?.kind === "other") return "context";
  if (label && label.kind !== "bare" && label.firm) return undefined;
  const { tokens, hits } = scanLabels(
    (label?.firm ? label.rest : heading).replace(/[(（].*|(?<=.{4})[:：] ?\S.*| [—–-] .*/, ""),
  );
  const stock = hits.filter((hit) => hit.concepts.some((concept) => concept.startsWith("sections.")));
  const covered = stock.reduce((sum, hit) => sum + hit.end - hit.start, 0);
  const words = tokens.filter((token) => token.word.length > 3 || token.word > "\u3000").length;
  if (covered === 0 || covered * 3 < words) return undefined;
  const [work, context] = [hasConcept(stock, "sections.work"), hasConcept(stock, "sections.context")];
  return work && context ? "mixed" : work ? "work" : context ? "context" : undefined;
}

/** Whether a section is about the order of the steps. */
export function isOrderSection(heading: string): boolean {
  return hasConcept(scanLabels(heading).hits, "sections.order");
}
